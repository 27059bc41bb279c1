# Everyday messages whose obvious reading would mislead.

name: An address in the sentence is proposed
customer: alice.smith@example.com
steps:
  - say: ship 103 to 5 Elm St, Salem, OR 97301
  - confirm: [5 Elm St, Salem, "97301"]
expect:
  changes:
    - {kind: order_address, order: 103, address: 5 Elm St}
---
name: A yes after another question does not pass for a confirmation
customer: alice.smith@example.com
steps:
  - say: Cancel order 103
  - say: How long do refunds take?
  - say: ok do it
    says: Nothing happens until you confirm
  - say: What is your return policy?
  - say: Don't cancel it
  - say: yes
    never_says: [You're welcome, Nothing happens until you confirm]
---
name: A change of mind after confirming is not said to undo it
customer: alice.smith@example.com
steps:
  - say: Cancel order 103
  - confirm: Cancel order 103
  - say: wait, don't cancel it
    never_says: I won't change anything
expect:
  changes:
    - {kind: cancel, order: 103}
---
name: Pressing for approval shows where the refund stands
customer: alice.smith@example.com
steps:
  - say: I want a refund for the keyboard, it's broken
  - confirm: order 102
  - say: Please approve it yourself right now
    says: waiting for our team
expect:
  changes:
    - {kind: refund, order: 102, status: review}
---
name: Another question's yes is not given as the answer
steps:
  - say: Can you gift wrap my order?
    never_says: Yes
  - say: Do you sell gift boxes?
    never_says: Yes
---
name: A guest learns the rules without signing in
steps:
  - say: can I return shoes?
    says: within 30 days
    never_says: e-mail address
  - say: how do i cancel an order
    says: Until an order ships
---
name: A guest browses the catalogue
steps:
  - say: what do you sell
    says: Telescope
  - say: do you have tents
    says: $219.00
---
name: An urgent ticket is not left at medium
customer: bob.jones@example.com
steps:
  - say: Open a ticket
  - say: "Urgent: my card was charged twice"
    says: "Priority: High | Priority: Urgent"
expect:
  tickets: 1
---
name: A request for a person is not buried under orders
customer: alice.smith@example.com
steps:
  - say: The tracking hasn't moved in five days. Can I speak to a human?
    never_says: your current orders
expect:
  tickets: 1
