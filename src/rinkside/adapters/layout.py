"""The named parts of an observation, and where each lies in the flat array."""

from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

Tensor = NDArray[np.float32]
MOST = 127
"""An observation is filled in as signed bytes, which is several times quicker than filling in an array."""


class Part:
    """Whole numbers from `least` to `most`, which is `unit` unless given. A learner sees them divided by `unit`."""

    def __init__(self, *shape: int, unit: int = 1, least: int = 0, most: int | None = None) -> None:
        self.shape, self.size = shape, prod(shape)
        self.unit, self.least, self.most = unit, least, unit if most is None else most


class Layout:
    """Parts one after another. `at` says where each begins."""

    def __init__(self, **parts: Part) -> None:
        self.parts = parts
        sizes = [part.size for part in parts.values()]
        self.size = sum(sizes)
        self.at = dict(zip(parts, accumulate(sizes, initial=0), strict=False))
        limits = [(part.unit, part.least, part.most) for part in parts.values()]
        self._units, least, most = np.repeat(np.array(limits, np.float32), sizes, axis=0).T.copy()
        self.low, self.high = least / self._units, most / self._units

    def finish(self, cells: bytearray) -> Tensor:
        """The observation for these whole numbers."""
        tensor = np.frombuffer(cells, np.int8).astype(np.float32)
        tensor /= self._units
        return tensor

    def split(self, tensor: Tensor) -> dict[str, Tensor]:
        """Each part in its own shape, sharing the memory of `tensor`."""
        if tensor.shape != (self.size,):
            raise ValueError(f"An observation of this game has the shape ({self.size},), not {tensor.shape}.")
        return {
            name: tensor[self.at[name] : self.at[name] + part.size].reshape(part.shape)
            for name, part in self.parts.items()
        }
