"""How every command fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from rinkside.core.text import printable


@contextmanager
def plain_errors() -> Iterator[None]:
    """End the command with a message and status 1, and no traceback, at a fault that its user can mend."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        _fail(f"Cannot write {error.filename or 'a file'}: {error.strerror or error}.")
    except (ValueError, ModuleNotFoundError) as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    typer.echo("\n".join(printable(line.expandtabs()) for line in message.split("\n")), err=True)
    raise SystemExit(1) from None
