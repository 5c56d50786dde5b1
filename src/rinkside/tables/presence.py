"""Who is connected to a table."""

import time
from collections import Counter

from rinkside.tables.seating import Seating


class Presence:
    """A browser is connected while it has a socket here, and for a little longer, so that a reload is no absence."""

    def __init__(self, away_seconds: float) -> None:
        self._away_seconds = away_seconds
        self._sockets: Counter[str] = Counter()
        self._until: dict[str, float] = {}

    @property
    def here(self) -> list[str]:
        """The browsers with a socket to this process."""
        return list(self._sockets)

    def arrive(self, browser: str) -> None:
        self._sockets[browser] += 1

    def depart(self, browser: str) -> None:
        self._sockets[browser] -= 1
        if not self._sockets[browser]:
            del self._sockets[browser]
        self.seen(browser, 0)

    def seen(self, browser: str, seconds_ago: float) -> None:
        now = time.monotonic()
        self._until = {other: until for other, until in self._until.items() if until > now}
        self._until[browser] = max(self._until.get(browser, 0), now - seconds_ago + self._away_seconds)

    def connected(self, browser: str | None) -> bool:
        return browser is not None and (browser in self._sockets or self._until.get(browser, 0) > time.monotonic())

    def host(self, seating: Seating) -> str | None:
        """The browser of the earliest-come person who is connected. The role passes on, and back, by itself."""
        people = [seat for seat in seating.seats if seat.browser]
        if not people:
            return None
        return min(people, key=lambda seat: (not self.connected(seat.browser), seat.arrival)).browser
