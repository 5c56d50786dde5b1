"""The weights that `bench/train_*.py` learn, and the little arithmetic that uses them. It needs no NumPy."""

import math
from collections.abc import Sequence
from importlib.resources import files
from operator import mul
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Network(msgspec.Struct, frozen=True):
    """One hidden layer, from features to a probability."""

    hidden: list[list[float]]
    biases: list[float]
    output: list[float]
    bias: float

    def __call__(self, features: Sequence[float]) -> float:
        total = self.bias
        for weights, bias, output in zip(self.hidden, self.biases, self.output, strict=True):
            if (unit := bias + dot(weights, features)) > 0:
                total += unit * output
        return (1 + math.tanh(total / 2)) / 2


def dot(weights: Sequence[float], features: Sequence[float]) -> float:
    total: float = sum(map(mul, weights, features))
    return total


def read_weights(game: str, shape: type[T]) -> T:
    return msgspec.json.decode(files(f"rinkside.bots.{game}").joinpath("weights.json").read_bytes(), type=shape)
