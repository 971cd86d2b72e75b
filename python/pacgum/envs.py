"""The Gymnasium environments. Importing this registers them."""
from __future__ import annotations

from typing import Any, Sequence, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._built import ENVIRONMENTS
from ._checks import Seeds, drawn_seed
from ._time_limit import limit_of, stop_counting
from .batch import Batch, Info, Observations, Path, State, Steps
from .drawing import RENDERERS
from .single import Single, Step
from .view import MOVES, View

_METADATA: dict[str, Any] = {"render_modes": list(RENDERERS), "render_fps": 8}
#: For each of MOVES: a letter, and pygame's code for an arrow.
_KEYS = [(ord("w"), 1073741906), (ord("a"), 1073741904), (ord("s"), 1073741905), (ord("d"), 1073741903), (ord(" "),)]


def observation_space(batch: Batch) -> spaces.Box:
    if batch.dtype == np.uint8:
        return spaces.Box(0, 255, batch.shape, np.uint8)
    return spaces.Box(0, 1, batch.shape, np.float32)


def action_space() -> spaces.Discrete[np.int64]:
    return spaces.Discrete(len(MOVES))


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode is None or render_mode in RENDERERS:
        return render_mode
    raise ValueError(f"render_mode must be one of {', '.join(RENDERERS)}, not {render_mode!r}")


def refuse_others(options: dict[str, Any] | None, known: Sequence[str]) -> None:
    for name in options or {}:
        if name not in known:
            raise ValueError(f"reset does not take the option {name!r}: a game's options are given to make")


class _Names:
    _batch: Batch

    @property
    def mazes(self) -> list[str]:
        """The names that `reset` takes as its option "maze"."""
        return self._batch.mazes

    @property
    def state_names(self) -> list[str]:
        return self._batch.state_names

    @property
    def size(self) -> tuple[int, int]:
        return self._batch.size

    def get_action_meanings(self) -> list[str]:
        return [move.upper() for move in MOVES]


class PacgumEnv(_Names, gymnasium.Env[Observations, np.int64]):
    metadata = _METADATA

    def __init__(self, game: str = "arcade", render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_mode(render_mode)
        self._limit = limit_of(self)
        self._game = Single(game, **{"max_episode_steps": self._limit, **options})
        self._batch = self._game.batch
        self.metadata = {**_METADATA, "render_fps": round(self._batch.steps_per_second)}
        self.observation_space = observation_space(self._batch)
        self.action_space = action_space()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observations, Info]:
        refuse_others(options, ["maze"])
        if self._limit is not None:
            stop_counting(self, self._limit)
        super().reset(seed=seed)
        if seed is None and not self._batch.has_started:
            seed = drawn_seed(int(self.np_random.integers(2**32)))
        return self._game.reset(seed, (options or {}).get("maze"))

    def step(self, action: SupportsIndex) -> Step:
        return self._game.step(action)

    def render(self) -> Any:
        return RENDERERS[self.render_mode](self._batch.planes()) if self.render_mode else None

    def close(self) -> None:
        self._batch.close()

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask as bools, under the name that libraries for masked actions look for."""
        return np.array(self._game.observe()[1]["action_mask"], bool)

    def get_keys_to_action(self) -> dict[tuple[int, ...], int]:
        """For `gymnasium.utils.play`: the arrows or WASD, and the space bar to stay."""
        return {(key,): action for action, keys in enumerate(_KEYS) for key in keys}

    def view(self) -> View:
        return self._batch.view()

    def clone_state(self) -> State:
        return self._batch.clone_state()

    def restore_state(self, state: State, seed: int | None = None) -> tuple[Observations, Info]:
        return self._game.restore_state(state, seed)

    def save_replay(self, path: Path) -> None:
        self._batch.save_replay(path)


class PacgumVectorEnv(_Names, VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        game: str = "arcade",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        # Gymnasium closes an environment when it is collected, even one that could not be made.
        self.closed = True
        self.render_mode = checked_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self._batch = Batch(game, num_envs, autoreset_mode=self.autoreset_mode.value, **options)
        self.closed = False
        fps = round(self._batch.steps_per_second)
        self.metadata = {**_METADATA, "render_fps": fps, "autoreset_mode": self.autoreset_mode}
        self.num_envs = num_envs
        self._marks: list[str] = []
        self.single_observation_space = observation_space(self._batch)
        self.single_action_space = action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: Seeds = None, options: dict[str, Any] | None = None) -> tuple[Observations, Info]:
        refuse_others(options, ["reset_mask", "maze"])
        super().reset(seed=seed if isinstance(seed, int) else None)
        if seed is None and not self._batch.has_started:
            seed = [drawn_seed(bits) for bits in self.np_random.integers(2**32, size=self.num_envs).tolist()]
        mask = (options or {}).get("reset_mask")
        observations, info = self._batch.reset(seed, mask, (options or {}).get("maze"))
        return observations, self._marked(info, mask)

    def step(self, actions: ArrayLike) -> Steps:
        observations, rewards, terminated, truncated, info = self._batch.step(actions)
        return observations, rewards, terminated, truncated, self._marked(info)

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(RENDERERS[self.render_mode](self._batch.planes(index)) for index in range(self.num_envs))

    def close_extras(self, **_: Any) -> None:
        self._batch.close()

    def view(self, index: int = 0) -> View:
        return self._batch.view(index)

    def clone_state(self, index: int = 0) -> State:
        return self._batch.clone_state(index)

    def restore_states(self, states: Sequence[State | None], seed: Seeds = None) -> tuple[Observations, Info]:
        observations, info = self._batch.restore_states(states, seed)
        return observations, self._marked(info)

    def save_replay(self, path: Path, source: int | State = 0) -> None:
        self._batch.save_replay(path, source)

    def _marked(self, info: Info, mask: ArrayLike | None = None) -> Info:
        """Beside each key, Gymnasium wants one that says which games have a value for it."""
        self._marks = self._marks or [f"_{key}" for key in info if "final" not in key]
        marks = np.empty((len(self._marks), self.num_envs), bool)
        marks[:] = True if mask is None else mask
        info.update(zip(self._marks, marks))
        return info


for _game in ENVIRONMENTS:
    gymnasium.register(
        f"Pacgum/{_game.capitalize()}-v0",
        entry_point=f"{__name__}:PacgumEnv",
        vector_entry_point=f"{__name__}:PacgumVectorEnv",
        kwargs={"game": _game},
    )
