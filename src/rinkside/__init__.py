"""Two hockey card games, Hockey Duel and Ice Breaker. The names here are the library's public surface."""

from rinkside.bots import bot
from rinkside.core.game import Game
from rinkside.core.refusal import IllegalAction
from rinkside.core.values import Action, Event, Outcome
from rinkside.core.view import View
from rinkside.games import load, new

__all__ = ["Action", "Event", "Game", "IllegalAction", "Outcome", "View", "bot", "load", "new"]
