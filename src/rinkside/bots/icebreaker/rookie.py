"""A child's game: play your best on a shot, follow up when you can, and otherwise play whatever card you fancy."""

from random import Random
from typing import cast

from rinkside.core.values import Action
from rinkside.icebreaker.actions import PASS, TIMEOUT, Discard, Lead
from rinkside.icebreaker.hands import Strength
from rinkside.icebreaker.view import IceBreakerView


def choose(view: IceBreakerView, rng: Random, think: float) -> Action:
    if view.phase == "lead":
        leads = [action for action in view.legal_actions if isinstance(action, Lead)]
        best = max(leads, key=lambda lead: cast(Strength, view.strength(lead.cards)))
        if view.shooter is not None or cast(Strength, view.strength(best.cards)).power:
            return best
        return rng.choice(leads)
    if view.phase in ("timeout", "penalty"):
        return Discard(view.hand[0])
    return rng.choice([action for action in view.legal_actions if action not in (PASS, TIMEOUT)])
