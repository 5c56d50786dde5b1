"""The strongest level."""

from rinkside.bots.icebreaker.pro import choose

__all__ = ["choose"]
