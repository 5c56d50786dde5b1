"""docs/first-bot.md, run as it is printed."""

import ast
import doctest
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "first-bot.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"Save this as `(\w+\.py)`:\n\n```python\n(.*?)```", PAGE, re.DOTALL))
SESSION = "".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))


@pytest.mark.parametrize("game", ["duel", "icebreaker"])
def test_the_first_bot_beats_random(game, tmp_path):
    for name, code in FILES.items():
        (tmp_path / name).write_text(code, encoding="utf-8")
    command = re.search(rf"^rinkside simulate {game} .*", PAGE, re.MULTILINE)[0].replace("--games 1000", "--games 40")
    arguments = [sys.executable, "-m", *command.split(), "--workers", "1", "--json"]
    result = json.loads(subprocess.run(arguments, cwd=tmp_path, capture_output=True, check=True).stdout)
    assert result["games"] == 40
    assert result["wins"][0] >= 30  # By luck alone, once in 900 times.


def test_the_annotated_views_are_the_real_ones():
    test = doctest.DocTestParser().get_doctest(SESSION, {}, "first-bot.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted) == (0, PAGE.count(">>> "))


def test_the_page_uses_only_names_that_the_library_page_makes_public():
    examples = [example.source for example in doctest.DocTestParser().get_examples(SESSION)]
    tree = ast.parse("\n".join([*FILES.values(), *examples]))
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)} - {"items"}
    quoted = " ".join(re.findall(r"`([^`\n]+)`", (DOCS / "library.md").read_text(encoding="utf-8")))
    assert "builds" in used
    assert used <= set(re.findall(r"\w+", quoted))
