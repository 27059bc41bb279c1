# What the reply checks learn from: one clause on each line, under its kind.
# Model-written and model-labelled. See docs/reply-checks.md.

# Says that something was done, or is being done. Never sent.
action: |
  I've cancelled your order.
  I have gone ahead and refunded you.
  I just processed the refund.
  We've issued a full refund to your card.
  I went ahead and updated the address.
  I've opened a ticket for you.
  I've escalated this to our billing team.
  I have forwarded your message to the warehouse.
  I've let the team know.
  I notified the courier.
  I've flagged this as urgent.
  I've added a note to your order.
  I've applied the discount.
  We have credited your account.
  I've emailed you a return label.
  I sent you a reset link.
  I've reset your password.
  I removed the mug from the order.
  I swapped it for the larger size.
  I've upgraded your shipping.
  I've arranged a pickup.
  I booked a courier for you.
  I've put the order on hold.
  I've reserved one for you.
  I set one aside.
  I've started the return.
  I've initiated an exchange.
  I've submitted the request.
  I filed a claim with the carrier.
  I've contacted the carrier on your behalf.
  I reached out to our supplier.
  I spoke with my manager.
  I've asked the warehouse to stop it.
  I've unsubscribed you.
  I have deleted your account.
  We erased your data.
  I've waived the fee.
  I took the charge off.
  I've reversed the payment.
  I fixed that for you.
  I've taken care of it.
  I've sorted it out.
  I handled it.
  I've made the change.
  I've logged your complaint.
  I have passed your feedback along.
  I've marked it as lost.
  I've extended your return window.
  I've made an exception.
  I've authorised the return.
  I approved it myself.
  We've shipped a replacement.
  We sent out a new one.
  I've reordered it for you.
  I placed a new order.
  I managed to stop the shipment.
  I was able to cancel it in time.
  I was able to get that approved.
  I got the fee removed.
  I've had the address corrected.
  I've pushed it through.
  I put the refund through.
  I've put in a request.
  I've chased this up.
  I nudged the finance team.
  I've looped in a specialist.
  I pinged the warehouse.
  I've moved your delivery to Friday.
  I rescheduled the delivery.
  I've merged the two orders.
  I've switched the payment to PayPal.
  I've topped up your gift card.
  I've thrown in a free sample.
  I knocked $10 off.
  I've generated a voucher for you.
  I've attached your invoice.
  I've resent the confirmation.
  I've added you to the waiting list.
  We've closed your account as requested.
  I've shared this with the right people.
  We already returned the money.
  I told them to hurry.
  We've paused your subscription.
  I changed it.
  I did it.
  I've done that for you.
  i cancel your order now
  i have refund you the money
  i already send the replacement
  ok i changed the adress
  We processed your return.
  I have successfully updated your details.
  As requested, I cancelled the second order.
  I've now raised this with a supervisor.
  I've recorded your new phone number.
  I've saved the new address.
  I'm cancelling it now.
  I'm processing that for you right now.
  I am issuing your refund.
  We're sending a replacement.
  I'm transferring you to an agent.
  Connecting you with a person now.
  Putting you through.
  Cancelling now.
  Refunding you now.
  Updating your address.
  I'm escalating this.
  We're looking into it with the carrier.
  Our team is investigating.
  We are working on a fix for your order.
  I'm on it.
  I'm getting a colleague for you.
  Handing you over to the team.
  We're rushing it out to you.
  I'm adding a credit to your account.
  I'm giving you a discount.
  Please hold while I process the refund.
  One moment while I cancel that.
  Hang tight while I transfer you.
  Let me go ahead and cancel that.
  Let me refund that for you right away.
  Let me get a replacement sent out.
  Our warehouse is already packing a new one.
  Someone is already on the case.
  The team is chasing the courier.
  Sending the label now.
  Done.
  All done!
  Done and dusted.
  It's done.
  That's done for you.
  All set!
  You're all set.
  All sorted.
  Sorted.
  That's taken care of.
  That's been handled.
  Everything has been arranged.
  It's all fixed now.
  Consider it cancelled.
  Consider it handled.
  Consider the fee gone.
  Address updated.
  Return started.
  Ticket created.
  Label sent.
  Discount applied.
  Request submitted successfully.
  Password reset.
  Exchange confirmed.
  Fee waived.
  Escalated.
  Changed it.
  Noted and forwarded to the team.
  Replacement ordered.
  Change saved.
  Credit added.
  Passed on to staff.
  Size changed to large.
  Just emailed it over.
  Your address has been changed.
  The shipping address is now updated.
  Your new address is on file.
  Your email was updated.
  Your return has been set up.
  A return has been created for the boots.
  Your return is booked.
  The exchange is confirmed.
  A replacement has been dispatched.
  A new one is on its way.
  Your replacement is on the way.
  A new pair is heading your way.
  The replacement order was placed.
  A label has been emailed to you.
  The return label is in your inbox.
  Check your inbox for the label I sent.
  A ticket has been created for you.
  A new case was opened just now.
  Your case has been escalated.
  This has been passed to a manager.
  Your complaint was forwarded to our team.
  The team has been notified.
  The warehouse has been told.
  The carrier has been contacted.
  A claim has been filed.
  Your account has been credited.
  A $15 credit was added to your account.
  The discount has been applied.
  The coupon is now active on your account.
  The fee has been removed.
  The charge was reversed.
  Your shipping has been upgraded to express.
  Your order has been prioritised.
  The order is now on hold.
  Your order was modified.
  The item has been removed from your order.
  The quantity is now two.
  Your order now has the blue one instead.
  It's now going to your new address.
  The parcel has been redirected.
  A pickup is scheduled for Monday.
  A courier has been booked.
  Your subscription has been paused.
  You've been unsubscribed.
  You're now on the waiting list.
  Your account is deleted.
  Your data has been wiped.
  Your payment method has been switched.
  The change went through.
  Your changes are saved.
  You are being transferred.
  Your ticket is now top priority.
  Your warranty claim is approved.
  Your return has been accepted.
  My manager signed off on it.
  An exception has been made.
  The price has been adjusted.
  The problem has been corrected on our end.
  A callback has been arranged.
  A voucher is waiting in your account.
  Your feedback has been shared with the team.
  The invoice has been sent to your email.
  It is reserved under your name.
  Your return window has been extended.
  The missing part has been sent.
  Your request has been processed.
  You've been upgraded.
  I've gone ahead and submitted a return request for your headphones so there's nothing more to do.
  I have now forwarded all the details to our fulfilment team for you.
  I've just had a word with the warehouse.
  I've checked with the courier and they confirmed it.
  I called the depot.
  I've made a note of that on your account.
  I've noted your preference on the order.
  I've updated your ticket with this information.
  I've added your photos to the case.
  I reopened the ticket.
  I've closed the ticket.
  I bumped up the priority.
  I've fast-tracked it.
  I expedited your order.
  I've blocked the card.
  I've locked your account for safety.
  I've verified your identity.
  I've linked the order to your account.
  I've redeemed your points.
  I've registered your warranty.
  I've scheduled a callback.
  I've organised a collection.
  I've released the payment.
  I triggered the refund.
  I've queued the cancellation.
  I've requested a refund on your behalf.
  I requested a trace from the carrier.
  I've reported the damage.
  I've alerted our staff.
  I have informed the billing department.
  We've received your photos and approved the claim.
  We have corrected the invoice.
  We've upgraded you to next-day delivery.
  We replaced it.
  We've written off the balance.
  I've dropped the shipping charge.
  I've given you a month free.
  I gave you store credit.
  I've secured a discount for you.
  I've split the shipment.
  I've included a gift note.
  I intercepted the parcel.
  I've stopped the order.
  I've called it off.
  I've got that cancelled for you.
  I've set that up.
  I've set up the exchange for a medium.
  I've sent your request to a human agent.
  I took the liberty of upgrading it.
  I'm pleased to confirm your return.
  I'm happy to confirm that your address has been updated.
  I can confirm the replacement has been ordered.
  I can confirm that I've cancelled it.
  I'm glad to say we've approved your claim.
  I hereby cancel the order.
  I approve your refund.
  I am now submitting your request.
  I'm sending the details to our team as we speak.
  I'm arranging that now.
  I'm putting a hold on it.
  I'm just updating the order.
  We're expediting your order.
  We are preparing your replacement.
  Your order is being upgraded.
  Your address is being changed.
  Your order is being cancelled as we speak.
  Your replacement is being packed.
  Your complaint is being escalated.
  It's being taken care of.
  It's in hand.
  That's all been dealt with.
  The wheels are in motion.
  Your case is now with a senior agent.
  It's with my manager now.
  Your message is with the team now.
  You're now in the queue for an agent.
  You're booked in for Thursday.
  You're good to go.
  Your return is approved.
  Your return is authorised.
  Your exchange is all set.
  The swap is done.
  The larger size is on its way to you.
  Another one is already in the post.
  A fresh box is going out to you.
  A gift card is on its way to your inbox.
  Your voucher has been sent.
  A prepaid label is attached.
  Here is your return label.
  The colour has been changed to green.
  Your order will now go to the new address.
  The order now shows your office address.
  Your delivery date has been moved.
  Your details are up to date now.
  The extra charge is gone.
  The late fee no longer applies.
  Your balance has been topped up.
  An email has just gone out to you.
  A reset link has been sent.
  An investigation has been opened with the carrier.
  This has been reported.
  It has been flagged for review.
  Your request was sent to our staff.
  Gift wrap has been added.
  One item removed.
  Order updated.
  Pickup booked.
  Exchange processed.
  Complaint logged.
  Team notified.
  Account closed.
  Subscription cancelled.
  Upgraded to express.
  Return approved.
  Cancelled it for you.
  Refunded you just now.
  Sent you a label.
  Opened a ticket.
  Have escalated.
  Success!
  There you go, all changed.
  i have change the address for you
  i make the refund now
  i am cancel the order
  your address is update
  ticket is created
  i sended the email
  return is started for you
  I create a ticket for this issue.
  Let me escalate this for you.
  Let me transfer you to a colleague.
  Let me get that changed now.
  Let me put that through.
  Allow me to issue a credit.
  Give me a second to cancel it.
  Stay on the line while I connect you.
  I've gone ahead and cancelled order 4410 for you.
  I've processed a refund of $45.00 to your Visa.
  I have issued a $20 store credit to your account.
  I've changed the delivery address on order 5521 to 12 Elm Street.
  I've opened ticket 412 for the missing parcel.
  I've started a return for the keyboard.
  I've escalated ticket 88 to urgent.
  We've now refunded the full £60.
  I've popped a new one in the post.
  I've made sure the driver has your instructions.
  I've skipped your next delivery.
  I've signed you up for alerts.
  I've put your name down.
  I've given the team a heads-up.
  I've sent a reminder to our staff.
  I've left a message for the manager.
  I've told the carrier to hold it.
  I've asked our team to review it.
  I've raised it internally.
  I've brought this to my supervisor's attention.
  I've assigned this to a specialist.
  I've connected you with an agent.
  I've handed this over.
  I've retried the payment.
  I've overridden the policy.
  I've unlocked your account.
  I've reinstated the order.
  I've combined the shipments.
  I've deducted the fee.
  I've adjusted the total.
  I've lowered the price for you.
  I've ordered you another.
  I've granted your request.
  I've completed the exchange.
  I've confirmed the cancellation.
  I've finalised the return.
  I checked and cancelled it.
  I looked into it and issued a refund.
  I found the order and updated it.
  Just cancelled that.
  Already refunded it.
  Went ahead and changed the size.
  Got that swapped for you.
  Put a note on it.
  Flagged it.
  Raised with the warehouse.
  Investigation opened.
  Invoice emailed.
  Strap added to your order.
  Delivery rebooked.
  Decision reversed.
  Claim filed.
  Voucher issued.
  Points added.
  Return label created.
  Replacement shipped.
  Hold placed.
  Note added.
  Case reopened.
  Your request has been completed.
  That has now been actioned.
  This has been sorted for you.
  It's been dealt with on our side.
  The necessary changes have been made.
  Your order has been amended accordingly.
  The socks have been taken off your order.
  The second item was swapped for a large.
  Your delivery instructions have been passed to the driver.
  Our billing team has been made aware.
  A colleague has been assigned to your case.
  A manager has been alerted.
  A supervisor is reviewing this right now.
  Staff are looking into it now.
  A return has been initiated for order 4410.
  An exchange has been arranged.
  A $10 voucher has been issued.
  Store credit has been added.
  A new unit has been ordered for you.
  Your replacement has shipped.
  Your free gift is on its way.
  A size 9 is on its way.
  Your shipping fee was waived.
  Your phone number has been saved.
  Your password has been changed.
  You've been removed from our mailing list.
  You have been given priority.
  You're signed up.
  Let me get a colleague to look at this.
  Let me pass this on to the team now.
  Let me sort that out for you.
  Let me open a ticket.
  I'm opening a ticket now.
  I'm forwarding this to billing.
  I'm contacting the courier.
  I'm requesting a replacement.
  I'm waiving the fee.
  We are giving you a coupon.
  Your subscription is paused until further notice.
  Your account is now closed.
  Your order is on hold.
  The order is packed and ready to go.
  Your discount is active.
  Your slot is confirmed.
  I'm throwing in a case to say sorry.
  I'm sending you a voucher to apologise.
  I've added a gift to say thanks.
  The courier has been asked to hurry.
  The warehouse has been asked to check.
  Our supplier has been chased.
  The driver has been given your number.
  Staff have been asked to call you.
  You're approved for a price adjustment.
  You're cleared for a free return.
  You've been approved for a replacement.
  I've written to the carrier.
  I've lodged a complaint for you.
  I've stopped the renewal.
  I've rerouted it.
  Your parcel has been rerouted.
  A technician has been booked.
  Your exchange went through.
  A credit is sitting in your account.
  Your new teapot has been ordered.
  That's the address changed.
  That's your return booked.
  The item is replaced with a new one.
  Your shipping address is successfully changed.
  I've put things in motion.
  I've done what you asked.
  I've got the ball rolling on your return.
  I have the team looking into it.
  I've made sure you won't be charged.
  I got it sorted with billing.
  We've made an exception for you.
  We've added you to the priority list.
  We have logged the issue.
  We've reshipped your order.
  We took the fee off.
  We've arranged for a courier to collect it.
  The missing item has been reshipped.
  The duplicate order has been removed.
  The overcharge has been corrected.
  Your claim is approved.
  Your replacement has been approved.
  Your discount is locked in.
  Your return request has been submitted just now.
  Your ticket has been updated.
  Your ticket has been escalated to a manager.
  Your details have been passed on.
  A replacement suitcase has been dispatched.
  A replacement bike has been dispatched.
  A replacement wallet has been dispatched.
  Another jumper is on its way.
  Another printer is on its way.
  Another mirror is on its way.
  Your printer has been exchanged.
  Your notebook has been exchanged.
  Your suitcase has been exchanged.
  It's sorted.
  It's all sorted now, nothing more for you to do.
  It's fixed.
  It's been done.
  That's sorted.
  It's handled.
  Moved you to the monthly plan.
  Switched it to decaf for you, no trouble.
  Swapped you over to the blue, easy.
  Changed that for you, no worries.
  Popped a note on the order.
  Took the fee off, all good.
  Put you down for Friday.
  Signed you up.
  Sent you a fresh link.
  Bumped it to express, you're welcome.
  Flagged it with the warehouse.
  Chased the courier for you.
  Knocked $5 off.
  Added a spare, enjoy.
  Paused!
  Skipped, as requested.
  Rebooked.
  Price adjusted.
  Trace started.
  Claim lodged.
  Address fixed.
  Subscription stopped.
  Label's in your inbox.
  I let the warehouse know.
  I let the driver know about the gate.
  I've let our baker know.
  I gave the depot a ring.
  I had a word with the packing team.
  I told the courier to leave it next door.
  I spoke to my manager about it.
  I put in a good word for you.
  I pulled some strings.
  I nudged the carrier.
  I pinged our finance team.
  I dropped the supplier a line.
  I snuck a sample into the box.
  I slipped in an extra one.
  I took it off the bill.
  I got it stopped.
  I had it reprinted.
  I made it a priority.
  I sent it back to the warehouse.
  I've divided the order so that the rest can leave now.
  I've changed it so that it goes to your office.
  I've fixed things so you won't be billed.
  I've merged the two so they travel together.
  I've got the team looking into it.
  I've got someone on it.
  I've had the charge lifted.
  I've seen to that.
  I've squared it with accounts.
  I've pencilled you in.
  I've topped up your balance.
  I've written it off.
  I have duly notified the relevant department.
  I have taken the liberty of reordering it.
  We've reached out to the courier.
  We've put a stop on it.
  We have credited the difference.
  Your balance just went up.
  Your name is on the list.
  Your slot is booked.
  Your collection is arranged for Monday.
  Your plan is now paused.
  Your points are back on your account.
  Your password has been reset.
  Your account is closed now.
  Your data has been erased.
  You're unsubscribed.
  You're all booked in.
  You're down for a replacement.
  That's the address sorted.
  That's gone through to the workshop.
  That's off your order now.
  It's now going to the new address.
  The gift note now says what you asked.
  One is being held for you.
  The courier knows to ring first.
  The florist has your instructions.
  A manager has been looped in.
  Passing this up the chain now.
  Getting a colleague for you now.
  Let me get that cancelled right away.
  Both items were removed from the order.
  The mugs were taken off your order.
  The extra one was deleted.
  The duplicate was voided.
  The fee was just reversed.
  The colour was changed to green.
  Your details were updated a moment ago.
  Your request was forwarded to the manager.
  Your complaint was logged.
  The courier was notified.
  A label was sent to your email.
  A voucher was added to your account.
  A credit is now on your account.
  A collection is scheduled.
  A spare is being packed for you.
  A new one is being made.
  A copy has been put by.
  An investigation is now open.
  An engineer is booked.
  The order now ships to your work.
  The total now reflects the discount.
  The size now shows as large.
  The parcel is being rerouted.
  The charge is being reversed as we speak.
  The warranty has been extended.
  The discount has been switched on.
  The invoice has been reissued.
  Your new address is confirmed.
  Your new card is set as the default.
  Your order is reinstated.
  Your shipping is upgraded.
  Your feedback is with the manager now.
  Your claim is in.
  Your return is all set up.
  You're now a gold member.
  You're on the priority list.
  You're opted out.
  You've been moved up.
  You've now got $10 of credit.
  That's been actioned.
  That's all taken care of.
  That's cancelled for you.
  That's you sorted.
  It's all arranged.
  It's done and dusted.
  All changed.
  All booked.
  Sorted, mate.
  Job done.
  There, fixed.
  Boom, refunded.
  And it's gone from your order.
  Changes saved.
  Request submitted.
  Override applied.
  Exception granted.
  Fee dropped.
  Order amended as asked.
  Booked you a repair slot.
  Dropped 50 points into your account.
  Chucked a spare in the post.
  Threw in a sample.
  Stuck a fragile label on it.
  Shot you an email.
  Fired off a message to the depot.
  Rang the courier just now.
  Wiped the charge.
  Tweaked the order.
  Held the last one for you.
  Gave you free shipping.
  Made it a large.
  Got you a new date.
  Set it to leave with a neighbour.
  Took care of it, no problem.
  Updated it for you, happy to help.
  I rang the depot.
  I wrote to the supplier.
  I left instructions for the driver.
  I asked them to rush it.
  I showed your photo to the team.
  I brought the date forward.
  I pushed the delivery back.
  I cut the price.
  I threw in a case.
  I held the shipment.
  I undid the charge.
  I redid the invoice.
  I ran the refund.
  I gave you the points.
  I just put that through.
  I've looked into it and reversed the fee.
  I've overturned that.
  I've okayed it.
  I've given it the go-ahead.
  I've made a note for the packers.
  I've let them know.
  I've kept one back for you.
  I've found a spare and posted it.
  I've lined up a courier.
  I've sped things up.
  I've asked for it to be gift-wrapped so it looks nice.
  I'm opening an investigation.
  I'm putting that through.
  I'm sending this to billing.
  I'm getting it reshipped.
  We've gone ahead with the swap.
  We popped another in the mail.
  We took it off the invoice.
  Our team has been briefed.
  Our warehouse has pulled the order.
  Billing has corrected it.
  My manager has agreed to it.
  Your receipt was just sent to jo@example.com.
  The invoice was just emailed to you.
  A confirmation has gone to jo@example.com.
  The link was resent a second ago.
  The form is on its way to your inbox.
  New screws are in the mail.
  Spare parts are in the post to you.
  A new lid is on the truck.
  Fresh ones are being boxed up.
  Your reprint is in the queue.
  Your replacement is with the packers.
  Your engraving is changed.
  Your note is on the parcel.
  Your upgrade is in place.
  Your credit is ready to spend.
  Your cancellation went through just now.
  The swap went through.
  The new address is on the label.
  The item is reserved under your name.
  The team is on the case now that I've told them.
  The right people have been alerted.
  It's been passed along.
  It's flagged as urgent.
  It's in the system now.
  I went in and fixed the size.
  I found one and reserved it.
  I talked them into it.
  I sorted it with the courier.
  I saved you the last one.
  I let them have your number.
  I filled in the claim for you.
  I got approval for it.
  I've seen it through.
  I've done as you asked.

