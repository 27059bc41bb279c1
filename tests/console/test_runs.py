from decimal import Decimal

import pytest
import yaml

from support_bot.assistant.models import Run, Step
from support_bot.desk.conversations import add_message, start_conversation
from tests.support.forms import parsed


@pytest.fixture
async def run(db):
    async with db.begin() as session:
        conversation = await start_conversation(session, "chat")
        run = Run(
            conversation_id=conversation.id,
            model="builtin",
            fallback="run_failed",
            topic="return",
            tools=["refund_items"],
            steps=[
                Step(kind="tool", name="refund_items", detail='{"order": "999"}'),
                Step(kind="retry", name="refund_items", detail="Unknown order."),
                Step(kind="failed_check", name="It promises money.", detail="<b>$75</b> is yours"),
                Step(kind="error", name="some-llm", detail="UnsoundText"),
            ],
            model_requests=3,
            input_tokens=2400,
            output_tokens=90,
            cost=Decimal("0.0031"),
            milliseconds=2150,
            created_at=session.now,
        )
        session.add(run)
        await session.flush()
        add_message(session, conversation, "customer", "<script>refund</script>", run_id=run.id)
        add_message(session, conversation, "bot", "Which order?", run_id=run.id)
        add_message(session, conversation, "customer", "A later message")
    return run


async def test_a_run_shows_everything_in_order_and_as_text(agent, run):
    page = parsed(await agent.get(f"/staff/runs/{run.id}"))

    assert [" ".join(step.get_text(" ").split()) for step in page.select(".steps > li")] == [
        "The customer wrote <script>refund</script>",
        'Tool call refund_items {"order": "999"}',
        "Retry refund_items Unknown order.",
        "A draft failed the checks Not sent It promises money. <b>$75</b> is yours",
        "Error some-llm UnsoundText",
        "The bot replied Which order?",
    ]
    facts = [each.text for each in page.select(".aside dd")]
    assert facts[2:] == ["Built-in", "2.1 s", "3", "2,400 in, 90 out", "$0.0031"]
    assert "could not be used" in page.select_one(".notice").text
    assert page.find("a", href=f"/staff/conversations/{run.conversation_id}")


async def test_a_conversation_downloads_as_a_scenario(agent, run):
    response = await agent.get(f"/staff/conversations/{run.conversation_id}/scenario.yaml")
    assert response.headers["content-disposition"].startswith("attachment")
    assert "A later message" in str(yaml.safe_load(response.text))


async def test_unknown_ids_are_not_found(agent):
    for path in ("runs/7", f"runs/{2**70}", "conversations/7/scenario.yaml"):
        assert (await agent.get(f"/staff/{path}")).status_code == 404
