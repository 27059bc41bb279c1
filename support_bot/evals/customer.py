"""The customer's side of a scenario. Like the browser, it can use only what is live."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select

from support_bot.assistant import intake
from support_bot.assistant.transcript import live_message_ids
from support_bot.assistant.turns import Assistant
from support_bot.db.database import CUSTOMER
from support_bot.desk.content import Field
from support_bot.desk.conversations import public_messages, start_conversation
from support_bot.desk.models import Conversation, Message
from support_bot.desk.sign_in import CODE
from support_bot.evals.folding import folded
from support_bot.evals.scenario import StepFailed
from support_bot.outbox.models import Mail

_MESSAGES_IN_VIEW = 50


class WrongProposal(StepFailed):
    """The customer read it and did not confirm."""


class ScriptedCustomer:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._db = assistant, assistant.db
        self.conversation_ids: list[int] = []
        """A guest who signs in goes on in a second one."""

    @property
    def conversation_id(self) -> int:
        return self.conversation_ids[-1]

    async def arrive(self, customer_id: int | None) -> int:
        """Returns the id of the greeting."""
        async with self._db.begin() as session:
            conversation = await start_conversation(session, "chat", customer_id)
            greeting = await intake.greet(session, conversation)
        self.conversation_ids.append(conversation.id)
        return greeting.id

    async def say(self, text: str) -> None:
        async with self._db.begin(CUSTOMER) as session:
            received = await intake.receive_text(session, self.conversation_id, text)
        await self._await_answer(received)

    async def press(self, label: str) -> None:
        live = await self._live()
        if not await self._press_one(live, [label]):
            offered = ", ".join(b.label for message in live for b in message.extras.buttons)
            raise StepFailed(f"no button “{label}” (offered: {offered or 'none'})")

    async def press_if_offered(self, labels: Sequence[str]) -> None:
        left = list(labels)
        while left and (pressed := await self._press_one(await self._live(), left)):
            left.remove(pressed)

    async def confirm(self, looked_for: Sequence[str]) -> None:
        proposal = next((each for each in await self._live() if each.extras.proposal_id), None)
        if proposal is None:
            raise StepFailed("there was no proposal to confirm")
        shown = proposal.as_text()
        if missing := [words for words in looked_for if folded(words) not in folded(shown)]:
            raise WrongProposal(f"the proposal did not show “{missing[0]}”")
        await self._press(proposal, 0)

    async def fill(self, answers: Mapping[str, str]) -> None:
        asking = next((each for each in await self._live() if each.extras.form), None)
        if asking is None or asking.extras.form is None:
            return
        fields = asking.extras.form.fields
        if answers.keys().isdisjoint(field.label for field in fields):
            raise StepFailed(f"the form asks for {', '.join(field.label for field in fields)}")
        values = {field.name: _value(field, answers) for field in fields}
        async with self._db.begin(CUSTOMER) as session:
            received = await intake.receive_form(session, self.conversation_id, asking.id, values)
        await self._await_answer(received)

    async def sign_in(self, email: str) -> None:
        """Gives the address when asked for it, and types the code from the mail."""
        await self.say(email)
        async with self._db.begin() as session:
            body = await session.scalar(
                select(Mail.body)
                .where(Mail.recipient == email.lower(), Mail.secret_until > session.now)
                .order_by(Mail.id.desc())
            )
        if not (code := CODE.search(body or "")):
            raise StepFailed(f"no sign-in code was mailed to {email}")
        await self.say(code[0])

    async def _live(self) -> list[Message]:
        """Newest first."""
        async with self._db.begin() as session:
            conversation = await session.get_one(Conversation, self.conversation_id)
            messages = await public_messages(session, conversation.id, limit=_MESSAGES_IN_VIEW)
            live = await live_message_ids(session, conversation, messages)
        return [message for message in reversed(messages) if message.id in live]

    async def _press_one(self, live: Sequence[Message], labels: Sequence[str]) -> str | None:
        for label in labels:
            for message in live:
                index = _best_match(label, [button.label for button in message.extras.buttons])
                if index is not None:
                    await self._press(message, index)
                    return label
        return None

    async def _press(self, message: Message, index: int) -> None:
        async with self._db.begin(CUSTOMER) as session:
            received = await intake.receive_press(session, self.conversation_id, message.id, index)
        await self._await_answer(received)

    async def _await_answer(self, received: intake.Received) -> None:
        if received.conversation_id != self.conversation_id:
            self.conversation_ids.append(received.conversation_id)
        await self._assistant.answer(received.conversation_id)


def _best_match(wanted: str, labels: Sequence[str]) -> int | None:
    """A whole label, or its part before the dot: "Blue" for "Blue · $14.00"."""
    for index, label in enumerate(labels):
        if folded(wanted) in (folded(label), folded(label.partition(" · ")[0])):
            return index
    return None


def _value(field: Field, answers: Mapping[str, str]) -> str:
    answer = answers.get(field.label, field.value)
    index = _best_match(answer, [label for _, label in field.options])
    return answer if index is None else field.options[index][0]
