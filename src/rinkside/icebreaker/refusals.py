"""Why an Ice Breaker action is not allowed. It reads only the player's view, so no reason can give a secret away."""

from rinkside.core.refusal import IllegalAction, refusal
from rinkside.core.values import Action
from rinkside.icebreaker.actions import Add, Discard, Lead, Timeout
from rinkside.icebreaker.cards import JOKER
from rinkside.icebreaker.hands import Cards
from rinkside.icebreaker.view import IceBreakerView

_QUESTIONS = {
    "lead": "lead a card",
    "follow_up": "add to your cards, or pass",
    "start": "choose the side to start from, left or right",
    "save": "freeze the puck, or play it to the left or right outlet",
    "timeout": "discard a card to swap it, or pass to end your timeout",
    "penalty": "discard a card for your penalty",
}


def explain(view: IceBreakerView, action: Action) -> IllegalAction:
    """The reason against an action that is not among `view.legal_actions`, on that seat's turn."""
    match action:
        case Lead() if view.phase == "lead":
            return _not_held(view, action.cards) or _cannot_lead(view, action.cards)
        case Add() if view.phase == "follow_up":
            return _not_held(view, action.cards) or _cannot_add(view, action.cards)
        case Discard() if view.phase in ("timeout", "penalty") and (reason := _not_held(view, (action.card,))):
            return reason
        case Timeout() if not view.timeouts[bool(view.seat)]:
            return refusal("timeout_used", "You have used your one timeout.")
        case Timeout():
            return refusal("timeout_not_now", "A timeout can only be called before the first lead of a face-off.")
    return refusal("not_now", f"Not now. First {_QUESTIONS[view.phase]}.", phase=view.phase)


def _not_held(view: IceBreakerView, cards: Cards) -> IllegalAction | None:
    for card in cards:
        if card not in view.hand:
            return refusal("not_in_hand", f"The {card} is not in your hand.", card=card)
    return None


def _cannot_lead(view: IceBreakerView, cards: Cards) -> IllegalAction:
    if view.strength(cards):
        return refusal("no_power_in_shootout", "Power Hands do not count in a shootout.")
    message = "Those cards do not go together. Lead one card, a pair, two pair, three of a kind or a Power Hand."
    return _joker(cards) or refusal("no_combination", message)


def _cannot_add(view: IceBreakerView, added: Cards) -> IllegalAction:
    seat = int(bool(view.seat))
    cards = added + view.laid[seat]
    own, other = view.strength(cards), view.strength(view.laid[1 - seat], 1 - seat)
    if own is None:
        message = "With the cards you have laid, these must make a pair, two pair or three of a kind."
        return _joker(cards) or refusal("no_follow_up", message)
    if own.power:
        return refusal("power_only_as_lead", "A Power Hand counts only when all five cards are led at once.")
    return refusal("too_weak", f"That is not enough: {own} does not beat {other}.", strength=own, other=other)


def _joker(cards: Cards) -> IllegalAction | None:
    if any(card.rank == JOKER for card in cards):
        return refusal("joker_alone", "A Joker is not wild. It can only be played alone.")
    return None
