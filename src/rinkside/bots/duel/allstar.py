"""The strongest level."""

from rinkside.bots.duel.pro import choose

__all__ = ["choose"]
