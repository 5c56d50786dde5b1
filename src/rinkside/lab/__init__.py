"""Many games at once, and their statistics. `rinkside simulate` is the public way in."""

from rinkside.lab.match import Failure, Match, Result
from rinkside.lab.run import simulate
from rinkside.lab.tally import Tally

__all__ = ["Failure", "Match", "Result", "Tally", "simulate"]
