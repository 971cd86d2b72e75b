"""The games with several agents, for PettingZoo, which the package does not bring in."""
from __future__ import annotations

from typing import Any, Optional

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.conversions import turn_based_aec_to_parallel

from ._built import PLANES
from ._turns import Turns
from .batch import Observations, Path
from .drawing import RENDERERS
from .envs import _Names, action_space, checked_mode, observation_space
from .view import View


class PacgumAECEnv(_Names, AECEnv[str, Observations, Optional[int]]):
    def __init__(self, game: str = "capture", render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        self.render_mode = checked_mode(render_mode)
        self._turns = Turns(game, **options)
        self._batch = batch = self._turns.batch
        fps = round(batch.steps_per_second)
        self.metadata = {"name": f"pacgum_{game}_v0", "render_modes": list(RENDERERS), "render_fps": fps}
        self.possible_agents = self._turns.agents
        self.agents: list[str] = []
        self.observation_spaces = {agent: observation_space(batch) for agent in self.possible_agents}
        self.action_spaces = {agent: action_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(0, 255, (len(PLANES), *batch.size), np.uint8)

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        # PettingZoo asks that options which are not known be let pass.
        self._turns.reset(seed, (options or {}).get("maze"))
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._take_turn()

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ValueError("no agent is in play: call reset first")
        if self._turns.is_terminated or self._turns.is_truncated:
            self._was_dead_step(action)
            return
        self._turns.step(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._take_turn()

    def observe(self, agent: str) -> Observations:
        return self._turns.observe(agent)

    def state(self) -> Observations:
        """The planes of the whole game, in which nobody is out of sight."""
        return self._batch.planes()

    def render(self) -> Any:
        return RENDERERS[self.render_mode](self.state()) if self.render_mode else None

    def close(self) -> None:
        self._batch.close()

    def view(self) -> View:
        return self._batch.view()

    def save_replay(self, path: Path) -> None:
        self._batch.save_replay(path)

    def _take_turn(self) -> None:
        turns = self._turns
        self.agent_selection, self.rewards, self.infos = turns.mover, turns.rewards, turns.infos
        self.terminations = dict.fromkeys(self.agents, turns.is_terminated)
        self.truncations = dict.fromkeys(self.agents, turns.is_truncated)
        self._accumulate_rewards()


def env(game: str = "capture", **options: Any) -> PacgumAECEnv:
    """Its agents act in turn. With `team`, only that team's seats are agents, and a built-in bot plays the other."""
    return PacgumAECEnv(game, **options)


def parallel_env(game: str = "capture", **options: Any) -> Any:
    """The same for tools that step all agents at once. Only the action of each info's `active_agent` counts."""
    return turn_based_aec_to_parallel(env(game, **options))
