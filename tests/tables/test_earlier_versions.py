"""What each released version stored must open for ever."""

import contextlib
import json
import sqlite3
from pathlib import Path

import pytest

import rinkside
from tests.fixtures import make
from tests.tables.tabs import visit

VERSIONS = sorted(path.parent for path in Path(make.__file__).parent.glob("*/database.sql"))


def expected(folder):
    return json.loads((folder / "expected.json").read_text("utf-8"))


def test_the_first_release_is_among_the_fixtures():
    assert "0.1.0" in [folder.name for folder in VERSIONS]


@pytest.mark.anyio
@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
async def test_every_table_of_its_database_opens_as_it_was_and_plays_on(folder, sqlite, open_hall):
    with contextlib.closing(sqlite3.connect(sqlite.database)) as database:
        database.executescript((folder / "database.sql").read_text("utf-8"))
    hall = await open_hall()
    for table in expected(folder).values():
        ann = await visit(hall, table["id"], "ann")
        assert make.essentials(ann) == table
        if ann.asked:
            size = ann.live.state.size
            await ann.play(table["lesson"] and table["lesson"]["action"])
            assert ann.live.state.size > size


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("game", ["duel", "icebreaker"])
@pytest.mark.parametrize("stage", ["finished", "unfinished"])
def test_its_records_load(folder, game, stage):
    loaded = rinkside.load((folder / f"{game}-{stage}.json").read_text("utf-8"))
    assert make.position(loaded) == expected(folder)[f"{game}-{stage}"]["game"]
