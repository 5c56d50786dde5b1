"""A row for each game, as CSV that a spreadsheet opens safely."""

import csv
from typing import TextIO

from rinkside.core.text import printable
from rinkside.lab.match import Match, Result

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


class Sheet:
    def __init__(self, match: Match, file: TextIO) -> None:
        self._match = match
        self._writer = csv.writer(file)
        self._begun = False

    def add(self, result: Result) -> None:
        row = self._row(result)
        if not self._begun:
            self._writer.writerow(row)
            self._begun = True
        self._writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row.values()])

    def _row(self, result: Result) -> dict[str, object]:
        """The score has a column for each team, since a spreadsheet takes 4-2 for a date."""
        match = self._match
        names, teams = match.names, [name.lower() for name in match.team_names]
        row: dict[str, object] = {"game": result.number, "deal_seed": match.deal_seed(result.number)}
        row |= {f"{team}_bot": names[bot] for team, bot in zip(teams, result.bots, strict=True)}
        row["winner"] = None if result.winner is None else names[result.winner]
        row["winning_team"] = None if result.team is None else teams[result.team]
        row |= {f"{team}_score": goals for team, goals in zip(teams, result.score, strict=True)}
        row["reason"] = result.reason
        row |= result.figures
        if result.first_team is not None:
            row["first_team"] = teams[result.first_team]
            row["round_winners"] = " ".join(f"{round.card}:{teams[round.team]}" for round in result.rounds)
        return row


def as_text(cell: str) -> str:
    """With an apostrophe before anything that would be run as a formula, also where `;` parts the columns."""
    parts = printable(cell).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_SIGNS) else part for part in parts)
