import pytest

from support_bot.assistant.typed import call_meant
from support_bot.desk.content import Button, Call, Extras
from support_bot.desk.models import Message

CONFIRM, DECLINE = (Call(tool=tool, args={"proposal": 7}) for tool in ("confirm", "decline"))
PROPOSAL = Message(
    extras=Extras(
        proposal_id=7,
        buttons=(
            Button(label="Confirm", call=CONFIRM, primary=True),
            Button(label="No, leave it", call=DECLINE),
        ),
    )
)


@pytest.mark.parametrize("typed", ["yes", " YES! ", "Yes, please.", "ok go ahead", "confirm"])
def test_a_plain_yes_confirms(typed):
    assert call_meant(PROPOSAL, typed) == CONFIRM


@pytest.mark.parametrize("typed", ["no", "No thanks", "no, don’t", "never mind"])
def test_a_plain_no_declines(typed):
    assert call_meant(PROPOSAL, typed) == DECLINE


@pytest.mark.parametrize(
    "typed",
    ["yes, but only the mug", "yes?", "yes no", "yesterday", "not ok", "thanks", "ok thanks"],
)
def test_anything_more_is_not_an_answer(typed):
    assert call_meant(PROPOSAL, typed) is None


@pytest.mark.parametrize(("tool", "meant"), [("cancel_orders", CONFIRM), ("refund_items", None)])
def test_yes_cancel_it_confirms_only_a_cancellation(tool, meant):
    offer = Message(extras=PROPOSAL.extras.model_copy(update={"asking": Call(tool=tool)}))
    assert call_meant(offer, "Yes please, cancel it!") == meant
