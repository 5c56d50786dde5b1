"""PostgreSQL's LISTEN: word from any process that a table has changed."""

import threading
from collections.abc import Callable

import sqlalchemy as sa

from rinkside.tables.storage.writes import CHANNEL


class Listener:
    """Calls `changed` with table ids, from a thread. Notices lost in an outage are made good by the sweep."""

    def __init__(self, url: sa.URL, changed: Callable[[str], object]) -> None:
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._changed = changed
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(1)

    def _listen(self) -> None:
        import psycopg

        while not self._closing.is_set():
            try:
                with psycopg.connect(self._address, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    while not self._closing.is_set():
                        for notice in connection.notifies(timeout=0.1):
                            self._changed(notice.payload)
            except psycopg.Error:
                self._closing.wait(0.5)
