import pytest

from rinkside.icebreaker.rink import Square
from tests.icebreaker.position import (
    AWAY,
    BODY_CHECK,
    EDITION,
    GREAT_PASS,
    HOME,
    PENALTY,
    SCORING_CHANCE,
    TURNOVER,
    WHISTLE,
    contest,
    draws,
    kinds,
    legal,
    play,
    position,
)


def flip(coming, home="KC 8C", away="9C 8D", puck=(3, 7), **fields):
    """Home wins with the King of clubs, and moves one square ahead onto orange."""
    game = position(home, away, puck=puck, coming=coming, **fields)
    return game, contest(game, "KC", "9C")


def test_a_whistle_is_a_face_off_at_the_nearest_circle_and_the_card_is_discarded():
    game, events = flip(WHISTLE)
    view = game.view(None)
    assert (view.circle, draws(events), str(view.discards[-1])) == ((2, 6), [(HOME, 4), (AWAY, 4)], WHISTLE)


@pytest.mark.parametrize(
    ("square", "seat", "circle"),
    [((0, 9), HOME, (0, 11)), ((1, 4), HOME, (0, 1)), ((1, 4), AWAY, (0, 1)), ((2, 4), AWAY, (2, 6))],
)
def test_the_nearest_circle_is_by_straight_distance(square, seat, circle):
    assert EDITION.rink.nearest_circle(Square(*square), seat) == circle


@pytest.mark.parametrize(
    ("point", "home", "away"), [((1.5, 4), (0, 1), (2, 6)), ((2.5, 1), (0, 1), (4, 1))], ids=["own goal", "left"]
)
def test_a_tie_of_circles_goes_toward_the_flippers_own_goal_and_then_to_their_left(point, home, away):
    assert [EDITION.rink.nearest_circle(Square(*point), seat) for seat in (HOME, AWAY)] == [home, away]


def test_a_great_pass_moves_the_flipper_again_by_the_flipped_card():
    assert flip("4S")[0].view(None).puck == (3, 12)


def test_a_turnover_moves_the_opponent_by_the_flipped_card():
    view = flip(TURNOVER)[0].view(None)
    assert (view.puck, view.possession) == ((3, 7), AWAY)


def test_a_scoring_chance_is_a_break_away_for_the_flipper():
    view = flip(SCORING_CHANCE)[0].view(None)
    assert (view.puck, view.shooter) == ((3, 13), HOME)


def test_a_body_check_draws_one_card():
    assert draws(flip(BODY_CHECK)[1]) == [(HOME, 1)]


def test_a_body_check_draws_nothing_for_an_empty_hand_which_is_refilled_after_the_flip():
    events = flip(BODY_CHECK, home="KC")[1]
    assert (kinds(events)[-2:], events[-1].reason, events[-1].count) == (["flipped", "drew"], "line_change", 5)


def test_a_body_check_draws_nothing_in_the_final_stretch():
    assert draws(flip(BODY_CHECK, last_cards=True)[1]) == []


def test_a_flipped_card_is_discarded_after_a_body_checks_draw_so_it_misses_that_reshuffle():
    game, _ = flip(BODY_CHECK, pile=BODY_CHECK)
    assert [str(card) for card in game.view(None).discards] == [BODY_CHECK]


def test_a_flipped_card_is_discarded_before_a_refill_so_it_is_in_that_reshuffle():
    game, _ = flip(WHISTLE, pile=WHISTLE)
    assert EDITION.cards[WHISTLE] in game.view(None).reshuffled


def test_with_no_card_to_flip_the_discards_are_shuffled_first():
    events = flip(SCORING_CHANCE, pile="")[1]
    assert kinds(events)[kinds(events).index("moved") :][:3] == ["moved", "reshuffled", "flipped"]


def test_whoever_an_event_moves_onto_orange_flips_next():
    events = flip(f"{TURNOVER} {SCORING_CHANCE}", puck=(2, 4))[1]
    assert [event.seat for event in events if event.kind in ("flipped", "shot")] == [HOME, AWAY, AWAY]


