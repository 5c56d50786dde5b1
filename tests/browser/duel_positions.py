"""Chosen positions of Hockey Duel, and a way to put one on a real table page."""

import json
from random import Random

import rinkside
from rinkside import games
from rinkside.web.aids.duel import aids
from tests.browser.table import BOT, HERE, open_table, wait_for

JUNK = ("can-jersey-lr-usa-player-ul", "usa-player-ll-can-jersey-ur", "can-player-lr-usa-player-ul")
"""Items that fit none of the Puck pictures in these tests."""


def dealt(hands, draws, moves, round_card="pucks", **options):
    """A game that Canada starts, with these cards, after these moves."""
    tape = (round_card, *(card for hand in hands for card in hand), *draws)
    game = games.start("duel", {"first": 0} | options, key=bytes(32), tape=tape)
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def played_until(wanted, choose=None, seed=0, **options):
    """The first position of seeded games in which `wanted(view)` holds for seat 0."""
    for attempt in range(seed, seed + 200):
        game, rng = rinkside.new("duel", seed=attempt, **options), Random(attempt)
        while game.to_act:
            view = game.view(game.to_act[0])
            if wanted(view if view.seat == 0 else game.view(0)):
                return game
            game.play(view.seat, choose(view) if choose else rng.choice(view.legal_actions))
    raise AssertionError("No game reached that position")


def can(view, kind):
    return any(action.kind == kind for action in view.legal_actions)


def thirty_cards():
    """Canada lays all that it can without scoring, while the USA throws everything away."""

    def choose(view):
        lays = [lay for lay in view.legal_actions if lay.kind == "lay" and view.seat == 0 and view.builds(lay) < 4]
        others = [action for action in view.legal_actions if action.kind in ("draw", "take", "discard")]
        return (lays or others[::-1] if view.seat == 0 and view.phase == "play" else others)[0]

    return played_until(lambda view: len(view.areas[0]) >= 30 and can(view, "lay"), choose, free_discard=True)


def eight_players():
    def crowded(view):
        return can(view, "swipe") and can(view, "lay") and all(view.areas) and len(view.round_card.goals[0]) == 3

    return played_until(crowded, canada=4, usa=4)


class Staged:
    """Shows `game` from seat 0 in place of the table's own, and plays the page's moves on it."""

    def __init__(self, page, game):
        self.game, self.played, self._told = game, [], None
        page.route_web_socket("**/socket", self._connect)
        options = game.view(0).options
        open_table(page, "duel", [HERE] + [BOT] * (len(game.seats) - 1), options | {"first": 0})
        wait_for(page, "turn", "waiting", "over")

    def play(self, action):
        """Make the move of whoever is to act, and tell the page."""
        self.game.play(self.game.to_act[0], action)
        self._tell()

    def _connect(self, socket):
        self._socket, self._server, self._told = socket, socket.connect_to_server(), None
        self._server.on_message(self._from_server)
        socket.on_message(self._from_page)

    def _from_server(self, text):
        if json.loads(text)["type"] != "position":
            self._socket.send(text)
        elif self._told is None:
            self._tell()

    def _from_page(self, text):
        request = json.loads(text)
        if request["type"] != "play":
            self._server.send(text)
            return
        self.played.append(request["action"])
        self.play(request["action"])
        self._socket.send(json.dumps({"type": "ok", "id": request["id"]}))

    def _tell(self):
        view, first = self.game.view(0), self._told or 0
        frame = {"type": "position", "view": view.to_dict(), "aids": aids(view), "number": len(self.played)}
        frame |= {"events": [event.to_dict() for event in view.events[first:]], "first": first, "jump": not first}
        self._socket.send(json.dumps(frame | {"turn": 0 if view.legal_actions else None}))
        self._told = len(view.events)
