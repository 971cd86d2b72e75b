"""Many games as one VecEnv for Stable-Baselines3, which the package does not bring in."""
from __future__ import annotations

import os
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.monitor import Monitor, ResultsWriter
from stable_baselines3.common.vec_env import VecEnv, VecTransposeImage

from ._listed import ListedBatch
from .batch import Info, Observations, Path, State
from .drawing import RENDERERS
from .envs import action_space, checked_mode, observation_space, refuse_others
from .view import View

#: What Stable-Baselines3's own `make_vec_env` takes for environments that are objects of their own.
_ADVICE = {
    "wrapper_class": "put a VecEnvWrapper round them all",
    "vec_env_cls": "give jobs to use more cores",
}


class PacgumVecEnv(VecEnv):
    """It reports its episodes itself, as a Monitor would."""

    def __init__(
        self,
        game: str = "arcade",
        n_envs: int = 1,
        render_mode: str | None = "rgb_array",
        monitor_dir: Path | None = None,
        **options: Any,
    ) -> None:
        for name, advice in _ADVICE.items():
            if options.get(name) is not None:
                raise ValueError(f"{name} is not an option here, as the games step together: {advice}")
        self.render_mode = checked_mode(render_mode)
        self._games = ListedBatch(game, n_envs, **options)
        #: For all else that a Batch can tell, such as its mazes.
        self.batch = self._games.batch
        super().__init__(n_envs, observation_space(self.batch), action_space())
        metadata: dict[str, Any] = self.metadata
        metadata["render_fps"] = round(self.batch.steps_per_second)
        self._log = None
        if monitor_dir is not None:
            self._log = ResultsWriter(os.path.join(monitor_dir, f"0.{Monitor.EXT}"), {"t_start": self._games.began})

    def reset(self) -> Observations:
        for options in self._options:
            refuse_others(options, ["maze"])
        observations, self.reset_infos = self._games.reset(self._seeds, [one.get("maze") for one in self._options])
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Observations, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        observations, rewards, ended, infos = self._games.step(self._actions)
        if self._log is not None:
            for index in ended.nonzero()[0]:
                self._log.write_row(infos[index]["episode"])
        return observations, rewards, ended, infos

    def close(self) -> None:
        self.batch.close()
        if self._log is not None:
            self._log.close()

    def get_images(self) -> list[Any]:
        return [RENDERERS["rgb_array"](self.batch.planes(index)) for index in range(self.num_envs)]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(_Game(self, index), attr_name) for index in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise AttributeError(f"{attr_name!r} cannot be set: a game's options are given to make_vec_env")

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return [method(*args, **kwargs) for method in self.get_attr(method_name, indices)]

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]


class _Game:
    """What `get_attr` and `env_method` find in place of a single environment."""

    def __init__(self, games: PacgumVecEnv, index: int) -> None:
        self.render_mode = games.render_mode
        self._games = games._games
        self._index = index

    def action_masks(self) -> NDArray[np.bool_]:
        return np.array(self._games.action_masks[self._index], bool)

    def render(self) -> Any:
        return RENDERERS[self.render_mode](self._games.batch.planes(self._index)) if self.render_mode else None

    def view(self) -> View:
        return self._games.batch.view(self._index)

    def clone_state(self) -> State:
        return self._games.batch.clone_state(self._index)


def make_vec_env(
    env_id: str, n_envs: int = 1, seed: int | None = None, env_kwargs: dict[str, Any] | None = None, **options: Any
) -> PacgumVecEnv | VecTransposeImage:
    """In place of Stable-Baselines3's own. The options are those of `gymnasium.make_vec`, here or in `env_kwargs`."""
    spec = gymnasium.spec(env_id)
    if not str(spec.entry_point).startswith("pacgum."):
        raise ValueError(f"{env_id} is not one of Pacgum's environments")
    registered: dict[str, Any] = {"max_episode_steps": spec.max_episode_steps, **spec.kwargs}
    games = PacgumVecEnv(n_envs=n_envs, **{**registered, **(env_kwargs or {}), **options})
    if seed is not None:
        games.seed(seed)
    shape = games.batch.shape
    # Stable-Baselines3 takes the shortest axis for the channels, and would turn stacked planes on their side.
    return games if shape[0] == min(shape) else VecTransposeImage(games, skip=True)
