"""Plays the network that ppo.py has trained. It needs only NumPy, so it starts quickly."""
from __future__ import annotations

from pathlib import Path

import numpy as np

import pacgum
from maze import DOT, FOOD, FRIGHTENED, GHOST, PACMAN, PELLET, RED, Array, Maze

#: Each ring round Pac-Man begins at one of these distances.
RINGS = [1, 2, 3, 4, 5, 6, 8, 11, 16, 23]
KINDS = 7
INPUTS = KINDS * 4 * len(RINGS)


class Surroundings:
    """The planes as Pac-Man sees them: how much of each kind of thing lies down each of his four ways, ring by ring."""

    def __init__(self, observation: Array) -> None:
        self.maze = Maze(observation)
        steps = self.maze.steps
        is_on_way = steps[self.maze.after[:, :4]] < steps[:, None]
        is_in_ring = np.digitize(steps, RINGS)[..., None] == np.arange(1, len(RINGS) + 1)
        sectors = is_on_way.transpose(0, 2, 1)[..., None] & is_in_ring[:, :, None]
        #: His tile x any tile x its ways and rings.
        self.sectors = sectors.reshape(*steps.shape, -1).astype(np.float32)

    def inputs_of(self, observations: Array) -> Array:
        tiles = self.maze.tiles_of(observations)
        food, ghost, fright = tiles[:, FOOD], tiles[:, GHOST], tiles[:, FRIGHTENED]
        kinds = [np.ones_like(food), food == DOT, food == PELLET, ghost > 0, ghost == RED, fright > 0, fright / 255]
        amounts = np.stack(kinds, 1).astype(np.float32) @ self.sectors[tiles[:, PACMAN].argmax(1)]
        return np.array(2 * amounts / (1 + amounts)).reshape(len(tiles), INPUTS)


def ratings_of(inputs: Array, layers: list[Array]) -> Array:
    """The layers are weights and biases in turn."""
    for weights, biases in zip(layers[::2], layers[1::2]):
        ratings = inputs @ weights.T + biases
        inputs = np.tanh(ratings)
    return np.array(ratings)


class Learned:
    def __init__(self) -> None:
        self.layers = list(np.load(Path(__file__).with_name("layers.npz")).values())
        self.surroundings: Surroundings | None = None

    def move(self, turn: pacgum.Turn) -> int:
        observation, _ = turn.observe()
        self.surroundings = self.surroundings or Surroundings(observation)
        ratings = ratings_of(self.surroundings.inputs_of(observation[None])[0], self.layers)
        turn.think("PPO", dict(zip(pacgum.MOVES, ratings)))
        return int(ratings.argmax())


if __name__ == "__main__":
    pacgum.run(Learned)
