import random

import pytest

import rinkside
from tests.duel.position import CANADA_NEEDS_LR, LAST_PIECE, LONE_UL, MISFIT, any_turn, play, position

FINISH = f"lay {LAST_PIECE} 0:1,1"


def one_card_short(**fields):
    return position({0: LAST_PIECE}, {0: CANADA_NEEDS_LR}, **fields)


def stuck(**fields):
    game = position({0: MISFIT}, {0: LONE_UL}, **fields)
    return game, play(game, f"discard {MISFIT}")


def test_four_joined_quarters_of_your_goal_win_the_round_and_the_next_is_dealt():
    game = one_card_short()
    assert play(game, FINISH) == ["laid", "round_won", "round_began"]
    view = game.view(0)
    assert (view.score, view.round, view.hand_sizes, view.pile_size, view.discards) == ((1, 0), 2, (4, 4), 52, ())
    assert not any(view.areas)
    assert view.started == ()


@pytest.mark.parametrize("goal", ["can-power-play", "can-five-on-three"])
def test_on_a_power_play_any_of_the_teams_items_wins(goal):
    assert "round_won" in play(one_card_short(goal=goal), FINISH)


def test_finishing_an_item_that_is_not_the_goal_does_nothing():
    game = one_card_short(goal="jerseys")
    assert (play(game, FINISH), game.to_act) == (["laid"], (1,))


def test_finishing_the_opponents_goal_does_nothing():
    game = position({1: LAST_PIECE}, {1: CANADA_NEEDS_LR}, seat=1)
    assert play(game, f"lay {LAST_PIECE} 1:1,1") == ["laid"]


def test_the_player_who_would_have_been_next_starts_and_both_rotations_carry_on():
    game = one_card_short(options={"canada": 2, "usa": 2}, next_players=[1, 3])
    play(game, FINISH)
    assert [any_turn(game) for _ in range(4)] == [3, 1, 2, 0]


@pytest.mark.parametrize(("score", "options"), [((3, 3), {}), ((1, 0), {"goals": 2})])
def test_the_first_team_with_enough_round_cards_wins(score, options):
    game = one_card_short(score=score, options=options | {"canada": 2})
    play(game, FINISH)
    assert game.outcome == rinkside.Outcome((0, 1), (score[0] + 1, score[1]), "goals")


def test_three_round_cards_are_not_yet_a_win():
    game = one_card_short(score=(2, 0))
    play(game, FINISH)
    assert game.outcome is None


def test_no_round_card_comes_up_twice():
    game, rng = rinkside.new("duel", seed=5), random.Random(5)
    while game.to_act:
        game.play(game.to_act[0], rng.choice(game.legal_actions(game.to_act[0])))
    cards = [event.card for event in game.view(None).events if event.kind == "round_won"]
    assert len(set(cards)) == len(cards) >= 4


@pytest.mark.parametrize("count", [{"idle_turns": 38}, {"turns": 498}])
def test_a_round_lives_until_its_last_turn(count):
    assert stuck(**count)[1] == ["discarded"]


@pytest.mark.parametrize("count", [{"idle_turns": 39}, {"turns": 499}])
def test_a_dead_round_is_dealt_again_under_the_same_round_card(count):
    game, kinds = stuck(**count)
    view = game.view(None)
    assert kinds == ["discarded", "dead_round", "round_began"]
    assert (str(view.round_card), view.round, view.to_act, view.turns, view.idle_turns) == ("pucks", 1, (1,), 0, 0)


def test_laying_a_card_starts_the_count_of_idle_turns_again():
    game = one_card_short(goal="jerseys", idle_turns=39)
    assert (play(game, FINISH), game.view(0).idle_turns) == (["laid"], 0)


def test_a_skipped_turn_does_not_count():
    game = position({0: "penalty-usa"}, idle_turns=38)
    assert (play(game, "penalty penalty-usa"), game.view(0).idle_turns) == (["penalized"], 39)


def test_a_win_on_the_last_turn_stands():
    assert "round_won" in play(one_card_short(turns=499), FINISH)


@pytest.mark.parametrize(("score", "winners"), [((1, 2), (1,)), ((2, 2), ())])
def test_the_fifth_dead_round_ends_the_game_as_it_stands(score, winners):
    assert stuck(idle_turns=39, dead_rounds=3, score=score)[0].outcome is None
    assert stuck(idle_turns=39, dead_rounds=4, score=score)[0].outcome == rinkside.Outcome(
        winners, score, "dead_rounds"
    )
