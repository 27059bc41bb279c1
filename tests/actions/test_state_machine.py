"""Random runs of every action and staff decision, on real Postgres."""

from contextlib import suppress

import pytest
from anyio.from_thread import start_blocking_portal
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from support_bot.actions import approvals
from support_bot.actions.requests import (
    Cancel,
    ChangeDefaultAddress,
    ChangeOrderAddress,
    ChangePayment,
    Refund,
)
from support_bot.db.connect import create_engine
from support_bot.db.database import Database
from support_bot.errors import Refusal
from support_bot.shop.models import OPEN_CHANGE
from tests.support.shop import AWAY, Line, Shop, refunding, replacing, returning

LIMIT = 1500
QUICK = settings(
    max_examples=16,
    stateful_step_count=8,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
amounts = st.integers(1, 3000)
methods = st.sampled_from(["card", "paypal", "gift"])
choices = st.integers(0, 5)
units = st.integers(1, 2)
promptly = st.sampled_from([True, False])


def total(entries, kind, *statuses):
    return sum(e.amount for e in entries if e.kind == kind and e.status in statuses)


def open_changes(order):
    return [change for change in order.changes if change.status in OPEN_CHANGE]


def todos(order):
    return [entry for entry in order.ledger if entry.status in ("approved", "failed")]


def unshipped(machine):
    return machine.order.status == "not_shipped"


def shipped(machine):
    return machine.order.status in ("delivered", "partly_shipped")


class OrderLife(RuleBasedStateMachine):
    def __init__(self, portal, db):
        super().__init__()
        self.call, self.db = portal.call, db
        self.staff_changed_an_amount = False

    @initialize(
        prices=st.lists(st.integers(101, 2500), min_size=1, max_size=2),
        discount=st.integers(0, 100),
        tax=st.integers(0, 500),
        on_gift_card=st.integers(0, 150),
        refund_shipping=st.booleans(),
        status=st.sampled_from(["not_shipped", "not_shipped", "delivered"]),
    )
    def buy(self, prices, discount, tax, on_gift_card, refund_shipping, status):
        async def step():
            shop = self.shop = await Shop.open(self.db)
            await shop.policy(LIMIT, LIMIT, refund_shipping=refund_shipping)
            due = 3 * sum(prices) - discount + tax + 499
            paid = {shop.card: due - on_gift_card, shop.gift: on_gift_card}
            self.order = await shop.order(
                *(Line(price=price, quantity=3) for price in prices),
                discount=discount,
                tax=tax,
                shipping=499,
                status=status,
                paid={method: amount for method, amount in paid.items() if amount},
            )

        self.call(step)

    def attempt(self, step, *arguments):
        with suppress(Refusal):
            self.call(step, *arguments)
        self.order = self.call(self.shop.fresh, self.order)
        self.check_books(self.order.ledger, self.call(self.shop.fresh, self.shop.gift))

    def see_through(self, now):
        """Left to chance alone, a short run would seldom finish a change of several steps."""
        if now and open_changes(self.order):
            self.decide(-1, "yes")
            self.attempt(self.shop.settle, self.order)

    def line(self, choice):
        return choice % len(self.order.lines)

    def method(self, name):
        return name and getattr(self.shop, name).id

    @precondition(unshipped)
    @rule(method=methods, then_cancel=st.booleans(), now=promptly)
    def change_payment(self, method, then_cancel, now):
        request = ChangePayment(order_id=self.order.id, method_id=self.method(method))
        self.attempt(self.shop.do, request)
        self.see_through(now)
        if then_cancel:
            self.cancel()

    @precondition(lambda self: unshipped(self) and self.order.changes)
    @rule()
    def cancel(self):
        self.attempt(self.shop.do, Cancel(order_id=self.order.id))

    @precondition(unshipped)
    @rule()
    def move_house(self):
        address = ChangeOrderAddress(order_id=self.order.id, address=AWAY)
        self.attempt(self.shop.do, address, ChangeDefaultAddress(address=AWAY))

    @precondition(lambda self: self.order.status in ("not_shipped", "partly_shipped"))
    @rule()
    def deliver(self):
        self.attempt(self.shop.ship, self.order)

    @precondition(lambda self: not self.order.cancelled_at)
    @rule(line=choices, quantity=units, price=amounts, method=st.none() | methods, now=promptly)
    def swap_or_exchange(self, line, quantity, price, method, now):
        index, method_id = self.line(line), self.method(method)
        variant = self.call(self.shop.variant, self.order, price, index)
        request = replacing(self.order, variant, quantity, index, method_id=method_id)
        self.attempt(self.shop.do, request)
        self.see_through(now)

    @precondition(shipped)
    @rule(line=choices, quantity=units, method=st.none() | methods, now=promptly)
    def send_back(self, line, quantity, method, now):
        request = returning(self.order, quantity, self.line(line), method_id=self.method(method))
        self.attempt(self.shop.do, request)
        self.see_through(now)

    @precondition(shipped)
    @rule(claims=st.lists(st.tuples(choices, st.none() | amounts), min_size=1, max_size=2))
    def claim_damage(self, claims):
        requests = [refunding(self.order, 1, self.line(n), amount=a) for n, a in claims]
        self.attempt(self.shop.do, *requests)

    @rule(amount=amounts)
    def give_goodwill(self, amount):
        request = Refund(order_id=self.order.id, reason="Goodwill", amount=amount)
        self.attempt(self.shop.staff_do, request)

    @precondition(lambda self: open_changes(self.order))
    @rule(choice=choices, verdict=st.sampled_from(["yes", "yes", "less", "no"]))
    def decide(self, choice, verdict):
        waiting = open_changes(self.order)
        change = waiting[choice % len(waiting)]
        go_on = approvals.approve if change.status == "review" else approvals.mark_received
        if verdict == "no":
            self.attempt(self.shop.staff, approvals.decline, change.id)
        else:
            self.staff_changed_an_amount |= verdict == "less"
            amount = change.plan.refund_total // 2 if verdict == "less" else None
            self.attempt(self.shop.staff, go_on, change.id, amount)

    @precondition(lambda self: todos(self.order))
    @rule(choice=choices, verdict=st.sampled_from(["mark_paid", "try_again", "withdraw_refund"]))
    def settle(self, choice, verdict):
        self.staff_changed_an_amount |= verdict == "withdraw_refund"
        entry = todos(self.order)[choice % len(todos(self.order))]
        self.attempt(self.shop.staff, getattr(approvals, verdict), entry.id)

    def check_books(self, ledger, gift_card):
        order = self.order
        paid = total(ledger, "charge", "succeeded")
        given_back = total(ledger, "refund", "approved", "succeeded", "failed")
        assert given_back + total(ledger, "refund", "requested") <= paid

        done = [change.plan for change in order.changes if change.status == "done"]
        claimed = [plan for plan in done if plan.kind in ("refund", "return")]
        unasked = [p for p in claimed if p.reason == "Damaged" and p.review is None]
        assert sum(plan.refund_total for plan in unasked) <= LIMIT

        # What the shop holds is the price of what the customer has, less goodwill.
        lines = {line.id for line in order.lines}
        worth_back = sum(
            plan.shipping + sum(item.value for item in plan.items if item.line_id in lines)
            for plan in claimed
        )
        owed = 0 if order.cancelled_at else order.total - worth_back
        goodwill = sum(plan.refund_total for plan in claimed if not plan.items)
        assert paid - given_back >= owed - goodwill
        if not self.staff_changed_an_amount:
            assert paid - given_back <= owed

        moved = [e for e in ledger if e.method_id == gift_card.id and e.change_id]
        net = total(moved, "refund", "succeeded") - total(moved, "charge", "succeeded")
        assert gift_card.balance == 10_000 + net


@pytest.fixture
def new_machine(engine):
    # Hypothesis cannot await, so the shop runs on a loop of its own.
    with start_blocking_portal() as portal:
        db = Database(create_engine(engine.url))
        yield lambda: OrderLife(portal, db)
        portal.call(db.engine.dispose)


def test_the_books_balance_and_nobody_gets_back_more_than_they_paid(new_machine):
    run_state_machine_as_test(new_machine, settings=QUICK)


def test_the_books_balance_over_one_order_that_sees_every_change(new_machine):
    life = new_machine()
    life.buy([1000, 999], 100, 333, 150, refund_shipping=True, status="not_shipped")
    life.move_house()
    life.swap_or_exchange(0, 1, 1234, "gift", now=True)
    life.change_payment("paypal", then_cancel=False, now=True)
    life.deliver()
    life.claim_damage([(1, 301)])
    life.swap_or_exchange(1, 2, 500, None, now=True)
    life.send_back(0, 2, "gift", now=True)
    done = [change.kind for change in life.order.changes if change.status == "done"]
    assert done == ["order_address", "swap", "payment", "refund", "exchange", "return"]
