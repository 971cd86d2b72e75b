"""Steps for each CPU second of Python and Node together, in random play. Arguments name the games."""
from __future__ import annotations

import os
import sys
from typing import Callable

import numpy as np

from pacgum import GAMES
from pacgum.batch import Batch, Single

COUNT = 256


def play_many(game: str) -> int:
    actions = np.random.default_rng(1).integers(5, size=(997, COUNT))
    rounds = 30_000
    with Batch(game, COUNT) as batch:
        observations, _ = batch.reset(1)
        for index in range(rounds):
            observations, *_ = batch.step(actions[index % len(actions)])
    return rounds * len(observations)


def play_one(game: str) -> int:
    actions = np.random.default_rng(1).integers(5, size=200_000).tolist()
    single = Single(game)
    with single.batch:
        single.reset(1)
        for action in actions:
            _, _, terminated, truncated, _ = single.step(action)
            if terminated or truncated:
                single.reset()
    return len(actions)


def rate_of(play: Callable[[str], int], game: str) -> str:
    """Node's time is told only once it has ended, so its start and its warming up are counted."""
    before = sum(os.times()[:4])
    return f"{round(play(game) / (sum(os.times()[:4]) - before), -3):,.0f}"


for game in sys.argv[1:] or GAMES:
    print(f"{game:28}{rate_of(play_many, game)} with {COUNT} games, {rate_of(play_one, game)} with one", flush=True)
