"""What `bench/train_icebreaker.py` learns."""

from functools import cache

from msgspec import Struct

from rinkside.bots.learned import read_weights


class Weights(Struct, frozen=True):
    habits: dict[str, list[list[float]]]
    """By region and hand size, how readily a player goes to each grade: see `opponent.py`."""
    worths: dict[str, list[list[float]]]
    """By moment, what each feature of a hand is worth in goals: see `holding.py`."""


@cache
def learned_weights() -> Weights:
    return read_weights("icebreaker", Weights)
