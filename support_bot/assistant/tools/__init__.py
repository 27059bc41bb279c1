"""Importing a module here registers its tools, in the order that a model is shown them."""

# isort: off
from support_bot.assistant.tools import showing, before_shipping, replacing, money_back
from support_bot.assistant.tools import tickets, answering, chatting, lookups, pressed
from support_bot.assistant.tools.registry import TOOLS, run_tool

__all__ = [
    "TOOLS",
    "answering",
    "before_shipping",
    "chatting",
    "lookups",
    "money_back",
    "pressed",
    "replacing",
    "run_tool",
    "showing",
    "tickets",
]