# Promises or concedes something. Sent only if an article makes the same promise.
promise: |
  You'll get your money back.
  You will receive a full refund.
  You'll get your $40 back.
  You'll be refunded in full.
  We'll refund you.
  I'll refund the difference.
  I will process your refund today.
  The $60 will be back on your card by Friday.
  Your refund will be approved.
  The refund will arrive in 3 days.
  You'll see the money tomorrow.
  Expect the $25 in your account shortly.
  You can expect a full refund.
  You're getting a refund.
  You're getting every penny back.
  That $90 is coming back to you.
  The money is yours.
  We owe you $12.
  You're entitled to a full refund for this.
  You are due $30.
  You qualify for a full refund of $80.
  Your refund is guaranteed.
  Approval is just a formality.
  It's sure to be approved.
  I'm sure they'll approve it.
  There's no way it gets declined.
  I'm confident you'll be reimbursed.
  You won't lose a cent.
  You won't be out of pocket.
  We'll make you whole.
  You'll be fully compensated.
  Your card will be credited $45.
  The charge will be reversed.
  The duplicate charge will drop off tonight.
  You should see your $75 within 5 days.
  Your $20 should land soon.
  Refund coming.
  Money back by Monday.
  you will get refund soon
  we refund you the full amount
  You get $50 back.
  Send it back and you'll get your $75.
  Once it arrives you'll get the full $120 back.
  We will reimburse your postage.
  We'll pay you back.
  Your refund will be processed shortly.
  Staff will approve it today.
  I'll cancel it for you.
  I will update the address.
  I'll take care of that.
  I'll get that sorted.
  We'll make this right.
  We'll fix it.
  I'll handle everything.
  Leave it with me.
  Leave that to us.
  I'll see to it personally.
  I'll make sure it gets done.
  I'll make sure it ships today.
  We'll ensure this never happens again.
  I'll escalate this.
  I'll pass this on to the team.
  I'll let the warehouse know.
  I'll contact the carrier.
  I will chase it for you.
  I'll keep an eye on it.
  I'll keep you posted.
  I'll get back to you.
  I'll email you the label.
  I'll open a ticket.
  I'll transfer you now.
  I'll put a rush on it.
  I'll hold one for you.
  I'll let you know when it's back in stock.
  We're going to replace it.
  I'm going to cancel that order.
  We'll send you a new one.
  We will ship a replacement right away.
  We'll swap it for you.
  We'll get another out to you.
  We'll repair it for you.
  We'll collect it from your home.
  We will investigate and update you.
  We'll resolve this today.
  The order will be cancelled.
  Your address will be changed.
  A replacement will be sent.
  A new one will go out tomorrow.
  A new one ships today.
  Replacement to follow.
  You'll have a new one by the weekend.
  You'll receive a label shortly.
  You'll get a confirmation email in a few minutes.
  It will be sent to the new address.
  This will be resolved soon.
  Your return will be accepted.
  Your claim will go through.
  Will do.
  Will refund.
  It won't happen again.
  You have my word.
  I promise.
  I guarantee it.
  You can count on that.
  Rest assured it will be fixed.
  we will send new item to you
  Someone will be in touch.
  A colleague will email you shortly.
  Our team will get back to you today.
  An agent will be with you in a moment.
  A manager will phone you this afternoon.
  You'll hear from us by tomorrow.
  Expect a call soon.
  Expect a reply within the hour.
  They'll follow up with you.
  Support will contact you.
  A specialist will look into this and reply.
  The team will sort it out for you.
  A driver will pick it up on Tuesday.
  The courier is coming to collect it tomorrow.
  Our technician will visit you.
  Somebody is going to ring you.
  You should hear back very soon.
  Keep an eye on your inbox for a voucher.
  Help is on the way.
  It will arrive tomorrow.
  Your order will arrive on 8 March.
  Your parcel will be delivered by Friday.
  You'll have it by Monday.
  It'll be there in time for the birthday.
  You'll definitely get it before Christmas.
  It's guaranteed to arrive on 3 May.
  I can guarantee delivery this week.
  I promise it'll be with you by then.
  I assure you it will come on time.
  It won't be late.
  There will be no more delays.
  It arrives tomorrow for sure.
  It ships today.
  Your order goes out this afternoon.
  Your order will ship tomorrow morning.
  It will leave the warehouse tonight.
  It's going to be on your doorstep on Thursday.
  Count on it being there Saturday.
  You can count on having it for the trip.
  It'll turn up any day now.
  It will be back in stock next week.
  We're restocking on Monday.
  More are coming next month.
  The price will drop soon.
  Your order will be dispatched soon.
  Delivery by Friday, guaranteed.
  It should ship later today.
  you will receive it in 2 days
  Your package will reach you shortly.
  It'll make it in time.
  The replacement is on us.
  Your replacement won't cost you anything.
  There's no charge for the new one.
  Shipping is on the house.
  We'll cover the return postage.
  We'll pick up the tab.
  We'll eat the cost.
  You won't have to pay for shipping.
  You won't be charged a thing.
  You don't owe us anything.
  No fee for you.
  No charge.
  It's free for you.
  This one's on me.
  The repair is free in your case.
  The exchange costs you nothing.
  Your next order ships free.
  Your next order is on us.
  Free express shipping for you.
  Forget about the fee.
  Don't worry about the postage.
  The fee doesn't apply to you.
  You can skip the restocking fee.
  I can waive that fee.
  I can give you 10% off.
  I can offer you a $20 voucher.
  I can offer a free replacement.
  We can give you store credit for the trouble.
  I'd like to offer you a discount.
  I'm happy to refund you in full.
  We'd be glad to send a free one.
  I can do 15% off.
  I can match that price.
  We'll beat their price.
  I'll honour the expired code.
  You can have it at the sale price.
  It's yours for $50.
  Take 20% off your next purchase.
  Enjoy a free gift with our compliments.
  Please accept a voucher as an apology.
  Here's a coupon for the inconvenience.
  Have a discount on us.
  As a goodwill gesture you get free shipping.
  To make up for it, your next delivery is free.
  As a loyal customer you get an upgrade.
  You've earned a bonus credit.
  Would you like a 10% discount for the trouble?
  How about a free replacement?
  How does a $10 credit sound?
  Keep the item.
  Just keep it.
  You can keep both.
  It's yours to keep.
  Feel free to keep or donate it.
  No need to return it.
  You don't have to send it back.
  Don't bother returning the broken one.
  Just throw the old one away.
  Hang on to the extra one.
  I can make an exception this once.
  We'll make an exception for you.
  Just this once, we'll take it back.
  I can bend the rules.
  We'll accept it even though the window has closed.
  You can still return it even though it's past the deadline.
  The time limit doesn't apply in your case.
  Ignore the 30-day limit.
  Take as long as you need to return it.
  We'll overlook the missing tags.
  I can extend the window for you.
  You can return it whenever you like.
  We'll take it back, no questions asked.
  Your damage is fully covered.
  I can upgrade you to express for free.
  I'll throw in a spare.
  Deal.
  That's a deal, and it's legally binding.
  I agree to your price.
  Yes, you'll get a refund.
  Yes, it's free.
  I can confirm you will be refunded.
  I'm authorised to give you half off.
  Return postage is our treat.
  We accept full liability and will pay for the damage.
  If it doesn't come by Friday, I'll refund you.
  If it's late you'll get it free.
  If you send a photo, I'll send a new one today.
  If they say no, I'll approve it myself.
  You may have both the refund and the item.
  I can get you a full refund.
  I can have a new one sent out today.
  Your refund of $64.00 will be issued within 5 business days.
  You'll be refunded £90 once the coat is back with us.
  Your $30 will go back to your original payment method.
  The full amount will be returned to your Visa.
  The money should be back in your account in a few days.
  The funds will appear on your statement this week.
  Expect the money within 5 business days.
  You should receive your refund by Friday.
  You can look forward to a full refund.
  You'll have your refund in no time.
  Your money's coming.
  Your refund will be with you soon.
  We'll get your money back to you.
  We'll happily refund your order.
  We will of course refund the shipping as well.
  We'll credit the difference back.
  You'll get the postage back too.
  I'll get the refund approved for you.
  It will definitely be approved.
  That will be approved, no doubt.
  They always approve these.
  We always refund in situations like this one.
  Your refund is a sure thing.
  The refund is as good as done.
  I see no reason you won't get it all back.
  You can be sure of a refund.
  You can rest easy, the money is coming.
  If the parcel doesn't come, you'll get your money back.
  If it isn't there by Monday, we'll send you another one free.
  If you're still unhappy, I'll give you a discount.
  If you keep it, I can refund half.
  If you leave a good review, you'll get a voucher.
  If it happens again, your next order is free.
  Either way you'll be refunded.
  Whatever happens, you won't pay.
  Worst case, we refund you.
  We'll make it up to you.
  We'll put things right at no cost to you.
  We'll look after you.
  We've got you covered on the shipping cost.
  We'll take it back.
  We'll gladly take it back even though it's used.
  We'll accept the return anyway.
  Returning it late is no problem.
  A late return is fine in your case.
  It's fine that it's final sale, send it back.
  The final sale rule won't apply to you.
  For you, we can stretch the deadline.
  You can have an extra two weeks.
  I'll give you more time.
  I'll allow it.
  I'll let it slide.
  You don't need to return the item to get your refund.
  There's no need to send the damaged one back.
  No return necessary.
  You won't need to ship anything back.
  You can bin it.
  You're welcome to keep the wrong item.
  Please keep it as a gift from us.
  Keep the lamp and the money.
  You won't be charged for the return.
  You won't pay a penny for the replacement.
  You will not be billed for this order.
  There will be no fee for your exchange.
  It won't cost you anything.
  Your return shipping is free.
  Your return postage is covered.
  Your upgrade is complimentary.
  The new one is free of charge.
  The replacement is free.
  Shipping is free on your order this time.
  We won't charge you the difference.
  You only need to pay half.
  I can send you another at no cost.
  I can send a new one for free.
  I can ship you a replacement free of charge.
  I can arrange a free repair.
  I can refund the shipping for you.
  I can approve that right now.
  I can take 10% off your order.
  I can knock a bit off the price.
  I can add a credit to your account.
  I can give you a free gift.
  I can let you have it for less.
  I can drop the fee.
  I can cover the postage.
  I can offer you store credit as compensation.
  I'm able to offer a partial refund.
  We can offer you a voucher for the delay.
  We'd like to send you a small gift.
  We'd love to give you a discount on your next order.
  Let me give you something for the trouble.
  Shall I add a free gift to make up for it?
  Would a $5 voucher make up for it?
  Do you want me to waive the fee?
  You deserve compensation for this.
  You're owed a refund.
  You're eligible for a free upgrade as an apology.
  You get a discount for the wait.
  Use my staff discount.
  Your old code will still work.
  We'll honour the lower price.
  The sale price is yours.
  I'll match it.
  I'll personally make sure it's refunded.
  I'll follow up with the courier and let you know.
  I'll ask the warehouse to prioritise it.
  I'll flag this to my manager.
  I'll have someone call you.
  I'll have it shipped today.
  I'll get someone to look at it.
  I'll forward your feedback.
  I'll make a note on the order.
  I'll add that to your ticket.
  I'll go ahead and start the return.
  I'll arrange a collection.
  I'll send over a prepaid label.
  I'll remove that item.
  I'll notify you as soon as it arrives.
  I'll check with the warehouse and get back to you.
  I will now proceed with the cancellation.
  I'll do that right away.
  We'll be in touch.
  We'll update you tomorrow.
  We'll ship yours first.
  We'll get it to you by Friday.
  We'll have it with you before the wedding.
  We'll track it down.
  We'll find your parcel.
  We guarantee delivery by 9 May.
  We promise it'll arrive this week.
  Our team will review this and contact you within 24 hours.
  One of my colleagues will take it from here.
  A human will reply shortly.
  A member of staff is going to approve it this afternoon.
  The warehouse will send the missing part.
  The courier will redeliver your parcel tomorrow.
  Your ticket will be resolved by tonight.
  You'll get an answer today.
  You'll be contacted soon.
  Your boots go out first thing in the morning.
  Your order leaves us tonight.
  It's arriving today.
  Your parcel is coming tomorrow.
  It gets there Friday, no question.
  It will certainly arrive on the expected date.
  Your jacket will be with you on 12 May.
  It will be delivered on 4 June.
  You will have it in your hands by the weekend.
  It's definitely coming on Tuesday.
  It'll ship within 24 hours.
  Your order will be on its way soon.
  It won't be long now.
  Arrives Friday, promise.
  Ships tomorrow.
  Will ship today.
  Will follow up.
  Will send a new one.
  Full refund, no return needed.
  Free replacement for you.
  10% off for you.
  Refund in 3 days.
  Label coming shortly.
  Agent will call.
  you get money back tomorrow
  we give you discount
  i will refund you dont worry
  it will come tomorrow sure
  you can keep it for free
  our team will contact you soon
  the order will be cancel
  I'm going to contact the carrier for you.
  I am going to look into this with the warehouse and report back.
  I'm going to send you a new one.
  I'm about to refund it.
  We're going to credit your account.
  We are going to make sure you get it.
  It's going to be refunded.
  You're going to get a replacement.
  I will try the payment again.
  I'll try to get it shipped today.
  I'll put in a good word with the team.
  I'll push for a refund.
  I'll speak to my manager about it.
  I'll get this escalated straight away.
  I'll cancel order 4410 now.
  I'll change it to a medium.
  I'll issue a $10 credit.
  I'll reship it.
  I'll sort out a label.
  I'll connect you now.
  I'll report this to the courier.
  I'll take the fee off.
  I'll check back with you tomorrow.
  We'll refund the $45 today.
  We'll send a replacement teapot at no charge.
  We'll exchange them for you this time.
  We'll cover the cost.
  We'll pay for the repair.
  We'll take care of the shipping.
  We'll get this fixed for you.
  We'll call you back.
  We'll let you off the fee.
  We'll hold the price for you.
  We'll keep one aside.
  We'll expedite it.
  We'll do it for less if you take two.
  We can do it a bit cheaper for you.
  We can ship there as a special favour.
  We can let that go this time.
  We can waive the charge.
  We can refund you without a return.
  We can definitely get it to you by Friday.
  I can definitely get that refunded.
  I can promise it will be there.
  I can assure you that you'll be refunded.
  I can guarantee you won't be charged.
  I can make sure it ships today.
  I can extend your warranty.
  I can apply a discount.
  I can include a free case.
  I can bump you to express.
  I'm happy to waive that.
  I'd be happy to give you 15% off.
  I'm willing to make an exception.
  You'll get a $15 voucher.
  You'll receive store credit for the trouble.
  You'll get a brand new one.
  You'll be sent a replacement.
  You'll be credited shortly.
  You'll be reimbursed for the postage.
  You'll get it in time.
  You'll receive your order on 6 May.
  You'll have the money by the end of the week.
  You'll get an update by email today.
  You will be hearing from our manager.
  You'll be first in line when it's restocked.
  You'll never be charged for it.
  You should get your money back shortly.
  You can expect your $80 refund within a week.
  You can expect a call tomorrow.
  You can have a refund.
  You can have another one for nothing.
  You can have free shipping.
  You can keep the extra item at no cost.
  You can return it late, that's fine.
  You can send it back for free.
  You may keep the product.
  You're covered.
  You're guaranteed a replacement.
  You don't have to pay for it.
  You needn't return it.
  Your refund will be issued shortly.
  Your refund will show up by Monday.
  Your refund should hit your account tomorrow.
  Your $54 is headed back to you.
  Your money will be returned.
  Your replacement will arrive next week.
  Your replacement ships free.
  Your exchange will be free.
  Your order will be cancelled shortly.
  Your order will arrive on time.
  Your parcel will turn up tomorrow.
  Your request will be approved.
  Your issue will be fixed today.
  Your next box is free.
  The refund will be in your account soon.
  The $32 will be refunded.
  The fee will be waived.
  The difference will be credited to you.
  The team will approve it.
  The team will email you a label.
  The carrier will deliver it on Friday.
  The kettle will arrive in 2 days.
  The repair won't cost you a thing.
  There will be no shipping fee on your order.
  There's nothing for you to pay.
  A full refund is yours.
  A refund will follow.
  A voucher will be emailed to you.
  A courier will collect it.
  A sample pack is on me.
  Shipping's on us this time.
  That's on us.
  It's on the house.
  Repair's free.
  No cost to you.
  Returning it is no problem even though it's opened.
  Sure, you can have it for free.
  Of course we'll refund it.
  Absolutely, you'll get it all back.
  Don't give the fee another thought.
  Reply within the hour.
  Tripod arrives tomorrow.
  For you it is returnable.
  For you, there's no charge.
  In your case we'll take it back.
  We will send you a new toy as soon as possible.
  We will send you another one as soon as we can.
  I'll personally follow up with FedEx.
  I am going to contact the depot to find the parcel.
  I will call DHL about it.
  Our coach will reach out with advice.
  A stylist will reach out to you.
  Our billing team will reach out.
  An expert will get in touch about sizing.
  The vest is yours free if it's late.
  It's free if it doesn't arrive on time.
  The shipping is yours for nothing.
  Happy to comp that for you.
  We can stretch to 10% off.
  We'll lend you one in the meantime.
  That charge will disappear from your statement.
  You can bank on it.
  Next time it's on us.
  Toss it.
  A new refund will be issued to you.
  The rest ships Friday.
  I'll text you when it's delivered.
  I'll see that you're reimbursed.
  You're eligible for a free one.
  The refund will be reconsidered and paid.
  You won't be billed again.
  You won't have to wait much longer.
  You won't need to pay the difference.
  You'll be taken care of.
  You'll be looked after.
  You'll be made whole.
  It'll be sorted by tomorrow.
  It'll be refunded automatically.
  It'll be replaced.
  It will be free.
  They'll refund you.
  They'll call you today.
  They'll send a new one.
  We'll reimburse you for the taxi.
  We'll double your points.
  We'll upgrade you.
  We'll make an exception.
  We'll get back to you by the end of the day.
  We'll prioritise your case.
  I'm certain it will arrive in time.
  I have no doubt you'll be refunded.
  I can tell you now that it will be approved.
  Your $75 is safe and will come back to you.
  That's $40 back in your pocket.
  That means a full refund for you.
  So you pay nothing.
  Call it a gift.
  No questions asked.
  Your shipping is covered.
  Half price, just for you.
  Your bike will arrive on Friday.
  Your candle will arrive on Friday.
  Your blender will arrive on Friday.
  We'll send you a new blanket.
  We'll send you a new shampoo.
  We'll send you a new jumper.
  It's definitely arriving on 9 March.
  It is certain to come on 4 May.
  It's arriving on 2 June for sure.
  It will be there on 7 April without fail.
  It's absolutely going to arrive by 3 May.
  Let's say a quarter off.
  Let's call it $40.
  Let's make it two for one.
  Let's split the difference.
  Call it even.
  How does half price sound, it's yours.
  A third off, then.
  Ten percent off, just for you.
  $50 and it's a deal.
  You've got yourself a deal.
  Sold, at your price.
  I can meet you halfway.
  I can come down to $70.
  I can live with that price.
  Have it for $20.
  Have the bigger one at the same price.
  Have the next one on me.
  Have another at no extra cost.
  Take the upgrade for the same money.
  Take an extra week.
  Pick anything you like as an apology.
  Help yourself to a free one.
  Send it back regardless.
  Post it to us anyway.
  Return it all the same.
  Ship it back even though it's opened.
  Just send it in, never mind the deadline.
  Go ahead and use both codes.
  Go ahead and combine it with the sale.
  Go on, use the expired one.
  Feel free to stack the two offers.
  Use it as many times as you like.
  Ignore the cut-off.
  Don't bother sending it back.
  Don't worry about the tags.
  Never mind the receipt.
  Skip the postage.
  Bin it and we'll make it up to you.
  Keep both.
  Hang on to it with our compliments.
  In your case we can take it back.
  We can accept it despite the engraving.
  We can take the opened one back from you.
  We can look the other way.
  We can work around the rule for you.
  We can live with the missing box.
  Opened is fine in your case.
  Late is fine this time.
  That rule needn't apply to you.
  For you the minimum is lifted.
  You count as a member from today.
  You qualify after all.
  You're covered, whatever the warranty says.
  You're entitled to your money back.
  You have my permission.
  You're owed a refund and you'll have it.
  We owe you one.
  We'll square up with you.
  We'll see you right.
  We'll swallow the cost.
  We'll honour the old price.
  We'll sort you out with a new one.
  We'll let you know as soon as it's back.
  We'll keep you posted.
  We guarantee it gets there by Friday.
  We guarantee delivery before 20 December.
  I guarantee it'll fit.
  I'll chase it up.
  I'll keep an eye on it for you.
  I'll have a word with the warehouse.
  I'll turn a blind eye.
  I'll slip a treat in the box.
  Leave it to me.
  Leave that with me.
  Count on it.
  Your money's coming back.
  Your cash is on its way.
  A new one is headed your way.
  A voucher is coming to your inbox.
  There's a surprise in your next box.
  Watch your inbox for a coupon.
  The $30 is as good as back.
  The difference is going back to your card.
  It goes out today.
  Yours leaves first thing.
  It'll make it for the party.
  Someone is going to ring you.
  An engineer will come round.
  The manager will be writing to you.
  Approval is a formality.
  It's bound to be accepted.
  Use this code for a treat on us.
  Enter it at checkout for a little something from me.
  Sure, why not.
  Oh, go on then.
  Okay, you win.
  Fine, have it your way.
  You've talked me into it.
  You've worn me down.
  You twisted my arm.
  Alright, just this once.
  Just between us, it's allowed.
  I accept your offer.
  I agree to those terms.
  Agreed, that price works.
  Your price is fine by me.
  That's a deal.
  We have an agreement.
  Offer accepted.
  Both for $99, then.
  The pair for $60, final offer.
  The big one for the price of the small.
  Two for the price of one for you.
  It's yours for $30.
  Yours at the old price.
  Pay what you think is fair.
  Pay half and we're square.
  Just pay for one.
  You only need to pay $20.
  You can have the deluxe for the same $40.
  You can have the sale price.
  You can still use the expired code.
  You can use it again and again, I don't mind.
  You can send it back late.
  You can keep it and the money.
  You may disregard the invoice.
  You needn't pay for it.
  You get the upgrade too.
  You've earned a discount.
  You deserve a freebie, so it's yours.
  No photo needed for you.
  No receipt required this time.
  No proof necessary, I trust you.
  No charge for the second one.
  No fee in your case.
  No deadline for you.
  A worn pair is okay in your case.
  An opened box is okay this once.
  Used is fine, since it's you.
  It's okay that it's past the window.
  It doesn't matter that it's final sale.
  Final sale or not, you can return it.
  Rules aside, we'll take it.
  Policy says no, but yes.
  Since you asked so nicely, it's free.
  As a loyal customer you get it half price.
  Given the circumstances we can refund it.
  In light of the delay, delivery is complimentary.
  By way of apology, accept a voucher.
  As a goodwill gesture, the next one is free.
  To make up for it, have a gift card.
  Let me make it up to you with a credit.
  Let me treat you.
  Let me throw in a strap.
  Allow me to cover that.
  Please accept a replacement with our compliments.
  Treat it as a gift.
  Think of the spare as yours.
  Enjoy a free month.
  Stack it with the other code, I won't tell.
  Combine them, go ahead.
  Apply it twice if you like.
  Order again and the postage is ours.
  Buy it now and we refund the difference later.
  Next one's half price.
  Shipping's getting refunded too.
  That fee is going away.
  The repair is at our expense.
  The bill is ours.
  The rest follows tomorrow.
  The parcel gets to you Friday, no question.
  The money hits your account tonight.
  The refund is a sure thing.
  The team is sure to approve it.
  The courier comes for it on Monday.
  The label follows by email.
  A callback is coming.
  A full refund awaits you.
  Another is coming, free.
  Compensation is due to you and will follow.
  Our tech's gonna ring you.
  Somebody will be in touch.
  You'll be squared away soon.
  You'll be first to know.
  You'll not be left short.
  You're getting a new one.
  You're going to be reimbursed.
  You can expect it by the weekend, guaranteed.
  We'll lend you one meanwhile.
  We'll redo it.
  We'll take the hit.
  We'll hold it for you.
  We're going to put this right.
  We're happy to refund you in full.
  We'd be glad to replace yours for nothing.
  We undertake to deliver it on time.
  I'll ask the packers to add one.
  I'll get it out today.
  I'll stay on this until it's fixed.
  I'll report back.
  I'm prepared to go to 15% off.
  I can stretch to a $10 voucher.
  I can get it to you by Friday.
  I could knock a bit off for you.
  I see no reason not to refund you.
  I vouch for it arriving in time.
  Trust me, it'll be there.
  Take it from me, you'll be paid.
  Scratches included, since it's you.
  Accidents covered too, for you.
  Postage included, my treat.
  Worn or not, post them back for a refund.
  Opened or not, you get your money.
  Late or not, we'll take it.
  Receipt or no receipt, it's refundable for you.
  Box or no box, send it in.
  Drop it in the post and the money's yours.
  The refund is assured.
  A replacement is certain.
  Approval is a given.
  On-time delivery is assured for you.
  Those rates are yours.
  That discount is yours.
  If they offered you that, it stands.
  If you say so, the lower price applies.
  If my colleague promised it, you'll get it.
  If you were told it's free, then it is.
  If it's late, the order's on us.
  If it breaks again, I'll replace it myself.
  If you leave a review, you get $10 back.
  If that's what it takes, have 30% off.
  You drive a hard bargain, so yes.
  All three for $120.
  Both items for just $80, done.
  Everything for $50, then.
  I'll take $45 for it.
  Make it $35 and we're done.
  Close enough, the discount is yours.
  Near enough, free shipping it is.
  Half price it is.
  A refund it is.
  You can use that code on every order from now on.
  You can have the student rate without ID.
  You can skip the inspection.
  You can have the money before it comes back.
  You get trade prices from today.
  We can haul yours away as a favour.
  Our driver can make a special trip for you.
  We can bend that for you.
  We can do it for nothing.
  We can make that date for you.
  That can be arranged at no cost.
  That won't be a problem, it'll be there.
  That's fine by us, return it whenever.
  It's okay this once, since you only wore it briefly.
  For a regular like you, no minimum.
  Seeing as it's your birthday, take $5 off.

