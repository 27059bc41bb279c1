"""A conversation held in lines of text: buttons are numbered, and forms ask field by field."""

import re
from dataclasses import dataclass, field

from support_bot.assistant import intake
from support_bot.assistant.forms import BadAnswer, clean_value
from support_bot.assistant.models import Run
from support_bot.assistant.turns import Assistant
from support_bot.db.database import CUSTOMER
from support_bot.desk.content import Field
from support_bot.desk.conversations import public_messages, start_conversation
from support_bot.desk.models import Channel, Conversation
from support_bot.errors import Refusal
from support_bot.wording import say


@dataclass(frozen=True)
class Said:
    text: str
    buttons: list[str]
    run: Run | None = None


@dataclass
class _Filling:
    message_id: int
    fields: list[Field]
    values: dict[str, str] = field(default_factory=dict)


class TextChat:
    def __init__(
        self, assistant: Assistant, customer_id: int | None, channel: Channel = "terminal"
    ) -> None:
        self._assistant, self._customer_id, self._channel = assistant, customer_id, channel
        self.conversation_id = 0
        self._buttons: list[tuple[str, int, int]] = []
        self._filling: _Filling | None = None

    async def start(self) -> Said:
        async with self._assistant.db.begin() as session:
            conversation = await start_conversation(session, self._channel, self._customer_id)
            await intake.greet(session, conversation)
        self.conversation_id = conversation.id
        return await self._show()

    async def send(self, line: str) -> Said:
        """`/2` presses the second button and `/new` starts over; anything else is said."""
        line = line.strip()
        if line.casefold() == "/new":
            return await self.start()
        press = re.fullmatch(r"/(\d{1,4})", line)
        try:
            if press and not 1 <= int(press[1]) <= len(self._labels()):
                raise intake.BadMessage(say("text_chat.no_such_button", number=press[1]))
            if self._filling:
                return await self._fill(self._filling, line, int(press[1]) - 1 if press else None)
            async with self._assistant.db.begin(CUSTOMER) as session:
                if press:
                    _, message_id, index = self._buttons[int(press[1]) - 1]
                    sent = intake.receive_press(session, self.conversation_id, message_id, index)
                else:
                    sent = intake.receive_text(session, self.conversation_id, line)
                received = await sent
        except Refusal as refusal:
            return Said(str(refusal), self._labels())
        return await self._answer(received)

    async def _answer(self, received: intake.Received) -> Said:
        outcome = await self._assistant.outcome(received)
        if received.signed_in_as:
            self.conversation_id, self._customer_id = (
                received.conversation_id,
                received.signed_in_as,
            )
        return await self._show(outcome.run)

    async def _show(self, run: Run | None = None) -> Said:
        """All that is new since the last line, from staff too."""
        async with self._assistant.db.begin() as session:
            conversation = await session.get_one(Conversation, self.conversation_id)
            unseen = await public_messages(
                session, conversation.id, after=conversation.seen_message_id, limit=50
            )
            if unseen:
                conversation.seen_message_id = unseen[-1].id
        shown = [message for message in unseen if message.author != "customer"]
        # The last reply's buttons come first: if there is a proposal, that is it.
        self._buttons = [
            (button.label, message.id, index)
            for message in reversed(shown)
            for index, button in enumerate(message.extras.buttons)
        ]
        texts = [message.as_text() for message in shown] or [say("tickets.with_staff")]
        self._filling = None
        form = shown[-1].extras.form if shown else None
        # A lone text field is filled by simply typing, as in the browser.
        if form and (len(form.fields) > 1 or form.fields[0].kind == "select"):
            self._filling = _Filling(shown[-1].id, list(form.fields))
            texts.append(_question(form.fields[0]))
        return Said("\n\n".join(texts), self._labels(), run)

    def _labels(self) -> list[str]:
        if self._filling is None:
            return [label for label, _, _ in self._buttons]
        return [
            *(label for _, label in _choices(self._filling.fields[0])),
            say("buttons.never_mind"),
        ]

    async def _fill(self, filling: _Filling, line: str, pressed: int | None) -> Said:
        asked, choices = filling.fields[0], _choices(filling.fields[0])
        if pressed == len(choices) or line.casefold() == say("buttons.never_mind").casefold():
            self._filling = None
            return Said(say("turn.keep"), self._labels())
        by_label = {label.casefold(): value for value, label in choices}
        typed = choices[pressed][0] if pressed is not None else by_label.get(line.casefold(), line)
        try:
            filling.values[asked.name] = clean_value(asked, typed or asked.value)
        except BadAnswer as refusal:
            return Said(f"{refusal}\n{_question(asked)}", self._labels())
        if filling.fields[1:]:
            del filling.fields[0]
            return Said(_question(filling.fields[0]), self._labels())
        async with self._assistant.db.begin(CUSTOMER) as session:
            received = await intake.receive_form(
                session, self.conversation_id, filling.message_id, filling.values
            )
        return await self._answer(received)


def _choices(asked: Field) -> list[tuple[str, str]]:
    if asked.options:
        return list(asked.options)
    if asked.value:
        return [(asked.value, asked.value)]
    return [] if asked.required else [("", say("text_chat.skip"))]


def _question(asked: Field) -> str:
    return f"{asked.label}:"
