"""Plays a test set once through."""
from __future__ import annotations

from typing import Any, Callable, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .batch import Batch, Info, Observations

_MOST_AT_ONCE = 128


class Episode(NamedTuple):
    maze: str
    seed: int
    #: The sum of its rewards.
    reward: float
    won: bool
    steps: int


def evaluate(
    policy: Callable[[Observations, Info], ArrayLike], game: str = "arcade", *, seed: int = 1, **options: Any
) -> list[Episode]:
    """Plays each maze that the options name once with each of their `seeds`, seed by seed.

    The policy is given many games' observations and info, and returns an action for each. The episodes are those of
    `reset(seed=seed)`, and of the seeds that follow it.
    """
    if "autoreset_mode" in options:
        raise ValueError("autoreset_mode is not an option here: each episode is played once")
    with Batch(game, 1, **options) as sample:
        total = sample._pairs
    count = min(total, _MOST_AT_ONCE)
    episodes: dict[int, Episode] = {}
    # Once none is left to begin, a game plays the set again, and that does not count.
    numbers = np.arange(count)
    rewards, steps, mazes = np.zeros(count), np.zeros(count, int), np.full(count, "", object)
    ended = np.ones(count, bool)
    with Batch(game, count, autoreset_mode="Disabled", **options) as batch:
        while len(episodes) < total:
            if ended.any():
                observations, info = batch._reset((seed + numbers).tolist(), ended, (numbers % total).tolist())
                rewards[ended], steps[ended], mazes[ended] = 0, 0, info["maze"][ended]
            observations, points, terminated, truncated, info = batch.step(policy(observations, info))
            rewards += points
            steps += 1
            ended = terminated | truncated
            for index in np.flatnonzero(ended):
                if numbers[index] < total:
                    figures = (column.item(index) for column in (mazes, info["seed"], rewards, info["won"], steps))
                    episodes[numbers[index]] = Episode(*figures)
                numbers[index] = numbers.max() + 1
    return [episodes[number] for number in range(total)]
