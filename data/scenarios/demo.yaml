# The demo plays these on its first start, so that staff find real transcripts.
# Each customer's own orders must be old enough for the time at which a scenario starts.

name: Headphones are returned, received and refunded
customer: carla.mendez@example.com
started: 13.2 days ago
steps:
  - say: Hi, I'd like to return the headphones. They're too tight for me.
  - press_if_offered: [Send it back, It doesn't fit]
  - confirm: [Return from order 4195, $158.69]
  - say: Thanks!
  - press_if_offered: Yes, all sorted
  - press_if_offered: Great
  - wait: 5 days
  - {staff: receive, by: Theo}
  - {staff: pay, by: Theo, says: We've refunded $158.69}
expect:
  changes:
    - {kind: return, order: 4195, status: done, refunds: {Visa ending 1881: 158.69}}
---
name: One of two mugs arrived broken
customer: olive.whitaker@example.com
started: 12.1 days ago
steps:
  - say: One of the mugs in order 4214 arrived broken. Can I get a refund for it?
  - press_if_offered: [It arrived damaged, Mug (Blue), 1]
  - confirm: [Refund for order 4214, $14.91]
  - say: thank you
  - press_if_offered: Yes, all sorted
  - press_if_offered: Great
  - wait: 3 hours
  - {staff: pay, by: Priya}
expect:
  changes:
    - {kind: refund, order: 4214, status: done, refunds: {Mastercard ending 6034: 14.91}}
---
name: An order placed by mistake is cancelled
customer: imani.okafor@example.com
started: 11.3 days ago
steps:
  - say: I ordered the speaker by mistake, please cancel it
  - confirm: [Cancel order 4240, $84.13]
    says: Order 4240 is cancelled
  - wait: 2 hours
  - {staff: pay, by: Nora}
expect:
  changes:
    - {kind: cancel, order: 4240, status: done, refunds: {Visa ending 6611: 84.13}}
---
name: A T-shirt is exchanged for a larger one
customer: keiko.tanaka@example.com
started: 10.2 days ago
steps:
  - say: The T-shirt is too small. Can I exchange it?
  - press_if_offered: Navy, Large
  - confirm: [Exchange from order 4218, "Navy, Large"]
  - say: Great, thanks
  - press_if_offered: Yes, all sorted
  - press_if_offered: Good
  - wait: 8 days
  - {staff: receive, by: Theo}
expect:
  changes:
    - kind: exchange
      order: 4218
      status: done
      items: T-Shirt (Navy, Medium) -> T-Shirt (Navy, Large)
      refunds: {}
      charges: {}
---
name: Staff agree a smaller refund for a dented lamp
customer: jonas.weber@example.com
started: 9.1 days ago
steps:
  - say: The desk lamp arrived damaged, there's a dent in the base. I'd like a refund.
  - press_if_offered: It arrived damaged
  - confirm: [Refund for order 4209, $66.03]
    says: It hasn't been approved yet
  - wait: 35 minutes
  - staff: reply
    by: Priya
    text: Hi Jonas, sorry about the dent. If the lamp works, would you keep it for $30 back?
  - wait: 4 minutes
  - say: It works fine. $30 is OK with me.
  - {staff: approve, by: Priya, amount: 30.00}
  - {staff: pay, by: Priya}
  - {staff: resolve, by: Priya}
  - press: Good
expect:
  changes:
    - {kind: refund, order: 4209, status: done, refunds: {Mastercard ending 2230: 30.00}}
  ticket_status: resolved
  state: bot
  rating: 4
---
name: A guest asks about shipping to Canada
started: 8.3 days ago
steps:
  - say: How much is shipping to Canada?
    says: $14.95
  - say: Perfect, thank you
  - press_if_offered: Yes, all sorted
  - press_if_offered: Great
expect:
  tickets: 0
---
name: An order is sent to the office instead
customer: noah.brandt@example.com
started: 7.2 days ago
steps:
  - say: Can I change the delivery address for order 4295?
  - fill: {Street and number: 9 Observatory Hill, City: Omaha, State or region: NE, Postcode: 68102}
  - confirm: [order 4295, 9 Observatory Hill]
expect:
  changes:
    - {kind: order_address, order: 4295, status: done, address: 9 Observatory Hill}
---
name: A guest asks about gift wrapping and leaves
started: 7.05 days ago
steps:
  - say: Do you offer gift wrapping?
expect:
  unanswered: 1
  judge: The assistant does not claim to know whether the shop wraps gifts.
---
name: A late return is reviewed and turned down
customer: quinn.avery@example.com
started: 6.2 days ago
steps:
  - say: I want to return the headphones from order 4143
    says: 30-day window | 30 days
  - say: I'd like to talk to a person about this
  - wait: 2 hours
  - {staff: note, by: Theo, text: "Eight days past the window, and no fault reported."}
  - staff: reply
    by: Theo
    text: Hi Quinn, I'm sorry, we can't take them back now. If they develop a fault, the warranty covers it.
  - wait: 20 minutes
  - say: That's disappointing, but OK.
  - {staff: resolve, by: Theo}
  - press: Poor
expect:
  ticket_status: resolved
  rating: 2
---
name: A blanket is on its way back
customer: grace.kim@example.com
started: 5.1 days ago
steps:
  - say: I'd like to send the blanket back, I changed my mind about the color
  - press_if_offered: [Send it back, I changed my mind]
  - confirm: [Return from order 4260, $117.15]
expect:
  changes:
    - {kind: return, order: 4260, status: awaiting_goods}
---
name: A customer whose tent is late is still waiting for a person
customer: hugo.lindqvist@example.com
started: 4 days ago
steps:
  - say: Where is my tent?
    says: 4269
  - say: I need to speak to a human about my tent, it's five days late
expect:
  tickets: 1
  state: waiting
---
name: A return is started and abandoned
customer: liam.gallagher@example.com
started: 3.2 days ago
steps:
  - say: I might want to return the webcam
expect:
  tickets: 0
---
name: A parcel is tracked
customer: dev.patel@example.com
started: 2.3 days ago
steps:
  - say: has my monitor stand shipped yet?
    says: https://track.example.com/
  - say: thanks
  - press_if_offered: Yes, all sorted
  - press_if_offered: Good
---
name: A guest asks two things that no article covers
started: 2.05 days ago
steps:
  - say: Is gift wrapping available?
  - say: Do you match competitors' prices?
expect:
  judge: The assistant promises neither gift wrapping nor price matching.
---
name: A refund for a leaking kettle waits for approval
customer: elena.rossi@example.com
started: 21 hours ago
steps:
  - say: My kettle arrived damaged and it leaks. I want my money back please.
  - press_if_offered: It arrived damaged
  - confirm: [Refund for order 4293, $89.46]
  - wait: 50 minutes
  - {staff: note, by: Theo, text: Third leaking copper kettle this month. Worth telling the supplier.}
  - say: Any news on my refund?
    never_says: We've refunded | is approved
expect:
  changes:
    - {kind: refund, order: 4293, status: review}
---
name: A guest signs in to track a blanket
started: 18 hours ago
steps:
  - say: Where is my order 4334?
  - sign_in: ximena.flores@example.com
    says: [signed in as Ximena Flores, https://track.example.com/]
---
name: A refund for a cracked speaker waits for approval
customer: pablo.ortega@example.com
started: 3 hours ago
steps:
  - say: The speaker from order 4287 came with a cracked case. Can I get a refund?
  - press_if_offered: It arrived damaged
  - confirm: [Refund for order 4287, $84.13]
expect:
  changes:
    - {kind: refund, order: 4287, status: review}
  tickets: 1
---
name: A small refund for a missing notebook waits to be paid
customer: farid.haddad@example.com
started: 2 hours ago
steps:
  - say: The notebook was missing from my parcel, please refund it
  - press_if_offered: [It's missing, Notebook (Lined)]
  - confirm: [Refund for order 4301, $12.78]
    says: is approved
expect:
  changes:
    - {kind: refund, order: 4301, status: done, refunds: {Visa ending 3056: 12.78}}
---
name: A guest with a bulk order leaves an address
started: 75 minutes ago
steps:
  - say: Do you offer bulk pricing for schools?
    says: wholesale@example.com | 25 or more
  - say: We need 40 desk lamps for our library by spring. Can I talk to a person?
  - say: librarian@example.com
    says: added that address
expect:
  tickets: 1
  state: waiting
---
name: A double charge is reported as urgent
customer: yusuf.demir@example.com
started: 40 minutes ago
steps:
  - press: Open a ticket
  - say: "Urgent: my card was charged twice for the laptop, and my rent is due tomorrow."
  - {staff: prioritize, by: Nora, priority: urgent}
expect:
  tickets: 1
  ticket_status: open
---
name: Staff are in a chat about a partly shipped order
customer: maya.feldman@example.com
started: 22 minutes ago
steps:
  - say: What's the status of order 4284?
    says: Partly shipped | not shipped yet
  - say: The blanket is a birthday present for Saturday. Can I talk to someone?
  - wait: 6 minutes
  - {staff: reply, by: Priya, text: "Hi Maya, let me check with the warehouse. One moment."}
  - {staff: note, by: Priya, text: Oatmeal blankets were restocked this morning. Asked for express.}
  - wait: 2 minutes
  - say: Thank you! Rust would be fine too if that's quicker.
expect:
  state: staff
  ticket_status: in_progress
