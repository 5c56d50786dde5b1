"""Records: a game as JSON that stands alone, and its moves one at a time for those who store them as they come."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import msgspec

from rinkside.core.chance import KEY_BYTES, Chance, TapeEnded
from rinkside.core.game import RESIGN, Game, Played
from rinkside.core.history import History
from rinkside.core.state import State
from rinkside.core.text import printable
from rinkside.core.values import Action

FORMAT = 1
RULES = 1


class Move(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An action's text, with the cards that were picked before the next choice was due."""

    seat: int
    action: str
    drawn: tuple[str, ...] = ()


class Versions(msgspec.Struct):
    format: int
    rules: int


class Record(Versions, forbid_unknown_fields=True, omit_defaults=True):
    game: str
    options: dict[str, Any]
    edition: dict[str, Any]
    deal: tuple[str, ...]
    """The cards picked before the first move."""
    moves: tuple[Move, ...]
    key: Annotated[str, msgspec.Meta(pattern=f"^[0-9a-f]{{{2 * KEY_BYTES}}}$")] | None = None
    tape: tuple[str, ...] = ()
    """With the key, the coming draws. A finished game has neither."""


def write(game: Game) -> str:
    """One key or one move a line, so that a person can read it."""
    state, played = game._state, _played(game).since(0)
    drawn = tuple(map(str, state.chance.drawn.since(0)))
    marks = [before for _, _, before in played] + [len(drawn)]
    head = {
        "format": FORMAT,
        "rules": RULES,
        "game": state.edition.game,
        "options": state.options,
        "edition": msgspec.Raw(state.edition.json),
        "deal": drawn[: marks[0]],
    }
    if not state.outcome and state.chance.key:
        head["key"] = state.chance.key.hex()
    if not state.outcome and state.chance.tape:
        head["tape"] = state.chance.tape
    moves = (Move(int(seat), str(action), drawn[marks[n] : marks[n + 1]]) for n, (seat, action, _) in enumerate(played))
    keys = "".join(f'  "{name}": {_json(value)},\n' for name, value in head.items())
    lines = ",".join(f"\n    {_json(move)}" for move in moves)
    return f'{{\n{keys}  "moves": [{lines}\n  ]\n}}\n'


def read(text: str) -> Record:
    """The record in `text`, checked for its shape but not yet played."""
    try:
        versions = msgspec.json.decode(text, type=Versions)
        for name, number, known in (("format", versions.format, FORMAT), ("rules", versions.rules, RULES)):
            if not 1 <= number <= known:
                advice = "Upgrade Rinkside to open it." if number > known else "No version of Rinkside wrote that."
                raise ValueError(f"This record has {name} {number}, and this version reads up to {known}. {advice}")
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"This is not a Rinkside record: {printable(str(error)[:200])}") from None


def positions(record: Record, games: Mapping[str, type[State]]) -> Iterator[Game]:
    """One game, yielded after the deal and again after each move. Copy it to keep a position."""
    if record.game not in games:
        raise ValueError(f"This record is of {record.game[:80]!r}, and the games are {' and '.join(games)}.")
    rules = games[record.game]
    chance = Chance(None, record.deal)
    try:
        game = Game(rules.start(rules.edition_type.from_content(record.edition), record.options, chance))
        _require_all_drawn(chance)
    except (ValueError, TapeEnded) as error:
        raise ValueError(f"This record's game cannot be set up: {error}") from None
    chance.key = bytes.fromhex(record.key) if record.key else None
    yield game
    for number, move in enumerate(record.moves, 1):
        try:
            replay(game, move)
        except ValueError as error:
            raise ValueError(f"Move {number} of this record, {move.action[:80]!r}, is wrong: {error}") from None
        yield game
    if not game.outcome and not record.key:
        raise ValueError("This record stops before the end of its game, and has no key to go on with.")
    chance.tape = record.tape


def last_move(game: Game) -> Move:
    seat, action, before = _played(game).last
    return Move(int(seat), str(action), tuple(map(str, game._state.chance.drawn.since(before))))


def replay(game: Game, move: Move) -> None:
    """Play a stored move with exactly the cards that it drew. After a ValueError the game is of no more use."""
    chance = game._state.chance
    key, tape = chance.key, chance.tape
    chance.key, chance.tape = None, move.drawn
    try:
        if move.action == RESIGN:
            game.resign(move.seat)
        else:
            game.play(move.seat, move.action)
    except TapeEnded as error:
        raise ValueError(str(error)) from None
    _require_all_drawn(chance)
    chance.key, chance.tape = key, tape[len(move.drawn) :]


def try_with(game: Game, seat: int, action: Action, cards: tuple[str, ...]) -> Game:
    """A copy of `game` that has played `action` and picked these cards. Raises `TapeEnded` if it needs another."""
    twin = game.copy()
    twin._state.chance.key, twin._state.chance.tape = None, cards
    twin.play(seat, action)
    return twin


def _require_all_drawn(chance: Chance) -> None:
    if chance.tape:
        raise ValueError(f"{chance.tape[0][:80]!r} is listed as drawn, but no card was due")


def _played(game: Game) -> History[Played]:
    if game._played is None:
        raise ValueError("A sampled game has no record, because its hidden cards are made up.")
    return game._played


def _json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
