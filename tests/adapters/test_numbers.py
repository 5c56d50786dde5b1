"""Action numbers, read back by the rules in docs/adapters.md and not by the adapters' own code."""

import hashlib
import random
from collections import Counter
from itertools import combinations

import pytest

import rinkside
from rinkside.adapters.decision import Decision, decision_due
from rinkside.adapters.encodings import encoding_for
from rinkside.duel.area import Area
from tests.adapters.driving import TABLES, Spiel, Zoo, allowed, play, script

STACKS = [(top, places) for size in (1, 2, 3, 4) for places in combinations(range(5), size) for top in places]
KINDS = {
    "duel": {(kind, 0) for kind in ("draw", "take", "lay", "swipe", "penalty", "discard")},
    "icebreaker": {(kind, 0) for kind in ("pass", "timeout", "start", "freeze", "outlet", "discard")}
    | {(kind, cards) for kind, most in (("lead", 5), ("add", 3)) for cards in range(1, most + 1)},
}


def icebreaker_text(view, numbers):
    (number,) = numbers
    if number < 7:
        return ["pass", "timeout", "start left", "start right", "freeze", "outlet left", "outlet right"][number]
    if number < 12:
        return f"discard {view.hand[number - 7]}"
    kind, index = ("lead", number - 12) if number < 88 else ("add", number - 88)
    top, places = (4, range(5)) if number == 87 else STACKS[index]
    return " ".join([kind, str(view.hand[top]), *(str(view.hand[place]) for place in places[::-1] if place != top)])


def duel_text(view, numbers):
    first, *rest = numbers
    if first < 2:
        return ["draw", "take"][first]
    faces = sorted(view.edition.cards)
    if first >= 47:
        return f"discard {faces[first - 47]}"
    slots = sorted(card.id for card in view.edition.deck if card.kind == "item")
    seats = len(view.areas)

    def place(lying, dx=0, dy=0):
        seat, slot = (view.seat + lying // 48) % seats, lying % 48
        x, y = [cell for cell, card in view.areas[seat].items() if card.id == slots[slot]][
            slot - slots.index(slots[slot])
        ]
        return f"{seat}:{x + dx},{y + dy}"

    def read(number):
        if number == 2:
            return f"{view.seat}:0,0"
        if number < 91 + 48 * seats:
            return place(number - 91)
        lying, side = divmod(number - 91 - 48 * seats, 4)
        return place(lying, *[(0, -1), (1, 0), (0, 1), (-1, 0)][side])

    return " ".join([["penalty", "lay", "swipe"][len(rest)], faces[first - 3], *map(read, rest)])


def paths(decision):
    for number in decision.legal():
        choice = decision.choose(number)
        yield from paths(choice) if isinstance(choice, Decision) else [((*decision.chosen, number), choice)]


def check(encoding, game):
    decision = decision_due(encoding, game)
    found = list(paths(decision))
    assert Counter(action for _, action in found) == Counter(game.legal_actions(decision.seat))
    read = duel_text if decision.view.game == "duel" else icebreaker_text
    for numbers, action in found:
        assert read(decision.view, numbers) == str(action)
    return found


@pytest.mark.parametrize("table", TABLES)
def test_the_numbers_reach_every_legal_action_once_and_mean_what_the_docs_say(table):
    name, options = TABLES[table]
    encoding, kinds = encoding_for(name, **options), set()
    for seed in range(200):
        game, rng = rinkside.new(name, seed=seed, **options), random.Random(seed)
        while game.to_act:
            found = [action for _, action in check(encoding, game)]
            kinds |= {(action.kind, len(getattr(action, "cards", ()))) for action in found}
            game.play(game.to_act[0], rng.choice(found))
        if seed >= 2 and kinds == KINDS[name]:
            break
    assert kinds == KINDS[name]


def test_an_area_may_be_very_wide_and_split_and_far_from_its_start():
    game, encoding = rinkside.new("duel", seed=1, first=0), encoding_for("duel", first=0)
    state = game._state
    spare = [card for card in state.edition.deck if card.kind == "item"]
    row = Area([((-400, 90), spare.pop())])
    while len(row) < 24:
        cell = (-400 + len(row), 90)
        card = next(card for card in spare if cell in row.cells_for(card))
        spare.remove(card)
        row = row.with_card(cell, card)
    state.areas = [row.with_card((0, 0), spare.pop()), Area([((0, 0), spare.pop()), ((300, -300), spare.pop())])]
    state.started, state.phase = (0, 1), "play"
    swipe = state.edition.cards[f"swipe-{state.areas[1][300, -300].top.item}"]
    state.hands[0] = (*spare[::6][:4], swipe)

    actions = [action for _, action in check(encoding, game)]
    assert len({action.place.x for action in actions if action.kind == "lay"}) > 5
    assert any(action.kind == "swipe" and action.source.x == 300 for action in actions)
    cells = encoding.layout.split(encoding.observe(game.view(0), ()))["cells"][1].tolist()
    assert {(round(10 * x), round(10 * y)) for x, y in cells} == {(0, 0), (300 - 256, 256 - 300)}


@pytest.mark.parametrize("table", TABLES)
def test_both_adapters_offer_those_numbers_to_the_seat_whose_turn_it_is_and_to_no_other(table):
    tape, moves = script(table, seed=5, most=120)
    name, options = TABLES[table]
    zoo, spiel, encoding = Zoo(table, tape), Spiel(table, tape), encoding_for(name, **options)
    game = rinkside.new(name, seed=5, **options)
    for seat, action in moves:
        ways = {choice: numbers for numbers, choice in paths(decision_due(encoding, game))}
        for step, number in enumerate(ways[action]):
            expected = sorted({way[step] for way in ways.values() if way[:step] == ways[action][:step]})
            for other in game.seats:
                seen = zoo.env.observe(f"player_{other}")
                assert allowed(seen) == spiel.state.legal_actions(other) == (expected if other == seat else [])
            assert zoo.env.last()[0]["observation"].tolist() == spiel.state.observation_tensor(seat)
            assert zoo.numbers(action) == spiel.numbers(str(action)) == list(ways[action][step:])
            zoo.step(number)
            spiel.step(number)
        game.play(seat, action)
        assert zoo.env.view("player_0") == spiel.state.view(0) == game.view(0)


@pytest.mark.parametrize("driver", [Zoo, Spiel])
def test_asking_for_the_numbers_of_an_illegal_action_is_refused(driver):
    with pytest.raises(rinkside.IllegalAction, match="'take' is not among the actions that seat"):
        play(driver("duel-1v1", script("duel-1v1", 1, most=0)[0]), "take")


@pytest.mark.parametrize(
    ("name", "actions", "cells", "fingerprint"),
    [("duel", 571, 1159, "fb00e7ed3aa2"), ("icebreaker", 143, 843, "20df1c08ee21")],
)
def test_version_0_never_changes(name, actions, cells, fingerprint):
    """Trained agents depend on it. A new face or rink size in a built-in edition needs a version 1 too."""
    encoding = encoding_for(name)
    parts = [(name, part.shape, part.unit) for name, part in encoding.layout.parts.items()]
    meanings = repr((list(encoding.names), [str(thing) for thing in encoding.chances], parts))
    assert (len(set(encoding.names)), encoding.layout.size) == (actions, cells)
    assert hashlib.sha256(meanings.encode()).hexdigest()[:12] == fingerprint
