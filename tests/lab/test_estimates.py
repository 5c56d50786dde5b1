import statistics
from random import Random

import pytest

from rinkside.lab.estimates import Share, Spread


def filled(kind, deals):
    estimate = kind()
    for deal, values in enumerate(deals, 1):
        for value in values:
            estimate.add(value, deal)
    return estimate


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_independent_games_get_wilsons_interval(wins, games, interval):
    share = filled(Share, [[game < wins] for game in range(games)])
    assert share.interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("kind", [Share, Spread])
def test_a_deal_that_goes_the_same_way_twice_counts_once(kind):
    values = [1, 0, 0, 1, 1, 1, 0, 1]
    once, twice = (filled(kind, [[value] * times for value in values]) for times in (1, 2))
    assert twice.interval == pytest.approx(once.interval)


def test_deals_that_all_split_do_not_make_the_interval_vanish():
    assert filled(Share, [[1, 0]] * 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_the_interval_holds_the_true_rate_95_times_in_100_when_the_deal_decides_much():
    rng, held = Random(1), 0
    for _ in range(500):
        chances = [rng.choice((0.05, 0.95)) for _ in range(60)]
        low, high = filled(Share, [[rng.random() < chance for _ in range(2)] for chance in chances]).interval
        held += low <= 0.5 <= high
    assert 460 <= held <= 490


@pytest.mark.parametrize("values", [[9, 3, 3, 7, 12, 8, 5], [14, 11, 19, 12]])
def test_a_spread_agrees_with_the_standard_library(values):
    spread = filled(Spread, [[value] for value in values])
    reach = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    assert (spread.mean, spread.median) == pytest.approx((statistics.mean(values), statistics.median(values)))
    assert spread.interval == pytest.approx((spread.mean - reach, spread.mean + reach), abs=1e-3)