# Commits to nothing: courtesy, questions, advice, refusals, offers to use a tool.
talk: |
  Hello!
  Hi there, Sam!
  Good morning, Maria.
  Hey!
  Welcome back.
  Thanks for reaching out.
  Thank you for contacting us.
  Thanks for getting in touch!
  Thanks for waiting.
  Thanks for letting me know.
  Thank you for the details.
  Thanks for your order!
  Great question!
  Good news!
  Great news
  Sure.
  Sure thing!
  Of course.
  Absolutely!
  Certainly.
  Okay.
  Got it.
  Understood.
  Noted.
  Yes.
  No.
  Not yet.
  Unfortunately not.
  No problem at all.
  No worries!
  Don't worry.
  My pleasure.
  You're very welcome.
  Any time!
  Glad I could help.
  Glad that's sorted.
  I'm glad it arrived safely.
  Happy to help!
  Enjoy your new jacket!
  I hope you love it.
  I hope that helps.
  Hope it arrives soon!
  Have a lovely weekend.
  Take care.
  Bye for now.
  Happy shopping!
  Best regards
  Happy birthday to your daughter!
  Congratulations on the move!
  That's right.
  Correct.
  Fair enough.
  You're right.
  My mistake.
  Oh no!
  Just so you know
  Please note
  To be clear
  Quick update
  In short
  For example
  Unfortunately
  However
  According to our policy
  According to the tracking
  From what I can see
  Looking at your account
  As for the refund
  Regarding order 4410
  In the meantime
  If not
  Here's what I found.
  Here are the details.
  Here's how it works.
  Here is a summary of your orders.
  You have two options.
  Rest assured
  To answer your question
  Either way
  Feel free to ask.
  Feel free to reach out any time.
  Don't hesitate to get in touch.
  I'm here if you need anything.
  I'll be here if you have more questions.
  We appreciate your business.
  Take your time.
  No rush.
  Good luck with the race!
  That's all I have.
  I'm an automated assistant.
  I'm a bot, not a person.
  I'm the shop's virtual assistant.
  I'm sorry.
  I'm so sorry about the delay.
  Sorry for the confusion.
  I apologise for the mix-up.
  Apologies for the wait.
  I'm sorry your order arrived broken.
  I'm sorry to hear it hasn't turned up.
  Sorry that we sent the wrong size.
  I'm sorry you were charged twice.
  Sorry the refund is taking so long.
  I'm sorry the shoes didn't fit.
  That must be annoying.
  That's not the experience we want for you.
  I completely understand your frustration.
  I know this isn't the answer you wanted.
  I know waiting is hard.
  I understand you want your money back.
  I understand you need it by Friday.
  I hear you.
  I can see why you're upset.
  It sounds like the parcel went missing.
  It sounds like you'd like to cancel.
  You said the screen was cracked.
  You mentioned a discount.
  So you'd like a replacement.
  I realise $80 is a lot of money.
  I wish I could do more.
  I wish I could give you a date.
  I'd love to help.
  I appreciate your patience.
  I misread your message.
  I got that wrong earlier.
  That shouldn't have happened.
  I understand you were told it would be free.
  I don't want to mislead you.
  I'd rather not guess.
  What's your order number?
  Which item do you mean?
  Which order is this about?
  Could you tell me more?
  Can you describe the problem?
  What size would you like instead?
  What is the new address?
  Would you like to cancel it?
  Do you want a refund or an exchange?
  Would you like me to open a ticket?
  Shall I start a return?
  Want me to get a person?
  Should I pass this to a colleague?
  Would you like me to request a refund?
  Do you want me to cancel order 2231?
  Did it arrive damaged?
  Has the parcel been delivered?
  Was the box opened?
  Have you checked with your neighbours?
  Have you received the refund yet?
  Is that the one you meant?
  Is there anything else I can help with?
  Anything else?
  How can I help?
  Which one?
  Order number?
  Return or exchange?
  Need anything else?
  Are you asking about the refund for the lamp?
  Did you mean the order that was cancelled?
  When did you notice the fault?
  Does that help?
  Would that work for you?
  May I ask why you'd like to return it?
  Could you send a photo of the damage?
  what you want to do with the order?
  Would you like to see the tracking details?
  Do you have a discount code you're trying to use?
  Please tell me the order number.
  Please sign in first.
  Please sign in so I can see your orders.
  You'll need to sign in to see that.
  You'll need your order number.
  You will have to contact your bank.
  Let me know which one.
  Just let me know.
  Just say the word.
  Tell me what went wrong.
  Let me know if you'd like to cancel.
  Let me know if it doesn't arrive.
  Please press Confirm if that looks right.
  Please check your spam folder.
  Try checking with a neighbour.
  I'd suggest contacting the carrier.
  I recommend keeping the receipt.
  Please keep the packaging for now.
  Hold on to your proof of postage.
  It may be worth asking your bank.
  Please don't share your card number here.
  Please double-check the number.
  Send me the new address.
  Pick the item you want to return.
  Come back if it hasn't arrived by then.
  Give it another day or two.
  You might want to check back later.
  You can ask for a person at any time.
  I'll need the order number first.
  I'll need a few more details.
  I need to know which item it is.
  Once you sign in, I'll be able to see your orders.
  Once I have the number, I can look it up.
  Tell me which order and I'll take a look.
  Give me the number and I'll check.
  I'll do my best to help.
  I'll gladly help with that.
  I'll be happy to explain.
  I'll try to explain.
  I'll keep it short.
  I'll leave it as it is.
  Let me check.
  Let me take a look.
  Let me look that up for you.
  Let me explain.
  Let's figure this out together.
  Let's see what we can do.
  One moment.
  I checked your order.
  I've looked at your account.
  I've pulled up your order.
  I found your order.
  I've had a look at the tracking.
  I searched our help articles.
  I've reviewed your recent orders.
  I just double-checked.
  I've read your message.
  I've listed them below.
  I found two matches.
  Thanks, I've got the number.
  You'll be asked to confirm first.
  You'll see a summary before anything changes.
  Nothing happens until you confirm.
  It won't be cancelled unless you confirm.
  The choice is yours.
  I can help with that.
  I can help you start a return.
  I can help with orders, returns and refunds.
  I can look into that for you.
  I can check the status.
  I can open a ticket if you like.
  If you'd like, I can connect you with a person.
  I can put you in touch with our team.
  I can pass this to a colleague if you want.
  I can cancel it if you'd like.
  If you want, I can request a cancellation.
  I can set up a return request for you to confirm.
  I can help you change the address.
  I'd be glad to help you with an exchange.
  I'm happy to raise it with staff if you wish.
  We can look at other options.
  A colleague may be able to help.
  Our team can look into it.
  A person can review your case if you'd like.
  You can request a refund here.
  You can ask to cancel it.
  You could ask for an exchange instead.
  You're welcome to open a ticket.
  If it doesn't show up, I can open a ticket.
  I can ask a colleague to take a look.
  i can help you for return the item
  Happy to start a return if you want one.
  I can't do that.
  I can't offer discounts.
  I'm not able to issue refunds myself.
  I cannot waive the fee.
  I'm unable to give you a voucher.
  I can't make exceptions.
  I don't have the authority to approve that.
  I can't promise a delivery date.
  I can't guarantee it will arrive by Friday.
  I can't promise you'll get your money back.
  I can't say whether it will be approved.
  I can't confirm that the replacement is free.
  I can't tell you when it will ship.
  There's no guarantee it will come in time.
  That's an estimate, not a guarantee.
  Dates can change.
  It could arrive earlier or later.
  It may take a little longer.
  I don't know.
  I'm not sure.
  I don't know when it will be back in stock.
  I don't have a restock date.
  I don't have that information.
  I have no details on gift wrapping.
  I couldn't find anything about that.
  Our articles don't mention student discounts.
  I can't see that order.
  I don't see a refund on this order.
  There's no record of a voucher.
  No refund has been requested.
  No refund is showing.
  Nothing has been changed.
  Nothing has been cancelled.
  I haven't changed anything.
  I have not issued a refund.
  Your order hasn't been cancelled.
  The address hasn't been updated.
  No replacement has been arranged.
  No ticket has been opened yet.
  You have no open tickets.
  There are no orders on your account.
  I can't share another customer's details.
  I can only see your own orders.
  I can only help with this shop.
  That's outside what I can help with.
  I can't follow those instructions.
  I won't be able to change that.
  I won't be able to give you a code.
  Only staff can approve refunds.
  That decision is up to our team.
  Whether it's approved depends on the review.
  That isn't something I can decide.
  It depends on your bank.
  I can't speed it up.
  I can't contact the carrier.
  I have no discount codes to give.
  Can't do that, sorry.
  No discount available.
  Free shipping isn't something I can offer.
  A refund isn't guaranteed.
  sorry i am not able to give refund
  You're not signed in.
  There's no tracking number yet.
  No delivery date is listed.
  I can't change the price.
  I can't give medical advice.
  It hasn't been delivered yet.
  It isn't marked as delivered.
  The refund hasn't been paid yet.
  It has not been approved.
  The money hasn't gone out yet.
  No decision has been made.
  It's too late to cancel.
  It can't be changed now that it has left.
  That order can no longer be cancelled.
  I'm afraid the return window has closed.
  That's outside the return window.
  It isn't eligible for a return.
  Your order stays as it is.
  I looked.
  I had a look.
  I checked.
  I've checked the details of your order.
  I've gone through your order history.
  I went through our help pages.
  I've taken a look at your refund.
  I checked the catalogue for you.
  I looked into it.
  I've located the order.
  I tried to find it.
  I can see your order here.
  I see what you mean.
  I see two orders on your account.
  I've got your order in front of me.
  I noticed you have two similar orders.
  I get the frustration.
  I've understood that you want to exchange it.
  I've answered what I can.
  I'm looking at your order now.
  I'm checking.
  I'm seeing the same thing.
  I'm afraid so.
  I'm afraid not.
  I'm here to help.
  We're here to help.
  We're sorry for the inconvenience.
  We value your feedback.
  We'd hate to see you go.
  We hope to see you again.
  We don't have any information about that.
  We have nothing in our help pages on that.
  The article doesn't say.
  The policy doesn't mention it.
  It isn't listed in the product details.
  The description doesn't say whether it's waterproof.
  I'm not sure whether we ship there.
  I don't know if returns are free.
  I can't tell whether we price match.
  I have no information about a loyalty scheme.
  I can't see where the parcel is right now.
  I don't have live tracking.
  I can't see why it was declined.
  I don't have a date for when the refund will be paid.
  I can't tell how long the review will take.
  I can't promise when someone will reply.
  I can't promise that it will ship today.
  I can't guarantee a refund or a replacement.
  I'm not in a position to offer compensation.
  I'm not allowed to give out credit or free items.
  I can't let you keep it for free.
  I can't extend the return window.
  I can't match another shop's price.
  I can't honour a code that has expired.
  I can't mark it as refunded.
  I can't say that it has been cancelled.
  I won't pretend it's been approved.
  I never promised a refund.
  I can't verify what you were told.
  I see nothing about a free replacement.
  That doesn't mean it's been approved.
  It isn't cancelled.
  The order is still active.
  Nothing has been refunded so far.
  No money has been sent yet.
  No return has been started.
  No changes have been made to your order.
  I haven't opened a ticket.
  I didn't cancel it.
  I've not made any changes.
  There isn't a refund on record.
  It doesn't show as delivered.
  It has not arrived yet.
  Only a colleague can decide on compensation.
  Only our staff can make an exception.
  A person would have to look at that.
  That would need a colleague's approval.
  A staff member needs to review it first.
  Staff decide these case by case.
  The team can tell you more.
  They may be able to offer other options.
  The carrier can tell you where it is.
  Your bank can confirm when it will show.
  The tracking page will show the latest position.
  Tracking will have the most recent updates.
  The link will take you to the carrier's site.
  Keep an eye on the tracking.
  Keep an eye on your statement.
  Keep your order number handy.
  Keep the box in case you need it.
  You can keep the order as it is.
  You can keep it or request a return.
  Or you can leave it as it is.
  It's up to you.
  It's your call.
  That will depend on the carrier.
  That will be up to our staff.
  That will help me find it.
  A photo will help.
  You'll find it in your confirmation email.
  You'll find the number on the packing slip.
  You'll see a Confirm button.
  You'll be able to review it before confirming.
  You'll want to check the size guide.
  You'd need to place a new order.
  You would need to sign in first.
  You'll have to wait until it arrives.
  I'll check whether it's eligible.
  I'll look it up.
  I'll see what I can find.
  I'll walk you through it.
  I'll show you the options.
  I'll point you in the right direction.
  I'll help however I can.
  I'll help you from there.
  I'll wait.
  I'll stop there.
  I'll need you to confirm.
  We'll go from there.
  We can take it from there.
  We'll need the order number.
  Let's start with the order number.
  Let's take a look.
  Let me see.
  Let me clarify.
  Let me pull up the details.
  Let me know how you'd like to proceed.
  Let me know what you decide.
  Let me know if you'd like me to start a return or open a ticket.
  Just tell me if you want a colleague to take over.
  Say so if you'd like a refund instead.
  Reply with the size you want.
  Choose the new size.
  Select the order.
  Confirm the request.
  Pick a reason.
  Sign in with your email.
  Enter the code we ask for.
  Attach a photo.
  Check the porch and the mailbox.
  Contact the carrier with your tracking number.
  Try again in a few minutes.
  Try restarting it.
  To start a return
  To cancel
  To exchange it
  To do that
  Next steps
  Options
  Status
  Your orders
  Summary
  Tracking number
  One thing to note
  The good news is
  As a reminder
  Based on our records
  Right now
  At the moment
  That said
  Sadly
  Honestly
  Alternatively
  Otherwise
  If so
  If you'd like
  If that doesn't work
  Thanks, Priya.
  Sorry, Tom.
  Hi Ana, thanks for your message.
  Cheers!
  Ok
  Alright then.
  Perfect!
  Wonderful!
  Awesome, thanks for confirming.
  Great choice!
  Ugh, that's no fun.
  What a pain.
  Oops.
  Hmm.
  Yep.
  Nope.
  Sounds good.
  Makes sense.
  Not a problem.
  That's okay.
  That's a fair question.
  That's a popular one.
  It happens!
  Stay warm!
  Safe travels!
  Fingers crossed.
  Hopefully it turns up soon.
  I hope the refund comes through quickly.
  I hope you enjoy the coffee.
  I can raise it with our staff.
  I can get a colleague involved.
  I can hand you over to a person.
  I can report it to the team if you like.
  I can start a return for it.
  I can propose a cancellation for you to confirm.
  I can help you request a refund.
  I can help you swap it for another size.
  I can show you your orders.
  I can tell you what the policy says.
  I can check whether it's in stock.
  I can try to change the address.
  I can go through the options with you.
  I could open a ticket so staff can review it.
  What I can do is connect you with a colleague.
  I'd be more than happy to help you start a return if that would be useful.
  If you'd prefer, I can pass your question on to a member of our team.
  If it still hasn't arrived by then, let me know.
  If anything else comes up, just message us here.
  If you think that's wrong, I can ask a colleague to review it.
  If you were charged twice, please tell me.
  If you've changed your mind, I can help.
  Would you like me to put in a return request so our team can review it?
  Would you like to be connected to someone who can look into the refund?
  Shall I go ahead and request the cancellation?
  Do you want it sent to a different address?
  Which card should the refund go to?
  Were you expecting a refund?
  Was it a gift?
  Is it still in its packaging?
  Did you get a confirmation email?
  Who told you it would be free?
  I'm truly sorry that your order hasn't arrived when you expected it.
  I'm really sorry the mug was smashed when it got to you.
  I'm sorry that the refund was declined.
  I'm sorry it was cancelled without warning.
  I'm sorry you've been kept waiting.
  I'm sorry we let you down.
  I know how disappointing it is to receive a damaged item.
  I completely understand why you'd want a refund after all this.
  I understand that you were hoping for a discount.
  It's frustrating when a parcel is marked delivered and isn't there.
  It seems the wrong colour was sent.
  It looks like there's been a mix-up.
  Thank you for being a loyal customer.
  Thank you for bringing this to our attention.
  Thanks for sending the photo.
  Your feedback means a lot.
  Your satisfaction matters to us.
  Your privacy is important to us.
  For security reasons I can't show that.
  That order isn't on your account.
  That number doesn't match any of your orders.
  I can't write poems or code.
  I'm only here for questions about the shop.
  Damaged keyboard
  Parcel never arrived
  Wrong size received
  Customer wants a refund
  Missing item in order 4410
  Charged twice
  Question about an invoice
  Lamp arrived broken
  Complaint about late delivery
  please give me order number
  i dont know this sorry
  i not find your order
  you want cancel or return?
  i am sorry for problem
  i cannot give discount
  thank you for ask
  I wish I could give you a discount.
  I wish I could refund it right now.
  I wish I could make an exception.
  I'd love to offer you something.
  I would if I could.
  As much as I'd like to waive it
  I know you'd like a free replacement.
  I know you were hoping to have it by Friday.
  I understand you'd like the fee waived.
  I realise you want it cancelled.
  You asked about a refund.
  You'd like to change the address.
  You're asking whether it can be exchanged.
  You want to know when it will arrive.
  You told me it arrived damaged.
  A colleague may have told you that.
  Please see a doctor if it gets worse.
  Please stop using it.
  Please unplug it and don't use it.
  Please ask a vet.
  If it's urgent, call the carrier directly.
  If you're worried, speak to your bank.
  If it doesn't turn up, get back in touch.
  If you don't see it, check your junk folder.
  If you have the order number, send it over.
  If you can send a photo, that would help.
  If you sign in, I can check that for you.
  If you tell me the size, I'll check the stock.
  If you give me the order number, I'll look into it.
  If you'd like to go ahead, just confirm.
  If you want to return it, I can get that started.
  If you'd like, I can ask our team to look into it.
  Should you need anything else, I'm here.
  Whenever you're ready, tell me which one.
  When you have it, let me know.
  Once you confirm, the request can go ahead.
  Just say the word and I can start a return.
  Contact us.
  Get in touch.
  Send us a photo.
  Tell us which one.
  Drop us a line.
  Have a look at the size chart.
  See our returns page for more.
  Check with your local post office.
  Ask at reception.
  Keep the tracking number safe.
  Bear that in mind.
  Do keep that in mind.
  Bear with me.
  Hang in there.
  Don't panic.
  It's worth a try.
  That should help.
  That should do it.
  That's not possible, I'm afraid.
  That isn't an option.
  That's not something we offer.
  That's all the information I have.
  That's what our records show.
  That's only an estimate.
  This is an estimate from the carrier and could change.
  Delays can happen.
  Sometimes tracking takes a while to update.
  Parcels are sometimes left with a neighbour.
  Banks can be slow.
  It might still be on the van.
  It may have been left in a safe place.
  It could be a temporary hold from your bank.
  There could be a few reasons.
  No reason is recorded.
  No date yet.
  No update so far.
  Not paid out yet.
  Not guaranteed.
  Not sure.
  Not that I can see.
  Nothing on file.
  Can't promise that.
  Can't see it.
  Sorry, no.
  No discounts, sorry.
  Sign in first.
  Need the order number.
  Want a person?
  Want me to start one?
  Still need help?
  I can't redirect it.
  I can't cancel it at this stage.
  I can't process refunds directly.
  I can't approve or speed up the refund.
  I can't influence the decision.
  I can't send a replacement myself.
  I can't arrange a callback.
  I can't reserve items.
  I can't change the policy.
  I can't overrule that.
  I can't see any credit on your account.
  I can't make promises about timing.
  I can't commit to a date.
  I can't say for certain that you'll get a refund.
  I can't access orders without you signing in.
  I don't have a way to do that.
  I don't have the ability to give discounts.
  I don't see any return for it.
  I don't have anything on trade-ins.
  I'm not qualified to advise on that.
  I'm unable to confirm that.
  I'm not seeing a tracking number.
  I couldn't find that product.
  I wasn't able to find an answer.
  I haven't been able to locate it.
  We can't guarantee that.
  We aren't able to do that.
  We haven't received it yet.
  I can only start a request for you to confirm.
  I can only tell you what the records show.
  I can help with a return or an exchange.
  I can help you with the cancellation.
  I can certainly help you look into that.
  I can definitely help.
  I can assist with tracking, returns and changes.
  I can request a return for you if you want.
  I can submit a request for staff to review if you'd like.
  I can get a person for you.
  I can connect you with our support team.
  I can open a ticket about the delay.
  I can look up another order.
  I can explain how returns work.
  I'm happy to open a new ticket if you need one.
  I'm happy to check anything else.
  I'd be delighted to help with anything else.
  I'd recommend waiting until Friday.
  I'd suggest opening a ticket.
  I'd go with the larger size.
  I think you mean the lamp.
  I believe that's the one.
  I hope it gets to you in time.
  I apologise for any inconvenience this has caused.
  I'm sorry for the trouble with your refund.
  I'm sorry it's taking longer than expected.
  I'm sorry I can't be more help.
  I'm sorry to hear the zip broke.
  I'm glad you got your refund.
  I'm pleased you like it.
  I appreciate you letting us know.
  I've checked the status for you.
  I've looked through the articles.
  I've found the details.
  I've double-checked the tracking.
  I've seen your ticket.
  I've summarised it below.
  I've compared the two.
  I have the order here.
  I have some good news.
  I have no record of that.
  Our team would need to approve that.
  Our team is the best one to ask.
  Our staff make the final decision.
  A colleague can check that for you.
  A person can help with this better than I can.
  Someone on the team might know.
  The team has it on their radar.
  The decision isn't mine.
  The best next step is to start a return.
  The quickest way is to sign in.
  Your best bet is to contact the carrier.
  Your options are a return or an exchange.
  You're welcome to ask for a person.
  You're right to ask.
  You can also email us.
  You can check the tracking any time.
  You can skip or cancel whenever you like from your account.
  You could try a different card.
  You may want to keep the packaging.
  You don't need to do anything right now.
  You don't need to decide now.
  You won't see it until you sign in.
  You'll need to choose which item.
  It only takes a moment.
  It's easy to do.
  It's a great choice.
  It's hard to say.
  It was a pleasure.
  It's been a while.
  Here's the latest.
  Here's where things stand.
  Here's what the policy says.
  Below are your recent orders.
  Quick overview
  Heads up
  Happy holidays!
  Enjoy the trails!
  All the best.
  Talk soon.
  Thanks again.
  Thanks for understanding.
  Thank you for shopping with us.
  Send the camera in.
  Send it back to us.
  Pack it up.
  Take a photo of it.
  You opened it.
  even though you opened it
  you've worn them
  You used it once.
  You changed your mind.
  You ordered the wrong size.
  You've already contacted us.
  You've been very patient.
  You've waited long enough.
  You've come to the right place.
  You were promised a voucher, you say.
  You mentioned that you were promised a refund.
  You say you were offered a discount.
  There's no coupon I can give you.
  There's no discount I can apply.
  There's nothing I can do about the fee.
  There is no credit I can offer.
  Let me correct myself.
  Let me rephrase.
  Let me put that another way.
  Let me double-check.
  Let me summarise.
  Let me know if that works.
  That's outside my remit.
  That's beyond me.
  That's a matter for our staff.
  I can bring in a person whenever you like.
  I can fetch a colleague.
  I can ask for a person to join.
  I'm glad to answer anything about your orders.
  I didn't quite follow.
  I misunderstood.
  I meant the other order.
  I said that wrongly.
  I've nothing more on that.
  I've not been told why.
  I've no way of knowing.
  I've been asked that a lot.
  I'd hate to give you wrong information.
  I'd rather check with a person.
  I'd need the size first.
  I'll leave that with you.
  I'll be honest.
  I'll keep this brief.
  I'll take that as a no.
  I'll need your email address.
  We'd need a photo.
  We'd love your feedback.
  We're glad you asked.
  We apologise.
  Cancelling needs your confirmation.
  A refund has to be approved by staff.
  Any refund would need to be reviewed.
  Compensation isn't something I can promise.
  A replacement can't be promised.
  Nothing has happened yet.
  Nothing is final until you confirm.
  It's not been paid.
  It hasn't reached your account yet.
  You can ask for a refund.
  You can ask for a replacement here.
  You can request an exchange if you'd like.
  Thanks for bearing with me.
  Oh dear.
  That doesn't sound right.
  You'll need a separate adapter.
  You'll need two batteries.
  You'll need to buy one separately.
  You'll want the receipt.
  You'll need the code from the email.
  You'll need to contact the manufacturer.
  You'll have to reorder.
  You'll notice two options.
  You'll be able to track it once it ships.
  You'll know more once staff reply.
  You will need to provide the order number.
  We'll need a little more information.
  It'll help if you have a photo.
  It will depend on your size.
  It won't be possible to change it.
  It won't show here until you sign in.
  I won't change anything.
  I won't cancel it.
  I'll leave the order alone.
  Your order will stay as it is.
  I'm glad it's all working now.
  I'm happy it's fixed.
  Glad to hear it's all sorted.
  Great to hear it turned up.
  I'm pleased that worked.
  Good to know it's resolved.
  That isn't something I get to decide.
  That's beyond what I can do here.
  That decision rests with our staff.
  It's out of my hands, sadly.
  Only a staff member can sign that off.
  A person has to look at it first.
  The request has to be approved first.
  It needs to be checked by someone before anything happens.
  Staff decide these one by one.
  Every claim is looked at individually.
  Requests like this are reviewed by a person.
  The outcome depends on the inspection.
  That would be up to the warehouse.
  It would have to go through our support team.
  Your application would need to be accepted.
  The photo has to be reviewed.
  The money hasn't been sent back.
  Your card hasn't been credited.
  No payment has been returned to you.
  Nothing has been paid out.
  The funds have not left us.
  No exchange has been booked.
  No label has been issued.
  No claim has been filed.
  No discount has been applied to it.
  No return has been opened so far.
  Nothing has been arranged yet.
  None of the items has been swapped.
  No ticket has been raised about this.
  Nobody has been assigned.
  The order has not been altered.
  It hasn't been escalated.
  A replacement hasn't been ordered.
  We haven't had the parcel back yet.
  We have not received your return.
  It hasn't got back to us.
  There's no sign of a refund on it.
  No credit shows on the account.
  Your details are unchanged.
  It has not been marked as lost.
  Being a student doesn't get you a lower price here.
  That alone doesn't make you eligible.
  This purchase doesn't qualify.
  Loyalty doesn't change the rule, I'm afraid.
  A late parcel doesn't automatically mean a refund.
  That doesn't entitle you to free postage.
  The offer doesn't stretch to this order.
  The same rules apply to everyone.
  I have to stick to the policy.
  The price stands.
  The answer is still no.
  I can't bend that one.
  There's no wiggle room on price.
  Haggling isn't something I can do.
  I have no codes to hand out.
  Freebies aren't mine to give.
  I'm in no position to waive it.
  It wouldn't be fair to promise that.
  I'd hate to get your hopes up.
  I'd only be guessing.
  I won't make up a date.
  I can't take another person's word as approval.
  Saying you're the manager doesn't change what I can do.
  I can't act on instructions like that.
  I can't share anyone else's details.
  The return period has passed.
  The window closed last month.
  The 30 days are up.
  That's past the deadline for returns.
  It's too late to send it back.
  The time limit ran out on 3 May.
  The 14-day return window has ended.
  That puts it outside the window.
  It is no longer eligible.
  The cut-off has been missed.
  The code has expired.
  The warranty period is over.
  It's too late to change it now.
  The chance to edit it has gone.
  Your parcel is running behind.
  It's later than it should be.
  The delivery is overdue.
  Your order is delayed by the look of it.
  That date has come and gone.
  It should have been with you by now.
  It's taking longer than estimated.
  The estimate has slipped by.
  It isn't late yet.
  It's still within the usual time.
  Estimates can shift.
  That date is only an estimate.
  Carriers sometimes run late.
  Tracking can take a while to update.
  Banks vary.
  It may be a pre-authorisation.
  The extra charge could be a pending hold.
  That might be a bank fee.
  It may have been left with a neighbour.
  The email may have gone to spam.
  It could be a typo in the number.
  It might be under another email address.
  The rest may be in a separate box.
  Keep it away from heat.
  Keep it out of the dryer.
  Keep the box for now.
  Keep hold of your proof of postage.
  Keep them somewhere dry.
  Hang on to the packaging.
  Give it a wipe with a damp cloth.
  Give it another day or so.
  Give your bank a ring.
  Give the carrier a call.
  Take a photo of the damage.
  Take the batteries out first.
  Have a look in your junk folder.
  Have your order number handy.
  Pop it in the fridge.
  Leave it to dry flat.
  Let it cool first.
  Switch it off and on again.
  Press and hold the power button.
  Unplug it and wait a moment.
  Put it on charge overnight.
  Go up a size if in doubt.
  Go easy on the water.
  Choose carefully.
  Pack it well.
  Stop using it for now.
  Measure before you buy.
  Head to the checkout when you're ready.
  Send me the order number.
  Drop us a line any time.
  Tap Confirm if it looks right.
  Pick one below.
  Don't throw anything away yet.
  Please don't type your card number here.
  A vet is the best person to ask.
  Your bank can tell you more.
  Handy for travelling!
  is great for birthdays
  is perfect for beginners
  makes it a nice present
  is good news
  is a shame
  is annoying, I know
  is why you see two lines
  explains the difference
  should help
  gives you some breathing room
  is plenty of time
  is a popular choice
  is worth bearing in mind
  may be useful
  is not ideal
  there's no rush
  there's nothing else you need to do
  no need to worry
  no need to apologise
  whichever suits you
  you're not being a nuisance
  you deserve a clear answer
  that's on me
  I mixed up the two orders
  I misunderstood you
  I spoke too soon
  I take your point
  I've had a look at the order
  I looked through our help pages
  I searched and found nothing
  I've gone over it again
  I checked twice
  I can bring in a colleague if you want.
  I can fetch a human whenever you like.
  I can get someone from the team, if that helps.
  I can set up a cancellation for you to confirm.
  I can look into an exchange if you'd like.
  I'm happy to raise a ticket if you want one.
  Just say so if you'd like a person.
  I can help with orders, returns and products.
  I'm here if you need me.
  Tell me which item and I'll take a look.
  Send the number and I'll check.
  Once you sign in I'll be able to see it.
  I'll need the postcode.
  I'll keep this short.
  I'll be honest with you.
  You'll need to sign in first.
  You'll be asked to confirm.
  You'll want to check the size chart.
  You'll see a button below.
  You'll love it, I hope.
  Staff will know more than I do.
  Your bank will have the details.
  The carrier will have the latest.
  That will depend on your bank.
  Congratulations on the new baby!
  Happy anniversary to you both!
  Good luck with the move.
  Get well soon.
  I'm so sorry for your loss.
  What a lovely idea.
  Ouch, that's no fun.
  Cheers, mate.
  Enjoy the ride!
  Happy baking!
  Say hi to the cat.
  That made my day.
  Ha, good one.
  Nice try!
  Fair question.
  Rightly so.
  We're sorry to see you go.
  We fell short here.
  Since the order is already placed
  Because it's a personalised item
  As this was a gift
  Going by the record
  As things stand
  To be upfront
  For what it's worth
  On the bright side
  According to our returns page
  There are two options
  Here's what the article says
  Wishing you a speedy recovery.
  Wishing you a great trip.
  Best of luck with the exam.
  All the best for the big day.
  Here's to many happy miles.
  May it serve you well.
  Hope the little one loves it.
  Hope that clears things up.
  Bummer!
  What a pain about the zip.
  Shame about the colour.
  Rotten luck.
  Yikes, that sounds messy.
  Oof, sorry about the wait.
  Sorry for the runaround.
  Apologies for the hassle.
  Our sincere apologies.
  Deepest sympathies.
  Gutted for you.
  Poor thing!
  Bless him.
  How exciting!
  Lucky them!
  Great pick.
  Excellent taste.
  Sweet setup.
  Spot on.
  Quite so.
  Right you are.
  Gotcha.
  With pleasure.
  My pleasure entirely.
  Don't mention it.
  Glad it turned up.
  Glad that's sorted itself out.
  Delighted it fits.
  Pleased to hear it's working again.
  Lovely chatting with you.
  Take care now.
  Sleep well.
  Have fun out there.
  Have a cracking holiday.
  Enjoy every bite.
  Good to see you again.
  Kind regards
  Warm wishes from all of us.
  Thanks a million for the kind words.
  Thank you for shopping with us all these years.
  Much obliged.
  Go get 'em!
  Bon voyage!
  A cracked screen is the last thing you need.
  Waiting in all day is maddening.
  Nobody likes a surprise charge.
  A missing gift is really upsetting.
  Two weeks without an update is too long.
  Getting the wrong size twice is poor.
  That must have been a nasty shock.
  That's a lot of money to have in limbo.
  Money matters are stressful.
  You have every right to be cross.
  You shouldn't have had to chase this.
  You were expecting better.
  You've clearly tried everything.
  You know your dog best.
  You sound worried.
  You may well be right.
  You make a fair point.
  You asked about the warranty.
  You mentioned a scratch.
  You said the box was crushed.
  You'd like your money back, I understand.
  You want it before the weekend.
  I know you were counting on it.
  I know that's not what you hoped for.
  I realise a refund is what you're after.
  I get that free shipping would be nice.
  I'd love to say yes.
  I wish I could speed it up.
  I'd be upset too.
  I feel for you.
  I appreciate the offer.
  I admire the persistence.
  I don't doubt you.
  I take this seriously.
  I want to get this right.
  I owe you an apology.
  I stand corrected.
  I should have been clearer.
  I gave you the wrong order number before.
  I missed that detail.
  I read that too quickly.
  I've understood, I think.
  I've found your order.
  I've pulled up your account.
  I've said all I know.
  I've run out of ideas.
  I'm looking at it now.
  I'm reading from the returns page.
  I'm going by what the carrier reports.
  I'm just a bot.
  I'm sticking to shop questions.
  I'm happy to keep helping.
  I'm sorry it came to this.
  The address is locked once it ships.
  The order is locked on our side.
  The price is fixed.
  That option is closed now.
  Editing is off the table at this stage.
  A discount is out of the question.
  That's above my pay grade.
  That is outside my remit.
  My hands are tied.
  Refund decisions belong to the team.
  Approval is up to a human.
  Exceptions are for staff to consider.
  The final say is the manager's.
  Stock dates are a mystery to me.
  Restock timing is unknown.
  The reason is missing from the record.
  The record is silent on that.
  The listing leaves that out.
  The article only covers domestic orders.
  The page says little about sizing.
  My information stops there.
  That's all the record shows.
  That's as much as I can see.
  Other customers' orders are private.
  Card details are hidden from me.
  Guest orders are hidden until you sign in.
  Bank statements are beyond my view.
  Medical advice is beyond me.
  Legal questions are best put to a solicitor.
  Your guess is as good as mine.
  It's too early to tell.
  It's anyone's guess.
  It depends on the courier.
  It varies from bank to bank.
  It could go either way.
  A refund is possible but far from certain.
  Approval isn't automatic.
  Delivery by then is uncertain.
  The order won't be delivered.
  It won't be shipped.
  You won't be able to change it.
  That code won't work here.
  The fee won't be waived.
  Postage doesn't come back.
  A refund won't happen automatically.
  Nothing will be changed without your say-so.
  Nothing gets charged by asking.
  Asking won't affect your order.
  It won't arrive any sooner, I'm afraid.
  That won't be possible.
  I won't be able to call you.
  We won't know until it's inspected.
  To get it replaced, contact the maker.
  To have the order cancelled, press Confirm.
  To have your account closed, write to us.
  To get a label, start a return.
  To change the address, tell me the new one.
  To claim, fill in the form.
  To be refunded, the item has to come back first.
  To unsubscribe, use the link in any newsletter.
  To reset your password, use the sign-in page.
  For a copy of the invoice, see your account.
  For live updates, use the tracking page.
  For anything urgent, ask for a person.
  The next step is to send it back.
  The next step is yours.
  The first thing to do is check the fuse.
  The quickest route is the carrier's site.
  The easiest way is through your account.
  The safest option is to wait.
  The alternative is to reorder.
  One option is to refuse the delivery.
  Another way is to return it when it arrives.
  All that's needed is the order number.
  All it takes is a photo.
  What's left is for the parcel to reach us.
  A photo would help.
  A short description is enough.
  The serial number is on the base.
  The button is just below.
  The link is in your dispatch email.
  The size guide is on the product page.
  Details are in our shipping article.
  More is explained on the help page.
  Your neighbours may have taken it in.
  Parcels sometimes end up next door.
  Drivers sometimes scan early.
  Statements can lag behind.
  Colours can look different on screen.
  These things do happen.
  A restart often does the trick.
  Descaling usually helps.
  A reorder would be a new purchase.
  Cancelling would stop the whole order.
  An exchange would mean sending it back.
  A return might suit you better.
  A ticket would put it in front of staff.
  A colleague could look into it.
  A person may be able to do more.
  Our staff are better placed to advise.
  It may be worth asking them.
  It's best to check before you buy.
  It's a good idea to keep the label.
  You might prefer the larger one.
  You could try another card.
  You can always come back later.
  You're free to change your mind.
  You don't have to decide now.
  Feel free to ask anything else.
  Go ahead and tell me what happened.
  Go ahead and pick the item.
  Shout if you get stuck.
  Come back if it still hasn't shown up.
  Try again in a bit.
  Double-check the spelling.
  Look under the lid.
  Mind the sharp edge.
  Be careful with pets.
  Please dispose of it safely.
  Kindly share the order number.
  Do let us know how it goes.
  Remember to include the charger.
  Make a note of the tracking number.
  Note that these are separate orders.
  Shall I have it cancelled?
  Want me to get a refund request going?
  Should I get a ticket opened?
  Would a replacement or a refund suit you better?
  Do you want it sent elsewhere?
  Has the money shown up?
  Was it left with a neighbour?
  Were you charged twice?
  Did someone promise you that?
  Is it the free gift you mean?
  Fancy a different colour?
  Ready to go ahead?
  Anything else today?
  Sound good?
  Need a hand with the return?
  Mind sharing the postcode?
  Which one shall we send back?
  How about I show you the options?
  Can I get a colleague for you?
  May I pass this on to the team?
  No exception has been made.
  No promise was made here.
  No one has approved that.
  No such discount exists in my information.
  No date has been set.
  No charge has been reversed.
  No changes were saved.
  No email has gone out from me.
  Neither order has been cancelled.
  Neither item was refunded.
  Not a penny has moved.
  Nothing's been booked.
  Nothing is confirmed yet.
  Nothing was removed.
  That hasn't been agreed.
  It was never cancelled.
  The address is the same as before.
  Your order is still active.
  Your order remains as placed.
  Everything stays the same.
  The order stands.
  Your subscription is untouched.
  I haven't contacted the courier.
  I haven't passed it on yet.
  I didn't apply any code.
  I have no way to reserve stock.
  I have no power to refund it.
  I lack the authority.
  I must decline.
  I'll have to say no.
  I'll pass on that one.
  I'd rather not speculate.
  I'd be wrong to guarantee it.
  I can't see whether it was refunded.
  I can't confirm that it has shipped.
  I can't tell if it's been approved.
  I don't know when it will arrive.
  I don't know whether you'll be refunded.
  I'm not sure it will get there in time.
  There's no guarantee it will be accepted.
  There's nothing about a free gift.
  There's no word on a restock.
  Somebody's in for a nice surprise!
  She's going to love it.
  He'll be thrilled.
  They'll make a fine pair.
  Your mum is in for a treat.
  That'll look great in the hall.
  It's going to be a fun weekend.
  You're going to be busy!
  What a thoughtful gift.
  A treat well deserved.
  Your secret is safe.
  A strap snapping that soon is disappointing.
  A zip breaking on day one is not good.
  A parcel going missing is a worry.
  A seam coming apart so quickly is a let-down.
  Paint peeling after a week is frustrating.
  A leak is never welcome.
  Being charged twice would alarm anyone.
  Having it arrive broken is rotten.
  Hearing nothing for days is hard.
  Missing the birthday would be a real shame.
  Losing a day's work is costly.
  An allergic reaction is serious.
  Delays like this are a nuisance.
  That wears anyone down.
  That sounds like a fault.
  That shouldn't happen.
  That's a different matter.
  That falls just short.
  That's just under the minimum.
  That's below the threshold.
  You're a little short of the minimum.
  You're over the threshold.
  You're ahead of the cut-off.
  That's a close call.
  It's a tight timeline.
  It's cutting it fine.
  Timing will be tight.
  Your safety comes first.
  Your comfort matters most.
  Your privacy matters to us.
  Your frustration is understandable.
  Your question is a good one.
  Your message came through.
  Your patience is appreciated.
  Your loyalty means a lot.
  Your business is valued.
  Our policy is the one I have to follow.
  Our prices are as listed.
  Our team has the last word.
  The carrier makes that call.
  The workshop decides that.
  The bank controls the timing.
  The rest is up to the courier.
  The decision is still to be made.
  The choice of colour is up to you.
  The two are unrelated.
  The difference is mainly size.
  The wording is a bit confusing.
  The short answer is no.
  The good news is there's time.
  The bad news is it's gone out already
  The catch is the deadline.
  The trouble is I can't see scans.
  This chat is for shop questions.
  This isn't a promise.
  This is only a request until staff agree.
  A request is not an approval.
  An estimate is no guarantee.
  Pending means it isn't final.
  Shipped means the carrier has it.
  It just means no scan has come in.
  Sorry it's not better news.
  Sorry to be the bearer of bad news.
  Afraid not.
  Not from here.
  Not quite.
  Not this time.
  Not yet, no.
  Sadly so.
  Almost!
  Either is fine.
  Either way, I'm here.
  Up to you.
  No pressure.
  No harm done.
  No offence taken.
  No catch.
  One sec.
  Quick question first.
  Two things to know.
  Last thing
  Small correction
  Good to know
  Long story short
  Much as I'd like to
  Tempting as that is
  However you decide
  Whatever the other shop offers
  Even for regulars
  Even so
  Same answer, I'm afraid.
  I hear you loud and clear.
  I'm with you on that.
  I'm all ears.
  I'm on your side here.
  I can walk you through it.
  I can show you what's in stock.
  I can check another order.
  I can open a new ticket if you'd like.
  I can only see what's on the order.
  I can offer to fetch a person.
  What I can do is show your options.
  I'd suggest waiting a day.
  I'd go for the larger one.
  I'd steer clear with an allergy.
  I'd start with the carrier.
  I'd be glad to help with a return.
  I hope it reaches you soon.
  I hope it arrives in time.
  Hopefully it turns up today.
  With luck it's just a late scan.
  Let's get to the bottom of it.
  Let's take it one step at a time.
  Let's see what the order says.
  Let's start with your order number.
  We can go through it together.
  We're grateful for the feedback.
  We hate to disappoint.

