"""`rinkside edition export` and `rinkside edition check`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from rinkside import games
from rinkside.cli.errors import plain_errors
from rinkside.core.proof import Choices
from rinkside.core.text import printable

edition = typer.Typer(name="edition", help="Make and check your own cards and rink.", no_args_is_help=True)


@edition.command()
def export(game: Annotated[str, Argument(metavar="GAME", help="duel or icebreaker.")]) -> None:
    """Print the built-in edition, to save and edit: rinkside edition export duel > mine.toml"""
    with plain_errors():
        rules = games.rules_of(Choices.of("game", games.GAMES)(game))
        # As bytes, so that a file gets UTF-8 whatever the terminal's encoding is.
        typer.echo(rules.edition_type.built_in_text().encode(), nl=False)


@edition.command()
def check(file: Annotated[Path, Argument(metavar="FILE", help="An edition of either game.")]) -> None:
    """List the first fault of each card, club and section. The exit status is 1 if there is any."""
    with plain_errors():
        found = games.read_edition(None, file)
        title = f' "{found.name}"' if found.name else ""
        line = printable(f"No faults. The {found.game} edition{title} has {found.summary()}.")
        typer.echo(line.encode(sys.stdout.encoding or "utf-8", "backslashreplace"))
