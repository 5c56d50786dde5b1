"""A Hockey Duel area as numbers. Coordinates have no limit, so its cards are known by their places in the deck."""

from msgspec import Struct

from rinkside.duel.area import EMPTY_AREA, Area, Cell
from rinkside.duel.cards import STEPS, opposite

_AROUND = tuple((dx, dy, side, opposite(side)) for side, (dx, dy) in enumerate(STEPS))


class Slots(Struct, frozen=True):
    """A *slot* is an index into the deck's Item cards. Copies of a face take theirs in the order of laying."""

    first: dict[str, int]
    """The first slot of each face."""
    area: Area
    by_cell: dict[Cell, int]
    filled: bytearray
    cells: bytearray
    neighbours: bytearray

    @classmethod
    def empty(cls, first: dict[str, int], size: int) -> "Slots":
        return cls(first, EMPTY_AREA, {}, bytearray(size), bytearray(2 * size), bytearray(4 * size))

    def of(self, area: Area) -> "Slots":
        """The slots of another area. That is quick if it only adds cards to this one, as most do."""
        cards, kept = list(area.items()), len(self.area)
        if cards[:kept] != list(self.area.items()):
            return self.empty(self.first, len(self.filled)).of(area)
        by_cell, filled, cells, neighbours = self.by_cell.copy(), self.filled[:], self.cells[:], self.neighbours[:]
        for (x, y), card in cards[kept:]:
            slot = by_cell[x, y] = filled.index(0, self.first[card.id])
            filled[slot] = 1
            cells[2 * slot], cells[2 * slot + 1] = x % 256, y % 256
            for dx, dy, side, facing in _AROUND:
                if (other := by_cell.get((x + dx, y + dy))) is not None:
                    neighbours[4 * slot + side] = neighbours[4 * other + facing] = 1
        return Slots(self.first, area, by_cell, filled, cells, neighbours)

    def beside(self, x: int, y: int) -> int:
        """A free cell as 4 × the slot of a neighbour + the side of that card. Only its first neighbour counts."""
        for dx, dy, _, facing in _AROUND:
            if (slot := self.by_cell.get((x + dx, y + dy))) is not None:
                return 4 * slot + facing
        raise AssertionError("every card but a Start card has a neighbour")
