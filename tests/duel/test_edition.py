from collections import Counter

import rinkside

EDITION = rinkside.new("duel").view(None).edition
ITEM_CARDS = [card for card in EDITION.deck if card.kind == "item"]


def test_there_are_48_items_6_penalties_6_swipes_and_7_round_cards():
    assert Counter(card.kind for card in EDITION.deck) == {"item": 48, "penalty": 6, "swipe": 6}
    assert len(EDITION.rounds) == 7


def test_every_item_card_shows_one_quarter_from_each_nation_and_they_are_diagonal():
    assert all(card.top.item.team != card.bottom.item.team for card in ITEM_CARDS)
    assert {(card.top.corner, card.bottom.corner) for card in ITEM_CARDS} == {("LL", "UR"), ("LR", "UL")}


def test_there_are_four_copies_of_every_quarter():
    quarters = Counter(quarter for card in ITEM_CARDS for quarter in (card.top, card.bottom))
    assert len(quarters) == 24
    assert set(quarters.values()) == {4}


def test_each_shape_has_all_nine_pairings_and_the_like_ones_twice():
    copies = Counter(ITEM_CARDS)
    assert len(copies) == 4 * 9
    assert all(count == 1 + (card.top.item.name == card.bottom.item.name) for card, count in copies.items())


def test_there_is_a_swipe_for_each_item_and_three_penalties_against_each_team():
    assert sorted(card.item.id for card in EDITION.deck if card.kind == "swipe") == sorted(EDITION.items)
    assert Counter(card.against for card in EDITION.deck if card.kind == "penalty") == {0: 3, 1: 3}


def test_the_two_nations_cards_mirror_each_other():
    swap = {"can": "usa", "canada": "usa"}

    def mirrored(card):
        other = "canada" if card.kind == "penalty" else "can"
        return "-".join(other if word == "usa" else swap.get(word, word) for word in card.id.split("-"))

    assert Counter(map(mirrored, EDITION.deck)) == Counter(map(str, EDITION.deck))


def test_the_round_cards_are_three_even_ones_and_two_power_plays_for_each_nation():
    goals = [tuple("+".join(item.name for item in goal) for goal in card.goals) for card in EDITION.rounds.values()]
    power_plays = [("Puck+Player", "Jersey"), ("Puck+Player+Jersey", "Puck")]
    even = [(name, name) for name in ("Puck", "Player", "Jersey")]
    assert sorted(goals) == sorted(even + power_plays + [goal[::-1] for goal in power_plays])
    assert all(item.team == team for card in EDITION.rounds.values() for team in (0, 1) for item in card.goals[team])