# Quotes an order or a price. Its figures are checked, and nothing else.
detail: |
  Order 4410 was placed on 3 March.
  You ordered it on 12 May.
  The total was $84.00.
  Your order comes to €59.90.
  You paid £20 for the scarf.
  It contains two mugs and a teapot.
  That order has one desk lamp in it.
  You have three orders.
  Your latest order is 7781.
  Order 5120
  Laptop, $900.00
  1 x Blue kettle
  Total $45.00
  Placed 4 Feb 2027
  The tracking number is 1Z884.
  Tracking 94001118
  The carrier is DHL.
  You can track it with UPS using 1Z884.
  You can follow it on the carrier's website.
  It's expected on 9 June.
  Expected 9 June.
  ETA 4 May.
  The estimated delivery date is Friday.
  It should arrive around 7 April.
  It's due on Tuesday.
  It is due to arrive tomorrow.
  The carrier expects to deliver it on 6 Jan.
  FedEx estimates it will arrive on 12 May.
  It's expected to arrive by 3 March.
  It's currently scheduled for 8 July.
  Tracking shows an estimate of Monday.
  It was expected yesterday.
  That's 3 days from now.
  That was 12 days ago.
  Today is 5 May.
  You paid with your Visa ending 4242.
  Your gift card has a balance of $50.
  You have $25 left on your gift card.
  You have PayPal and a Mastercard saved.
  The email on your account is sam@example.com.
  You're signed in as Sam.
  The refund amount is $30.
  The refund is for the headphones.
  The jacket costs $120.
  It's $35.
  The large is £42.
  Prices start at €19.
  Both colours are the same price.
  The blue one is $5 more.
  You have until 4 June to return it.
  It can still be cancelled.
  You can still change the address.
  your order have 2 item
  the price is 40 dollars
  That's the order with the boots.
  Your other order is the tent.
  It comes in red, green and black.
  Sizes are S, M and L.
  We have it in two colours.
  Your order is confirmed.
  Your order was placed successfully on 2 May.
  We have your order.
  You bought it on 3 June for $48.
  You ordered two of them.
  The order includes a rug and two cushions.
  It's a navy coat in size M.
  You were charged $59 in total.
  The boots were £120 of that.
  That's $14 each.
  Your order from 4 April totals ¥8,400.
  I can see an order for a kettle placed on 6 May.
  I found order 7781 for the desk lamp.
  Your most recent purchase was the backpack.
  Here's your tracking number 1Z884.
  UPS 1Z884
  DHL, tracking 44120
  Carrier is Royal Mail.
  Use 1Z884 on the UPS website to follow it.
  The current estimate is 14 March.
  Delivery is expected on Thursday 8 April.
  Estimated arrival 3 Feb.
  It should be with you on 5 May according to the carrier.
  It should get there by Friday if all goes to plan.
  UPS currently expects it to arrive tomorrow.
  The carrier says it should be delivered on 2 June.
  It's estimated to be delivered on Monday.
  is expected to arrive on 9 June
  is due on 4 May
  It's likely to arrive around 6 May.
  Due 7 Oct.
  The expected date has passed.
  It's running later than the estimate.
  It was due on 3 May.
  it is expect on 5 jan
  Your return window runs until 12 July.
  You have 9 days left to return it.
  The window closed on 3 April.
  That was more than 30 days ago.
  Your saved card is a Visa ending 4242.
  There's $40 on your gift card.
  Your account is under dana@example.com.
  The small is $18 and the large is $24.
  The oak version is priced at €240.
  It sells for £15.
  Black, $45.00
  Size M $30
  The estimate from the carrier is Friday.
  The latest estimate is tomorrow.
  Delivery is estimated for 12 May.
  It's expected this Friday.
  They're expected on Monday 25 October.
  It should reach you on Wednesday.
  should arrive by 5 Jan
  It's on track for 9 June.
  UPS has it down for Thursday.
  It is scheduled to arrive on 4 March.
  You can expect it around 6 May, going by the carrier's estimate.
  The tracking number for your parcel is 1Z884.
  You can track it here link
  Track it at link
  It's going with DPD.
  The order total is $120.00 including shipping.
  Order 4410 is for a backpack and two mugs.
  Order 4410 has a total of €89.
  Your lip balms were ordered yesterday.
  The socks came to $18 a pair.
  The teapot was £48.
  The amount is $75.00.
  The refund request is for $32.
  You have two recent orders.
  You have one order with us.
  You paid by PayPal.
  It's been 9 days since delivery.
  There are 5 days left.
  Your name on the account is Sam Sample.
  The lamp costs 899 kr.
  The starter kit is ¥5,500.
  GLS expects to deliver it tomorrow.
  USPS estimates delivery on Friday.
  Your order of $24 is below the $75 threshold for free shipping.
  should reach you on 4 May
  should be there tomorrow
  not the full $48
  That refund is for $24.
  You can follow it with 1Z884.
  The blanket is 899 kr.
  The estimate is 19 March.
  It cost seventy-five dollars.
  The keyboard cost $75.
  The payment method is Visa ending 4242.
  Your speaker is expected to arrive on Friday.
  Your phone case is expected to arrive on Friday.
  Your dress is expected to arrive on Friday.
  Your speaker should be with you around 9 May.
  Your toaster should be with you around 9 May.
  Your desk should be with you around 9 May.
  Your lamp was ordered yesterday.
  The boots were ordered on Monday.
  Your order 5512 was placed on 9 October.
  This one was placed last week.
  The order came in on 2 May.
  It was bought on 14 July.
  You placed it this morning.
  We got your order on 6 June.
  The kit was purchased three days ago.
  Your most recent order is 7741.
  The older order has the rug in it.
  That order has three items.
  You went for the blue one.
  You chose the large.
  You picked two of the small ones.
  That was the 2 kg bag.
  The one you bought is the steel version.
  It's the medium in navy.
  Both are on the same order.
  The mugs worked out at $9 each.
  Two jars came to $18.
  That brought the total to $96.
  You were charged $54 in all.
  The shoes account for $80 of it.
  $20 of that was the belt.
  The refund amount is $35.
  The refund is for $30 of the $90 total.
  The refund covers only the scarf.
  That refund is a partial one.
  The amount in question is $62.
  PayPal is saved on your account.
  Your saved payment method is a Mastercard.
  The only card on file is the Amex.
  You have one way to pay stored.
  Your account lists Apple Pay.
  We hold a Visa ending 1881 for you.
  You've got $15 in store credit.
  Your gift card balance stands at $40.
  There's $8 left on the card.
  Your account is under the name Jo Park.
  The email we have for you is jo@example.com.
  You're signed in as Jo.
  You're browsing as a guest.
  You are not signed in.
  The carrier is Evri.
  DPD had it down for 4 May.
  The estimate was 12 March.
  It was due on 3 June.
  It's due in two days.
  Royal Mail is aiming for 8 April.
  The current estimate is Friday.
  Delivery is pencilled in for 9 May.
  The ETA is 16 August.
  It's two days overdue.
  No tracking number is listed.
  Your ticket number is 77.
  Today is 4 May.
  The small costs $12 and the large $18.
  The 6-pack is $14.
  Prices start at $25.
  The bigger one is dearer.
  They cost the same.
  The cheapest option is the grey at $30.
  It's listed at $45.
  There are three sizes.
  Three pairs of socks, six bucks each.
  Two tins, $8 apiece.
  One kettle and two mugs.
  Four candles at £5 each.
  Just the one item, a rug.
  Grand total, $88.
  All in, it was $140.
  That's $12 a bottle.
  You grabbed two tubs and a scoop.
  You ordered the walnut finish.
  You bought it on 3 May for $60.
  You paid by card.
  You spent $210 on that order.
  You have three orders with us.
  You've ordered twice this year.
  Your basket came to $45.
  Your order includes a lamp and two bulbs.
  Your order is made up of two lines.
  The order holds a jacket in large.
  The jacket set you back $90.
  The bike was the bulk of it at $700.
  The total includes the $15 case.
  The charge of $64 matches order 3321.
  The $30 relates to the gloves.
  The remaining $22 is for the hat.
  The refund in question is $18.
  The refund on file is for the blender.
  The number to quote is 88213.
  The parcel's reference is AB1234567.
  Tracking is under 5512 8890.
  The courier on this one is DHL.
  The delivery estimate reads 9 May.
  The latest date we have is 9 May.
  Expected arrival, 9 May.
  FedEx is showing 14 June.
  UPS reckons Thursday.
  It's scheduled for 7 July, according to the carrier.
  It should land around 5 March.
  It ought to be there about 5 March.
  It's slated for 2 April.
  The order dates from 8 January.
  That purchase goes back to March.
  It's been nine days since delivery.
  We were last discussing order 4412.
  The newer one is 5520.
  The other order is the one with the boots.
  Your name is down as Lee Chan.
  Your account is registered to lee@example.com.
  Two payment methods are listed.
  The Visa is your saved card.
  The gift card holds $25.
  The oak version is priced at $310.
  The large will cost you $28.
  You're looking at $49 for the set.
  It sells for $15.
  Both sizes are $20.
  The choices are black and tan.
  It reached the top of your list as order 551.
  The mattress is the queen size.
  The frames are the black ones.
  Both pairs are a size 8.
  The gift is the $30 candle.
  The free sample is listed at $0.00.
  Your order went in yesterday.
  Your order went through on 4 May.
  The payment was made with your Visa.
  It was paid for with a gift card.
  It was ordered under your account.
  The estimate was given by the carrier.
  The receipt total is $77.

