from collections import Counter
from typing import get_args

import pytest

import rinkside
from rinkside.icebreaker.cards import IceEvent
from rinkside.icebreaker.rink import Square

EDITION = rinkside.new("icebreaker").view(None).edition
RINK = EDITION.rink
SQUARES = [Square(lane, row) for lane in range(RINK.lanes) for row in range(RINK.rows)]


def turned(square):
    return Square(RINK.lanes - 1 - square.lane, RINK.rows - 1 - square.row)


def test_the_deck_is_the_usual_52_cards_and_two_jokers_from_low_to_high():
    ids = [str(card) for card in EDITION.deck]
    assert (len(set(ids)), ids[0], ids[34], ids[-3:]) == (54, "2C", "10H", ["AS", "JOKER1", "JOKER2"])
    assert list(EDITION.deck) == sorted(EDITION.deck)


def test_every_card_has_its_own_line_of_commentary_and_every_event_is_on_a_card():
    assert len({card.commentary for card in EDITION.deck}) == 54
    assert {card.event for card in EDITION.deck} == set(get_args(IceEvent))


def test_the_rink_is_the_same_from_both_ends():
    assert all(RINK.kind(square) == RINK.kind(turned(square)) for square in SQUARES)
    assert {turned(Square(circle.lane + 1, circle.row + 1)) for circle in RINK.circles} == set(RINK.circles)
    assert tuple(map(turned, RINK.outlets[0])) == RINK.outlets[1]


def test_the_rink_has_two_zones_four_break_away_squares_and_five_circles():
    assert {square.row for square in SQUARES if RINK.kind(square) == "zone"} == {0, RINK.rows - 1}
    assert Counter(map(RINK.kind, SQUARES))["breakaway"] == 4
    assert len(RINK.circles) == 5
    assert RINK.centre in RINK.circles


def test_each_of_the_32_clubs_has_one_shot_and_one_goaltending_card_with_the_same_total():
    totals = set()
    for club in EDITION.clubs:
        (shot,) = (card for card in EDITION.deck if card.shot == club)
        (goaltending,) = (card for card in EDITION.deck if card.goaltending == club)
        totals.add(shot.rank + goaltending.rank)
    assert (len(EDITION.clubs), len(totals)) == (32, 1)


def test_a_club_is_named_in_any_case_and_with_or_without_its_accents():
    assert rinkside.new("icebreaker", home="St Louis", away="MONTRÉAL").view(0).clubs == ("st-louis", "montreal")


def test_a_player_who_names_no_club_gets_a_free_one():
    assert rinkside.new("icebreaker", away="Minnesota").view(0).clubs == ("toronto", "minnesota")


@pytest.mark.parametrize(
    ("home", "cause"), [("boston", "both Boston"), ("Bostn", "Did you mean 'Boston'"), ("All-Star", "no club")]
)
def test_the_clubs_are_two_different_ones_of_the_edition(home, cause):
    with pytest.raises(ValueError, match=cause):
        rinkside.new("icebreaker", home=home, away="Boston")