def test_after_the_third_flip_of_a_play_orange_is_plain():
    deck = EDITION.content
    deck["cards"]["5D"] |= {"direction": "straight", "distance": 1}
    deck["cards"]["5H"] |= {"direction": "straight", "distance": 1}
    edition = type(EDITION).from_content(deck)
    game = position("KC 8C", "9C 8D", puck=(3, 7), coming=f"{GREAT_PASS} 5D 5H")
    game._state.pile = tuple(edition.cards[card.id] for card in game._state.pile)
    assert kinds(contest(game, "KC", "9C")).count("flipped") == 3
    assert EDITION.rink.kind(game.view(None).puck) == "orange"


def test_a_penalty_is_against_the_flipper_who_fills_up_to_four_for_a_face_off():
    view = flip(PENALTY)[0].view(None)
    assert (view.hand_sizes, view.short_handed, view.circle) == ((4, 5), (True, False), (2, 6))


def test_a_short_handed_player_gets_no_refill_at_a_stoppage():
    assert draws(flip(WHISTLE, short_handed=[True, False])[1]) == [(AWAY, 4)]


def test_a_second_penalty_starts_it_again():
    assert draws(flip(PENALTY, short_handed=[True, False])[1]) == [(HOME, 3), (AWAY, 4)]


def test_both_players_can_be_short_handed():
    view = flip(PENALTY, short_handed=[False, True])[0].view(None)
    assert (view.hand_sizes, view.short_handed) == ((4, 1), (True, True))


def test_a_body_checks_draw_is_no_refill():
    view = flip(BODY_CHECK, short_handed=[True, False])[0].view(None)
    assert (view.hand_sizes[HOME], view.short_handed[HOME]) == (2, True)


def test_laying_the_last_card_ends_a_penalty():
    game = position("KC", "9C 8D", puck=(1, 5), short_handed=[True, False])
    assert "penalty_over" in kinds(contest(game, "KC", "9C"))
    assert game.view(None).hand_sizes == (5, 1)


@pytest.mark.parametrize(("puck", "leads", "cards"), [((1, 0), ("9C", "KD"), 5), ((1, 13), ("KC", "9D"), 1)])
def test_only_the_opponents_goal_ends_a_penalty(puck, leads, cards):
    game = position("KC 9C", "KD 9D", puck=puck, short_handed=[True, False])
    contest(game, *leads)
    assert game.view(None).hand_sizes == (cards, 5)


def test_after_the_final_refill_a_penalty_costs_a_card_of_the_offenders_choice():
    game, _ = flip(PENALTY, home="KC 8C 7C", last_cards=True)
    assert (game.to_act, legal(game)) == ((HOME,), {"discard 7C", "discard 8C"})
    assert kinds(play(game, "discard 7C")) == ["discarded", "face_off"]
    assert game.view(None).hand_sizes == (1, 1)


def test_an_offender_with_no_card_left_discards_none():
    game, events = flip(PENALTY, home="KC", last_cards=True)
    assert (kinds(events)[-2:], game.to_act) == (["penalized", "face_off"], (AWAY,))


def test_giving_up_the_last_card_for_a_penalty_ends_an_earlier_one():
    game, _ = flip(PENALTY, last_cards=True, short_handed=[True, False])
    assert kinds(play(game, "discard 8C"))[:2] == ["discarded", "penalty_over"]


@pytest.mark.parametrize("card", [WHISTLE, PENALTY])
def test_a_stoppage_near_an_end_is_faced_off_there_and_allows_a_timeout(card):
    game, _ = flip(card, puck=(3, 10))
    assert game.view(None).circle == (4, 11)
    assert "timeout" in legal(game)


def test_a_body_check_whose_own_flip_begins_the_final_stretch_draws_nothing():
    events = flip(BODY_CHECK, pile="")[1]
    assert {event.reason for event in events if event.kind == "drew"} == {"final_refill"}
