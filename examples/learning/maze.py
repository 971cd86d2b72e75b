"""The ways through a maze, read from an observation's planes."""
from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

import pacgum

Array = NDArray[Any]

WALL, FOOD, PACMAN, GHOST, FRIGHTENED, HEADING, STATUS = range(len(pacgum.PLANES))
DOT, PELLET, EYES, RED = 127, 255, 63, 255
FAR = 255


class Maze:
    """Where each move leads, and the steps between any two tiles. Tiles are numbered without the walls."""

    def __init__(self, observation: Array) -> None:
        is_open = observation[WALL] == 0
        self.cells = np.flatnonzero(is_open)
        numbers = np.cumsum(is_open).reshape(is_open.shape) - 1
        shifts = [(1, 0), (0, 1), (-1, 0), (0, -1), (0, 0)]
        after = [np.where(np.roll(is_open, by, (0, 1)), np.roll(numbers, by, (0, 1)), numbers) for by in shifts]
        self.after = np.stack(after, -1)[is_open]
        self.steps = np.full((len(self.cells),) * 2, FAR, np.uint8)
        reached = np.eye(len(self.cells), dtype=bool)
        for steps in range(FAR):
            is_new = reached & (self.steps == FAR)
            if not is_new.any():
                break
            self.steps[is_new] = steps
            reached = reached[self.after].any(1)

    def tiles_of(self, observations: Array) -> Array:
        """Games x planes x tiles."""
        return observations.reshape(*observations.shape[:2], -1).take(self.cells, 2)
