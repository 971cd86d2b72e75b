"""A batch that steps as Stable-Baselines3 expects: games start again at once, and each has an info of its own."""
from __future__ import annotations

import time
from typing import Any, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import Seeds
from .batch import Batch, Info, Observations

_OF_A_GAME = ("action_mask", "agent", "score", "lives", "level", "maze", "won", "seed")


def _info_of(columns: Info, index: int) -> Info:
    return {key: columns[key][index] if key == "action_mask" else columns[key].item(index)
            for key in _OF_A_GAME if key in columns}


class ListedBatch:
    def __init__(self, game: str, count: int, **options: Any) -> None:
        if "autoreset_mode" in options:
            raise ValueError("autoreset_mode is not an option here: a game always starts again in the same step")
        self.batch = Batch(game, count, autoreset_mode="SameStep", **options)
        self.began = time.time()
        self._masks: NDArray[np.int8] | None = None
        self._returns = np.zeros(count)
        self._lengths = np.zeros(count, int)

    @property
    def action_masks(self) -> NDArray[np.int8]:
        """Of the games as they stand."""
        if self._masks is None:
            raise ValueError("no game has started: call reset first")
        return self._masks

    def reset(self, seed: Seeds, mazes: Sequence[str | None]) -> tuple[Observations, list[Info]]:
        observations, columns = self.batch.reset(seed, maze=mazes)
        self._masks = columns["action_mask"]
        self._returns[:] = self._lengths[:] = 0
        return observations, [_info_of(columns, index) for index in range(self.batch.count)]

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        observations, rewards, terminated, truncated, columns = self.batch.step(actions)
        self._masks = columns["action_mask"]
        self._returns += rewards
        self._lengths += 1
        ended = terminated | truncated
        # A whole info for every game would take longer than the step.
        rows = zip(*(columns[key].tolist() for key in ("score", "lives", "level", "maze")))
        infos = [{"score": score, "lives": lives, "level": level, "maze": maze} for score, lives, level, maze in rows]
        seconds = round(time.time() - self.began, 6)
        for index in ended.nonzero()[0].tolist():
            infos[index] = {
                **_info_of(columns["final_info"], index),
                "terminal_observation": columns["final_obs"][index],
                "TimeLimit.truncated": truncated.item(index),
                "episode": {"r": self._returns.item(index), "l": self._lengths.item(index), "t": seconds},
            }
            self._returns[index] = self._lengths[index] = 0
        return observations, rewards.astype(np.float32), ended, infos
