import subprocess
import sys

import pytest
from typer.testing import CliRunner

from rinkside.cli import app
from rinkside.games import GAMES


@pytest.fixture(autouse=True)
def _empty_folder_and_plain_terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run():
    """Run a command line in this process."""
    return lambda line, typed=None: CliRunner().invoke(app, line.split(), input=typed, catch_exceptions=False)


@pytest.fixture
def start():
    """Start a command line as a process of its own, for tests that send it signals."""
    processes = []

    def start(line, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        processes.append(subprocess.Popen([sys.executable, "-m", "rinkside", *line.split()], text=True, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


@pytest.fixture
def renamed(tmp_path):
    """Write a built-in edition with some of its names changed."""

    def renamed(game, names):
        text = GAMES[game].edition_type.built_in_text()
        for old, new in names.items():
            assert f'name = "{old}"' in text
            text = text.replace(f'name = "{old}"', f'name = "{new}"')
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return "mine.toml"

    return renamed
