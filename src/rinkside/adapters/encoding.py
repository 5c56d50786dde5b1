"""What both adapters need of a game: its actions as numbers, and its views as arrays.

These are public as version 0 (docs/adapters.md). Whatever changes a number or a part needs a new version beside it.
"""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from rinkside.adapters.layout import Layout, Tensor
from rinkside.core.edition import Edition
from rinkside.core.values import Action, Outcome
from rinkside.core.view import View

ViewT = TypeVar("ViewT", bound=View)


class Encoding(Generic[ViewT]):
    """For one edition and one set of options. It is given views alone, so it cannot give a secret away."""

    names: Sequence[str]
    """What each action number means."""
    chances: Sequence[object]
    """All that chance can pick, in the order of OpenSpiel's chance outcomes."""
    layout: Layout
    most_steps: int
    """No game has more action numbers in it than this."""

    def __init__(self, edition: Edition, options: dict[str, Any], seats: int) -> None:
        self.edition, self.options, self.seats = edition, options, seats

    def steps(self, action: Action) -> int:
        """How many numbers it takes to play `action`."""
        return 1

    def numbers(self, view: ViewT, actions: Sequence[Any], step: int) -> list[int]:
        """Each action's number at this step. They are legal, and alike in the steps before it."""
        raise NotImplementedError

    def observe(self, view: ViewT, chosen: tuple[int, ...]) -> Tensor:
        """A seat's view, and the numbers that it has `chosen` so far toward an action."""
        raise NotImplementedError

    def secrets(self, view: ViewT) -> tuple[tuple[object, ...], ...]:
        """The cards that this seat sees and no other does."""
        return (view.hand,)

    def rewards(self, outcome: Outcome | None) -> list[float]:
        """For each seat, 1 for a win and -1 for a loss."""
        if not outcome or not outcome.winners:
            return [0.0] * self.seats
        return [1.0 if seat in outcome.winners else -1.0 for seat in range(self.seats)]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.edition, self.options)
