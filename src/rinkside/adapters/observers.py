"""OpenSpiel's observers: what a player sees now, and all that it has ever seen."""

from typing import Protocol

import msgspec
import numpy as np

from rinkside.adapters.layout import Layout, Tensor
from rinkside.adapters.node import Node
from rinkside.adapters.recall import story
from rinkside.core.values import spaced
from rinkside.core.view import View


class State(Protocol):
    node: Node


class Observation:
    def __init__(self, layout: Layout) -> None:
        self.tensor = np.zeros(layout.size, np.float32)
        self.dict = layout.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        node, view = state.node, state.node.view(player)
        self.tensor[:] = node.encoding.observe(view, node.chosen(player)) if view else 0

    def string_from(self, state: State, player: int) -> str:
        view = state.node.view(player)
        return _text(state.node, player, [_json(view)] if view else [])


class InformationState:
    """Text alone, since an array with room for the longest game would be far too large to learn from."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Tensor] = {}

    def set_from(self, state: State, player: int) -> None:
        """OpenSpiel calls this even when there is no tensor to fill."""

    def string_from(self, state: State, player: int) -> str:
        view = state.node.view(player)
        return _text(state.node, player, story(state.node.diaries[player], view) if view else [])


def describe(node: Node) -> str:
    """The whole position, secrets and all."""
    lines = [f"picked {spaced(node.tape)}"] if node.pile else []
    if node.game:
        lines.append(_json(node.game.view(None)))
        for seat in node.game.seats:
            secrets = " / ".join(map(spaced, node.encoding.secrets(node.game.view(seat))))
            lines.append(_text(node, seat, [f"holds {secrets}"]))
    return "\n".join(lines)


def _text(node: Node, player: int, lines: list[str]) -> str:
    """`lines`, between whose they are and the action that this player has begun."""
    begun = [f"chose {node.encoding.names[number]}" for number in node.chosen(player)]
    if node.waiting and node.decision and node.decision.seat == player:
        begun.append(f"played {node.waiting}")
    return "\n".join([f"player {player}", *lines, *begun])


def _json(view: View) -> str:
    return msgspec.json.encode(msgspec.structs.replace(view, legal_actions=()).to_dict()).decode()
