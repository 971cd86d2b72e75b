"""A policy that rates each move by a weighted sum of what lies around the tile that it leads to.

train.py learns the weights, and saves them beside copies of this file and of maze.py.
"""
from __future__ import annotations

from pathlib import Path

import numpy as np

import pacgum
from maze import DOT, EYES, FAR, FOOD, FRIGHTENED, GHOST, HEADING, PACMAN, PELLET, Array, Maze

STAY = pacgum.MOVES.index("stay")
SIGHT = 4
FEATURES = SIGHT + 12


def features_of(maze: Maze, observations: Array) -> Array:
    """Games x moves x FEATURES."""
    tiles = maze.tiles_of(observations)
    games = np.arange(len(tiles))
    pacman = tiles[:, PACMAN].argmax(1)
    steps = maze.steps[maze.after[pacman]]
    features = []

    # How many ghosts are 0, 1, 2 ... steps away. One whose fright is nearly over counts too.
    is_prey = tiles[:, FRIGHTENED] > 30
    game, place = np.nonzero((tiles[:, GHOST] > EYES) | (tiles[:, FRIGHTENED] > 0) & ~is_prey)
    nearby = np.zeros((SIGHT + 1, len(games), 5), np.float32)
    np.add.at(nearby, (np.minimum(steps[game, :, place], SIGHT), game[:, None], np.arange(5)), 1)
    features += list(nearby[:SIGHT])

    # The tiles that he would reach before any ghost.
    ghost_steps = np.full((len(games), len(maze.cells)), FAR, np.uint8)
    haunted, firsts = np.unique(game, return_index=True)
    ghost_steps[haunted] = np.minimum.reduceat(maze.steps[place], firsts)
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
        ratings = ratings_of(features_of(self.maze, observation[None])[0], self.weights, info["action_mask"])
        turn.think("learned", {move: rating for move, rating in zip(pacgum.MOVES, ratings) if rating > -np.inf})
        return int(ratings.argmax())


if __name__ == "__main__":
    pacgum.run(Learned)
