"""Drawing either game: its position, its play-by-play and a seat's choices."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich.columns import Columns

from rinkside.cli.terminal import duel, icebreaker
from rinkside.cli.terminal.screen import Screen, text
from rinkside.core.game import Game
from rinkside.core.values import Event
from rinkside.core.view import View
from rinkside.duel.state import DuelOptions, seating
from rinkside.icebreaker.cards import PLAYERS

_DRAWINGS: Mapping[str, Any] = {"duel": duel, "icebreaker": icebreaker}
_LOUD_EVENTS = {"goal", "shootout_goal", "round_won", "dead_round", "period_ended", "game_over"}


def seat_names(view: View) -> Sequence[str]:
    """What the play-by-play calls each seat."""
    return seating(DuelOptions(**view.options))[1] if view.game == "duel" else PLAYERS


def require_seat(game: Game, seat: int) -> None:
    if seat not in game.seats:
        raise ValueError(f"--seat must be from 0 to {game.seats[-1]} in this game, not {seat}.")


def draw(screen: Screen, view: View, hands: Mapping[int, Sequence[object]], names: Sequence[str]) -> None:
    screen.rule(style="dim")
    screen.print(_DRAWINGS[view.game].position(view, hands, names, screen.width))
    screen.line()


def tell(screen: Screen, events: Iterable[Event]) -> None:
    for event in events:
        screen.say(f"  {event}", "bold yellow" if event.kind in _LOUD_EVENTS else "")


def offer(screen: Screen, view: View) -> None:
    drawing = _DRAWINGS[view.game]
    choices = [
        text(f"{number:>2} ", "bold green") + text(action) + text(f"  {drawing.note(view, action)}".rstrip(), "cyan")
        for number, action in enumerate(view.legal_actions, 1)
    ]
    screen.say(drawing.question(view), "bold")
    screen.print(Columns(choices, padding=(0, 3), column_first=True))