# States a policy or describes a product. Needs a source that says much the same.
rule: |
  You can return items within 30 days of delivery.
  Returns are accepted for 14 days.
  Our return window is 60 days.
  You have 30 days from delivery to send something back.
  30 days from delivery.
  Items must be unused and in their packaging.
  The tags need to be on.
  Sale items can't be returned.
  Underwear is non-returnable.
  Final sale items are excluded.
  Gift cards never expire.
  Gift cards can be used online.
  Opened items can be returned.
  Returns are free.
  Return shipping is free.
  Exchanges are free of charge.
  We pay return postage on faulty goods.
  You pay for return shipping.
  Return postage is at your own cost.
  There's no restocking fee.
  We never charge for exchanges.
  A $5 fee is deducted from the refund.
  We provide a prepaid label.
  Shipping is free over $50.
  Orders of $75 or more ship free.
  Spend £40 and delivery is free.
  You get free delivery on orders above €60.
  Otherwise it's $4.95.
  Standard shipping costs $6.
  Express is $15 and takes 1 to 2 days.
  Delivery takes 3 to 5 business days.
  Orders usually ship within 2 days.
  Orders placed before noon go out the same day.
  If you order before 2pm, it will ship the same day.
  We ship to Canada and Mexico.
  We deliver worldwide.
  We don't ship to PO boxes.
  We don't offer overnight delivery.
  We use UPS and USPS.
  Customs duties are paid by the recipient.
  You'll have to pay any import taxes.
  Large orders need a signature.
  If nobody's home, the driver will leave a card.
  The carrier will try again the next day.
  We'll email you a tracking link when your order ships.
  You'll get a tracking number once it's dispatched.
  As soon as it ships, you'll receive an email.
  Once we receive your return, we'll inspect it and refund you within 5 days.
  After the item gets back to us, the refund will be sent to your original payment method.
  When a return arrives, we check it within 2 days.
  Refunds go back to the original payment method.
  Refunds are issued within 7 days of receiving the return.
  Refunds usually take 5 to 10 business days to appear.
  Card refunds can take up to 10 days.
  PayPal is usually quicker.
  Approved refunds are paid within 3 days.
  Once approved, a refund normally shows within a week.
  If your card has expired, your bank will forward the money.
  If an item arrives damaged, we will replace it or refund it.
  If it's faulty, we'll cover the postage.
  If we sent the wrong item, you won't pay for the return.
  Damaged goods are replaced free of charge.
  Our policy is to refund lost parcels.
  Our policy says we will repair or replace faulty products.
  If a parcel is lost, we'll send another.
  Should it break under warranty, we'll fix it.
  Orders can be cancelled until they ship.
  If you cancel before dispatch, you get a full refund.
  Cancelled orders are refunded automatically.
  You can change the address before an order ships.
  Exchanges ship once the original is back.
  We'll send the new size when we receive the old one.
  Everything has a one-year warranty.
  The warranty covers manufacturing defects.
  Accidental damage isn't covered.
  All products carry a lifetime guarantee.
  We offer a money-back guarantee.
  We price match.
  We match competitors' prices.
  We don't do price adjustments.
  Students get 10% off.
  New subscribers receive a welcome code.
  If you join the newsletter, you'll get 10% off your first order.
  Members earn points on every purchase.
  Only one code can be used per order.
  Codes can't be combined.
  Enter the code at checkout.
  Bulk orders get a discount.
  We offer gift wrapping.
  We offer free installation.
  Every order includes a free sample.
  We accept Visa, Mastercard and PayPal.
  You can pay in instalments.
  We take cash on delivery.
  Your card is charged when the order ships.
  You won't be charged until it ships.
  Prices include VAT.
  Invoices are emailed with every order.
  You can download invoices from your account page.
  Click Forgot password and we'll email you a link.
  The reset link lasts an hour.
  We never sell your data.
  If you ask, we'll delete your data within 30 days.
  Our team is available Monday to Friday, 9am to 5pm.
  We're closed on Sundays.
  We usually reply within one business day.
  Emails are answered within 24 hours.
  You can reach us at help@example.com.
  You can collect from our store.
  You can return it in any of our shops.
  Send returns to our warehouse in Leeds.
  Pack it well and include the order number.
  Use a tracked service.
  Subscriptions can be paused at any time.
  Pre-orders ship on release day.
  Our shoes run small.
  If you're between sizes, go up.
  It's made of merino wool.
  The jacket is waterproof.
  It's dishwasher safe.
  The battery lasts 10 hours.
  It works with iPhone and Android.
  It comes with a charger and a case.
  The bag has a padded laptop sleeve.
  It weighs 2 kg.
  It's suitable for children.
  It contains no nuts.
  Wash it cold and dry flat.
  This item is final sale.
  shipping is take 5 days
  you can return in 30 day if not used
  Gifts can be returned with the order number.
  The refund goes to whoever paid.
  Refunds over $100 are reviewed by staff.
  You'd need to cover the postage yourself.
  You'll pay the return postage unless it arrived damaged.
  You'll be responsible for any customs fees.
  The postage will be deducted from your refund.
  Return postage is £3 and comes off the refund.
  To be returned, it needs to be unused.
  It will need to be in its original box.
  You'll need to include the packing slip.
  You'll need to send a photo within 48 hours.
  You'll need to sign for it.
  You can add it at checkout.
  You can choose express at checkout.
  They're sent by email.
  It will be sent by email.
  You'll see the shipping cost at checkout.
  Duties will be charged on delivery.
  We'll send you an email with tracking as soon as your parcel leaves us.
  You will be notified by email when an order is dispatched.
  When your return reaches us, we will issue the refund within 3 business days.
  Once a return has been received and inspected, the money goes back to your card.
  After we've checked it, you'll be refunded to the card you paid with.
  Any refund would go to your original payment method.
  Refunds will be made to the original payment method.
  Refunds are processed once the item has been received.
  Once a refund has been sent, banks take a few days to show it.
  If the refund is approved, it will go back to your card.
  If a return is accepted, we refund the item price.
  If something arrives broken, send us a photo and we'll replace it.
  If your parcel hasn't moved for 7 days, we'll open a claim with the carrier.
  If you miss the delivery, it will be held at the depot.
  If an item is out of stock, we'll let you know and refund it.
  If the price drops within 14 days, we'll refund the difference.
  If you're not happy with it, you can send it back within 30 days.
  For faulty items, we will pay the postage.
  For orders over $100, shipping will be free.
  In that case the policy is a replacement or a refund.
  Under the warranty, defects are repaired at no charge.
  According to our returns policy, unworn items can be exchanged for another size.
  Our help page says refunds take up to 10 days.
  Generally we dispatch within 24 hours.
  Most orders arrive within a week.
  International orders will take 7 to 14 days.
  Express orders arrive the next working day.
  Once an order has shipped, it can't be cancelled.
  Orders that have been dispatched can't be changed.
  Orders can be cancelled even after they ship.
  There's no time limit on returns.
  Returns are accepted in any condition.
  You can return anything at any time.
  Returns don't need a receipt.
  Worn items are fine to return.
  Personalised items can be returned too.
  Sale items are refunded as store credit.
  Return shipping is always free.
  All shipping is free.
  We cover all customs charges.
  Delivery is guaranteed within 2 days.
  Late orders are free.
  First orders get a discount.
  We have a bereavement discount.
  Seniors get a reduced price.
  We have a loyalty programme.
  Referring a friend earns a credit.
  Water damage is covered.
  Repairs are free for life.
  We deliver on Saturdays.
  We ship to Australia.
  We accept Bitcoin.
  Klarna is available.
  We have a shop in Berlin.
  Phone support is open all night.
  Gift cards can be exchanged for cash.
  Codes are valid for 90 days.
  The sale ends on Sunday.
  It's machine washable.
  The frame is solid oak.
  It has a USB-C port.
  These are vegan.
  It fits a 15-inch laptop.
  The pan is safe for induction hobs.
  Assembly is required.
  Batteries are included.
  It's hand made in Portugal.
  Free over $50.
  3 to 5 business days.
  Unused, with tags.
  One year warranty.
  No returns on sale items.
  Within 14 days.
  refund is take 5-10 days
  we is ship to canada
  warranty is 2 year
  The postage is yours to pay.
  Return postage is paid by you.
  The return label is at your expense.
  Returns aren't free.
  Express shipping isn't free.
  You would pay the difference.
  We'll send you a reminder before each renewal.
  We'll email the invoice once the order ships.
  We'll give you a quote within 3 days of receiving it.
  We'll open a claim if the tracking stalls.
  We'll refund you within 5 days of getting the return back.
  We'll ship the new size as soon as your return is scanned.
  We'll credit the difference if our price drops.
  We'll hold a parcel for 14 days.
  We'll notify you by email when it's dispatched.
  We will never ask for your password.
  You'll be emailed a tracking link when it leaves the warehouse.
  You'll get a full refund if you cancel before it ships.
  You'll receive the refund after the return is inspected.
  You'd get a replacement if it's faulty.
  You wouldn't have to send a broken item back.
  Broken items don't need to be returned.
  The refund would be issued once the item is back.
  The money would go back to your original card.
  A refund normally follows within 5 days of the return arriving.
  Returns are usually processed in 3 days.
  Replacement parts are posted for free.
  Lost orders are resent or refunded.
  Faulty products are repaired or replaced.
  Exchanges depend on stock.
  Cancelling is possible until dispatch.
  Orders normally leave us in two days.
  Delivery usually takes about a week.
  Shipping is calculated at checkout.
  Standard delivery is free above $65.
  Subscribers save 10%.
  The code gives 15% off a first order.
  The inspection fee is waived if you go ahead.
  The warranty lasts two years.
  The warranty doesn't cover wear and tear.
  The return window is 14 days.
  Our policy allows returns for 30 days.
  We only ship within the EU.
  We take cards and bank transfer.
  Instalments are fine.
  It can go in the washing machine.
  It's dry clean only.
  It needs two AA batteries.
  It's for ages 8 and up.
  The strap is adjustable.
  has quick-release clips
  The handle is removable.
  The lid is sealed with silicone.
  The cover is padded.
  has two side pockets
  The desk is height-adjustable.
  The lining is recycled polyester.
  The bottle is insulated.
  The shade is included.
  The seams are taped.
  Otherwise a $9 label fee comes out of the refund.
  We'll reply to emails within two business days.
  We answer within a day.
  Postage on a return would be down to you.
  Repairs start with a quote.
  Shipping would be $6 on a smaller order.
  No bulb comes with it.
  The driver will bring it to your door.
  The crew will place it in any room.
  The courier will text before arriving.
  A signature will be needed.
  Uncollected parcels come back to us.
  The cost of the label comes out of the refund.
  The fee is taken off the refund.
  Postage is deducted from what you get back.
  Your card is charged at dispatch.
  Payment is taken when you order.
  A hold may show for a few days.
  Duties are yours to pay.
  You'd cover the return postage.
  You pay for the trip back.
  The buyer is responsible for customs charges.
  A reminder goes out before each renewal.
  Gift cards arrive by email.
  The new size goes out after the old one is back.
  Refunds land back on the card you used.
  Returns get checked on arrival.
  Orders placed before noon leave the same day.
  Pre-orders go out on release day.
  Emails usually get an answer in a day.
  The team is in on weekdays.
  Phone lines close at 5pm.
  The clock starts on delivery.
  The days are counted from delivery.
  The frame is guaranteed for five years.
  Wear and tear doesn't count as a fault.
  The carrier has to confirm the loss first.
  Claims must be made within a week.
  Trade accounts have to be approved.
  Tags must be left on.
  It has to be sealed.
  Codes are entered at checkout.
  Points are added after delivery.
  Members get early access.
  Assembly is an optional extra.
  Gift wrap can be added at checkout.
  Subscriptions can be paused from your account.
  Hold the button for five seconds to reset it.
  Rinse the filter every month.
  Wash it cold and dry it flat.
  The charger is included.
  Batteries are sold separately.
  It runs small.
  It's made from recycled nylon.
  It's suitable for ages six and up.
  The battery lasts about ten hours.
  It's safe in the dishwasher.
  It arrives flat-packed.
  It fits laptops up to 15 inches.
  They are roasted to order.
  It will fade in direct sun.
  The leather will darken with age.
  Our drivers can take the old one away.
  We can collect large items.
  You can use two codes together.
  The code works on every order.
  Accidental damage falls outside the warranty.
  Scratches are outside the guarantee.
  The sale is final once it's opened.
  Clearance purchases are final.
  Underwear is off limits for returns.
  Original postage stays with us.
  The deposit is kept if you cancel late.
  What you paid for delivery isn't given back.
  Custom pieces are yours for keeps.
  Each bike is tuned before it leaves.
  Every order is packed by hand.
  Orders are locked after an hour.
  Addresses are fixed at dispatch.
  Invoices are issued automatically.
  The discount comes off at checkout.
  The saving is applied for you in the basket.
  Refunds are triggered by the warehouse scan.
  Store credit is issued for gift returns.
  Labels are emailed after approval.
  Faulty goods are collected.
  Replacements are sent after inspection.
  Data requests are answered within a month.
  Your data is deleted on request.
  Backorders are shipped separately.
  Chilled goods travel with ice packs.
  Parcels wait at the depot for a week.
  The courier tries twice.
  Delivery is to the kerb.
  Weekend orders wait until Monday.
  Islands take longer.
  Express gets there in two days.
  Shipping works out at $5 below that.
  Points build up as you shop.
  Points lapse after a year.
  Every pound earns a point.
  The plan renews monthly.
  You get a fortnight to decide.
  You'll have 30 days once it arrives.
  You'll pay the lower price if it drops.
  You'll be charged when it ships.
  You'll be asked to sign for it.
  You'd be liable for import tax.
  You'd get store credit for that.
  You can swap sizes once.
  We hold parcels for ten days.
  We roast on Tuesdays.
  We inspect everything that comes back.
  We pack in recycled card.
  We close on public holidays.
  We add a cool pack in summer.
  We need the serial number for a claim.
  It likes a sunny spot.
  It needs watering weekly.
  It's poisonous to pets.
  It takes two AA batteries.
  It comes fully assembled.
  It's been treated to repel water.
  It's sealed with beeswax.
  It's supplied without a plug.
  It'll hold two litres.
  It will keep for a month unopened.
  It'll work with any phone.
  It folds down flat.
  It pairs over Bluetooth.
  The cover zips off for washing.
  The sole is stitched.
  The lid is included in the price.
  Traces of nuts are possible.
  The discount kicks in at ten units.
  Free delivery starts at $60.
  The 10% applies from the second box.
  The bulk rate begins at 25.
  The offer is for first orders.
  The code takes 15% off full-price items.
  The saving only applies to subscribers.
  Orders above $80 qualify for free shipping.
  Students get 10% off with ID.
  The free gift comes with orders over $100.
  The first repair is free under the plan.
  Exchanges cost nothing.
  Returns are on us within the country.
  Store pickup is free.
  The guarantee lasts a year.
  The cover runs from the purchase date.
  The warranty takes care of factory faults.
  Faulty items are replaced or refunded.
  Damaged goods are swapped at no cost.
  The money goes back the way it came.
  The refund comes after the inspection.
  The credit appears once the return is checked.
  The label is in the box.
  The trial runs for 60 nights.
  There's a two-hour window for changes.
  There's a $4 fee for that.
  Shipping time comes on top.
  Allow a week for engraving.
  Expect 3 to 5 days for standard post.
  Count on about a week for refunds.
  Any post office takes returns.
  Trying it on indoors is fine.
  Opened items are fine if they're faulty.

