"""Each game's own figures, counted from the events of one finished game."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from msgspec import Struct

from rinkside.core.values import Event
from rinkside.duel.events import DeadRound, RoundBegan, RoundWon
from rinkside.icebreaker.cards import IceEvent
from rinkside.icebreaker.events import Flipped, Goal, PeriodBegan, Save

_DUEL_TURN_ENDINGS = ("laid", "swiped", "penalized", "discarded", "passed")


class Round(Struct, frozen=True):
    """A round of Hockey Duel that `team` won, under the Round Card with the id `card`."""

    card: str
    team: int
    turns: int


def duel_figures(events: Sequence[Event]) -> dict[str, int]:
    kinds = Counter([event.kind for event in events])
    return {
        "rounds": kinds[RoundWon.kind],
        "turns": sum(kinds[kind] for kind in _DUEL_TURN_ENDINGS),
        "cards_laid": kinds["laid"],
        "discards_taken": kinds["took"],
        "swipes": kinds["swiped"],
        "penalties": kinds["penalized"],
        "reshuffles": kinds["reshuffled"],
        "dead_rounds": kinds[DeadRound.kind],
    }


def icebreaker_figures(events: Sequence[Event]) -> dict[str, int]:
    """Goals, shots and saves leave the shootout out, as a box score does."""
    kinds = Counter([event.kind for event in events])
    goals = [event for event in events if type(event) is Goal]
    saves = sum([not event.shootout for event in events if type(event) is Save])
    flips = Counter([event.card.event for event in events if type(event) is Flipped])
    return {
        "goals": len(goals),
        "shots": saves + sum(goal.shot for goal in goals),
        "saves": saves,
        "power_hand_goals": sum(goal.power_hand for goal in goals),
        "plays": kinds["revealed"],
        "face_offs": kinds["face_off"],
        "breakaways": kinds["broke_away"],
        "penalties": kinds["penalized"],
        "timeouts": kinds["timeout"],
        "overtimes": sum([event.overtime for event in events if type(event) is PeriodBegan]),
        "events": kinds[Flipped.kind],
        **{f"event_{name}": flips[name] for name in get_args(IceEvent)},
    }


FIGURES = {"duel": duel_figures, "icebreaker": icebreaker_figures}


def rounds_won(events: Sequence[Event]) -> tuple[Round, ...]:
    return tuple([Round(event.card.id, event.team, event.turns) for event in events if type(event) is RoundWon])


def starter(events: Sequence[Event]) -> int | None:
    """The seat that had the first turn. Ice Breaker has none, since both lead at once."""
    return events[0].seat if isinstance(events[0], RoundBegan) else None
