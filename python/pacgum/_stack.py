"""The latest frames of each of a batch's games."""
from __future__ import annotations

import math
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

_MOST_GIGABYTES = 1


class Stack:
    """An observation is its frames end to end, oldest first. An episode's first frame stands for those before it."""

    def __init__(self, count: int, depth: int, frame_shape: Sequence[int], dtype: Any) -> None:
        if count * depth * math.prod(frame_shape) * np.dtype(dtype).itemsize > _MOST_GIGABYTES * 2**30:
            raise ValueError(f"{depth} frames of {count} such games are over the limit of {_MOST_GIGABYTES} GB a step")
        self.depth = depth
        self._ring = np.zeros((count, depth, *frame_shape), dtype)
        self._shape = (-1, depth * frame_shape[0], *frame_shape[1:])
        self._newest = 0

    def advance(self) -> None:
        """Makes room for the frames of a step."""
        self._newest = (self._newest + 1) % self.depth

    def put(self, frames: NDArray[Any], games: Any = slice(None), age: int = 0) -> None:
        self._ring[games, self._newest - age] = frames

    def show(self, frames: NDArray[Any], steps: Any) -> NDArray[Any]:
        """Takes the newest frames, with the steps that each episode has had."""
        self.put(frames)
        fresh = np.flatnonzero(steps == 0)
        if len(fresh):
            self._ring[fresh] = frames[fresh, None]
        return self.read()

    def read(self, games: Any = slice(None)) -> NDArray[Any]:
        order = [(self._newest + 1 + slot) % self.depth for slot in range(self.depth)]
        ring: NDArray[Any] = self._ring[games]
        return ring.take(order, 1).reshape(self._shape)
