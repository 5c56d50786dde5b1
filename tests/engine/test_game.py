import pickle
import subprocess
import sys

import pytest

import rinkside
from tests.engine.playing import finished, views

both_games = pytest.mark.parametrize("name", ["duel", "icebreaker"])


def test_the_public_names_are_these():
    assert sorted(rinkside.__all__) == [
        "Action",
        "Event",
        "Game",
        "IllegalAction",
        "Outcome",
        "View",
        "bot",
        "load",
        "new",
    ]


def test_importing_the_library_loads_no_heavy_dependency():
    code = "import rinkside, sys; rinkside.new('duel'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"starlette", "uvicorn", "jinja2", "sqlalchemy", "typer", "rich", "PIL", "numpy"} & set(loaded)


@both_games
def test_one_seed_gives_one_deal_and_no_seed_a_new_one(name):
    assert views(rinkside.new(name, seed=7)) == views(rinkside.new(name, seed=7)) != views(rinkside.new(name, seed=-7))
    assert rinkside.new(name).record() != rinkside.new(name).record()


@both_games
def test_a_views_options_start_the_same_kind_of_game_and_hold_no_seed(name):
    options = rinkside.new(name, seed=7).view(0).options
    assert not {"seed", "edition"} & set(options)
    assert rinkside.new(name, **options).view(0).options == options


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("curling", {}, "no game 'curling'"),
        ("duel", {"goal": 2}, "no option 'goal'. Did you mean 'goals'"),
        ("duel", {"periods": 2}, "no option 'periods'. The options are canada"),
        ("duel", {"goals": 5}, "goals must be .* 1 to 4, not 5"),
        ("duel", {"goals": "2"}, "goals must be .* not '2'"),
        ("duel", {"free_discard": "no"}, "free_discard must be true or false"),
        ("duel", {"seed": 1.5}, "seed must be a whole number"),
        ("icebreaker", {"periods": 0}, "periods must be"),
        ("icebreaker", {"home": 3}, "home must be a club's name"),
    ],
)
def test_a_bad_option_is_named(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        rinkside.new(name, **options)


@both_games
@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_there_is_no_view_from_a_seat_that_does_not_exist(name, seat):
    with pytest.raises(ValueError, match="no seat"):
        rinkside.new(name).view(seat)


@pytest.mark.parametrize("action", [None, 3, ["draw"], rinkside.new("icebreaker", seed=1).legal_actions(0)[0]])
def test_what_is_no_action_of_this_game_is_refused(action):
    with pytest.raises(rinkside.IllegalAction):
        rinkside.new("duel", first=0).play(0, action)


def test_a_refusal_keeps_its_reason_on_the_way_out_of_a_worker_process():
    with pytest.raises(rinkside.IllegalAction) as caught:
        rinkside.new("duel", first=0).play(1, "draw")
    refusal = pickle.loads(pickle.dumps(caught.value))
    assert (str(refusal), refusal.kind) == ("It is not your turn. Wait for Canada.", "not_your_turn")


def test_any_seat_may_resign_for_its_team_and_the_record_says_so():
    game = rinkside.new("duel", canada=2, usa=2, first=0)
    game.resign(3)
    assert (game.to_act, game.legal_actions(0)) == ((), ())
    assert game.outcome == rinkside.load(game.record()).outcome == rinkside.Outcome((0, 1), (0, 0), "resignation")


@both_games
def test_nothing_is_played_after_the_end(name):
    game = finished(rinkside.new(name, seed=1), seed=1)
    for attempt in (lambda: game.resign(0), lambda: game.play(0, "pass")):
        with pytest.raises(rinkside.IllegalAction, match="The game is over"):
            attempt()