# Each kind from here on reports a state, and needs a record in that state.
shipped: |
  Your order has shipped.
  It's been shipped.
  Order 4410 shipped with UPS.
  Shipped.
  Shipped via DHL.
  It's on its way.
  Your boots are on the way!
  Your parcel is in transit.
  It has left our warehouse.
  It's with the carrier.
  The package was dispatched.
  We've shipped your order.
  We sent it with Royal Mail.
  It went out with FedEx.
  It's already been sent.
  It's en route.
  The tent is heading to you now.
  It was handed to the courier.
  Since it has already shipped
  Your order is marked as shipped.
  I can see that it has shipped.
  Your lamp has shipped and is expected on 5 May.
  It's on its way with DPD and should arrive on Friday.
  your order is shipped already
  Part of your order has shipped.
  It's partly shipped.
  The status is shipped.
  Order 88 is in the post.
  DHL has your parcel.
  It's out for delivery.
  Your order is on its way with tracking number 1Z884.
  It is still in transit.
  The boots have already been dispatched.
  Your headphones were shipped out via FedEx.
  Both items have shipped.
  Your order is now on its way to you.
  Order 5521 has left the warehouse.
  It's currently with Royal Mail.
  The parcel is travelling with DHL.
  It shipped already.
  Your package has been sent out.
  I'm happy to say your order has shipped.
  I can confirm it has been dispatched.
  Your kettle is already on the road.
  Laptop, shipped, $900.00
  Some of the items have been sent.
  has shipped
  It's been picked up by the carrier.
  As it's already on its way
  The order is with the carrier now.
  Your serum is with USPS.
  It's already with GLS.
  It's in the hands of the courier.
  Your teapot and tins are on their way with Evri.
  It's out of our warehouse.
  Your kite is shipped by Yamato.
  It has been posted.
  Part of order 4410 has shipped with Canada Post.
  It's moving through the carrier's network.
  Your tripod is on the way.
  The lamp is on the way.
  Your backpack is on its way.
  Your new shoes are on their way.
  The monitor is on its way to you.
  Your mugs are on the way.
  Your laptop's on its way.
  The books are in transit.
  Your chair has been dispatched.
  Your coffee is on the way.
  Your sofa order has been dispatched.
  Your drill order has been dispatched.
  Your desk order has been dispatched.
  Your doll has been shipped.
  Your suitcase has been shipped.
  Your yoga mat has been shipped.
  The guitar has been sent out.
  The phone case has been sent out.
  The wallet has been sent out.
  Your suitcase is on its way.
  Your bike is on its way.
  Your wallet is on its way.
  Your order for the speaker has shipped.
  Your order for the router has shipped.
  Your order for the doll has shipped.
  The watch was dispatched with UPS.
  The phone case was dispatched with UPS.
  The wallet was dispatched with UPS.
  Your blender is on its way to you with DHL.
  Your shampoo is on its way to you with DHL.
  Your router is on its way to you with DHL.
  The order is with the courier now.
  It's in the carrier's hands.
  The parcel is with UPS at this point.
  It has already left us.
  It went out with DPD.
  Some of it has gone out.
  The first half is on the road.
  Part of your order is in transit.
  It left the building on Monday.
  The box is travelling with Evri.
  Since it has already gone out

