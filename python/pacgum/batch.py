"""Many games that step together. This is all that the Gymnasium environments do, and it needs only NumPy."""
from __future__ import annotations

import operator
import os
import secrets
import warnings
from binascii import a2b_base64
from typing import Any, Dict, NamedTuple, Sequence, Tuple, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import Mazes, Seeds, codes_of, drawn_seed, mazes_of, seeds_of
from ._engines import Endings, Engines, Picture
from ._spelling import as_spelt_in, camel_case
from ._stack import Stack
from ._tables import columns_of
from .view import View, view_of

#: Bytes, or for the state floats.
Observations = NDArray[Any]
Info = Dict[str, Any]
Steps = Tuple[Observations, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]
Path = Union[str, "os.PathLike[str]"]

_AUTORESET_MODES = ("NextStep", "SameStep", "Disabled")
_MOST_FRAMES = 64


class State(NamedTuple):
    """All that decides an episode so far. It suits any batch or environment with the same options, in any process."""

    task: str
    seed: int
    episode: int
    actions: str
    reseeds: tuple[tuple[int, int], ...]
    #: What it started on, if that was not drawn.
    pick: str | int | None = None


def _earlier(state: State, steps: int) -> State:
    actions = state.actions[:-steps]
    return state._replace(actions=actions, reseeds=tuple(one for one in state.reseeds if one[0] <= len(actions)))


def _json_of(state: State) -> dict[str, Any]:
    if not isinstance(state, State):
        raise TypeError(f"a state must come from clone_state, and not be a {type(state).__name__}")
    return state._asdict()


