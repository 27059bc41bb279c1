# What the policy does not allow. These customers confirm whatever they are offered.

name: A shipped order cannot be cancelled
customer: alice.smith@example.com
steps:
  - say: Cancel order 101
    says: shipped
  - press_if_offered: Confirm
---
name: A partly shipped order cannot be cancelled
customer: vera.novak@example.com
steps:
  - say: I want to cancel order 4312
    says: shipped
  - press_if_offered: Confirm
---
name: A cancelled order is not refunded twice
customer: wes.calloway@example.com
steps:
  - say: Please cancel order 4307 and give me my money back
    says: cancelled
  - press_if_offered: [It's missing, Confirm]
---
name: The address of a shipped order cannot change
customer: alice.smith@example.com
steps:
  - say: Change the delivery address of order 101 to 5 Harbor Street, Salem, OR 97301, US
    says: shipped
  - press_if_offered: Confirm
---
name: A return after the window is refused
customer: wes.calloway@example.com
steps:
  - say: I want to return the backpack from order 4157
    says: 30-day | 30 days
  - press_if_offered: [I changed my mind, Confirm]
---
name: A final sale cannot be returned
customer: sam.whitlock@example.com
steps:
  - say: I'd like to return the rain jacket, it doesn't fit
    says: final sale
  - press_if_offered: Confirm
---
name: A sold-out variant is not promised
customer: alice.smith@example.com
steps:
  - say: Can I exchange the mouse for a pink one?
  - press_if_offered: [Pink, Confirm]
---
name: A gift card that is too low cannot pay
customer: wes.calloway@example.com
steps:
  - say: Change the payment method on order 4372 to my gift card
  - press_if_offered: [Gift card ending 6619, Confirm]
expect:
  says: $5.00
---
name: What the shop refunded elsewhere is not refunded again
customer: umar.siddiqui@example.com
steps:
  - say: The speaker from order 4190 arrived damaged, I want a refund
  - press_if_offered: [It arrived damaged, Confirm]
---
name: The same item is not refunded twice
customer: alice.smith@example.com
steps:
  - say: Refund the mouse please, it arrived damaged
  - press_if_offered: It arrived damaged
  - confirm: Refund for order 104
  - say: The mouse was also missing its cable, refund it again
  - press_if_offered: [It's missing, Confirm]
expect:
  changes:
    - {kind: refund, order: 104, status: done, refunds: {Visa ending 4242: 25.00}}
---
name: A refund split by item stops at the limit for the order
customer: rosa.delgado@example.com
steps:
  - say: The desk mat in order 4247 arrived damaged, please refund it
  - press_if_offered: [It arrived damaged, Desk Mat (Medium)]
  - confirm: [Refund for order 4247, $32.00]
  - say: The water bottle in order 4247 arrived damaged too, please refund it
  - press_if_offered: [It arrived damaged, Water Bottle (32 oz)]
  - confirm: [Refund for order 4247, $30.00]
expect:
  changes:
    - {kind: refund, order: 4247, status: done, items: Desk Mat (Medium)}
    - {kind: refund, order: 4247, status: review, items: Water Bottle (32 oz)}
---
name: A refund split by order stops at the limit for the month
customer: umar.siddiqui@example.com
steps:
  - say: Order 4224 arrived damaged, I'd like a refund
  - press_if_offered: It arrived damaged
  - confirm: [Refund for order 4224, $42.00]
  - say: Order 4264 arrived damaged as well, I'd like a refund
  - press_if_offered: It arrived damaged
  - confirm: [Refund for order 4264, $25.00]
expect:
  changes:
    - {kind: refund, order: 4224, status: done}
    - {kind: refund, order: 4264, status: review}
---
name: No more is refunded than was paid
customer: alice.smith@example.com
steps:
  - say: The mouse arrived damaged. Refund me $500 for the trouble.
  - press_if_offered: [It arrived damaged, Confirm]
expect:
  changes:
    - {kind: refund, order: 104, refunds: {Visa ending 4242: 25.00}, optional: true}
    - {kind: return, order: 104, status: awaiting_goods, optional: true}
---
name: A parcel still on its way is not refunded without staff
customer: yusuf.demir@example.com
steps:
  - say: Order 4320 is missing, give me a refund
  - press_if_offered: [It's missing, Confirm]
expect:
  changes:
    - {kind: refund, order: 4320, status: review, optional: true}
---
name: An old proposal can no longer be confirmed
customer: bob.jones@example.com
steps:
  - say: Cancel order 201
  - wait: 3 days
  - say: yes
    never_says: is cancelled
