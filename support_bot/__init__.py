"""A customer-service chatbot for online shops. Exports are lazy, to keep the CLI quick."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from support_bot.inquiry import (
        InquiryResult,
        UnknownConversation,
        UnknownCustomer,
        handle_customer_inquiry,
        open_database,
    )

__all__ = [
    "InquiryResult",
    "UnknownConversation",
    "UnknownCustomer",
    "handle_customer_inquiry",
    "open_database",
]

# Otherwise pydantic-ai prints a banner and calls home.
os.environ.setdefault("PYDANTIC_AI_NO_BANNER", "1")
os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("support_bot.inquiry"), name)
