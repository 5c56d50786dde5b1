"""Check the review's chances against what happened: of positions rated near 70%, about 70% should be won.

python bench/calibration.py [--games 1000] [--bots pro,pro] [--reviews 5]
"""

import argparse
import time
from collections import defaultdict

from rinkside import Game
from rinkside.bots import review
from rinkside.lab import Match
from rinkside.lab.estimates import Share

EVERY = 7
"""Neighbouring positions say much the same, so only one in so many is rated."""


def calibrate(match: Match, games: int) -> dict[int, tuple[Share, Share]]:
    """By the favourite's chance, to the nearest ten percent: its ratings, and the points that it went on to get."""
    bands: dict[int, tuple[Share, Share]] = defaultdict(lambda: (Share(), Share()))
    for deal in range(1, games + 1):
        positions: list[Game] = []
        result = match.play(2 * deal - 1, witness=lambda game, seen=positions: seen.append(game.copy()))
        points = 0.5 if result.team is None else 1 - result.team
        for game in positions[deal % EVERY : -1 : EVERY]:
            if (chance := review.standing(game)) is not None:
                rated, won = bands[round(10 * max(chance, 1 - chance))]
                rated.add(max(chance, 1 - chance), deal)
                won.add(points if chance >= 0.5 else 1 - points, deal)
    return bands


def review_seconds(match: Match, number: int) -> float:
    games: list[Game] = []
    match.play(number, witness=games.append)
    began = time.process_time()
    review.review(games[-1].record())
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--bots", default="pro,pro")
    parser.add_argument("--reviews", type=int, default=5, help="how many whole reviews to time")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    for game in ("duel", "icebreaker"):
        match = Match.of(game, arguments.bots.split(","), seed=arguments.seed)
        for _, (rated, won) in sorted(calibrate(match, arguments.games).items()):
            low, high = won.interval
            print(f"{game}: rated {rated.mean:.1%}, won {won.mean:.1%} ({low:.1%} to {high:.1%}) of {won.count}")
        seconds = [f"{review_seconds(match, 2 * deal + 1):.1f}" for deal in range(arguments.reviews)]
        print(f"{game}: CPU seconds a review: {', '.join(seconds)}", flush=True)


if __name__ == "__main__":
    main()
