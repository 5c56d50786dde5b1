import random
from itertools import combinations

import pytest

import rinkside
from rinkside.bots.coach import hint
from rinkside.bots.icebreaker.holding import Holding
from rinkside.icebreaker.hands import strength
from tests.duel import position as duel
from tests.duel.position import CANADA_NEEDS_LR, LAST_PIECE, LONE_UL, MISFIT, ids
from tests.icebreaker import position as ice

USA_BEGUN = """
    Jersey-LL
    jersey-UR
"""


@pytest.fixture(params=["pro", "allstar", "hint"])
def choice(request):
    """The text of the move that a strong player makes for the first seat to act."""
    choose = (lambda view: hint(view).action) if request.param == "hint" else rinkside.bot(request.param, seed=1)
    return lambda game: str(choose(game.view(game.to_act[0])))


def test_the_last_piece_is_laid_where_it_wins(choice):
    game = duel.position({0: f"{LAST_PIECE} penalty-usa Puck-LL/puck-UR"}, {0: CANADA_NEEDS_LR})
    assert "round_won" in duel.play(game, choice(game))


def test_the_last_piece_is_laid_for_a_teammate(choice):
    game = duel.position({0: f"{LAST_PIECE} penalty-usa"}, {0: LONE_UL, 1: CANADA_NEEDS_LR}, options={"canada": 2})
    assert "round_won" in duel.play(game, choice(game))


def test_a_winning_discard_is_taken(choice):
    assert choice(duel.position({0: MISFIT}, {0: CANADA_NEEDS_LR}, phase="draw", discards=LAST_PIECE)) == "take"


def test_the_last_piece_is_swiped(choice):
    game = duel.position({0: "swipe-can-puck penalty-usa"}, {0: CANADA_NEEDS_LR, 1: "Puck-LR\nplayer-UL"})
    assert "round_won" in duel.play(game, choice(game))


@pytest.mark.parametrize("other", ["Player-LL/player-UR", "swipe-can-jersey", "Player-LR/puck-UL"])
def test_the_opponent_is_not_handed_a_winning_discard(choice, other):
    game = duel.position({1: f"{LAST_PIECE} {other}"}, {0: CANADA_NEEDS_LR, 1: USA_BEGUN}, seat=1)
    assert f"discard {ids(LAST_PIECE)}" in duel.legal(game)
    assert choice(game) == f"discard {ids(other)}"


def test_a_swipe_breaks_a_picture_whose_last_piece_was_seen_to_be_taken(choice):
    hands = {0: LAST_PIECE, 1: f"swipe-can-puck {MISFIT}"}
    game = duel.position(hands, {0: CANADA_NEEDS_LR, 1: "Player-LL\njersey-UR"}, seat=1)
    game._state.taken[0] = game.view(0).hand
    duel.play(game, choice(game))
    assert game.view(None).progress(0) == 2


def test_a_power_hand_is_led(choice):
    assert choice(ice.position("4H 7H 9H JH KH", "AS", puck=(2, 7))) == "lead KH JH 9H 7H 4H"


def test_a_shot_is_taken_with_the_team_card(choice):
    assert choice(ice.position("2C 9H QS", "AS KD 4H", puck=(2, 13))) == "lead 2C"


@pytest.mark.parametrize("puck", [(2, 13), (2, 0)])
def test_a_follow_up_that_decides_a_shot_is_made(choice, puck):
    game = ice.position("9S 9H 4D", "KD", puck=puck)
    ice.play(game, "lead 9S", "lead KD")
    assert choice(game) == "add 9H"


def test_a_face_off_is_started_on_the_side_that_breaks_away(choice):
    game = ice.position("JOKER1 4C", "5C 7C", circle=ice.Square(0, 1))
    ice.contest(game, "JOKER1", "5C")
    assert choice(game) == "start left"


def test_the_best_card_is_kept_for_the_shot(choice):
    assert choice(ice.position("JOKER1 8C 7H", "AS KD 4H", puck=(2, 6))) != "lead JOKER1"


def test_allstar_calls_its_timeout_to_draw_to_a_power_hand():
    game, bot = ice.position("4H 5H 6H 7H KS", "AS KD 4C 9C 8D"), rinkside.bot("allstar", seed=1)
    assert str(bot(game.view(0))) == "timeout"
    game.play(0, "timeout")
    assert str(bot(game.view(0))) == "discard KS"


def test_allstar_mixes_its_leads():
    views = [rinkside.new("icebreaker", seed=seed).view(0) for seed in range(8)]
    assert any(len({rinkside.bot("allstar", seed, think=0.5)(view) for seed in range(6)}) > 1 for view in views)


@pytest.mark.parametrize("kept", ["4H 7H 9H JH", "5C 6D 7H 8S", "JC QD AH", "9S 9H 4D 4C", "9S 9H 9D", "9S 9H 9D 9C"])
def test_the_chance_of_drawing_a_power_hand_is_counted_exactly(kept):
    cards = ice.cards(kept)
    unseen = random.Random(1).sample([card for card in ice.EDITION.deck if card not in cards], 40)
    draws = [strength(cards + drawn) is not None for drawn in combinations(unseen, 5 - len(cards))]
    assert Holding(cards, "north", unseen, {}).power_chance == pytest.approx(sum(draws) / len(draws))
