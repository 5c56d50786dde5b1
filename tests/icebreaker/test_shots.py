import pytest

from tests.icebreaker.position import AWAY, HOME, contest, draws, kinds, legal, play, position, winner

HOME_SHOOTS = (1, 13)
NORTH_SHOT, NORTH_SAVE, SOUTH_SHOT, SOUTH_SAVE = "2C", "3C", "2D", "3D"


def shot(shooter, goaltender, puck=HOME_SHOOTS):
    game = position(f"{shooter} JOKER1", f"{goaltender} JOKER2", puck=puck)
    return game, contest(game, shooter, goaltender)


def test_reaching_the_zone_makes_the_next_play_the_movers_shot():
    game = position("KS 8C", "9C 8D", puck=(2, 10))
    assert kinds(contest(game, "KS", "9C"))[-2:] == ["moved", "shot"]
    assert game.view(None).shooter == HOME
    assert game.view(HOME).landings(game.view(HOME).hand[0]) == ()


@pytest.mark.parametrize(("start", "lane"), [((0, 9), 0), ((5, 2), 5)])
def test_any_break_away_square_sends_the_puck_up_its_lane_for_a_shot(start, lane):
    game = position("KC 8C", "9C 8D", puck=start)
    assert kinds(contest(game, "KC", "9C"))[-2:] == ["broke_away", "shot"]
    assert game.view(None).puck == (lane, 13)


@pytest.mark.parametrize("rank", [*map(str, range(2, 11)), *"JQKA"])
def test_the_ten_of_clubs_scores_against_2_to_9(rank):
    assert ("goal" in kinds(shot("10C", f"{rank}H")[1])) == (rank in "23456789")


@pytest.mark.parametrize("rank", [*map(str, range(2, 11)), *"JQKA"])
def test_the_ten_of_diamonds_stops_2_to_10(rank):
    assert ("save" in kinds(shot(f"{rank}H", "10D")[1])) == (rank not in "JQKA")


def test_on_level_leads_the_shooter_trails_and_may_follow_up():
    game = position("9C 9H", "9D 8D", puck=HOME_SHOOTS)
    assert "goal" in kinds(play(game, "lead 9C", "lead 9D", "add 9H", "pass"))


def test_the_goaltender_need_only_draw_level():
    game = position("9C 9H 8C", "9D 9S", puck=HOME_SHOOTS)
    assert "save" in kinds(play(game, "lead 9C 9H", "lead 9D", "add 9S", "pass"))


def test_a_team_card_beats_three_aces():
    assert winner(shot(NORTH_SHOT, "AC AD AH")[1]) == HOME
    assert winner(shot("AC AD AH", SOUTH_SAVE)[1]) == AWAY


@pytest.mark.parametrize("card", [NORTH_SAVE, SOUTH_SHOT])
def test_the_crest_must_be_your_own_and_in_the_section_for_your_role(card):
    assert winner(shot(card, "4H")[1]) == AWAY


def test_a_crest_counts_only_on_a_shot():
    assert winner(shot(NORTH_SHOT, "4H", puck=(1, 6))[1]) == AWAY
    assert winner(shot(NORTH_SAVE, "4H", puck=(1, 6))[1]) == AWAY


def test_a_power_hand_beats_a_team_card():
    game = position("7H 8C 9C 10C JC", SOUTH_SAVE, puck=HOME_SHOOTS)
    assert winner(contest(game, "7H 8C 9C 10C JC", SOUTH_SAVE)) == HOME


def test_a_team_card_adds_nothing_to_a_power_hand():
    game = position("2C 3H 4H 5H 6H", "7D 8H 9H 10H JH", puck=HOME_SHOOTS)
    assert winner(contest(game, "2C 3H 4H 5H 6H", "7D 8H 9H 10H JH")) == AWAY


def test_with_two_team_cards_the_hands_are_compared_as_usual():
    assert winner(shot(NORTH_SHOT, SOUTH_SAVE)[1]) == AWAY
    assert winner(shot(f"2H {NORTH_SHOT}", SOUTH_SAVE)[1]) == HOME


def test_a_team_card_counts_when_it_is_added_and_when_it_is_covered():
    game = position(f"2H {NORTH_SHOT}", "AC AD 8D", puck=HOME_SHOOTS)
    assert winner(play(game, "lead 2H", "lead AC AD", f"add {NORTH_SHOT}", "pass")) == HOME
    assert winner(shot(f"2H {NORTH_SHOT}", "AC AD")[1]) == HOME


def test_a_goal_is_followed_by_a_refill_for_the_scorer_first_and_a_face_off_at_centre():
    game, events = shot("9C", "KC", puck=(1, 0))
    view = game.view(None)
    assert (view.score, view.circle, view.puck, view.shooter) == ((0, 1), (2, 6), None, None)
    assert draws(events) == [(AWAY, 4), (HOME, 4)]


@pytest.mark.parametrize(
    ("puck", "circle"), [((2, 13), (0, 11)), ((3, 13), (4, 11)), ((0, 0), (0, 1)), ((5, 0), (4, 1))]
)
def test_a_freeze_is_a_face_off_on_the_shots_side_and_the_shooter_fills_first(puck, circle):
    game, _ = shot("9C", "9D", puck)
    shooter = HOME if puck[1] else AWAY
    assert (game.to_act, legal(game)) == ((1 - shooter,), {"freeze", "outlet left", "outlet right"})
    assert draws(play(game, "freeze")) == [(shooter, 4), (1 - shooter, 4)]
    assert game.view(None).circle == circle


@pytest.mark.parametrize(
    ("puck", "side", "outlet"), [((1, 13), "left", (3, 12)), ((1, 13), "right", (2, 12)), ((1, 0), "left", (2, 1))]
)
def test_playing_the_puck_out_goes_on_with_no_refill_and_no_timeout(puck, side, outlet):
    game, _ = shot("9C", "9D", puck)
    assert kinds(play(game, f"outlet {side}")) == ["played_out"]
    assert (game.view(None).puck, legal(game)) == (outlet, {"lead JOKER1"})
