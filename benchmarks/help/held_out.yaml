# Like development.yaml, but written after the thresholds were set. Never tune on it.
shipping:
  - how many days till my parcel gets here if I order today
  - what's the minimum spend for free delivery
  - price of express shipping?
  - do you use UPS or fedex
  - I live in Hawaii, can I order
  - is overnight shipping available
  - what happens if im not home for the delivery
  - how much do u charge for shiping
international:
  - can you send an order to New Zealand
  - I'm in France, do you ship here?
  - which countries do you deliver to
  - who pays the import fees
  - shipping rates to canada
policy:
  - what's the deadline to return a purchase
  - tell me about your returns policy
  - can i return things after 2 months
  - if I return everything is the shipping refunded too
  - it says final sale, can I still send it back
  - do you give refunds if I just don't like it
  - how long is the return period
returns:
  - what's the process for sending something back
  - who covers the cost of return shipping
  - can I return a shirt without the tags
  - whats your returns address
  - I got this as a present, can I return it
exchanges:
  - is it possible to exchange for another colour
  - do you charge for exchanges
  - what is your exchange policy
refund-timing:
  - how many days before a refund reaches my bank
  - my old card expired, where will the refund go
  - how quickly are refunds processed
payment-methods:
  - is amex ok
  - can I use google pay
  - which cards do you accept
  - payment failed at checkout
  - do you have buy now pay later
  - can i pay cash on delivery
  - will I be charged sales tax
gift-cards:
  - is there an expiry date on gift cards
  - i want to send someone an e-gift card
  - gift card balance
  - can I get cash for my gift card
discount-codes:
  - how do I apply a promo code
  - coupon says invalid
  - can discount codes be stacked
  - how do i join the mailing list
warranty:
  - what warranty comes with the keyboard
  - I dropped my laptop, is that covered
  - how to get something repaired under warranty
sizing:
  - what size tee for a 40 inch chest
  - can I microwave the mug
  - washing instructions for the t-shirt
  - I'm between a medium and a large
account:
  - need to reset my password
  - is guest checkout possible
  - how do I register
  - update the phone number on my account
  - I want to close my account
invoices:
  - can I get a pdf invoice
  - I lost my receipt
  - need our tax id on the invoice
privacy:
  - is my personal info shared with third parties
  - send me a copy of my data
  - how secure is my credit card with you
contact:
  - when is support available
  - what's your email address
  - can I call you
  - where are you located
wholesale:
  - is there a price break for 200 units
  - do you sell wholesale
  - our school is tax exempt
none:
  - can you engrave a name on it
  - do you have a referral bonus
  - is there a senior discount
  - are your products tested on animals
  - does the laptop come with windows
  - how do I pair the headphones
  - can I get a paper catalog
  - do you recycle old electronics
  - can you hold an item for me
  - do you ship in plain packaging
  - is your shipping carbon neutral
  - can I buy spare parts for the tent
  - how do I clean the telescope lens
  - do you sell on amazon
  - I'd like to be a supplier
  - is the website available in spanish
  - how do I redeem reward points
  - will you refund the difference if the price drops
  - can I log in with facebook
  - what are the candles made of
  - do you offer internships
  - who won the game last night
  - translate this into french
  - what's 15% of 80
  - can I get a birthday discount
  - how heavy is the backpack
  - do you have a subscription box
  - how do i reset the speaker to factory settings
  - can I tip the driver
  - what is the wifi password
  - does the kettle work in europe
  - do you sponsor events
  - can I leave a note for the courier
  - how many employees do you have
  - is there a limit on how many I can buy
