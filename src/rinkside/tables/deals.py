"""Starting a table's game, and starting the same one again from what was stored."""

from typing import Any, NamedTuple

import msgspec

from rinkside import Game, games
from rinkside.core.edition import Edition
from rinkside.core.record import FORMAT, RULES
from rinkside.tables.entries import Dealt, Setup
from rinkside.tables.refusal import Refusal


class Settled(NamedTuple):
    options: dict[str, Any]  # all of them, with the defaults filled in
    teams: tuple[int, ...]  # each seat's


def settle(name: str, options: dict[str, Any], edition: Edition) -> Settled:
    """Check options by dealing a game that nobody will play."""
    try:
        game = games.start(name, options, edition)
    except ValueError as error:
        raise Refusal("bad_options", detail=str(error)) from None
    view = game.view(None)
    return Settled(view.options, tuple(int(seat in view.teams[1]) for seat in game.seats))


def deal(setup: Setup, options: dict[str, Any], edition: Edition) -> Dealt:
    return dealt(games.start(setup.game, options, edition, tape=setup.lesson.deal if setup.lesson else ()))


def dealt(game: Game) -> Dealt:
    record = msgspec.json.decode(game.record())
    del record["edition"]  # It can be megabytes, and is stored once for all its tables.
    return Dealt(record)


def redeal(dealt: Dealt, edition: Edition) -> Game:
    if dealt.record["format"] > FORMAT or dealt.record["rules"] > RULES:
        raise Refusal("newer_version")
    return games.load(msgspec.json.encode(dealt.record | {"edition": msgspec.Raw(edition.json)}).decode())
