"""The games' options as flags, which `play` and `simulate` share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rinkside.games import GAMES, rules_of

_DUEL, _ICE = "Hockey Duel", "Ice Breaker"

GameName = Annotated[str, Argument(metavar="GAME", help="duel or icebreaker.", show_default=False)]
Think = Annotated[float, Option(metavar="X", help="Multiplies the search effort of allstar.")]
EditionFile = Annotated[Path | None, Option(metavar="FILE", help="Play with this edition's cards and board.")]
Canada = Annotated[int | None, Option(metavar="N", help="Canada's players; 1 unless given.", rich_help_panel=_DUEL)]
Usa = Annotated[int | None, Option(metavar="N", help="The USA's players; 1 unless given.", rich_help_panel=_DUEL)]
First = Annotated[int | None, Option(metavar="SEAT", help="Who starts; by lot unless given.", rich_help_panel=_DUEL)]
Goals = Annotated[int | None, Option(metavar="N", help="Rounds to win, 1 to 4; 4 unless given.", rich_help_panel=_DUEL)]
FreeDiscard = Annotated[
    bool | None, Option(help="Whether any card may always be discarded; not unless given.", rich_help_panel=_DUEL)
]
Home = Annotated[str | None, Option(metavar="CLUB", help="The home club.", rich_help_panel=_ICE)]
Away = Annotated[str | None, Option(metavar="CLUB", help="The away club.", rich_help_panel=_ICE)]
Periods = Annotated[int | None, Option(metavar="N", help="Periods, 1 to 3; 3 unless given.", rich_help_panel=_ICE)]
Overtime = Annotated[bool | None, Option(help="Whether a level game goes on, as by default.", rich_help_panel=_ICE)]


def game_options(game: str, flags: Mapping[str, object]) -> dict[str, object]:
    """Of a command's `flags`, the game's options that were given. Those of the other game raise ValueError."""
    own = rules_of(game).options_type.__struct_fields__
    for other, rules in GAMES.items():
        for name in rules.options_type.__struct_fields__:
            if name not in own and flags[name] is not None:
                raise ValueError(f"{flag(name)} is an option of {other}. {game} takes {', '.join(map(flag, own))}.")
    return {name: flags[name] for name in own if flags[name] is not None}


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")
