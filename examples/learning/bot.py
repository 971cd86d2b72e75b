"""A policy that rates each move by a weighted sum of what lies around the tile that it leads to.

train.py learns the weights, and saves them beside a copy of this file.
"""
from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import pacgum

Array = NDArray[Any]

WALL, FOOD, PACMAN, GHOST, FRIGHTENED, HEADING, STATUS = range(len(pacgum.PLANES))
DOT, PELLET, EYES = 127, 255, 63
STAY = pacgum.MOVES.index("stay")
FAR = 255
SIGHT = 4
FEATURES = SIGHT + 12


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

    def features_of(self, observations: Array) -> Array:
        """Games x moves x FEATURES."""
        tiles = observations.reshape(*observations.shape[:2], -1).take(self.cells, 2)
        games = np.arange(len(tiles))
        pacman = tiles[:, PACMAN].argmax(1)
        steps = self.steps[self.after[pacman]]
        features = []

        # How many ghosts are 0, 1, 2 ... steps away. One whose fright is nearly over counts too.
        is_prey = tiles[:, FRIGHTENED] > 30
        game, place = np.nonzero((tiles[:, GHOST] > EYES) | (tiles[:, FRIGHTENED] > 0) & ~is_prey)
        nearby = np.zeros((SIGHT + 1, len(games), 5), np.float32)
        np.add.at(nearby, (np.minimum(steps[game, :, place], SIGHT), game[:, None], np.arange(5)), 1)
        features += list(nearby[:SIGHT])

        # The tiles that he would reach before any ghost.
        ghost_steps = np.full((len(games), len(self.cells)), FAR, np.uint8)
        haunted, firsts = np.unique(game, return_index=True)
        ghost_steps[haunted] = np.minimum.reduceat(self.steps[place], firsts)
        is_safe = steps + np.uint8(1) < ghost_steps[:, None]
        room = is_safe.sum(2, dtype=np.uint16)
        features += [np.log1p(room) / 2, 4 / (4 + room)]

        is_dot = (tiles[:, FOOD] == DOT)[:, None]
        for is_goal in is_dot, is_dot & is_safe, (tiles[:, FOOD] == PELLET)[:, None], is_prey[:, None]:
            distance = (steps | ~is_goal * np.uint8(FAR)).min(2)
            features += [distance == distance.min(1, keepdims=True), 2 / (1.0 + distance)]

        way_back = (tiles[games, HEADING, pacman] // 64 + 2) % 4
        features += [np.arange(5) == move[:, None] for move in (way_back, np.full(len(games), STAY))]
        return np.array(np.stack(features, -1), np.float32)


def ratings_of(features: Array, weights: Array, action_masks: Array) -> Array:
    return np.where(action_masks, features @ weights, -np.inf)


class Learned:
    def __init__(self) -> None:
        self.weights = np.load(Path(__file__).with_name("weights.npy"))
        self.maze: Maze | None = None

    def move(self, turn: pacgum.Turn) -> int:
        observation, info = turn.observe()
        self.maze = self.maze or Maze(observation)
        ratings = ratings_of(self.maze.features_of(observation[None])[0], self.weights, info["action_mask"])
        turn.think("learned", {move: rating for move, rating in zip(pacgum.MOVES, ratings) if rating > -np.inf})
        return int(ratings.argmax())


if __name__ == "__main__":
    pacgum.run(Learned)