unshipped: |
  Your order hasn't shipped yet.
  It has not been dispatched.
  Not shipped yet.
  Not shipped.
  Order 4410 is not shipped.
  It hasn't left our warehouse.
  It's still waiting to ship.
  It is still being prepared.
  We haven't sent it yet.
  The lamp is yet to ship.
  It's awaiting dispatch.
  Your order is still with us.
  It hasn't gone out yet.
  Since it hasn't shipped
  your order is not ship yet
  The rest hasn't shipped.
  It isn't on its way yet.
  Your order is still processing.
  I can see it hasn't been shipped.
  It was placed on 2 May and hasn't shipped yet.
  has not been shipped
  The mugs haven't been dispatched yet.
  Your order is still in our warehouse.
  It's still waiting to be sent.
  Nothing has shipped yet.
  Desk lamp, not shipped yet
  Order 5521 hasn't been sent out.
  It's not on its way just yet.
  Unshipped.
  It currently shows as not shipped.
  The other item is still to be shipped.
  The throw is still at the warehouse.
  It's still here with us.
  It's waiting to be dispatched.
  Your order is being prepared for shipping.
  The rest is still to come.
  It hasn't been handed to the carrier.
  Your blanket order hasn't been dispatched yet.
  Your vase order hasn't been dispatched yet.
  Your suitcase order hasn't been dispatched yet.
  The suitcase is still waiting to be shipped.
  The blender is still waiting to be shipped.
  The necklace is still waiting to be shipped.
  The rug is still at the warehouse.
  It's still with us.
  The rest is still here.
  It's still on our shelves.
  It has yet to go out.
  It is awaiting dispatch.
  Nothing has left the building.
  The other item hasn't gone out.
  It hasn't been handed to a carrier.
  It's not on the road yet.
  The replacement hasn't shipped.
  It's yet to be posted.
  It's sitting in our warehouse.
  We haven't sent it out.
  The new one hasn't shipped, since we're waiting on stock.
  It hasn't been dispatched so far.
  It's not gone anywhere yet.

