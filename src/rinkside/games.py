"""Starting and loading games: the one place that knows both by name."""

import os
from collections.abc import Mapping

from rinkside.core import record
from rinkside.core.chance import Chance, key_for
from rinkside.core.edition import Edition
from rinkside.core.game import Game
from rinkside.core.state import State
from rinkside.core.text import decode
from rinkside.duel.rules import Duel
from rinkside.editions.files import read_file
from rinkside.icebreaker.rules import IceBreaker

GAMES: Mapping[str, type[State]] = {"duel": Duel, "icebreaker": IceBreaker}


def new(
    game: str, *, seed: int | None = None, edition: str | os.PathLike[str] | None = None, **options: object
) -> Game:
    """Deal a game of "duel" or "icebreaker". One seed gives one deal; a bad option raises ValueError.

    Duel takes `canada`, `usa`, `first`, `goals` and `free_discard`.
    Ice Breaker takes `home`, `away`, `periods` and `overtime`.
    """
    return start(game, options, None if edition is None else read_edition(game, edition), key_for(seed))


def load(text: str | bytes) -> Game:
    """The game that `Game.record` wrote, finished or not, from text or bytes. A bad record raises ValueError."""
    *_, game = record.positions(record.read(decode(text)), GAMES)
    return game


def start(
    name: str,
    options: Mapping[str, object],
    edition: Edition | None = None,
    key: bytes | None = None,
    tape: tuple[str, ...] = (),
) -> Game:
    """`new` for the rest of Rinkside, which has its editions at hand and may fix the first cards."""
    rules = rules_of(name)
    chance = Chance(key or key_for(None), tuple(tape))
    return Game(rules.start(edition or rules.edition_type.built_in(), options, chance))


def rules_of(name: str) -> type[State]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game {name!r}. The games are {' and '.join(GAMES)}.")
    return GAMES[name]


def read_edition(name: str | None, path: str | os.PathLike[str]) -> Edition:
    """The edition in a file, for that game or with None for either. A ValueError has one fault a line."""
    return read_file(path, {game: rules_of(game).edition_type for game in (GAMES if name is None else [name])})
