import pytest

import rinkside
from tests.duel.position import LAST_PIECE, LONE_UL, MISFIT, any_turn, ids, legal, play, position, refused

FITS = "player-LL/Puck-UR"


def turn_order(turns, **options):
    game = rinkside.new("duel", seed=2, **options)
    return [any_turn(game) for _ in range(turns)]


def test_three_against_one_goes_c1_u1_c2_u1_c3_u1():
    assert turn_order(7, canada=3, usa=1, first=0) == [0, 3, 1, 3, 2, 3, 0]


def test_the_named_seat_starts_and_the_other_team_begins_with_its_first_player():
    assert turn_order(6, canada=2, usa=3, first=3) == [3, 0, 4, 1, 2, 0]


def test_with_no_seat_named_any_may_be_drawn_to_start():
    assert {rinkside.new("duel", seed=seed, canada=3).to_act[0] for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"canada": 0}, "canada must be"), ({"canada": 4, "usa": 5}, "8 at most"), ({"first": 2}, "first must be")],
)
def test_each_team_has_a_player_and_the_table_at_most_eight(options, cause):
    with pytest.raises(ValueError, match=cause):
        rinkside.new("duel", **options)


def test_a_round_begins_with_four_cards_each_and_no_discard():
    view = rinkside.new("duel", seed=1, canada=2, usa=2).view(0)
    assert (view.hand_sizes, view.pile_size, view.discards, len(view.round_cards)) == ((4, 4, 4, 4), 44, (), 6)


def test_a_turn_is_one_draw_and_then_one_play():
    game = position({0: FITS}, {0: LONE_UL}, phase="draw")
    assert refused(game, f"lay {FITS} 0:1,0").kind == "draw_first"
    play(game, "draw")
    assert refused(game, "draw").kind == "play_now"
    play(game, f"lay {FITS} 0:1,0")
    assert (game.to_act, game.view(0).hand_sizes[0]) == ((1,), 1)


def test_the_top_discard_may_be_taken_if_it_is_an_item():
    game = position({}, phase="draw", discards=f"penalty-usa {MISFIT}")
    assert legal(game) == {"draw", "take"}
    play(game, "take")
    assert [str(card) for card in game.view(0).hand] == [ids(MISFIT)]


@pytest.mark.parametrize("top", ["penalty-usa", "swipe-can-puck"])
def test_a_penalty_or_a_swipe_is_never_taken_from_the_discards(top):
    assert refused(position({}, phase="draw", discards=f"{MISFIT} {top}"), "take").kind == "take_items_only"


def test_with_no_item_to_lay_any_card_may_be_discarded():
    hand = f"{MISFIT} swipe-usa-puck penalty-usa penalty-canada"
    discards = {f"discard {card}" for card in ids(hand).split()}
    assert legal(position({0: hand}, {0: LONE_UL})) == discards | {"penalty penalty-usa"}


def test_the_card_just_taken_may_go_straight_back():
    game = position({}, {0: LONE_UL}, phase="draw", discards=MISFIT)
    assert play(game, "take", f"discard {MISFIT}")[:2] == ["took", "discarded"]


def test_with_an_item_to_lay_only_a_penalty_against_your_own_team_may_be_discarded():
    game = position({0: f"{FITS} {MISFIT} swipe-usa-puck penalty-usa penalty-canada"}, {0: LONE_UL})
    assert {text for text in legal(game) if text.startswith("discard")} == {"discard penalty-canada"}
    assert "try USA Player / Canada Puck" in str(refused(game, f"discard {MISFIT}"))


def test_an_item_that_fits_only_a_teammates_area_must_be_laid_too():
    game = position({0: FITS}, {0: "Jersey-LL\npuck-UR", 1: LONE_UL}, options={"canada": 2})
    assert legal(game) == {ids(f"lay {FITS} 1:1,0")}


def test_free_discard_allows_any_discard():
    game = position({0: f"{FITS} {MISFIT}"}, {0: LONE_UL}, options={"free_discard": True})
    assert legal(game) >= {ids(f"discard {FITS}"), ids(f"discard {MISFIT}")}


def test_a_penalty_needs_no_start_card_and_gives_your_team_the_next_turn():
    game = position({0: "penalty-usa", 1: MISFIT})
    play(game, "penalty penalty-usa")
    assert game.to_act == (0,)
    assert str(game.view(None).discards[-1]) == "penalty-usa"


def test_the_penalized_player_loses_that_turn_and_both_rotations_move_on():
    game = position({0: "penalty-usa"} | dict.fromkeys((1, 2, 3), MISFIT), options={"canada": 2, "usa": 2})
    play(game, "penalty penalty-usa")
    assert [any_turn(game) for _ in range(4)] == [1, 3, 0, 2]


def test_a_penalty_against_your_own_team_can_only_be_discarded_which_uses_the_turn():
    game = position({0: "penalty-canada"})
    assert refused(game, "penalty penalty-canada").kind == "own_penalty"
    play(game, "discard penalty-canada")
    assert game.to_act == (1,)


def test_an_empty_pile_is_made_anew_from_all_discards_but_the_top_one():
    game = position({0: MISFIT}, {0: LONE_UL}, pile="", discards=f"penalty-usa {LAST_PIECE}")
    assert play(game, f"discard {MISFIT}") == ["discarded", "reshuffled"]
    view = game.view(1)
    assert (view.pile_size, [str(card) for card in view.discards]) == (2, [ids(MISFIT)])


def test_a_lone_item_discard_must_be_taken():
    game = position({0: MISFIT}, {0: LONE_UL}, pile="")
    play(game, f"discard {MISFIT}")
    assert legal(game) == {"take"}
    assert refused(game, "draw").kind == "pile_empty"


def test_with_nothing_to_draw_the_draw_is_skipped():
    game = position({0: "penalty-canada", 1: MISFIT}, pile="")
    play(game, "discard penalty-canada")
    assert legal(game) == {ids(f"lay {MISFIT} 1:0,0")}


def test_with_nothing_to_draw_or_play_the_turn_passes_and_counts():
    game = position({0: f"penalty-canada {MISFIT}"}, pile="")
    assert play(game, "discard penalty-canada") == ["discarded", "passed"]
    assert (game.to_act, game.view(0).turns) == ((0,), 2)