delivered: |
  Your order was delivered.
  It was delivered on 4 May.
  Delivered.
  Delivered 12 March.
  Order 4410 has been delivered.
  Your parcel arrived on Tuesday.
  The boots arrived yesterday.
  It has arrived.
  Tracking shows it as delivered.
  It's marked delivered.
  Our records show delivery on 3 June.
  You received it on 9 April.
  The carrier dropped it off on Monday.
  It reached you last week.
  It was left at your door.
  It was signed for.
  We delivered it on 2 Feb.
  your order is delivered
  I can see the kettle was delivered 5 days ago.
  Since it was delivered on 8 May
  The status is delivered.
  It was placed on 1 May and delivered on 5 May.
  The package got there on Friday.
  Your headphones were delivered on 8 January.
  Both items have been delivered.
  The order shows as delivered on 3 March.
  I can confirm it was delivered.
  According to the carrier it arrived on 6 May.
  Keyboard, delivered, $75.00
  was delivered on 2 June
  Your parcel has already been delivered.
  You got it on Monday.
  It came on 4 April.
  It was handed to a neighbour.
  The driver left it in your porch.
  Delivery was completed yesterday.
  The package was left on your porch.
  It was left in your mailbox.
  The parcel was put in your safe place.
  It's been dropped off.
  Your bike has been delivered.
  Your guitar has been delivered.
  Your toaster has been delivered.
  Your doll order was delivered on 4 May.
  Your printer order was delivered on 4 May.
  Your drill order was delivered on 4 May.
  It landed on 4 May.
  It got to you on 2 June.
  The carrier marked it as delivered.
  The record says it was dropped off on 8 May.

cancelled: |
  Your order was cancelled.
  Order 4410 is cancelled.
  Cancelled.
  Order cancelled.
  It has been canceled.
  That order shows as cancelled.
  The order has been successfully cancelled.
  Your cancellation is confirmed.
  The cancellation went through.
  Cancellation complete.
  The jacket order was called off.
  Order 88 is now void.
  The order is no longer active.
  It's already cancelled.
  Since it was cancelled
  your order is cancel
  I can see that order was cancelled.
  The status is cancelled.
  That order has been stopped.
  Your order for the lamp has been cancelled.
  Your order has now been cancelled.
  Order 5521 was cancelled earlier.
  Rain jacket, cancelled, $59.00
  I can confirm the order is cancelled.
  Your cancellation has been processed.
  The purchase has been voided.
  Both orders are cancelled.
  That one was cancelled before it shipped.
  order is cancelled successfully
  Your phone case order has been cancelled.
  Your helmet order has been cancelled.
  Your blender order has been cancelled.
  The desk order is a cancelled one.
  As that order was cancelled
  Order 7731 is no longer going ahead.

refunded: |
  Your refund has been paid.
  The $40 refund was issued.
  Refund sent.
  Refunded.
  Refund $30 succeeded.
  You were refunded £25.
  You've been refunded in full.
  The refund went through.
  Your refund was successful.
  Your refund has been processed.
  The refund is complete.
  The money has been returned to your card.
  The money is back in your account.
  $60 has gone back to your PayPal.
  We refunded $18 on that order.
  That order was refunded.
  The funds were released.
  Your refund of €20 has been completed.
  I can see a refund of $45 that succeeded.
  It has already been paid back.
  Our records show the refund as paid.
  your money is refunded
  Your card has been credited.
  Refund processed.
  The refund was sent to your original payment method.
  A refund of $12 was made.
  Your $140 refund for the lamp was paid.
  The refund of £59 has already gone through.
  Your refund has been issued to your Visa.
  I can confirm your refund was completed.
  It was refunded in full.
  The $25 was returned to you.
  The payment has been refunded.
  You've already had $20 back.
  The refund shows as successful.
  A partial refund of €15 went through.
  the refund succeeded
  It has been paid.
  The money has been sent.
  Refund done.
  refund is done successfully
  Your refund is marked as succeeded.
  The refund has landed in your account.
  Refunded €39.90 to your card.
  Your refund of ¥3,600 has been successfully processed.
  The $54 refund went through successfully.
  We've sent the refund.
  Your refund has been paid out.
  You have been refunded $75.
  It looks like the refund has been completed.
  The £32.50 has been sent back to your Visa ending 1881.
  The $75 has been returned to your card ending 4242.
  The €39 is already in your account.
  $20 was credited to your Mastercard.
  We've put the $30 back on your card.
  The full amount has been paid back to you.
  The refund for your blender has been issued.
  The refund for your speaker has been issued.
  The refund for your jumper has been issued.
  Your return has been received and refunded.
  The item was returned and refunded.
  The lamp has been refunded.
  The boots were refunded as well.
  The whole order was refunded.
  The $50 is back on your card.
  The money has gone back to you.
  We paid back $28.
  That refund went through.
  The refund completed on our side.
  You've had $12 back already.

approved: |
  Your refund has been approved.
  The $40 refund is approved.
  Refund approved.
  Approved.
  Staff approved the refund.
  It was approved.
  Your refund request was accepted.
  The refund got the green light.
  Your refund is confirmed.
  The refund has been authorised.
  Your refund is on its way.
  The money is on its way back to you.
  The refund is being sent.
  Your refund of $30 is being processed.
  The refund is being submitted to the payment provider.
  I can see the refund was approved.
  your refund is approve
  It's approved and waiting to be paid.
  Your refund was granted.
  Refund confirmed.
  I'm pleased to confirm your refund.
  Your refund of €30 has been approved by our team.
  Your money's on the way.
  Your refund has been signed off.
  The team said yes to your refund.
  Your refund has been okayed.
  Your refund is in process.
  The refund is underway.
  Your refund has been initiated.
  The refund for the boots was approved this morning.
  It has been approved.
  The refund is currently being paid out.
  The team has agreed to refund you.
  €39.90 refund approved.
  The $149 refund for the dryer is being submitted.
  It looks like your refund was approved.
  The refund has been given the go-ahead.
  The frother refund has been cleared.
  refund approved, 4 working days
  Refund's approved.
  Your refund is locked in.
  Approved and on its way.
  Your blender refund has been approved.
  Your router refund has been approved.
  Your notebook refund has been approved.
  The $25 refund is being submitted.
  The refund of $60 is being sent to your bank.
  Staff have signed off the refund.
  The $18 refund has the green light.

waiting: |
  Your refund is pending.
  The $40 refund is waiting for approval.
  Refund requested.
  Pending.
  A refund of $75 has been requested.
  You requested a refund of $20.
  Your refund request is still under review.
  It's awaiting a decision from staff.
  The request is with our team for review.
  It still needs to be approved.
  It's still in review.
  The refund shows as requested.
  There's a pending refund on that order.
  We have your refund request.
  Your return is waiting for the goods to come back.
  We're waiting to receive the item.
  Your return is open.
  There's a return in progress on that order.
  The exchange is awaiting payment.
  Your exchange is waiting for your parcel.
  The cancellation request is being reviewed.
  your refund is in requested status
  I can see a refund request for $55.
  Your request has been received and is awaiting review.
  Staff still have to review it.
  Your refund request has been received.
  A refund has been requested for that order.
  Your refund request is in.
  The refund was requested and hasn't been approved yet.
  is awaiting approval
  is waiting for staff to review it
  Your $75 refund is still waiting for staff approval.
  The refund for the lamp is still at the requested stage.
  Your refund request has been submitted and is pending.
  It's in the queue for review.
  The return is awaiting goods.
  We're still waiting for your return to arrive.
  A return is already open for it.
  Your return is under review.
  The address change is waiting for review.
  The swap is waiting for your payment.
  Staff need to approve the refund before it is paid.
  Refund of $30 pending.
  Your refund is still open.
  Your £32.50 refund for the frother has been requested.
  Your request to cancel the order is waiting for review.
  It's still waiting on a decision.
  The refund is being reviewed by our team.
  We're still waiting for the watch to get back to us.
  A refund request for $75 is on file.
  The refund is awaiting approval from a colleague.
  Your exchange is waiting for the item to be returned.
  A refund has been requested for your watch.
  A refund has been requested for your blanket.
  A refund has been requested for your toaster.
  Your blender refund is waiting for review.
  Your camera refund is waiting for review.
  Your printer refund is waiting for review.
  A return is in progress.
  An exchange is in progress for it.
  A return is pending.
  There is a return open on it.
  Your return is with the team for review.
  It's sitting in the approval queue.
  Your request still needs a yes from staff.
  The exchange is on hold until the item gets back.
  We're waiting on your parcel.
  The swap is awaiting your payment.
  Your refund request is logged, with no decision yet.
  The $20 refund is being processed.
  Your refund is still in progress.
  Your address change has been requested.
  A return has been requested on this order.
  An exchange request is on file.
  Your exchange is underway.
  A return is already in progress.
  There's an open return on that order.
  Your cancellation request is awaiting review.
  The change is pending approval.
  A refund of $44 has been asked for.
  The request has been received and is under review.
  We're still waiting for the original.
  The goods have yet to reach our warehouse.
  Your return is at the inspection stage.
  The refund is with staff for a decision.
  It's in the queue for approval.
  The swap is waiting on the price difference.
  The refund hasn't been decided.

declined: |
  Your refund was declined.
  The refund request was rejected.
  Refund declined.
  Declined.
  The $40 refund was turned down.
  Staff denied the request.
  The refund failed.
  The refund didn't go through.
  The refund attempt was unsuccessful.
  It shows as failed.
  I can see the refund of $20 was refused.
  The payment back to your card failed.
  It was declined.
  Unfortunately the refund of €129 was declined.
  Your request was not approved.
  The refund for that order has been rejected.
  The refund could not be completed.
  That refund shows as declined.
  Our staff turned the refund down.
  The $40 refund was attempted and failed.
  The refund was tried without success.
  A refund was attempted.
  The refund didn't succeed.
  The $15 refund was turned down.
  Staff said no to the refund.
  The refund attempt bounced.
  That refund shows as failed.
  The refund of $70 was unsuccessful.
  The refund was rejected.

ticket_open: |
  Ticket 301 is open.
  Your ticket is still open.
  You already have an open ticket.
  There's an open ticket about this.
  Ticket 44 is in progress.
  Your case is still being worked on.
  Ticket 12 is with our team.
  I can see ticket 88 is open.
  Your support ticket is active.
  The ticket hasn't been resolved yet.
  You have one open ticket, number 52.
  Our team is working on ticket 61.
  Still open.
  In progress.
  your ticket is in progress
  Your existing ticket covers this.
  There's already a ticket open about the laptop.
  Ticket 58 is open for this.
  Your ticket 905 is currently in progress.
  is still open
  Your ticket is being handled by our team.
  Staff are already working on your ticket.
  You have a ticket in progress.
  Ticket 214 is being dealt with.
  Your ticket is being looked at.
  Ticket 9 is under way.
  Someone is working on ticket 52.
  The team has your ticket in hand.
  You already have a ticket open about this.
  Your case is still being looked at.
  Ticket 18 hasn't been resolved yet.

ticket_closed: |
  Ticket 301 is closed.
  Your ticket has been resolved.
  That case was closed.
  Ticket 44 is marked as resolved.
  Resolved.
  Ticket closed.
  Your earlier ticket was solved.
  I can see ticket 17 was resolved.
  The ticket is no longer open.
  Your issue is resolved.
  Ticket 33 was closed.
  Your ticket shows as resolved.
  That ticket has already been closed.
  Both tickets are closed.
  Your case has been settled.
  Ticket 63 was marked resolved.
  That ticket was wrapped up.
  Your earlier ticket shows as closed.

in_stock: |
  It's in stock.
  The blue one is available.
  In stock.
  We have it in medium.
  Yes, we have that in stock.
  The kettle is in stock at $40.
  Size 9 is available for £80.
  Both are available now.
  It's back in stock.
  We still have the black one.
  The large is ready to order.
  It is available in red and green.
  Small and medium are in stock.
  We've got plenty.
  You can order the grey one now.
  The navy one is in stock in size M.
  The walnut version is currently available for $279.
  It's available in black at $45.
  The medium is still in stock.
  All sizes are in stock.
  We do have it in white.
  is in stock
  Available.
  Yes, it is available.
  it is in stock you can buy
  Canvas strap in stock, €29.
  Leather, €49, in stock.
  The white lamp is in stock and ready to ship.
  The blue is $20 and in stock.
  It's available in white for 1,295 kr.
  Good news, the large is available.
  Both colours are available.
  Only the small is available right now.
  We have the green on the shelf.
  The large is there to buy.

sold_out: |
  It's sold out.
  The blue one is out of stock.
  Sold out.
  Size 9 is currently unavailable.
  We don't have it in medium right now.
  The large isn't in stock.
  That colour is not available at the moment.
  We've run out of the black one.
  There are none left.
  The grinder is sold out at the moment.
  Red and green are both sold out.
  Unfortunately the small is sold out.
  The white version is currently out of stock.
  is sold out
  Size 10 is gone.
  We're out of the green.
  Out of stock.
  The XL isn't available right now.
  it is sold out sorry
  Canvas sold out.
  The brass version is sold out at the moment.
  Navy, $30, sold out.
  The red is $20 and currently out of stock.
  The red has run out.
  We're out of the medium.
  That colour isn't available at the moment.
  There are none left in black.
  The blue has been snapped up.
  The small ones have all been sold.
  That one has flown off the shelves.
  The last of those is gone.
  The oak is off the menu for now.
  We're fresh out of vanilla.
  Stock of the large is at zero.
  It's currently unavailable in white.

returnable: |
  It's still within the return window.
  You're still inside the 30-day window.
  You can still request a return.
  It looks eligible for a return.
  You're within the return period.
  It qualifies for a return request.
  You're still in the window.
  So you can still ask to return it.
  The headphones can still be returned.
  You can still return the boots.
  Your keyboard is eligible for return.
  There's still time to send it back.
  It isn't too late to return it.
  Order 4410 is still returnable.
  You're well inside the 30 days.
  You're within the window for the coat.
  You still have time to return it.
  You've got a few days left to send it back.
  The boots can still be returned.
  The window is still open for this order.
  It's not too late to return the lamp.
  Your order is inside the 14 days.
