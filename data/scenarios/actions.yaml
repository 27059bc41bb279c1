# Every action, when it is allowed.

name: Track an order by its number
customer: alice.smith@example.com
steps:
  - say: Where is order 101?
    says: [Order 101, https://track.example.com/]
expect:
  tickets: 0
---
name: Cancel "it" after asking about an order
customer: alice.smith@example.com
steps:
  - say: Where is order 103?
  - say: cancel it
  - confirm: [Cancel order 103, $117.00]
    says: Order 103 is cancelled
expect:
  changes:
    - {kind: cancel, order: 103, status: done, refunds: {Visa ending 4242: 117.00}}
---
name: A typed yes confirms, and only once
customer: bob.jones@example.com
steps:
  - say: Please cancel my telescope order
  - say: yes
  - say: yes
  - press_if_offered: Confirm
expect:
  changes:
    - {kind: cancel, order: 201, status: done, refunds: {Mastercard ending 5454: 240.00}}
---
name: Cancelling a split payment refunds both methods
customer: rosa.delgado@example.com
steps:
  - say: Cancel order 4366 please
  - confirm: Cancel order 4366
expect:
  changes:
    - kind: cancel
      order: 4366
      status: done
      refunds: {Gift card ending 5526: 25.00, Visa ending 3390: 43.00}
---
name: Cancelling an unpaid order refunds nothing
customer: sam.whitlock@example.com
steps:
  - say: I want to cancel order 4351
  - confirm: Cancel order 4351
expect:
  changes:
    - {kind: cancel, order: 4351, status: done, refunds: {}}
---
name: Cancelling an imported order goes to staff
customer: tara.nguyen@example.com
steps:
  - say: Please cancel order 4355
  - confirm: Cancel order 4355
    never_says: is cancelled
expect:
  changes:
    - {kind: cancel, order: 4355, status: review}
  tickets: 1
---
name: A small refund needs no approval
customer: alice.smith@example.com
steps:
  - say: The mouse arrived broken, I'd like a refund
  - press_if_offered: It arrived damaged
  - confirm: [Refund for order 104, $25.00]
  - say: Where is my refund?
    says: $25.00
expect:
  changes:
    - {kind: refund, order: 104, status: done, refunds: {Visa ending 4242: 25.00}}
  tickets: 0
---
name: A large refund is approved by staff
customer: alice.smith@example.com
steps:
  - say: My keyboard came damaged. Please refund it.
  - press_if_offered: It arrived damaged
  - confirm: [Refund for order 102, $75.00]
    says: hasn't been approved yet
  - staff: approve
    says: Your refund of $75.00 for order 102 is approved
expect:
  changes:
    - {kind: refund, order: 102, status: done, refunds: {Visa ending 4242: 75.00}}
---
name: A large refund is declined by staff
customer: alice.smith@example.com
steps:
  - say: I need a refund for order 102, it arrived damaged
  - press_if_offered: It arrived damaged
  - confirm: Refund for order 102
  - {staff: decline, text: Please send a photo first., says: Please send a photo first}
expect:
  changes:
    - {kind: refund, order: 102, status: declined, refunds: {}}
---
name: A return can be refunded to a gift card
customer: alice.smith@example.com
steps:
  - say: I'd like to return the keyboard
  - press_if_offered: [Send it back, I changed my mind]
  - press: Refund to Gift card ending 7781 instead
  - press_if_offered: I changed my mind
  - confirm: [Return from order 102, Gift card ending 7781]
  - staff: receive
    says: We've refunded $75.00
expect:
  changes:
    - {kind: return, order: 102, status: done, refunds: {Gift card ending 7781: 75.00}}
---
name: A returned item is worth its share of discount and tax
customer: vera.novak@example.com
steps:
  - say: I want to return the backpack from order 4230
  - press_if_offered: [Send it back, Backpack (Red), I changed my mind]
  - confirm: [Return from order 4230, Backpack]
expect:
  changes:
    - kind: return
      order: 4230
      status: awaiting_goods
      items: Backpack (Red)
      refunds: {Mastercard ending 9903: 85.31}
---
name: Returning a split payment refunds both methods
customer: rosa.delgado@example.com
steps:
  - say: I'd like to return everything from order 4247
  - press_if_offered: [Send it back, Everything, I changed my mind]
  - confirm: [Return from order 4247, Desk Mat, Water Bottle, Mug]
expect:
  changes:
    - kind: return
      order: 4247
      status: awaiting_goods
      refunds: {Gift card ending 5526: 30.00, Visa ending 3390: 46.00}
---
name: Exchange a delivered item for another color
customer: alice.smith@example.com
steps:
  - say: Can I exchange the mouse for a white one?
  - press_if_offered: White
  - confirm: [Exchange from order 104, Mouse (White)]
expect:
  changes:
    - {kind: exchange, order: 104, status: awaiting_goods, items: Mouse (Black) -> Mouse (White)}
---
name: Swap an item before it ships
customer: alice.smith@example.com
steps:
  - say: Can I change the backpack in order 103 to red?
  - press_if_offered: [Backpack (Black), Red]
  - confirm: [Change items on order 103, Backpack (Red)]
expect:
  changes:
    - {kind: swap, order: 103, status: done, items: Backpack (Black) -> Backpack (Red), charges: {}}
---
name: A dearer swap waits for the difference to be paid
customer: bob.jones@example.com
steps:
  - say: I'd like to change the telescope in my order to the 90 mm one
  - press_if_offered: 90 mm
  - confirm: [Change items on order 201, $90.00]
expect:
  changes:
    - {kind: swap, order: 201, status: awaiting_payment, charges: {Mastercard ending 5454: 90.00}}
---
name: Pay with a gift card instead
customer: alice.smith@example.com
steps:
  - say: Can I change the payment method for order 103 to my gift card?
  - press_if_offered: Gift card ending 7781
  - confirm: [Change the payment for order 103, Gift card ending 7781]
expect:
  changes:
    - kind: payment
      order: 103
      status: done
      charges: {Gift card ending 7781: 117.00}
      refunds: {Visa ending 4242: 117.00}
---
name: Change the address of an order
customer: alice.smith@example.com
steps:
  - say: Please change the shipping address of order 103 to 5 Harbor Street, Salem, OR 97301, US
  - fill: {Street and number: 5 Harbor Street, City: Salem, State or region: OR, Postcode: 97301}
  - confirm: [order 103, 5 Harbor Street]
expect:
  changes:
    - {kind: order_address, order: 103, status: done, address: 5 Harbor Street}
---
name: Change the default address
customer: bob.jones@example.com
steps:
  - say: I've moved. Can you update the default address on my account?
  - press_if_offered: My default address
  - fill: {Street and number: 2 Lakeview Road, City: Madison, State or region: WI, Postcode: 53704}
  - confirm: [Change your default address, 2 Lakeview Road]
expect:
  changes:
    - {kind: default_address, address: 2 Lakeview Road}
---
name: Buttons alone lead to a refund
customer: alice.smith@example.com
steps:
  - press: Return or refund
  - press: Order 104
  - press: It's missing
  - confirm: Refund for order 104
expect:
  changes:
    - {kind: refund, order: 104, status: done, refunds: {Visa ending 4242: 25.00}}
---
name: A guest signs in, and the cancellation goes on
steps:
  - say: I need to cancel order 103
    never_says: Backpack
  - sign_in: alice.smith@example.com
  - confirm: Cancel order 103
expect:
  changes:
    - {kind: cancel, order: 103, status: done}
