"""A second opinion on two moves, from playing both on in the same sampled games. It comes with its own noise."""

import math
from random import Random
from statistics import fmean, stdev
from typing import Any, cast

from rinkside.bots import bot, module_for
from rinkside.core.game import Game
from rinkside.core.values import Action
from rinkside.core.view import View

SAMPLES = 200
_MOVES = 6
"""How far `pro` plays on, before the evaluation takes over at the next turn or lead."""
_MOST_MOVES = 30
_STANDARD_ERRORS = 2.5
"""More than the usual 2, because a review puts several decisions to this test."""


def compare(view: View, played: Action, other: Action, samples: int = SAMPLES) -> tuple[float, float]:
    """How much `other` adds to this seat's chance of winning, and how large a gap luck alone might show."""
    rng, seat = Random(0), cast(int, view.seat)
    gaps = []
    for _ in range(samples):
        game = view.sample(rng)
        gaps.append(_play_on(game.copy(), seat, other) - _play_on(game, seat, played))
    return fmean(gaps), _STANDARD_ERRORS * stdev(gaps) / math.sqrt(samples)


def chance(view: View) -> float:
    """This seat's chance of winning, with a draw as a half. The game must be over, or at rest."""
    if view.outcome:
        return float(view.seat in view.outcome.winners) if view.outcome.winners else 0.5
    return float(module_for(view, "outlook").chance(view))


def at_rest(view: Any) -> bool:
    """Whether a turn or a lead is due, which is when the evaluations apply."""
    return bool(view.phase == module_for(view, "outlook").RESTS_IN)


def _play_on(game: Game, seat: int, action: Action) -> float:
    game.play(seat, action)
    for moves in range(_MOST_MOVES):
        if not game.to_act:
            break
        view = game.view(game.to_act[0])
        if moves >= _MOVES and at_rest(view):
            break
        game.play(game.to_act[0], _PRO(view))
    return chance(game.view(seat))


_PRO = bot("pro")
"""It leaves nothing to chance, so one will do for every seat."""
