"""A game in play: it checks every request before the rules change anything, and remembers the moves."""

from typing import Any

from rinkside.core.events import Resigned
from rinkside.core.history import EMPTY, History
from rinkside.core.refusal import refusal
from rinkside.core.state import State
from rinkside.core.values import Action, Outcome
from rinkside.core.view import View

RESIGN = "resign"

Played = tuple[int, Action | str, int]
"""A seat, its action, and how many cards had been picked before it."""


class Game:
    """A game of Hockey Duel or Ice Breaker. Get one from `rinkside.new` or `rinkside.load`."""

    __slots__ = ("_legal", "_played", "_state")

    def __init__(self, state: State, played: History[Played] | None = EMPTY) -> None:
        self._state = state
        self._played = played  # None in a sample, whose past is made up.
        self._legal: dict[int, tuple[Action, ...]] = {}

    @property
    def seats(self) -> range:
        """Duel: Canada's players, then the USA's. Ice Breaker: home, then away."""
        return range(len(self._state.players))

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that owe a choice, ascending. Empty when the game is over."""
        return self._state.to_act

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self._state.outcome

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """All that `seat` may do now, in a stable order. Empty if it owes nothing."""
        actions = self._legal.get(seat)
        if actions is None:
            if seat not in self._state.to_act:
                return ()
            actions = self._legal[seat] = self._state.legal(seat)
        return actions

    def play(self, seat: int, action: Action | str) -> None:
        """Play a legal action, or its text. Anything else raises `IllegalAction` and changes nothing."""
        if not isinstance(action, Action) or action not in self.legal_actions(seat):
            action = self._understand(seat, action)
        self._remember(seat, action)
        self._state.apply(seat, action)

    def resign(self, seat: int) -> None:
        """End the game as a loss for that seat's team, whoever's turn it is."""
        self._require_playing(seat)
        state = self._state
        self._remember(seat, RESIGN)
        state.tell(Resigned(int(seat), state.players[seat]))
        state.finish("resignation", 1 - state.team_of(seat))

    def view(self, seat: int | None) -> View:
        """What `seat` may see. None is a spectator."""
        if seat is None:
            return self._state.view(None, ())
        if seat not in self.seats:
            raise ValueError(self._no_such_seat(seat))
        return self._state.view(int(seat), self.legal_actions(seat))

    def copy(self) -> "Game":
        """An independent game with the same future."""
        return Game(self._state.copy(), self._played)

    def record(self) -> str:
        """The game as JSON text for `rinkside.load`. Until the game is over, that text gives away every card."""
        from rinkside.core.record import write

        return write(self)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        state = self._state
        stage = "over" if state.outcome else f"to_act={state.to_act}"
        return f"<Game {state.edition.game} {state.score[0]}-{state.score[1]} {stage}>"

    def _remember(self, seat: int, action: Action | str) -> None:
        self._legal = {}
        if self._played is not None:
            self._played = self._played.plus((seat, action, self._state.chance.drawn.size))

    def _understand(self, seat: int, given: object) -> Action:
        """The legal action that `given` names. Raises the reason if there is none."""
        self._require_playing(seat)
        state = self._state
        if seat not in state.to_act:
            waiting = " and ".join(state.players[other] for other in state.to_act)
            raise refusal("not_your_turn", f"It is not your turn. Wait for {waiting}.", seats=state.to_act)
        if not isinstance(given, (Action, str)):
            raise refusal("unreadable", f"A move is an Action or its text, not {type(given).__name__}.")
        action = state.parse(str(given))
        if action not in self.legal_actions(seat):
            raise state.explain(seat, action)
        return action

    def _require_playing(self, seat: int) -> None:
        if seat not in self.seats:
            raise refusal("no_such_seat", self._no_such_seat(seat))
        if self._state.outcome:
            raise refusal("game_over", "The game is over.")

    def _no_such_seat(self, seat: object) -> str:
        return f"There is no seat {seat!r}. The seats are 0 to {self.seats[-1]}."
