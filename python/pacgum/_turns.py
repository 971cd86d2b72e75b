"""One game whose agents act in turn. This is all that the PettingZoo environments do, and it needs only NumPy."""
from __future__ import annotations

from typing import Any

import numpy as np

from .batch import Info, Observations
from .single import Single
from .view import MOVES

#: Of an agent whose turn it is not.
_ONLY_STAY = [move == "stay" for move in MOVES]


class Turns:
    def __init__(self, game: str, **options: Any) -> None:
        options = {name: value for name, value in options.items() if value is not None}
        if "frame_stack" in options:
            raise ValueError("frame_stack is for one policy's observations, and here each agent has its own")
        self._game = Single(game, **{"team": "all", "sticky": 0, **options})
        self.batch = self._game.batch
        self._agents = {agent["name"]: agent for agent in self.batch._agents}
        self._names = {agent["seat"]: agent["name"] for agent in self.batch._agents}
        self.agents = list(self._agents)
        #: The agent that is to act, once a game has started.
        self.mover = ""
        if not self.agents:
            self.batch.close()
            raise ValueError("these levels have no ghost to be an agent")

    def reset(self, seed: int | None = None, maze: str | None = None) -> None:
        self._observation, self._info = self._game.reset(seed, maze)
        self._take(*self._game.ending(), self._info["score"])

    def step(self, action: Any) -> None:
        """Plays the mover's action, and on to the next agent that has a choice."""
        score = self._info["score"]
        self._observation, _, terminated, truncated, self._info = self._game.step(action)
        self._take(terminated, truncated, score)

    def observe(self, agent: str) -> Observations:
        if agent not in self._agents:
            raise ValueError(f"there is no agent {agent!r} among {', '.join(self.agents)}")
        return self._observation.copy() if agent == self.mover else self._game.observe(self._agents[agent]["seat"])[0]

    def _take(self, terminated: bool, truncated: bool, score_before: float) -> None:
        self.mover = self._names[self._info.pop("agent", self.batch._agents[0]["seat"])]
        self.is_terminated, self.is_truncated = terminated, truncated
        points = self._info["score"] - score_before
        self.rewards = {name: agent["sign"] * points + 0.0 for name, agent in self._agents.items()}
        self.infos = {name: self._info_of(name) for name in self.agents}

    def _info_of(self, agent: str) -> Info:
        if agent == self.mover:
            return self._info.copy()
        won = self.is_terminated and self._game.observe(self._agents[agent]["seat"])[1]["won"]
        return {**self._info, "action_mask": np.array(_ONLY_STAY, np.int8), "won": won}
