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
        self._came_at: dict[str, float] = {}

    @property
    def here(self) -> list[str]:
        """The browsers with a socket to this process."""
        return list(self._sockets)

    def arrive(self, browser: str) -> None:
        self._note_coming(browser, time.monotonic())
        self._sockets[browser] += 1

    def depart(self, browser: str) -> None:
        self.seen(browser, 0)
        self._sockets[browser] -= 1
        if not self._sockets[browser]:
            del self._sockets[browser]

    def seen(self, browser: str, seconds_ago: float) -> None:
        now = time.monotonic()
        self._note_coming(browser, now - seconds_ago)
        self._until = {other: until for other, until in self._until.items() if until > now}
        self._until[browser] = max(self._until.get(browser, 0), now - seconds_ago + self._away_seconds)

    def connected(self, browser: str | None) -> bool:
        return browser is not None and (browser in self._sockets or self._until.get(browser, 0) > time.monotonic())

    def came_within(self, browser: str | None, seconds: float) -> bool:
        """Someone who has only just come back to a resting game has had no time to be idle."""
        return browser is not None and self.connected(browser) and time.monotonic() - self._came_at[browser] < seconds

    def _note_coming(self, browser: str, at: float) -> None:
        if not self.connected(browser):
            self._came_at = {other: then for other, then in self._came_at.items() if self.connected(other)}
            self._came_at[browser] = at

    def host(self, seating: Seating) -> str | None:
        """The browser of the earliest-come person who is connected. The role passes on, and back, by itself."""
        people = [seat for seat in seating.seats if seat.browser]
        if not people:
            return None
        return min(people, key=lambda seat: (not self.connected(seat.browser), seat.arrival)).browser
