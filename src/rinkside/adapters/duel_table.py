"""The cards that lie in Hockey Duel's areas, each known by its place in the deck, since coordinates have no limit."""

from rinkside.duel.actions import Place
from rinkside.duel.area import Area, Cell
from rinkside.duel.cards import STEPS, opposite

FARTHEST = 255
"""An observation gives a card that lies farther than this from the corner of its area as this far."""

_ABOVE, _RIGHT, _BELOW, _LEFT = range(4)


class Table:
    """A *slot* is an index into the deck's Item cards. Copies of a face take theirs by seat, then in order of laying.

    `first_slots` has the first slot of each face, by id, and `size` is the number of slots.
    """

    def __init__(self, areas: tuple[Area, ...], first_slots: dict[str, int], size: int) -> None:
        self.areas = areas
        self.slots: list[dict[Cell, int]] = []
        self.owners = owners = bytearray(len(areas) * size)
        self.cells = cells = bytearray(2 * size)
        self.neighbours = neighbours = bytearray(4 * size)
        next_slots = first_slots.copy()
        for seat, area in enumerate(areas):
            slots: dict[Cell, int] = {}
            for cell, card in area.items():
                slot = slots[cell] = next_slots[card.id]
                next_slots[card.id] = slot + 1
                owners[seat * size + slot] = 1
            left, top = map(min, zip(*slots, strict=True)) if slots else (0, 0)
            for (x, y), slot in slots.items():
                cells[2 * slot] = x - left if x - left < FARTHEST else FARTHEST
                cells[2 * slot + 1] = y - top if y - top < FARTHEST else FARTHEST
                if (right := slots.get((x + 1, y))) is not None:
                    neighbours[4 * slot + _RIGHT] = neighbours[4 * right + _LEFT] = 1
                if (below := slots.get((x, y + 1))) is not None:
                    neighbours[4 * slot + _BELOW] = neighbours[4 * below + _ABOVE] = 1
            self.slots.append(slots)

    def slot(self, place: Place) -> int:
        return self.slots[place.seat][place.x, place.y]

    def beside(self, place: Place) -> int | None:
        """A free cell as 4 × the slot of a neighbour + the side of that card. None in an empty area.

        Only the first neighbour counts, so that a cell has one number.
        """
        slots = self.slots[place.seat]
        for side, (dx, dy) in enumerate(STEPS):
            if (slot := slots.get((place.x + dx, place.y + dy))) is not None:
                return 4 * slot + opposite(side)
        return None
