import pytest

import rinkside
from tests.icebreaker.position import (
    AWAY,
    BODY_CHECK,
    HOME,
    PENALTY,
    contest,
    draws,
    kinds,
    legal,
    play,
    position,
    refused,
)

OPEN_ICE = (1, 5)


def last_play(**fields):
    game = position("KC", "9C", **{"puck": OPEN_ICE, "last_cards": True} | fields)
    return game, contest(game, "KC", "9C")


def test_a_period_begins_with_five_cards_each_and_a_face_off_at_centre():
    view = rinkside.new("icebreaker", seed=1).view(None)
    assert (view.hand_sizes, view.pile_size, view.circle, view.period) == ((5, 5), 44, view.edition.rink.centre, 1)


def test_only_a_player_who_is_out_of_cards_fills_up_in_open_play():
    assert draws(contest(position("KC 8C", "9C", puck=OPEN_ICE), "KC", "9C")) == [(AWAY, 5)]


@pytest.mark.parametrize(("away", "first"), [("AC", AWAY), ("9C", HOME), ("KD", HOME)])
def test_the_last_plays_winner_fills_first_or_home_if_nobody_won(away, first):
    game = position("KC", away, puck=OPEN_ICE, last_winner=AWAY)
    assert draws(contest(game, "KC", away)) == [(first, 5), (1 - first, 5)]


def test_an_empty_pile_is_reshuffled_only_when_a_card_is_needed():
    game = position("KC", "9C 8D", puck=OPEN_ICE, pile="2H 3H 4H 5H 6H")
    contest(game, "KC", "9C")
    assert (game.view(None).pile_size, game.view(None).final_stretch) == (0, False)


def test_a_refill_goes_on_from_the_new_pile_and_then_both_get_the_final_refill():
    game = position("KC", "9C 8D", puck=OPEN_ICE, pile="2H 3H")
    events = contest(game, "KC", "9C")
    view = game.view(HOME)
    assert (draws(events), events[-1].reason) == ([(HOME, 5), (AWAY, 4)], "final_refill")
    assert {"2H", "3H"} <= set(map(str, view.hand))
    assert (view.last_cards, view.discards, view.pile_size) == (True, (), 44)


def test_the_final_refill_brings_a_short_handed_player_up_to_four():
    game = position("KC", "9C 8D", puck=OPEN_ICE, pile="", short_handed=[False, True])
    contest(game, "KC", "9C")
    assert game.view(None).hand_sizes == (5, 4)


def test_a_penalty_whose_flip_begins_the_final_stretch_costs_the_fifth_card_of_the_final_refill():
    game = position("KC 8C", "9C 8D", puck=(3, 7), pile="", coming=PENALTY)
    contest(game, "KC", "9C")
    assert (game.view(None).hand_sizes, game.view(None).phase) == ((4, 5), "lead")


def test_after_the_final_refill_not_even_a_goal_brings_cards():
    game = position("KC 8C", "9C 8D", puck=(1, 13), last_cards=True)
    assert draws(contest(game, "KC", "9C")) == []


def test_a_player_who_is_out_of_cards_is_not_asked_and_leads_the_top_of_the_pile():
    game = position("KC", "9C 8D 7D", puck=OPEN_ICE, last_cards=True, coming="AC")
    contest(game, "KC", "9C")
    assert (game.to_act, game.view(None).pile_size) == ((AWAY,), 50)
    assert str(contest(game, "8D")[0]) == "Home leads AC off the pile, and Away leads 8D."
    assert game.view(None).puck == (1, 7)


def test_the_period_ends_when_both_are_out_of_cards_and_its_penalties_with_it():
    game, events = last_play(puck=(3, 7), coming=PENALTY)
    view = game.view(None)
    assert kinds(events)[2:] == ["moved", "flipped", "penalized", "period_ended", "period_began", "face_off"]
    assert (view.period, view.hand_sizes, view.pile_size, view.short_handed) == (2, (5, 5), 44, (False, False))
    assert not view.final_stretch


def test_the_period_ends_even_if_the_next_lead_would_be_a_shot():
    game, events = last_play(puck=(2, 12))
    assert "shot" not in kinds(events)
    assert (game.view(None).period, game.view(None).shooter) == (2, None)


def test_a_goaltender_who_saves_with_the_last_cards_has_nothing_to_choose():
    game = position("9C", "KC", puck=(1, 13), last_cards=True)
    assert kinds(contest(game, "9C", "KC"))[2:4] == ["save", "period_ended"]


@pytest.mark.parametrize(("period", "options"), [(3, {}), (1, {"periods": 1})])
def test_the_most_goals_after_the_last_period_wins(period, options):
    game, _ = last_play(period=period, options=options, score=(1, 2))
    assert game.outcome == rinkside.Outcome((AWAY,), (1, 2), "regulation")


def test_without_overtime_a_level_game_is_a_draw():
    assert last_play(period=3, options={"overtime": False})[0].outcome == rinkside.Outcome((), (0, 0), "regulation")


def test_a_timeout_swaps_up_to_two_cards_face_up_one_at_a_time():
    game = position("2H 3H 9C", "KC", coming="AS AH")
    assert str(play(game, "timeout", "discard 2H")[1]) == "Home discards 2H."
    assert legal(game) == {"discard 3H", "discard 9C", "discard AS", "pass"}
    play(game, "discard AS")
    assert ([str(card) for card in game.view(HOME).hand], game.to_act) == (["3H", "9C", "AH"], (0, 1))


def test_a_timeout_is_spent_even_with_no_swap_and_the_opponent_may_call_theirs():
    game = position("9C", "KC")
    play(game, "timeout", "pass")
    assert refused(game, "timeout").kind == "timeout_used"
    assert "timeout" in legal(game, AWAY)


def test_a_timeout_is_one_a_game_and_not_one_a_period():
    game, _ = last_play(timeouts=[False, True])
    assert ["timeout" in legal(game, seat) for seat in (HOME, AWAY)] == [False, True]


def test_no_timeout_is_called_in_open_play_or_after_level_leads():
    assert refused(position("9C", "KC", puck=OPEN_ICE), "timeout").kind == "timeout_not_now"
    game = position("9C 8C", "9D 8D")
    contest(game, "9C", "9D")
    assert refused(game, "timeout").kind == "timeout_not_now"


def test_a_timeout_sends_the_opponents_face_down_lead_back():
    game = position("9C 8C", "KC")
    play(game, "lead 9C", "timeout", "pass")
    assert (game.to_act, game.view(HOME).face_down, len(game.view(HOME).hand)) == ((0, 1), (), 2)


def test_a_timeout_draws_after_the_final_refill_and_does_not_end_a_penalty():
    game = position("9C", "KC", last_cards=True, short_handed=[True, False])
    assert draws(play(game, "timeout", "discard 9C", "pass")) == [(HOME, 1)]
    assert game.view(None).short_handed == (True, False)


def test_the_last_plays_winner_is_first_in_the_final_refill_too():
    game = position("9C 8C", "KC 8D", puck=(3, 10), pile="", coming=BODY_CHECK)
    assert draws(contest(game, "9C", "KC")) == [(AWAY, 4), (HOME, 4)]


def test_a_second_reshuffle_begins_nothing_and_brings_no_refill():
    game = position("KC 8C", "9C 8D", puck=(3, 7), pile="", coming=BODY_CHECK, last_cards=True)
    events = contest(game, "KC", "9C")
    assert ([event.final_stretch for event in events if event.kind == "reshuffled"], draws(events)) == ([False], [])
