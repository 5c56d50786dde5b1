import pytest

import rinkside
from tests.icebreaker.position import AWAY, HOME, contest, kinds, legal, position, refused

DEAL = "4H 5H 6H KH AH   7D 8D 9D 10D JD"
SHOTS = {
    (AWAY, True): ("4H", "7D"),
    (AWAY, False): ("KH", "7D"),
    (HOME, True): ("AH", "8D"),
    (HOME, False): ("5H", "8D"),
}


def end_of(stage, period, coming=""):
    game = position("KC", "9C", puck=(1, 5), last_cards=True, stage=stage, period=period, score=(2, 2), coming=coming)
    contest(game, "KC", "9C")
    return game


def shootout(results):
    """Take the shots in turn, away first: G scores and - is saved."""
    game = end_of("overtime", 4, f"{DEAL} " * 20)
    for result in results.replace(" ", ""):
        assert game.outcome is None
        contest(game, *SHOTS[game.view(None).shooter, result == "G"])
    return game


def test_a_level_game_goes_to_overtime_with_a_pile_of_16():
    view = end_of("regulation", 3).view(None)
    assert (view.stage, view.period, view.hand_sizes, view.pile_size) == ("overtime", 4, (5, 5), 16)


def test_the_first_goal_ends_overtime():
    game = position("KC 8C", "9C 8D", puck=(1, 13), stage="overtime", period=4)
    contest(game, "KC", "9C")
    assert game.outcome == rinkside.Outcome((HOME,), (1, 0), "overtime")


def test_the_cards_cut_away_stay_out_of_the_reshuffle():
    game = position("KC", "9C 8D", puck=(1, 5), stage="overtime", period=4, pile_size=16)
    state = game._state
    state.discards, state.pile, state.pile_size = state.pile[:23], state.pile[23:], 0
    events = contest(game, "KC", "9C")
    assert [event.count for event in events if event.kind == "reshuffled"] == [25]
    assert game.view(None).last_cards


def test_in_a_shootout_away_shoots_and_then_home_from_the_same_hands_with_no_choice_after_a_save():
    game = shootout("")
    assert (game.view(None).shooter, game.view(None).hand_sizes) == (AWAY, (5, 5))
    assert kinds(contest(game, "KH", "7D"))[-2:] == ["save", "shot"]
    assert (game.view(None).shooter, game.view(None).hand_sizes) == (HOME, (4, 4))
    assert kinds(contest(game, "AH", "8D"))[-3:] == ["shootout_goal", "shootout_round", "shot"]
    assert (game.view(None).score, game.view(None).hand_sizes) == ((2, 2), (5, 5))


def test_a_shootout_has_no_power_hands_and_no_timeouts():
    game = shootout("")
    assert legal(game, AWAY) == {f"lead {card}" for card in DEAL.split()[5:]}
    game.play(HOME, "lead 4H")
    assert refused(game, "lead 7D 8D 9D 10D JD").kind == "no_power_in_shootout"


@pytest.mark.parametrize(
    ("results", "winner"),
    [("G- G-", AWAY), ("-G -- -", HOME), ("G- GG G", AWAY), ("GG -- -G", HOME), ("-- -- -- GG G-", AWAY)],
)
def test_a_shootout_ends_as_soon_as_one_side_cannot_be_caught_and_gives_one_goal(results, winner):
    assert shootout(results).outcome == rinkside.Outcome((winner,), (3 - winner, 2 + winner), "shootout")


def test_after_20_level_rounds_the_game_is_a_draw():
    assert shootout("GG --" * 10).outcome == rinkside.Outcome((), (2, 2), "shootout")
