"""Perfect recall as text: the events that everyone saw, and between them what one seat saw alone."""

from functools import lru_cache
from typing import Any

import msgspec

from rinkside.adapters.encoding import Encoding
from rinkside.core.history import History
from rinkside.core.values import Event, spaced
from rinkside.core.view import View

Diary = History[tuple[int, tuple[tuple[object, ...], ...]]]
"""A seat's secrets each time that they changed, with how many events there had been by then."""


def noted(diary: Diary, encoding: Encoding[Any], view: View) -> Diary:
    secrets = encoding.secrets(view)
    return diary if diary.size and diary.last[1] == secrets else diary.plus((view.history.size, secrets))


def story(diary: Diary, view: View) -> list[str]:
    """All that the seat has seen, a line for each thing, oldest first."""
    events = view.events
    lines: list[str] = []
    told = 0
    for size, secrets in diary.since(0):
        lines += map(_public, events[told:size])
        lines.append(_private(secrets))
        told = size
    return [*lines, *map(_public, events[told:])]


# A search asks for much the same story many times over.
@lru_cache(maxsize=8192)
def _public(event: Event) -> str:
    """Not the play-by-play, whose sentences leave out details."""
    kind, *fields = event.to_dict().values()
    return f"{kind} {msgspec.json.encode(fields).decode()}"


@lru_cache(maxsize=8192)
def _private(secrets: tuple[tuple[object, ...], ...]) -> str:
    return "holds " + " / ".join(map(spaced, secrets))
