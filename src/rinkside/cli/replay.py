"""`rinkside replay`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rinkside.cli.errors import plain_errors


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A game's record.", show_default=False)],
    move: Annotated[str | None, Option(metavar="N", help="Go to the position after this move, or to 'end'.")] = None,
    seat: Annotated[int | None, Option(metavar="N", help="Show only what this seat saw.")] = None,
) -> None:
    """Step through a recorded game. Outside a terminal, print its play-by-play and its last position."""
    from rinkside.cli.terminal.viewer import Viewer
    from rinkside.editions.files import read_text

    with plain_errors():
        viewer = Viewer(read_text(file), seat)
        if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            viewer.browse(viewer.find(move or "0"))
        else:
            viewer.print_until(viewer.find(move or "end"))
