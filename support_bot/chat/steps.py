"""Our messages in the shapes that Chainlit's page draws. No stored call is ever part of them."""

from typing import Any

from support_bot.desk.models import Message

Json = dict[str, Any]

_PAGE = "page"
REFUSAL = "refusal"


def step_id(message: Message) -> str:
    """A typed message keeps the page's id, so the stored text replaces what was typed."""
    return str(message.client_id or f"message-{message.id}")


def message_step(message: Message) -> Json:
    if message.author == "customer":
        step = {"id": step_id(message), "type": "user_message", "name": "", "output": message.text}
    else:
        step = _our_step(step_id(message), message.as_text())
    return step | {"createdAt": message.created_at.isoformat()}


def message_element(message: Message, *, live: bool, staff_name: str, fresh: bool) -> Json | None:
    extras = message.extras
    if message.author == "customer":
        photos = {"author": "customer", "photos": extras.attachment_ids}
        return _element("Message", step_id(message), photos) if extras.attachment_ids else None
    props: Json = {
        "id": message.id,
        "author": message.author,
        "name": staff_name,
        "text": message.text,
        "cards": [card.model_dump() for card in extras.cards],
        "fresh": fresh,
        "live": live,
    }
    if live:
        props["form"] = extras.form and extras.form.model_dump(exclude={"call"})
        props["buttons"] = [
            {
                "label": button.label,
                "primary": button.primary,
                "stars": button.call.args["score"] if button.call.tool == "rate" else 0,
            }
            for button in extras.buttons
        ]
    return _element("Message", _body(step_id(message)), props)


def refusal_step(text: str) -> Json:
    return _our_step(REFUSAL, text)


def refusal_element(text: str) -> Json:
    return _element("Message", _body(REFUSAL), {"author": REFUSAL, "text": text, "fresh": True})


def page_step() -> Json:
    return _our_step(_PAGE, "")


def page_element(status: Json) -> Json:
    """The notice above the transcript. It also tells the page's header who and what is on."""
    return _element("Page", _body(_PAGE), status)


def _our_step(id: str, text: str) -> Json:
    # Chainlit renders every `output` of ours as Markdown, and no escaping stops its autolinks.
    # Of a step with this name it draws only the children, so an element shows the text instead.
    body = {"id": _body(id), "type": "assistant_message", "name": "", "output": ""}
    return body | {"id": id, "name": "on_chat_start", "output": text, "steps": [body]}


def _body(id: str) -> str:
    return f"{id}-body"


def _element(name: str, step: str, props: Json) -> Json:
    # Not `cl.CustomElement`, which writes a file each time it is sent.
    where = {"id": f"{step}-element", "forId": step, "display": "inline"}
    return where | {"type": "custom", "name": name, "props": props}
