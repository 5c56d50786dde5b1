"""Saying no to an action."""

from typing import Any

from rinkside.core.values import plain


class IllegalAction(ValueError):
    """An action that the rules do not allow. The message gives the reason in a player's words."""

    kind = "illegal"
    fields: dict[str, Any]

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.fields = {}


def refusal(kind: str, message: str, /, **fields: object) -> IllegalAction:
    """A refusal that also carries its `kind` and `fields`, from which the browser words it anew."""
    error = IllegalAction(message)
    error.kind, error.fields = kind, plain(fields)
    return error


def unreadable(text: str, examples: str) -> IllegalAction:
    return refusal("unreadable", f"{text[:80]!r} is not a move. Moves look like this: {examples}.")


def no_such_card(word: str) -> IllegalAction:
    return refusal("no_such_card", f"This game has no card called {word[:80]!r}.", card=word[:80])
