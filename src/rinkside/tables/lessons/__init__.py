"""The guided first games: a fixed deal and a script of moves, one file a game."""

import functools
from importlib import resources
from typing import Any

import msgspec
from msgspec import Struct


class Step(Struct, frozen=True, omit_defaults=True):
    seat: int
    action: str
    text: str | None = None  # a key in the browser's catalogue. The table plays a step that has none.


class Lesson(Struct, frozen=True):
    options: dict[str, Any]
    deal: tuple[str, ...]
    steps: tuple[Step, ...]


@functools.cache
def lesson_for(game: str) -> Lesson:
    return msgspec.toml.decode((resources.files(__name__) / f"{game}.toml").read_bytes(), type=Lesson)
