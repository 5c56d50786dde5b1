"""A record from elsewhere, kept as a finished table so that it has a link like any other game."""

import hashlib
from typing import NamedTuple

from rinkside import View, games
from rinkside.core import record
from rinkside.core.text import decode
from rinkside.tables import deals, tokens
from rinkside.tables.change import new_table
from rinkside.tables.entries import Dealt, Seated, Setup
from rinkside.tables.hall import Hall
from rinkside.tables.refusal import Refusal
from rinkside.tables.seating import Seat, Seating
from rinkside.tables.storage.store import Conflict

MOST_MOVES = 10_000
"""A table is played through whenever it is loaded, and no other table moves meanwhile."""

_LONGEST_REASON = 400


class Checked(NamedTuple):
    table_id: str  # from the content, so that one game is stored once however its file was saved
    dealt: Dealt
    end: View


def check(data: bytes) -> Checked:
    """Play a file's game through. It takes a while, so keep it off the event loop."""
    try:
        whole = record.read(decode(data))
        if len(whole.moves) > MOST_MOVES:
            raise Refusal("record_too_long", limit=MOST_MOVES)
        *_, game = record.positions(whole, games.GAMES)
    except ValueError as error:
        raise Refusal("bad_record", detail=str(error)[:_LONGEST_REASON]) from None
    if not game.outcome:
        raise Refusal("unfinished_record")
    return Checked(hashlib.sha256(game.record().encode()).hexdigest()[:24], deals.dealt(game), game.view(None))


async def keep(hall: Hall, checked: Checked) -> None:
    table_id, dealt, end = checked
    setup = Setup(end.game, await hall.editions.add(end.game, end.edition), bot_seed="")
    # A record names nobody, so its seats belong to a browser that does not exist.
    nobody = Seat(tokens.hashed(tokens.new_token()))
    teams = tuple(team for team, seats in enumerate(end.teams) for _ in seats)
    write = new_table(table_id, setup, Seated(Seating((nobody,) * len(teams), teams, end.options)), dealt)
    write.finished = True
    try:
        await hall.store.write(write)
    except Conflict:  # It was opened before.
        return
