"""Choices that are no choice, which the table makes so that nobody is asked a needless question."""

from rinkside import View
from rinkside.icebreaker.view import IceBreakerView


def forced_choice(view: View, private: bool) -> str | None:
    """The action to play for this seat, if any. With `private`, only if everyone can see that it is forced."""
    first, *others = view.legal_actions
    if first.kind in ("draw", "take"):
        return None if others else str(first)
    if first.kind == "pass":  # Skipping this question would tell an opponent that there was nothing to add (I7).
        return None if others or private else str(first)
    if isinstance(view, IceBreakerView) and view.phase == "start" and view.winning_card:
        return str(first) if len(set(view.landings(view.winning_card))) == 1 else None
    return None
