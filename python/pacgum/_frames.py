"""Paints an engine's frames into arrays. src/host/python/pipe.ts describes them."""
from __future__ import annotations

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._engine import Frame

_PLACE, _FIGURE = np.dtype(np.int32), np.dtype(np.float32)


class Painter:
    """For one engine's share of the games. It keeps their scenery, a row of cells for each, and their mazes' names."""

    def __init__(self, scenery: NDArray[Any], mazes: NDArray[Any], figures: int) -> None:
        self._scenery = scenery
        self._mazes = mazes
        self._figures = (len(scenery), figures)
        self._figure_bytes = len(scenery) * figures * _FIGURE.itemsize

    def update(self, frame: Frame, is_second: bool = False) -> None:
        body, changes, marks, names = frame
        if changes:
            values_at = 4 * (changes + marks) + (0 if is_second else self._figure_bytes)
            values = np.frombuffer(body, self._scenery.dtype, changes, values_at)
            self._scenery.put(np.frombuffer(body, _PLACE, changes), values)
        if names:
            for index, name in json.loads(body[-names:]):
                self._mazes[index] = name

    def mark(self, cells: NDArray[Any], frame: Frame, is_second: bool = False) -> bytearray:
        """Draws all that moves over a copy of the scenery, and returns the frame's table."""
        body, changes, marks, names = frame
        at = 4 * (changes + marks)
        if self._figure_bytes and not is_second:
            cells[:, -self._figures[1]:] = np.ndarray(self._figures, _FIGURE, body, at)
            at += self._figure_bytes
        at += changes * cells.itemsize
        if marks:
            places = np.ndarray(marks, _PLACE, body, 4 * changes).astype(np.intp)
            cells.ravel()[places] = np.ndarray(marks, cells.dtype, body, at)
        return bytearray(memoryview(body)[at + marks * cells.itemsize:len(body) - names])
