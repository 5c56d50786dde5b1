"""One seat's choice of an action, a number at a time."""

import operator
from collections.abc import Iterable
from typing import Any

from rinkside.adapters.encoding import Encoding
from rinkside.core.game import Game
from rinkside.core.refusal import IllegalAction
from rinkside.core.values import Action
from rinkside.core.view import View


class Decision:
    """Immutable. `branches` holds the numbers that may come next, each with the legal actions that it leads to."""

    __slots__ = ("branches", "chosen", "encoding", "seat", "view")

    def __init__(
        self, encoding: Encoding[Any], seat: int, view: View, chosen: tuple[int, ...], actions: Iterable[Action]
    ) -> None:
        self.encoding, self.seat, self.view, self.chosen = encoding, seat, view, chosen
        branches: dict[int, list[Action]] = {}
        number, step = encoding.number, len(chosen)
        for action in actions:
            branches.setdefault(number(view, action, step), []).append(action)
        self.branches = branches

    def choose(self, given: Any) -> "Action | Decision":
        """The action that this number completes, or else the rest of the decision."""
        try:
            number = operator.index(given)
        except TypeError:
            raise IllegalAction(f"An action here is a whole number, not {given!r}.") from None
        if number not in self.branches:
            raise self._refuse(number)
        actions, chosen = self.branches[number], (*self.chosen, number)
        if len(chosen) == self.encoding.steps(actions[0]):
            return actions[0]
        return Decision(self.encoding, self.seat, self.view, chosen, actions)

    def numbers(self, action: Action | str) -> list[int]:
        """The numbers still to choose, in order, to play a legal action or its text."""
        for actions in self.branches.values():
            for legal in actions:
                if str(legal) == str(action):
                    steps = range(len(self.chosen), self.encoding.steps(legal))
                    return [self.encoding.number(self.view, legal, step) for step in steps]
        raise IllegalAction(f"{str(action)[:80]!r} is not among the actions that seat {self.seat} can choose now.")

    def _refuse(self, number: int) -> IllegalAction:
        names = self.encoding.names
        if not 0 <= number < len(names):
            return IllegalAction(f"There is no action {number}. The actions are 0 to {len(names) - 1}.")
        legal = ", ".join(map(str, sorted(self.branches)))
        return IllegalAction(f"Seat {self.seat} cannot choose {number} ({names[number]}) now. It can choose {legal}.")


def decision_due(encoding: Encoding[Any], game: Game) -> Decision | None:
    """None once the game is over. Of two seats that owe a lead, home goes first."""
    if not (to_act := game.to_act):
        return None
    view = game.view(to_act[0])
    return Decision(encoding, to_act[0], view, (), view.legal_actions)
