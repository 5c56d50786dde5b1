"""Hockey Duel positions from text.

A quarter is written `Puck-UL` for Canada and `puck-UL` for the USA, and a card as top/bottom. In a drawn area each
row of cards takes two lines, the top halves and then the bottom halves, and a dot is a free cell.
"""

import re

import pytest

import rinkside
from rinkside.core.piles import unseen
from rinkside.duel.area import Area
from rinkside.duel.cards import in_order

QUARTER = re.compile(r"([A-Za-z]+)-([UL][LR])")

CANADA_NEEDS_LR = """
    jersey-LR  jersey-LL
    Puck-UL    Puck-UR
    Puck-LL    .
    player-UR  .
"""
LAST_PIECE = "Puck-LR/player-UL"
LONE_UL = """
    jersey-LR
    Puck-UL
"""
MISFIT = "Player-LL/player-UR"
"""An Item that connects to neither of those areas."""


def ids(text):
    """`text` with each card written as the engine writes it."""
    quarters = QUARTER.sub(lambda m: f"{'can' if m[1].istitle() else 'usa'}-{m[0].lower()}", text)
    return quarters.replace("/", "-")


def area(edition, drawing):
    lines = [line.split() for line in drawing.strip().splitlines()]
    return Area(
        ((x, y), edition.cards[ids(f"{top}/{bottom}")])
        for y, halves in enumerate(zip(lines[::2], lines[1::2], strict=True))
        for x, (top, bottom) in enumerate(zip(*halves, strict=True))
        if top != "."
    )


def position(hands, areas=(), *, seat=0, phase="play", goal="pucks", discards="", pile=None, options=(), **fields):
    """`hands` and `areas` are by seat. Unless `pile` is given, it holds every other card."""
    game = rinkside.new("duel", seed=1, first=seat, **dict(options))
    state = game._state
    edition, areas = state.edition, dict(areas)

    def cards(text):
        return tuple(edition.cards[id] for id in ids(text).split())

    state.hands = [in_order(cards(hands.get(seat, ""))) for seat in game.seats]
    state.areas = [area(edition, areas.get(seat, "")) for seat in game.seats]
    state.started = tuple(sorted(areas))
    state.discards = cards(discards)
    rest = unseen(edition.deck, state.discards, *state.hands, *(area.values() for area in state.areas))
    state.pile = in_order(rest if pile is None else cards(pile))
    state.round_card = edition.rounds[goal]
    state.round_cards = tuple(card for card in edition.rounds.values() if card.id != goal)
    state.phase = phase
    for name, value in fields.items():
        setattr(state, name, value)
    return game


def play(game, *texts):
    """Play each text for whoever is to act, and return the events' kinds."""
    before = len(game.view(None).events)
    for text in texts:
        game.play(game.to_act[0], ids(text))
    return [event.kind for event in game.view(None).events[before:]]


def legal(game):
    return {str(action) for action in game.legal_actions(game.to_act[0])}


def refused(game, text):
    with pytest.raises(rinkside.IllegalAction) as caught:
        play(game, text)
    return caught.value


def any_turn(game):
    """Draw, play a card that changes no turn order, and return who did."""
    seat = game.to_act[0]
    game.play(seat, "draw")
    game.play(seat, next(action for action in game.legal_actions(seat) if action.kind in ("lay", "discard")))
    return seat
