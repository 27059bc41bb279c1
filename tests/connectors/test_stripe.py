import asyncio
import traceback
from dataclasses import replace

import pytest

from support_bot.actions.backends import OutcomeUnknown, Payout, PayoutResult
from support_bot.connectors.stripe import StripePayer
from tests.support.stripe import gateway, localstripe  # noqa: F401

# ruff: noqa: F811


@pytest.fixture
def payer(gateway):
    return StripePayer(gateway.key, gateway.url)


@pytest.fixture
def payout(gateway):
    return Payout("refund-7-attempt-1", gateway.charge(5000), 1250, "USD")


def amounts(gateway, payout):
    return [refund["amount"] for refund in gateway.refunds(payout.charge_reference)]


@pytest.mark.parametrize("intent", [False, True])
async def test_pays_and_then_finds_it(gateway, payer, intent):
    payout = Payout("refund-7-attempt-1", gateway.charge(5000, intent=intent), 1250, "USD")
    assert await payer.find(payout) is None
    result = await payer.pay(payout)
    (refund,) = gateway.refunds(payout.charge_reference)
    assert refund["amount"] == 1250
    assert result == await payer.find(payout) == PayoutResult("succeeded", refund["id"])
    assert await payer.find(replace(payout, key="refund-8-attempt-1")) is None


async def test_repeats_share_one_idempotency_key(gateway, payer, payout):
    first, second = await asyncio.gather(payer.pay(payout), payer.pay(payout))
    assert first == second
    assert gateway.refund_keys == [payout.key] * 2
    assert amounts(gateway, payout) == [1250]


async def test_finds_ours_beyond_the_first_page(gateway, payer, payout):
    result = await payer.pay(payout)
    gateway.set_refund(result.reference, date=0)
    for _ in range(100):
        gateway.call("POST", "refunds", json={"charge": payout.charge_reference, "amount": 1})
    assert gateway.refunds(payout.charge_reference)[100]["id"] == result.reference
    assert await payer.find(payout) == result


async def test_timeout_after_the_gateway_acts_is_settled_by_the_look_up(gateway, payer, payout):
    gateway.inject("hold_after")
    with pytest.raises(OutcomeUnknown, match="did not answer"):
        await StripePayer(gateway.key, gateway.url, timeout=1).pay(payout)
    gateway.forget_keys()
    assert (await payer.find(payout)).status == "succeeded"
    assert amounts(gateway, payout) == [1250]


async def test_timeout_before_it_acts_pays_once_even_if_that_request_lands_late(
    gateway, payer, payout
):
    late = gateway.inject("hold_before")
    with pytest.raises(OutcomeUnknown, match="did not answer"):
        await StripePayer(gateway.key, gateway.url, timeout=1).pay(payout)
    assert await payer.find(payout) is None
    assert (await payer.pay(payout)).status == "succeeded"
    await late.release()
    assert amounts(gateway, payout) == [1250]


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        ("drop_before", {}),
        ("drop_after", {}),
        ("error_before", {"status": 503}),
        ("error_after", {"status": 500}),
        ("error_after", {"status": 409, "code": "idempotency_key_in_use"}),
        ("error_after", {"status": 400, "type": "idempotency_error"}),
        ("error_before", {"status": 429}),
    ],
)
async def test_unclear_answers_are_unknown_and_not_retried(gateway, payer, payout, kind, details):
    gateway.inject(kind, **details)
    with pytest.raises(OutcomeUnknown):
        await payer.pay(payout)
    assert len(gateway.refund_keys) == 1
    assert (await payer.find(payout) is not None) == kind.endswith("after")


@pytest.mark.parametrize(
    ("status", "cause"),
    [(400, "is disputed"), (402, "is disputed"), (401, "not accept"), (403, "write refunds")],
)
async def test_refusals_are_failures_with_their_cause(gateway, payer, payout, status, cause):
    gateway.inject("error_before", status=status, message="The charge is disputed.")
    result = await payer.pay(payout)
    assert result.status == "failed"
    assert cause in result.cause


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"charge_reference": "ch_missing"}, "Not Found"),
        ({"charge_reference": "PAYPAL-123"}, "not the id of a Stripe payment"),
        ({"charge_reference": ""}, "not the id of a Stripe payment"),
        ({"currency": "EUR"}, "in USD, not in EUR"),
        ({"amount": 0}, "exactly $0.00"),
        ({"amount": 1255, "currency": "LYD"}, "exactly"),
    ],
)
async def test_a_payout_that_does_not_fit_is_never_sent(gateway, payer, payout, change, cause):
    result = await payer.pay(replace(payout, **change))
    assert result.status == "failed"
    assert cause in result.cause
    assert gateway.refund_keys == []


@pytest.mark.parametrize("status", [401, 404, 500])
async def test_a_failed_look_up_never_reads_as_no_refund(gateway, payer, payout, status):
    await payer.pay(payout)
    message = f"Invalid API Key provided: {gateway.key}" if status == 401 else "No."
    gateway.inject("error_before", method="GET", status=status, message=message)
    with pytest.raises(OutcomeUnknown) as caught:
        await payer.find(payout)
    assert gateway.key not in "".join(traceback.format_exception(caught.value))


async def test_a_refund_can_be_pending_and_fail_later(gateway, payer, payout):
    refund = (await payer.pay(payout)).reference
    for status in ("pending", "requires_action"):
        gateway.set_refund(refund, status=status)
        assert await payer.find(payout) == PayoutResult("pending", refund)
    gateway.set_refund(refund, status="canceled")
    assert (await payer.find(payout)).status == "failed"
    gateway.set_refund(refund, status="failed", failure_reason="lost_or_stolen_card")
    result = await payer.find(payout)
    assert (result.status, result.reference) == ("failed", refund)
    assert "lost or stolen card" in result.cause


@pytest.mark.parametrize(
    ("currency", "ours", "stripes"),
    [("JPY", 500, 500), ("KWD", 5120, 5120), ("ISK", 5, 500), ("UGX", 5, 500), ("TWD", 1045, 1045)],
)
async def test_amounts_go_in_stripes_units(gateway, payer, currency, ours, stripes):
    payout = Payout("refund-7-attempt-1", gateway.charge(90000, currency.lower()), ours, currency)
    await payer.pay(payout)
    assert amounts(gateway, payout) == [stripes]
