from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import Field

PAGE_SIZE = 40
PageNumber = Annotated[int, Field(ge=1, le=100_000)]
T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    """Fetched with one row too many, which tells of a next page without counting them all."""

    fetched: Sequence[T]
    number: int

    @property
    def rows(self) -> Sequence[T]:
        return self.fetched[:PAGE_SIZE]

    @property
    def has_more(self) -> bool:
        return len(self.fetched) > PAGE_SIZE


def window(number: int) -> tuple[int, int]:
    """The rows to fetch for a page, as the arguments of `Select.slice`."""
    return (number - 1) * PAGE_SIZE, number * PAGE_SIZE + 1
