from tests.duel.position import CANADA_NEEDS_LR, LONE_UL, MISFIT, ids, legal, play, position, refused

ROW_OF_THREE = """
    puck-LR    player-LL  player-LR
    Puck-UL    Puck-UR    Jersey-UL
"""
LONE_UR = """
    player-LL
    Puck-UR
"""


def swipes(game):
    return {text for text in legal(game) if text.startswith("swipe")}


def test_a_swipe_moves_an_opponents_card_to_your_area_and_is_discarded():
    game = position({0: "swipe-can-puck"}, {0: LONE_UL, 1: ROW_OF_THREE})
    play(game, "swipe swipe-can-puck 1:1,0 0:1,0")
    view = game.view(None)
    assert str(view.areas[0][1, 0]) == ids("player-LL/Puck-UR")
    assert sorted(view.areas[1]) == [(0, 0), (2, 0)]
    assert (str(view.discards[-1]), game.to_act) == ("swipe-can-puck", (1,))


def test_either_half_of_the_card_may_show_the_named_item_whatever_its_nation():
    game = position({0: "swipe-can-puck swipe-usa-player swipe-usa-jersey"}, {0: LONE_UL, 1: LONE_UR})
    assert swipes(game) == {"swipe swipe-can-puck 1:0,0 0:1,0", "swipe swipe-usa-player 1:0,0 0:1,0"}
    assert refused(game, "swipe swipe-usa-jersey 1:0,0 0:1,0").kind == "swipe_item"


def test_a_swipe_is_legal_only_if_the_card_connects():
    game = position({0: "swipe-can-player"}, {0: LONE_UL, 1: MISFIT.replace("/", "\n")})
    assert legal(game) == {"discard swipe-can-player"}


def test_a_swipe_is_never_compulsory():
    assert "discard swipe-can-puck" in legal(position({0: "swipe-can-puck"}, {0: LONE_UL, 1: LONE_UR}))


def test_a_card_in_a_hand_cannot_be_swiped():
    game = position({0: "swipe-can-puck", 1: "player-LL/Puck-UR"}, {0: LONE_UL})
    assert refused(game, "swipe swipe-can-puck 1:0,0 0:1,0").kind == "swipe_nothing"


def test_a_teammates_card_cannot_be_swiped():
    game = position({0: "swipe-can-puck"}, {0: LONE_UL, 1: LONE_UR}, options={"canada": 2})
    assert refused(game, "swipe swipe-can-puck 1:0,0 0:1,0").kind == "swipe_opponents"


def test_no_swipe_is_played_before_your_start_card():
    game = position({0: "swipe-can-puck"}, {1: LONE_UL, 2: LONE_UR}, options={"canada": 2})
    assert refused(game, "swipe swipe-can-puck 2:0,0 1:1,0").kind == "start_first"


def test_a_swiped_card_is_never_a_start_card():
    game = position({0: "swipe-can-puck"}, {0: "", 1: LONE_UR})
    assert refused(game, "swipe swipe-can-puck 1:0,0 0:0,0").kind == "swipe_start"


def test_both_parts_of_a_split_area_can_be_built_on():
    hands = {0: "swipe-can-puck", 1: "Puck-LL/puck-UR Jersey-LL/jersey-UR"}
    game = position(hands, {0: LONE_UL, 1: ROW_OF_THREE}, pile="penalty-usa")
    play(game, "swipe swipe-can-puck 1:1,0 0:1,0", "draw")
    assert legal(game) >= {ids("lay Puck-LL/puck-UR 1:0,1"), ids("lay Jersey-LL/jersey-UR 1:2,1")}


def test_an_emptied_area_takes_a_new_start_card_and_its_owner_may_still_help():
    hands = {0: "swipe-can-puck", 1: "Puck-LL/puck-UR"}
    areas = {0: LONE_UL, 1: LONE_UR, 2: "player-LR\nPuck-UL"}
    game = position(hands, areas, pile="penalty-usa", options={"usa": 2})
    play(game, "swipe swipe-can-puck 1:0,0 0:1,0", "draw")
    assert legal(game) >= {ids("lay Puck-LL/puck-UR 1:0,0"), ids("lay Puck-LL/puck-UR 2:0,1")}


def test_a_swipe_onto_a_teammates_area_can_win_the_round():
    areas = {0: "Player-LL\nplayer-UR", 1: CANADA_NEEDS_LR, 2: "Puck-LR\npuck-UL"}
    game = position({0: "swipe-usa-puck"}, areas, options={"canada": 2})
    assert play(game, "swipe swipe-usa-puck 2:0,0 1:1,1")[:2] == ["swiped", "round_won"]
