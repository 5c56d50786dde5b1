"""The docs' examples run, their links lead somewhere, and the library's page names what the library has."""

import re
from pathlib import Path

import pytest

import rinkside
from rinkside.core import events as shared_events
from rinkside.duel import events as duel_events
from rinkside.icebreaker import events as icebreaker_events

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LIBRARY = (ROOT / "docs/library.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_example_plays_a_game_to_its_end(page):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)
    names = {}
    exec(code, names)
    assert names["game"].outcome.winners


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_to_a_file(page):
    links = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_librarys_page_lists_every_kind_of_event():
    modules = shared_events, duel_events, icebreaker_events
    classes = [cls for module in modules for cls in vars(module).values() if isinstance(cls, type)]
    kinds = {cls.kind for cls in classes if issubclass(cls, rinkside.Event) and hasattr(cls, "kind")}
    assert kinds == set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\|.*", section("## Events"), re.M))))


@pytest.mark.parametrize(("game", "heading"), [("duel", "### Hockey Duel"), ("icebreaker", "### Ice Breaker")])
def test_a_view_has_every_member_that_the_librarys_page_gives_it(game, heading):
    view = rinkside.new(game).view(0)
    first_cells = re.findall(r"^\| (`.*?) \|", section("## Views") + section(heading), re.M)
    members = re.findall(r"(?:^|, )`(\w+)", ", ".join(first_cells))
    assert len(members) > 20
    assert [member for member in members if not hasattr(view, member)] == []


def section(heading):
    return LIBRARY.split(f"\n{heading}\n")[1].split("\n#")[0]
