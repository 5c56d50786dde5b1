"""Two halls on one PostgreSQL, as two server processes would be."""

import pytest

from tests.tables.databases import run_sql
from tests.tables.tabs import create, seat_two, until, visit
from tests.web.client import FRIEND, HERE

pytestmark = pytest.mark.anyio

_OURS = "FROM pg_stat_activity WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()"


async def listening(postgres, count):
    await until(lambda: run_sql(postgres, f"SELECT count(*) {_OURS} AND query = 'LISTEN rinkside'")[0][0] == count)


async def test_seats_moves_cheers_and_presence_cross_to_another_process_by_notice(open_hall, postgres):
    here, there = await open_hall(postgres), await open_hall(postgres)
    await listening(postgres, 2)
    ann = await create(here, seats=(HERE, FRIEND))
    here.upkeep.announce(ann.id, "ann")
    bob = await visit(there, ann.id, "bob")
    await until(lambda: bob.table["seats"][0]["connected"])
    await bob.ok("sit", seat=1, name="Bob")
    await until(lambda: ann.table["seats"][1]["name"] == "Bob" and ann.table["seats"][1]["connected"])
    await ann.ok("start")
    await ann.play()
    await ann.ok("cheer", seat=0, cheer="good_luck")
    await until(lambda: bob.frames[-1]["type"] == "cheer")
    assert bob.view["to_act"] == [1]


async def test_a_player_who_leaves_one_process_is_missed_at_the_other(open_hall, postgres):
    here, there = await open_hall(postgres, sweep_seconds=0.05), await open_hall(postgres, sweep_seconds=0.05)
    ann, first_tab = await seat_two(here)
    first_tab.close()
    bob = await visit(there, ann.id, "bob")
    await until(lambda: ann.table["seats"][1]["connected"])
    bob.close()
    await until(lambda: not ann.table["seats"][1]["connected"])


async def test_play_goes_on_after_every_connection_to_the_database_is_cut(open_hall, postgres):
    here, there = await open_hall(postgres), await open_hall(postgres)
    ann, _ = await seat_two(here)
    bob = await visit(there, ann.id, "bob")
    await listening(postgres, 2)
    run_sql(postgres, f"SELECT pg_terminate_backend(pid, 10000) {_OURS}")
    await ann.play()
    await there.upkeep.sweep()  # The notice was lost.
    assert bob.view["to_act"] == [1]
    await listening(postgres, 2)
    await bob.play()
    await until(lambda: ann.events == bob.events)
