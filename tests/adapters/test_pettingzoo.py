import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import rinkside
from tests.adapters.driving import TABLES, allowed, make

NAMES = pytest.mark.parametrize("name", ["duel", "icebreaker"])


def finish(env, seed=0):
    """Plays on at random, and gives each agent's total reward."""
    rng, totals = random.Random(seed), dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        env.step(None if terminated or truncated else rng.choice(allowed(observation)))
    return list(totals.values())


# PettingZoo gives this advice to every environment with masks, and excuses its own by name.
@pytest.mark.filterwarnings(
    "ignore:Observation (is not a NumPy|space for each agent)", "ignore:Action mask .* all zeros"
)
@pytest.mark.parametrize("table", TABLES)
def test_pettingzoos_own_suites_pass(table):
    name, options = TABLES[table]
    api_test(make(name, **options), num_cycles=300)
    seed_test(lambda: make(name, **options), num_cycles=30)


@pytest.mark.parametrize(
    ("name", "options", "results"),
    [
        ("duel", {"goals": 1}, {(1, -1), (-1, 1)}),
        ("duel", {"goals": 1, "canada": 2}, {(1, 1, -1), (-1, -1, 1)}),
        ("icebreaker", {"periods": 1, "overtime": False}, {(1, -1), (-1, 1), (0, 0)}),
    ],
)
def test_the_rewards_equal_the_outcome(name, options, results):
    env, seen = make(name, **options), set()
    for seed in range(60):
        env.reset(seed=seed)
        totals = finish(env, seed)
        winners = env.view("player_0").outcome.winners
        assert totals == [(1 if seat in winners else -1) if winners else 0 for seat in range(len(totals))]
        seen.add(tuple(totals))
        if seen == results:
            break
    assert seen == results


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("duel", {"canada": 2, "usa": 3, "first": 4, "goals": 2, "free_discard": True}),
        ("icebreaker", {"home": "Boston", "away": "utah", "periods": 2, "overtime": False}),
    ],
)
def test_every_reset_keeps_the_options_and_a_seed_gives_the_deal_of_new(name, options):
    env, expected = make(name, **options), rinkside.new(name, seed=7, **options).view(1)
    for seed in (7, np.int64(7)):
        env.reset(seed=seed)
        assert env.view("player_1") == expected
        env.reset()
        assert env.view("player_1").options == expected.options


@NAMES
def test_one_seed_settles_the_episodes_that_follow_and_they_differ(name):
    def hands(env):
        env.reset(seed=3)
        return [env.reset() or env.view("player_0").hand for _ in range(4)]

    env = make(name)
    assert hands(env) == hands(env) == hands(make(name))
    assert len(set(hands(env))) == 4


@NAMES
def test_an_illegal_action_is_refused_with_its_cause_and_changes_nothing(name):
    env, untouched = make(name), make(name)
    env.reset(seed=1)
    untouched.reset(seed=1)
    rng = random.Random(1)
    for _ in range(30):
        legal = allowed(env.last()[0])
        masked = next(number for number in range(99) if number not in legal)
        for bad, cause in (
            (masked, "cannot choose"),
            (-1, "no action -1"),
            (999, "no action 999"),
            (None, "whole"),
            (0.0, "whole"),
        ):
            with pytest.raises(rinkside.IllegalAction, match=cause):
                env.step(bad)
        assert all((env.last()[0][key] == array).all() for key, array in untouched.last()[0].items())
        number = rng.choice(legal)
        env.step(np.array(number))
        untouched.step(number)


@NAMES
@pytest.mark.parametrize("steps", [2, 3, 4])
def test_an_episode_that_an_illegal_action_ended_does_not_spoil_the_next(name, steps):
    options = {"goals": 1} if name == "duel" else {"periods": 1}
    env, fresh = TerminateIllegalWrapper(make(name, **options), illegal_reward=-1), make(name, **options)
    env.reset(seed=1)
    for _ in range(steps):
        env.step(allowed(env.last()[0])[-1])
    env.step(int(env.last()[0]["action_mask"].argmin()))
    assert sorted(finish(env)) == [-1, 0]
    env.reset(seed=2)
    fresh.reset(seed=2)
    assert finish(env) == finish(fresh)
    assert env.unwrapped.view("player_0") == fresh.view("player_0")


@NAMES
def test_a_copy_or_a_pickle_goes_on_alone_in_the_same_way(name):
    env = make(name, **({"goals": 1} if name == "duel" else {"periods": 1}))
    env.reset(seed=1)
    for _ in range(5):
        env.step(allowed(env.last()[0])[0])
    others = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    finish(env)
    for other in others:
        finish(other)
        assert other.view("player_0") == env.view("player_0")


def test_rendering_gives_the_play_by_play(capsys):
    render_test(lambda render_mode=None: make("duel", render_mode=render_mode))
    capsys.readouterr()
    texts = []
    for mode in ("human", "ansi"):
        env = make("icebreaker", periods=1, render_mode=mode)
        env.reset(seed=1)
        finish(env)
        texts.append(env.render() or capsys.readouterr().out.rstrip())
    assert texts == ["\n".join(map(str, env.view("player_0").events))] * 2


def test_misuse_is_named():
    env = make("duel", goals=1)
    for call, cause in (
        (lambda: make("duel", goal=2), "Did you mean 'goals'"),
        (lambda: make("icebreaker", periods=9), "periods must be"),
        (lambda: make("duel", render_mode="rgb_array"), "render_mode must be"),
        (lambda: env.reset(options={"goals": 2}), "Give 'goals' to `make`"),
        (lambda: env.reset(seed="seven"), "seed must be a whole number"),
        (lambda: env.observe("player_2"), "no agent 'player_2'"),
        (lambda: env.parts(np.zeros(3)), "has the shape"),
        (lambda: finish(env) and env.step(0), "The game is over"),
    ):
        with pytest.raises(ValueError, match=cause):
            call()
