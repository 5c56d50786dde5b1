"""A table's way of saying no."""

from typing import Any


class Refusal(Exception):
    """A request that changed nothing. The browser words it from its kind and fields."""

    def __init__(self, kind: str, /, **fields: Any) -> None:
        super().__init__(kind)
        self.kind = kind
        self.fields = fields
