"""Learn Hockey Duel's evaluation by self-play, and write it into the package. Needs NumPy.

    python bench/train_duel.py [--rounds 12000]

The first generation watches `pro`. Each later one makes its plays by the network that the one before it learned.
"""

import argparse
from pathlib import Path
from random import Random

import msgspec
import numpy as np

import rinkside
from rinkside.bots.duel import allstar, pro
from rinkside.bots.duel.features import Surveys, features
from rinkside.bots.learned import Network

WEIGHTS = Path(allstar.__file__).with_name("weights.json")
TABLES = [(1, 1)] * 12 + [(2, 2), (2, 1), (1, 3), (3, 3)]
GENERATIONS = 3
HIDDEN = 24
EXPLORATION = 0.07
LAMBDA = 0.75
EPOCHS = 12
BATCH = 512

Story = tuple[np.ndarray, float]
"""One seat's features before each turn of a round, and whether its team won."""


def play_round(rng: Random, network: Network | None) -> list[Story]:
    canada, usa = rng.choice(TABLES)
    game = rinkside.new("duel", seed=rng.getrandbits(60), canada=canada, usa=usa, goals=1)
    seen: dict[int, list[list[float]]] = {rng.choice(seats): [] for seats in game.view(None).teams}
    surveys: Surveys = {}
    while game.to_act:
        view = game.view(game.to_act[0])
        if view.turns > 100:
            return []
        if view.phase == "draw":
            for seat, positions in seen.items():
                positions.append(features(game.view(seat), surveys))
        if len(view.legal_actions) == 1 or rng.random() < EXPLORATION:
            action = rng.choice(view.legal_actions)
        elif network and view.phase == "play":
            ratings = allstar.rate(view, network=network)
            action = max(ratings, key=ratings.get)
        else:
            action = pro.choose(view, rng, 1)
        game.play(view.seat, action)
    return [(np.array(rows, np.float32), float(seat in game.outcome.winners)) for seat, rows in seen.items()]


class Learner:
    """TD(λ) targets, fitted with Adam."""

    def __init__(self, inputs: int) -> None:
        self.rng = np.random.default_rng(0)
        first, second = self.rng.normal(0, 0.1, (inputs, HIDDEN)), self.rng.normal(0, 0.1, HIDDEN)
        self.layers = [layer.astype(np.float32) for layer in (first, np.zeros(HIDDEN), second, np.zeros(1))]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.ones_like(layer) / 1e4 for layer in self.layers]

    def forward(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        first, biases, second, bias = self.layers
        hidden = np.maximum(rows @ first + biases, 0)
        return hidden, 1 / (1 + np.exp(-(hidden @ second + bias)))

    def fit(self, stories: list[Story]) -> None:
        rows = np.concatenate([positions for positions, _ in stories])
        for epoch in range(EPOCHS):
            targets = self.targets(stories, self.forward(rows)[1].tolist())
            for batch in np.array_split(self.rng.permutation(len(rows)), len(rows) // BATCH + 1):
                self.step(rows[batch], targets[batch], rate=0.004 * (1 - epoch / EPOCHS) ** 2)

    def targets(self, stories: list[Story], values: list[float]) -> np.ndarray:
        targets = []
        for positions, target in reversed(stories):
            for _ in range(len(positions)):
                targets.append(target)
                target = LAMBDA * target + (1 - LAMBDA) * values.pop()
        return np.array(targets[::-1], np.float32)

    def step(self, rows: np.ndarray, targets: np.ndarray, rate: float) -> None:
        hidden, values = self.forward(rows)
        error = (values - targets) / len(rows)
        back = np.outer(error, self.layers[2]) * (hidden > 0)
        slopes = rows.T @ back, back.sum(0), hidden.T @ error, error.sum()
        for layer, slope, mean, square in zip(self.layers, slopes, self.means, self.squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope**2 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.03 * layer)

    def network(self) -> Network:
        first, biases, second, bias = (layer.astype(float).round(3) for layer in self.layers)
        return Network(first.T.tolist(), biases.tolist(), second.tolist(), bias.item())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=12_000, help="rounds in each generation")
    rounds = parser.parse_args().rounds
    rng, learner, network, stories = Random(1), None, None, []
    for generation in range(GENERATIONS):
        stories += [story for _ in range(rounds) for story in play_round(rng, network)]
        learner = learner or Learner(stories[0][0].shape[1])
        learner.fit(stories)
        network = learner.network()
        WEIGHTS.write_bytes(msgspec.json.encode(network) + b"\n")
        print(f"Generation {generation + 1}: {sum(len(rows) for rows, _ in stories)} positions so far", flush=True)


if __name__ == "__main__":
    main()
