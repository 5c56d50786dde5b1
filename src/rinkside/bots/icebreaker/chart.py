"""What each square of a rink is worth, in goals, between two players who win plays equally often."""

from collections import Counter
from functools import lru_cache

from rinkside.icebreaker.cards import Card
from rinkside.icebreaker.edition import IceBreakerEdition
from rinkside.icebreaker.rink import SIDES, Square

SHOT = 0.5
"""A shot's worth to the shooter, with the face-off that follows a save."""
PENALTY = 0.05
_SWEEPS = 30


class Chart:
    """Worths are home's. Away's are their negatives."""

    def __init__(self, edition: IceBreakerEdition) -> None:
        self.rink = rink = edition.rink
        deck = edition.deck
        alike = {(card.direction, card.distance): card for card in deck}
        self.moves = _shares([alike[card.direction, card.distance] for card in deck])
        """One card for each Pass/Skate, with the share of the deck that moves like it."""
        self.flips = {
            event: _shares([alike[c.direction, c.distance] for c in deck if c.event == event], len(deck))
            for event in dict.fromkeys(card.event for card in deck)
        }
        squares = [Square(lane, row) for row in range(rink.rows) for lane in range(rink.lanes)]
        self.open = {square: SHOT * (2 * square.row / (rink.rows - 1) - 1) for square in squares}
        """With the puck on that square, and a lead due."""
        self.face_off = {circle: self.open[circle] for circle in rink.circles}
        self.landing = self.open.copy(), self.open.copy()
        """For each seat, when its move has just ended there."""
        self.winning: tuple[dict[Square, float], ...] = ({}, {})
        """For each seat, when it wins the play on that square with a card not yet known."""
        self.shifts: tuple[dict[Square, dict[str, float]], ...] = ({}, {})
        """For each seat and orange square, what each event that the seat may flip there adds to `open`."""
        for _ in range(_SWEEPS):
            self._sweep(squares)

    def after(self, seat: int, card: Card, start: Square) -> float:
        return self.landing[seat][self.rink.path(start, seat, card)[-1]]

    def starts(self, circle: Square, seat: int) -> tuple[Square, ...]:
        return tuple([self.rink.start(circle, seat, side) for side in SIDES])

    def winning_face_off(self, seat: int, circle: Square) -> float:
        best, starts = min if seat else max, self.starts(circle, seat)
        return sum([share * best([self.after(seat, card, start) for start in starts]) for card, share in self.moves])

    def _sweep(self, squares: list[Square]) -> None:
        for square in squares:
            kind = self.rink.kind(square)
            if kind == "zone":
                continue
            for seat in (0, 1):
                self.winning[seat][square] = sum([share * self.after(seat, card, square) for card, share in self.moves])
            self.open[square] = (self.winning[0][square] + self.winning[1][square]) / 2
            for seat, shot in enumerate((SHOT, -SHOT)):
                special = self._flip(seat, square) if kind == "orange" else shot
                self.landing[seat][square] = self.open[square] if kind == "plain" else special
        for circle in self.face_off:
            self.face_off[circle] = (self.winning_face_off(0, circle) + self.winning_face_off(1, circle)) / 2
        squares.reverse()  # Sweeping both ways by turns settles sooner.

    def _flip(self, seat: int, square: Square) -> float:
        sign, total = -1 if seat else 1, 0.0
        stopped = self.face_off[self.rink.nearest_circle(square, seat)]
        fixed = {
            "penalty": stopped - sign * PENALTY,
            "whistle": stopped,
            "scoring_chance": sign * SHOT,
            "body_check": self.open[square],
        }
        shifts = self.shifts[seat][square] = {}
        for event, cards in self.flips.items():
            mover = 1 - seat if event == "turnover" else seat
            worth = sum([share * fixed.get(event, self.after(mover, card, square)) for card, share in cards])
            shifts[event] = worth / sum([share for _, share in cards]) - self.open[square]
            total += worth
        return total


@lru_cache(maxsize=32)
def chart_of(edition: IceBreakerEdition) -> Chart:
    return Chart(edition)


def _shares(cards: list[Card], total: int | None = None) -> list[tuple[Card, float]]:
    return [(card, count / (total or len(cards))) for card, count in Counter(cards).items()]
