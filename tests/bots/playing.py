"""Games between bots."""

import rinkside


def decisions(game, *bots):
    """Play the game out, with one bot for each team, and yield each view before it is answered."""
    while game.to_act:
        view = game.view(game.to_act[0])
        yield view
        game.play(view.seat, bots[view.team](view))


def played(game, *bots):
    for _ in decisions(game, *bots):
        pass
    return game


def pair(first, second=None, think=1.0):
    return rinkside.bot(first, seed=1, think=think), rinkside.bot(second or first, seed=2, think=think)
