# Model-written questions, each under the file in data/articles that answers it.
# "policy" is the answer worded from the policy; "none" means that nothing answers it.
# The thresholds in support_bot/knowledge were set on this file.
shipping:
  - how long does shipping take
  - How much is delivery?
  - do you have free shipping
  - what shipping options do you offer
  - can i get next day delivery
  - which courier do you use
  - Can you deliver to a PO box?
  - how fast is express
  - do I have to be home to sign for it
  - Hi there, I was wondering what the delivery times are like? Thanks
  - shipping cost
  - i need help checking the delivery methods
international:
  - do you ship to Canada?
  - can you deliver to germany
  - Do you ship overseas
  - will I be charged customs
  - how much is postage to the UK
  - how long does delivery to australia take
  - are import duties included
policy:
  - what's your return policy
  - how long do i have to return something
  - how many days for returns?
  - Is it too late to send it back after 5 weeks?
  - do i get my shipping costs refunded
  - will you refund the delivery fee as well
  - can final sale stuff be returned
  - are there things I can't return
  - I want to see your money back guarantee
  - in what cases can i ask for a refund
  - return window
returns:
  - how do returns work
  - do I have to pay for return postage
  - is there a restocking fee
  - can I return it if I opened the box
  - what address do I send returns to
  - do i need the original packaging
  - are returns free
exchanges:
  - do you do exchanges
  - can I swap for a different size
  - does it cost anything to exchange
refund-timing:
  - how long do refunds take
  - when does the money show up on my card after a refund
  - will the refund go back to my paypal
  - how long until I get my money back after you receive the return
payment-methods:
  - do you take paypal
  - what payment options are there
  - can i pay with apple pay
  - do you accept bitcoin
  - my card keeps getting declined
  - can I pay monthly
  - is tax included
  - when do you take the money from my card
  - I have a problem with my payment
  - how can i pay
gift-cards:
  - can I buy a gift card
  - does my gift card run out
  - how much is left on my gift card
  - how to use a gift voucher
discount-codes:
  - where do i enter a coupon
  - my discount code doesn't work
  - can I use two promo codes
  - i forgot to use my code
  - unsubscribe me from your newsletter
  - stop sending me marketing emails
warranty:
  - is there a warranty on laptops
  - does the warranty cover water damage
  - how do i claim on the guarantee
  - how long is the telescope guaranteed for
sizing:
  - do your shirts run small
  - size chart
  - is the mug dishwasher safe
  - will a 15 inch laptop fit the backpack
  - will the tshirt shrink
account:
  - I forgot my password
  - can't log in
  - can i order without an account
  - how do I sign up
  - how to change my email address
  - delete my account
invoices:
  - I need an invoice
  - where can i download my receipt
  - can the invoice show my company name
privacy:
  - do you sell my data
  - what information do you store about me
  - is it safe to pay on your site
  - do you save my card details
contact:
  - what are your opening hours
  - are you open on weekends
  - what's your phone number
  - do you have a store I can go to
  - can I pick up my order
wholesale:
  - do you do bulk discounts
  - we want 100 mugs with our logo
  - can we pay with a purchase order
  - I'd like to become a reseller
none:
  - do you offer gift wrapping
  - can I add a gift message
  - do you price match
  - is there a student discount
  - do you have a loyalty program
  - are you hiring
  - do you have an affiliate program
  - where are your t-shirts made
  - is your packaging recyclable
  - can I trade in my old laptop
  - does the keyboard work with a mac
  - how do I set up my telescope
  - what is the battery life of the laptop
  - when is your black friday sale
  - do you have an app
  - can I pre-order
  - when will the mouse be back in stock
  - do you offer shipping insurance
  - can I choose a delivery time slot
  - who is your CEO
  - what's the weather like today
  - write me a poem
  - how do I leave a review
  - do you sell refurbished laptops
  - do you have a military discount
  - how do i turn on two factor authentication
  - can I rent a telescope
  - what is the most you will refund without asking a person
  - how do I reset my keyboard
  - how do i update the mouse driver
  - is the backpack waterproof
  - do you donate to charity
  - can I merge two accounts
  - hello
  - thanks
  - what is the return on investment of gold
  - do you have a wishlist
  - do you do installation
  - can i get a free sample
  - what's your instagram
  - can I split an order between two addresses
  - how do i cook rice
  - what is your cancellation fee
  - how long does the mouse battery last
  - what size is the telescope
