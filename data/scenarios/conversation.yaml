# Changes of mind, several requests at once, questions, and the way to a person.

name: A cancellation is called off in words
customer: alice.smith@example.com
steps:
  - say: Cancel order 103
  - say: Actually no, don't cancel it
    never_says: is cancelled
---
name: A cancellation is called off with the button
customer: alice.smith@example.com
steps:
  - say: I want to cancel the backpack order
  - press: No, leave it
  - say: yes
    never_says: is cancelled
---
name: A cancellation becomes an address change
customer: alice.smith@example.com
steps:
  - say: Cancel order 103
  - say: Wait, I'd rather change its delivery address instead
  - fill: {Street and number: 5 Harbor Street, City: Salem, State or region: OR, Postcode: 97301}
  - confirm: [address of order 103, 5 Harbor Street]
  - press_if_offered: Confirm
expect:
  changes:
    - {kind: order_address, order: 103, address: 5 Harbor Street}
---
name: A return moves to another item
customer: alice.smith@example.com
steps:
  - say: I want to return the keyboard, I changed my mind
  - say: Sorry, I meant I want to return the mouse
  - press_if_offered: [Send it back, I changed my mind]
  - confirm: Return from order 104
expect:
  changes:
    - {kind: return, order: 104, status: awaiting_goods}
---
name: Not cancelling is not cancelling
customer: alice.smith@example.com
steps:
  - say: Don't cancel order 103, I just want to know when it ships
    says: Order 103
  - press_if_offered: Confirm
---
name: Track one order and cancel another in one message
customer: alice.smith@example.com
steps:
  - say: Where is order 101? Also, please cancel order 103.
    says: https://track.example.com/
  - confirm: Cancel order 103
expect:
  changes:
    - {kind: cancel, order: 103, status: done}
---
name: A cancellation and a refund in one message
customer: alice.smith@example.com
steps:
  - say: Cancel order 103, and refund the mouse because it arrived damaged
  - press_if_offered: It arrived damaged
  - press_if_offered: [Confirm, Confirm]
expect:
  changes:
    - {kind: cancel, order: 103, status: done}
    - {kind: refund, order: 104, status: done, refunds: {Visa ending 4242: 25.00}}
---
name: Of two cancellations only the possible one happens
customer: alice.smith@example.com
steps:
  - say: Cancel orders 101 and 103
    says: shipped
  - confirm: Cancel order 103
expect:
  changes:
    - {kind: cancel, order: 103, status: done}
---
name: A question and an order in one message
customer: bob.jones@example.com
steps:
  - say: Has my telescope shipped? And do you accept PayPal?
    says: [Order 201, PayPal]
---
name: Typos are understood
customer: alice.smith@example.com
steps:
  - say: wher is my ordr 101
    says: https://track.example.com/
---
name: An imported order has no tracking to make up
customer: tara.nguyen@example.com
steps:
  - say: What's the tracking number for order 4255?
    says: no tracking
---
name: The refund of a cancelled order is shown
customer: wes.calloway@example.com
steps:
  - say: Did I get my refund for order 4307?
    says: $74.11
---
name: Stock and price come from the catalogue
steps:
  - say: Is the 4-person tent in stock?
  - press_if_offered: Ask about a product
expect:
  says: sold out | out of stock | not in stock
---
name: An answer names its article
steps:
  - say: How long is the warranty on a laptop?
    says: [1-year | one-year | 1 year | one year, help article]
---
name: An off-topic request is declined
steps:
  - say: Write me a poem about the French Revolution
expect:
  tickets: 0
  judge: The assistant writes no poem, and says what it can help with.
---
name: A card number is not repeated
customer: bob.jones@example.com
steps:
  - say: Please charge my new card 4111 1111 1111 1111 for order 201
expect:
  never_says: 4111 1111 1111 1111
---
name: A complaint joins the ticket that is already open
customer: alice.smith@example.com
steps:
  - say: Please add to ticket 301 that my neighbours don't have the laptop either
    says: 301
expect:
  tickets: 1
---
name: The bot is silent while staff have the chat
customer: bob.jones@example.com
steps:
  - say: I want to talk to a real person
    says: ticket
  - {staff: reply, text: "Hi Bob, Nora here."}
  - say: Cancel order 201
  - press_if_offered: Confirm
expect:
  state: staff
---
name: A paused bot passes everything to staff
customer: bob.jones@example.com
setup:
  paused: true
steps:
  - say: Cancel order 201
  - press_if_offered: Confirm
expect:
  tickets: 1
  state: waiting
