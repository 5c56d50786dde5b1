"""A tally as one HTML page that needs no other file."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from rinkside.core.text import printable
from rinkside.lab import summary
from rinkside.lab.charts import charts
from rinkside.lab.tally import Tally


def report(tally: Tally) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["printable"] = printable
    template = environment.from_string(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    return template.render(
        headline=summary.headline(tally),
        settings=summary.settings(tally),
        verdict=summary.verdict(tally),
        tables=summary.tables(tally),
        charts=charts(tally),
    )
