"""All the tables of one process: opening them, loading them when someone comes, and letting them go."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator
from typing import Self

import sqlalchemy as sa

from rinkside.tables import opening
from rinkside.tables.editions import Editions
from rinkside.tables.entries import decode_entry, decode_setup
from rinkside.tables.limits import Limits
from rinkside.tables.pool import Pool
from rinkside.tables.refusal import Refusal
from rinkside.tables.state import State
from rinkside.tables.storage.store import Conflict, Store
from rinkside.tables.summary import Summary
from rinkside.tables.table import Table
from rinkside.tables.tokens import TABLE_ID
from rinkside.tables.upkeep import Upkeep


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.pool = Pool()
        self.editions = Editions(store)
        self.live: dict[str, Table] = {}
        self.upkeep = Upkeep(self.live, store, limits)
        self._loading: dict[str, asyncio.Task[None]] = {}

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, database: sa.URL, limits: Limits) -> AsyncIterator[Self]:
        hall = cls(Store(database), limits)
        try:
            async with hall.upkeep.running():
                yield hall
        finally:
            for table in hall.live.values():
                table.close()
            hall.pool.close()
            await hall.store.close()

    async def create(self, order: opening.Order, browser: str) -> str:
        """Open a table, and return its id."""
        edition_id = (None if order.lesson else order.edition) or await self.editions.built_in_id(order.game)
        edition = await self.editions.get(order.game, edition_id)
        table_id, write = opening.first(order, browser, edition_id, edition, self.limits.name_length)
        try:
            await self.store.write(write)
        except Conflict:  # The commit was repeated after a lost connection, and the first had gone through.
            await self.table(table_id)
        return table_id

    async def table(self, table_id: str) -> Table:
        while (table := self.live.get(table_id)) is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            await asyncio.shield(self._loading[table_id])
        table.used_at = time.monotonic()
        return table

    async def _load(self, table_id: str) -> None:
        try:
            row = await self.store.table(table_id) if TABLE_ID.fullmatch(table_id) else None
            if row is None:
                raise Refusal("no_table")
            state = State(table_id, decode_setup(row.setup), await self.editions.get(row.game, row.edition_id))
            for entry in await self.store.entries(table_id):
                state.apply(decode_entry(entry.body), entry.at)
            table = Table(state, self.store, self.pool, self.limits)
            await self.upkeep.learn_presence({table_id: table})
            self.live[table_id] = table
            table.play_owed()
        finally:
            del self._loading[table_id]

    async def summary(self, table_id: str, browser: str) -> Summary:
        return Summary.of((await self.table(table_id)).state, browser)

    async def games_of(self, browser: str, finished: bool = False, limit: int = 12) -> list[Summary]:
        """The tables where this browser holds a seat, the latest played first."""
        summaries = []
        for table_id in await self.store.tables_of(browser, finished, limit):
            with contextlib.suppress(Refusal):  # One game that cannot be opened must not hide the others.
                summaries.append(await self.summary(table_id, browser))
        return summaries

    async def record(self, table_id: str) -> str:
        """A finished game's record. An unfinished one's would give away the deal."""
        table = await self.table(table_id)
        if table.state.stage != "over":
            await self.upkeep.refresh([table_id])
        if table.state.stage != "over":
            raise Refusal("not_over")
        return table.state.started().record()