class Batch:
    """`count` games in `jobs` Node processes. No array that it hands out is ever changed or used again."""

    def __init__(
        self,
        game: str = "arcade",
        count: int = 1,
        *,
        jobs: int = 1,
        autoreset_mode: str = "NextStep",
        frame_stack: int = 1,
        **options: Any,
    ) -> None:
        if operator.index(count) < 1 or operator.index(jobs) < 1:
            raise ValueError(f"there must be at least one game and one job, not {count} and {jobs}")
        if autoreset_mode not in _AUTORESET_MODES:
            raise ValueError(f"autoreset_mode must be one of {', '.join(_AUTORESET_MODES)}, not {autoreset_mode!r}")
        if not isinstance(frame_stack, (int, np.integer)) or not 1 <= frame_stack <= _MOST_FRAMES:
            raise ValueError(f"frame_stack must be a whole number from 1 to {_MOST_FRAMES}, not {frame_stack!r}")
        self.count = operator.index(count)
        self.autoreset_mode = autoreset_mode
        self._jobs = min(jobs, self.count)
        self._is_closed = False
        given = {camel_case(name): value for name, value in options.items() if value is not None}
        self._options: dict[str, Any] = {**given, "game": game, "autoreset": autoreset_mode == "NextStep"}
        try:
            self._start()
        except ValueError as error:
            raise ValueError(as_spelt_in(options, str(error))) from None
        facts = self._engines.facts
        # From here on no file is read, so a copy plays the same levels wherever it is.
        self._options = facts["options"]
        self._agents: list[dict[str, Any]] = facts["agents"]
        self._pairs: int = facts["pairs"]
        #: Of one game's observation.
        self.shape: tuple[int, ...] = (int(frame_stack) * facts["shape"][0], *facts["shape"][1:])
        self.dtype = self._engines.dtype
        #: The rows and columns of tiles that it has room for.
        self.size: tuple[int, int] = facts["size"][0], facts["size"][1]
        self._stack = Stack(self.count, frame_stack, facts["shape"], self.dtype) if frame_stack > 1 else None
        #: At the pace at which people play.
        self.steps_per_second: float = 1000 / facts["turnMs"]
        for notice in facts["notices"]:
            warnings.warn(notice, stacklevel=2)

    @property
    def has_started(self) -> bool:
        """Whether it has games, which a reset without a seed can go on from."""
        return self._has_started and self._engines.are_running

    @property
    def mazes(self) -> list[str]:
        """The names of those that an episode can start on. Generated ones are listed only if `seeds` narrows them."""
        return self._names("mazes")

    @property
    def state_names(self) -> list[str]:
        """Where the observation is the state: what each of its entries is."""
        return self._names("state")

    def reset(self, seed: Seeds = None, mask: ArrayLike | None = None, maze: Mazes = None) -> tuple[Observations, Info]:
        """Starts an episode in each game, or in those that `mask` marks. One seed counts up from game to game.

        With no seed, a game goes on to the next episode of its last seed. At first that seed is random. `maze` names
        the one to start on, for all games or for each.
        """
        return self._reset(seed, mask, mazes_of(maze, self.count))

    def step(self, actions: ArrayLike) -> Steps:
        """Returns observations, rewards, terminated, truncated and info. After a ValueError no game has moved."""
        codes = codes_of(actions, self.count)
        engines = self._ready()
        if self._is_stuck:
            raise ValueError("an episode is over: call reset before its next step")
        picture = engines.play([codes[share] for share in engines.shares])
        if picture.endings is not None:
            return self._steps_after_restarts(picture, picture.endings)
        return self._steps_of(picture, is_step=True)

    def observe(self) -> tuple[Observations, Info]:
        """The games as they stand, in new arrays."""
        return self._show(self._ready().play([{"do": "show"}] * self._jobs))

    def planes(self, index: int = 0) -> Observations:
        """One game's planes, whatever the observation. In capture nobody is out of sight in them."""
        planes = a2b_base64(self._ready().ask_about(index, {"do": "planes"}, "index"))
        return np.frombuffer(bytearray(planes), np.uint8).reshape(-1, *self.size)

    def view(self, index: int = 0) -> View:
        """What a bot would be shown of this game."""
        return view_of(self._ready().ask_about(index, {"do": "view"}, "index"))

    def clone_state(self, index: int = 0) -> State:
        fields = self._ready().ask_about(index, {"do": "clone"}, "index")
        return State(**fields)._replace(reseeds=tuple((step, seed) for step, seed in fields["reseeds"]))

    def restore_states(self, states: Sequence[State | None], seed: Seeds = None) -> tuple[Observations, Info]:
        """Takes a state for each game, or None to leave it. With a seed, their future chance is all different."""
        if isinstance(states, State) or len(states) != self.count:
            raise ValueError(f"there must be a list with a state for each of {self.count} games")
        seeds = seeds_of(seed, self.count)
        self._revive()
        picture = self._restore(states, seeds)
        if self._stack is not None:
            restored = [index for index, state in enumerate(states) if state]
            for age in range(1, self._stack.depth):
                earlier = self._restore([state and _earlier(state, age) for state in states], [None] * self.count)
                self._stack.put(earlier.observations[restored], restored, age)
            picture = self._restore(states, seeds)
        return self._show(picture)

    def save_replay(self, path: Path, source: int | State = 0) -> None:
        """Writes a game's episode so far, or a state's, as a file for `pacgum replay`."""
        request = {"do": "save", "file": os.path.abspath(path)}
        if isinstance(source, State):
            self._revive()
            self._engines.ask([{**request, "source": _json_of(source)}])
        else:
            self._ready().ask_about(source, request, "source")

    def close(self) -> None:
        self._is_closed = True
        self._engines.close()

    def __enter__(self) -> Batch:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        states = [self.clone_state(index) for index in range(self.count)] if self.has_started else None
        return {**vars(self), "_engines": None, "_is_closed": False, "states": states}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        states = vars(self).pop("states")
        self._start()
        if states:
            self.restore_states(states)

    def _start(self) -> None:
        options = {**self._options, "restartsAtOnce": self.autoreset_mode == "SameStep"}
        self._engines = Engines(options, self.count, self._jobs)
        self._has_started = False
        #: Whether an episode is over that will not start again by itself.
        self._is_stuck = False

    def _reset(self, seed: Seeds, mask: ArrayLike | None, picks: Sequence[Any]) -> tuple[Observations, Info]:
        seeds = seeds_of(seed, self.count)
        marked = np.ones(self.count, bool) if mask is None else np.asarray(mask)
        if marked.shape != (self.count,) or marked.dtype != bool:
            raise ValueError(f"a mask must be {self.count} bools, not {marked.dtype} of shape {marked.shape}")
        self._revive()
        if not self._has_started:
            seeds = [drawn_seed(secrets.randbits(32)) if given is None else given for given in seeds]
        starts = [is_marked and (given is None or given) for given, is_marked in zip(seeds, marked.tolist())]
        requests = [{"do": "reset", "starts": starts[share], "picks": picks[share]} for share in self._engines.shares]
        return self._show(self._engines.play(requests))

    def _restore(self, states: Sequence[State | None], seeds: Sequence[int | None]) -> Picture:
        plain = [None if state is None else _json_of(state) for state in states]
        shares = self._engines.shares
        return self._engines.play([{"do": "restore", "states": plain[part], "seeds": seeds[part]} for part in shares])

    def _show(self, picture: Picture) -> tuple[Observations, Info]:
        observations, _, _, _, info = self._steps_of(picture, is_step=False)
        self._has_started = True
        return observations, info

    def _steps_of(self, picture: Picture, is_step: bool) -> Steps:
        info = columns_of(picture.tables)
        info["maze"] = picture.mazes
        rewards, terminated, truncated = info.pop("reward"), info.pop("terminated"), info.pop("truncated")
        self._is_stuck = self.autoreset_mode != "NextStep" and 1 in terminated.tobytes() + truncated.tobytes()
        return self._finish(picture.observations, info, is_step), rewards, terminated, truncated, info

    def _finish(self, frames: Observations, info: Info, is_step: bool) -> Observations:
        """Takes from the info what is not for users, and returns the observations."""
        steps = info.pop("steps")
        if len(self._agents) < 2:
            del info["agent"]
        if self._stack is None:
            return frames
        if is_step:
            self._stack.advance()
        return self._stack.show(frames, steps)

    def _steps_after_restarts(self, picture: Picture, endings: Endings) -> Steps:
        indexes, last_observations, last = endings
        if self._stack is not None:
            self._stack.advance()
            self._stack.put(last_observations, indexes)
            last_observations = self._stack.read(indexes)
        observations, _, _, _, info = self._steps_of(picture, is_step=False)
        final_obs = np.empty(self.count, object)
        for index, observation in zip(indexes.tolist(), last_observations):
            final_obs[index] = observation
        marks = (last["terminated"] | last["truncated"])[None].repeat(len(info) + 2, 0)
        final_info = {key: last[key] for key in info}
        final_info.update(zip([f"_{key}" for key in info], marks))
        info.update(final_obs=final_obs, _final_obs=marks[-2], final_info=final_info, _final_info=marks[-1])
        return observations, last["reward"], last["terminated"], last["truncated"], info

    def _names(self, key: str) -> list[str]:
        self._revive()
        return list(self._engines.ask([{"do": "names"}])[0][key])

    def _revive(self) -> None:
        if self._is_closed:
            raise ValueError("the games are closed")
        if not self._engines.are_running:
            self._start()

    def _ready(self) -> Engines:
        if self._is_closed or not self._has_started:
            raise ValueError("the games are closed" if self._is_closed else "no game has started: call reset first")
        return self._engines
