"""A list that only grows, and that any number of copies of a game can share."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")


class History(Struct, Generic[T], frozen=True, eq=False):
    """The last link of a chain. Adding to it and copying it cost the same at any length."""

    before: "History[T]"
    last: T
    size: int

    def plus(self, item: T) -> "History[T]":
        return History(self, item, self.size + 1)

    def since(self, start: int) -> tuple[T, ...]:
        """The items from index `start` on. Only those are visited."""
        items = []
        link = self
        while link.size > start:
            items.append(link.last)
            link = link.before
        return tuple(reversed(items))

    # Left to themselves, these four would recurse once a link.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and (self is other or self.since(0) == other.since(0))

    def __hash__(self) -> int:
        return self.size

    def __reduce__(self) -> tuple[Any, ...]:
        return history_of, (self.since(0),)

    def __repr__(self) -> str:
        return f"<History of {self.size}>"


EMPTY: History[Any] = History(None, None, 0)  # type: ignore[arg-type]  # Nothing looks behind the first link.


def history_of(items: Iterable[T]) -> History[T]:
    history: History[T] = EMPTY
    for item in items:
        history = history.plus(item)
    return history
