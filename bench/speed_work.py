"""The work that speed.py times. Each peer is driven in the fastest way that its interface allows."""

import itertools
from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import Any

import rinkside

try:
    import pettingzoo
    import pyspiel
    import rlcard
except ModuleNotFoundError as error:
    raise SystemExit(f'{error}. Install the peers: pip install -e ".[dev]" -r bench/requirements.txt') from None

Batch = Callable[[], int]
"""Does a little work, and says how many units of it there were."""

POSITIONS = 100
CRAZY_EIGHTS = "crazy_eights(players=2)"


def random_games(name: str) -> Batch:
    choice, seeds = Random(1).choice, itertools.count()

    def play() -> int:
        game, decisions = rinkside.new(name, seed=next(seeds)), 0
        while to_act := game.to_act:
            seat = to_act[0]
            game.play(seat, choice(game.legal_actions(seat)))
            decisions += 1
        return decisions

    return play


def uno_games() -> Batch:
    choice, game = Random(1).choice, rlcard.make("uno", {"seed": 1}).game

    def play() -> int:
        (state, _), decisions = game.init_game(), 0
        while not game.is_over():
            # `step` has listed the legal actions already, and `get_legal_actions` would do it again.
            state, _ = game.step(choice(state["legal_actions"]))
            decisions += 1
        return decisions

    return play


def crazy_eights_games() -> Batch:
    choice, game = Random(1).choice, pyspiel.load_game(CRAZY_EIGHTS)
    terminal = int(pyspiel.PlayerId.TERMINAL)

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while (player := state.current_player()) != terminal:
            # With one deck all chance outcomes are equally likely, so they need no weights.
            state.apply_action(choice(state.legal_actions()))
            decisions += player >= 0
        return decisions

    return play


def copies(name: str) -> Batch:
    def halfway(seed: int) -> rinkside.Game:
        choice, game, positions = Random(seed).choice, rinkside.new(name, seed=seed), []
        while game.to_act:
            positions.append(game.copy())
            game.play(game.to_act[0], choice(game.legal_actions(game.to_act[0])))
        return positions[len(positions) // 2]

    return _calls([halfway(seed).copy for seed in range(POSITIONS)])


def crazy_eights_clones() -> Batch:
    game = pyspiel.load_game(CRAZY_EIGHTS)

    def halfway(seed: int) -> Any:
        choice, state, positions = Random(seed).choice, game.new_initial_state(), []
        while not state.is_terminal():
            if not state.is_chance_node():
                positions.append(state.clone())
            state.apply_action(choice(state.legal_actions()))
        return positions[len(positions) // 2]

    return _calls([halfway(seed).clone for seed in range(POSITIONS)])


def episodes(id: str, unwrapped: bool = False) -> Batch:
    """The environment is seeded once, since texas_holdem is rebuilt at every seeded reset."""
    import_module("rinkside.adapters.pettingzoo")
    choice, env = Random(1).choice, pettingzoo.make("aec", id)
    env = env.unwrapped if unwrapped else env
    env.reset(seed=1)

    def play() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            # Not `action_space.sample`, which would take longer than the step that is being timed.
            env.step(None if terminated or truncated else choice(observation["action_mask"].nonzero()[0].tolist()))
            steps += 1
        return steps

    return play


def _calls(methods: list[Callable[[], object]]) -> Batch:
    def call() -> int:
        for method in methods:
            method()
        return len(methods)

    return call
