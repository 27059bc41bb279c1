from support_bot.desk.content import Button, Call
from support_bot.wording import say


def rating_buttons() -> tuple[Button, ...]:
    return tuple(
        Button(label=say(f"desk.rating.{score}"), call=Call(tool="rate", args={"score": score}))
        for score in (5, 4, 3, 2, 1)
    )
