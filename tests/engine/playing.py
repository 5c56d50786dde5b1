"""Random games to test the laws on, and twins of them that differ only in secrets."""

import random
from collections import Counter

import rinkside

TABLES = {
    "duel-1v1": ("duel", {"goals": 1}),
    "duel-3v1": ("duel", {"canada": 3, "goals": 2}),
    "duel-1v7": ("duel", {"usa": 7, "goals": 1, "free_discard": True}),
    "icebreaker": ("icebreaker", {"periods": 1}),
}


def step(game, rng):
    seat = rng.choice(game.to_act)
    game.play(seat, rng.choice(game.legal_actions(seat)))


def positions(table, seed):
    """One game, at every point from its deal to its end."""
    name, options = TABLES[table]
    game, rng = rinkside.new(name, seed=seed, **options), random.Random(seed)
    yield game
    while game.to_act:
        step(game, rng)
        yield game


def some_position(table, seed, share):
    """The game after that share of its moves."""
    games = [game.copy() for game in positions(table, seed)]
    return games[int(share * (len(games) - 1))]


def finished(game, seed):
    rng = random.Random(seed)
    while game.to_act:
        step(game, rng)
    return game


def views(game):
    return [game.view(seat) for seat in (None, *game.seats)]


def all_cards(game):
    state = game._state
    places = [state.pile, state.discards, *state.hands]
    if state.edition.game == "duel":
        places += [area.values() for area in state.areas]
    else:
        places += [state.cut_away, *state.laid]
    return Counter(card for place in places for card in place)


def twin(game, seat, rng):
    """A copy in which the cards that `seat` cannot place have changed places, without the help of `view.sample`."""
    other = game.copy()
    state = other._state
    state.chance.key = rng.randbytes(32)
    pile = list(state.pile)
    for owner in game.seats:
        if owner == seat:
            continue
        hand = list(state.hands[owner])
        known = state.taken[owner] if state.edition.game == "duel" else ()
        for index, card in enumerate(hand):
            if pile and card not in known:
                swap = rng.randrange(len(pile))
                hand[index], pile[swap] = pile[swap], card
        state.hands[owner] = tuple(hand)
        if state.edition.game == "icebreaker" and state.face_down[owner]:
            state.face_down[owner] = (hand[0],)
    state.pile = tuple(pile)
    return other
