"""Many games that step together. This is all that the Gymnasium environments do, and it needs only NumPy."""
from __future__ import annotations

import hashlib
import operator
import os
import re
import secrets
import warnings
from typing import Any, Dict, NamedTuple, Optional, Sequence, Tuple, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._engines import Engines
from ._tables import columns_of, row_of
from .view import MOVES, View, view_of

Observations = NDArray[np.uint8]
Info = Dict[str, Any]
Steps = Tuple[Observations, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]
Step = Tuple[Observations, float, bool, bool, Info]
Seeds = Union[int, Sequence[Optional[int]], None]
Path = Union[str, "os.PathLike[str]"]

_AUTORESET_MODES = ("NextStep", "SameStep", "Disabled")
_SEEDS = 2**32
_ACTIONS = bytes(range(len(MOVES)))


class State(NamedTuple):
    """All that decides an episode so far. It suits any batch or environment with the same options, in any process."""

    task: str
    seed: int
    episode: int
    actions: str
    reseeds: tuple[tuple[int, int], ...]


def drawn_seed(bits: int) -> int:
    """Seeds that nobody chose lie in the upper half, so that the lower one is left for testing."""
    return bits % _SEEDS | _SEEDS // 2


def _game_seed(seed: int) -> int:
    number = operator.index(seed)
    if number < 0:
        raise ValueError(f"a seed must not be negative, but it is {number}")
    return number if number < _SEEDS else drawn_seed(int(hashlib.sha256(b"%d" % number).hexdigest(), 16))


def _json_of(state: State) -> dict[str, Any]:
    if not isinstance(state, State):
        raise TypeError(f"a state must come from clone_state, and not be a {type(state).__name__}")
    return state._asdict()


def _not_an_action(given: object) -> ValueError:
    return ValueError(f"an action must be a whole number, an index into {', '.join(MOVES)}, not {given!r}")


def _camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def _as_spelt_in(options: dict[str, Any], message: str) -> str:
    """The engine names an option in camel case."""
    names = {_camel_case(name): name for name in options}
    return "".join(names.get(word, word) for word in re.split(r"(\W)", message))


class Batch:
    """`count` games in `jobs` Node processes. No array that it hands out is ever changed or used again."""

    def __init__(
        self, game: str = "arcade", count: int = 1, *, jobs: int = 1, autoreset_mode: str = "NextStep", **options: Any
    ) -> None:
        if operator.index(count) < 1 or operator.index(jobs) < 1:
            raise ValueError(f"there must be at least one game and one job, not {count} and {jobs}")
        if autoreset_mode not in _AUTORESET_MODES:
            raise ValueError(f"autoreset_mode must be one of {', '.join(_AUTORESET_MODES)}, not {autoreset_mode!r}")
        self.count = operator.index(count)
        self.autoreset_mode = autoreset_mode
        self._jobs = min(jobs, self.count)
        self._is_closed = False
        given = {_camel_case(name): value for name, value in options.items() if value is not None}
        self._options = {**given, "game": game, "autoreset": autoreset_mode == "NextStep"}
        try:
            self._start()
        except ValueError as error:
            raise ValueError(_as_spelt_in(options, str(error))) from None
        facts = self._engines.facts
        # From here on no file is read, so a copy plays the same levels wherever it is.
        self._options = facts["options"]
        planes, rows, columns = facts["shape"]
        #: Of one game's observation.
        self.shape: tuple[int, int, int] = planes, rows, columns
        #: At the pace at which people play.
        self.steps_per_second: float = 1000 / facts["turnMs"]
        for notice in facts["notices"]:
            warnings.warn(notice, stacklevel=2)

    @property
    def has_started(self) -> bool:
        """Whether it has games, which a reset without a seed can go on from."""
        return self._has_started and self._engines.are_running

    def reset(self, seed: Seeds = None, mask: ArrayLike | None = None) -> tuple[Observations, Info]:
        """Starts an episode in each game, or in those that `mask` marks. One seed counts up from game to game.

        With no seed, a game goes on to the next episode of its last seed. At first that seed is random.
        """
        seeds = self._seeds_of(seed)
        marked = np.ones(self.count, bool) if mask is None else np.asarray(mask)
        if marked.shape != (self.count,) or marked.dtype != bool:
            raise ValueError(f"a mask must be {self.count} bools, not {marked.dtype} of shape {marked.shape}")
        self._revive()
        if not self._has_started:
            seeds = [drawn_seed(secrets.randbits(32)) if given is None else given for given in seeds]
        starts = [is_marked and (given is None or given) for given, is_marked in zip(seeds, marked.tolist())]
        return self._begin([{"do": "reset", "starts": starts[share]} for share in self._engines.shares])

    def step(self, actions: ArrayLike) -> Steps:
        """Returns observations, rewards, terminated, truncated and info. After a ValueError no game has moved."""
        codes = self._codes_of(actions)
        engines = self._ready()
        if self._is_stuck:
            raise ValueError("an episode is over: call reset before its next step")
        observations, rewards, terminated, truncated, info = self._play([codes[share] for share in engines.shares])
        if self._is_stuck and self.autoreset_mode == "SameStep":
            observations, info = self._reset_at_once(observations, info, terminated | truncated)
        return observations, rewards, terminated, truncated, info

    def observe(self) -> tuple[Observations, Info]:
        """The games as they stand, in new arrays."""
        return self._begin([{"do": "show"}] * len(self._ready().shares))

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
        plain = [None if state is None else _json_of(state) for state in states]
        seeds = self._seeds_of(seed)
        self._revive()
        shares = self._engines.shares
        return self._begin([{"do": "restore", "states": plain[share], "seeds": seeds[share]} for share in shares])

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
        self._engines = Engines(self._options, self.count, self._jobs)
        self._has_started = False
        #: Whether an episode is over that will not start again by itself.
        self._is_stuck = False

    def _play(self, requests: Sequence[Any]) -> Steps:
        observations, tables = self._engines.play(requests)
        info = columns_of(tables)
        rewards, terminated, truncated = info.pop("reward"), info.pop("terminated"), info.pop("truncated")
        self._is_stuck = self.autoreset_mode != "NextStep" and 1 in terminated.tobytes() + truncated.tobytes()
        return observations, rewards, terminated, truncated, info

    def _begin(self, requests: Sequence[Any]) -> tuple[Observations, Info]:
        observations, _, _, _, info = self._play(requests)
        self._has_started = True
        return observations, info

    def _codes_of(self, actions: ArrayLike) -> bytes:
        given = np.asarray(actions)
        if given.shape != (self.count,):
            raise ValueError(f"there must be an action for each of {self.count} games, not shape {given.shape}")
        if given.dtype.kind not in "iu":
            raise _not_an_action(given.tolist()[0])
        try:
            codes = bytes(given.tolist())
            if not codes.translate(None, _ACTIONS):
                return codes
        except ValueError:
            pass
        raise _not_an_action(next(action for action in given.tolist() if action not in range(len(MOVES))))

    def _revive(self) -> None:
        if self._is_closed:
            raise ValueError("the games are closed")
        if not self._engines.are_running:
            self._start()

    def _ready(self) -> Engines:
        if self._is_closed or not self._has_started:
            raise ValueError("the games are closed" if self._is_closed else "no game has started: call reset first")
        return self._engines

    def _seeds_of(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return [None] * self.count
        given: Any = seed
        seeds = list(given) if np.ndim(given) else [operator.index(given) + index for index in range(self.count)]
        if len(seeds) != self.count:
            raise ValueError(f"there must be one seed, or one for each of {self.count} games, not {len(seeds)}")
        return [None if one is None else _game_seed(one) for one in seeds]

    def _reset_at_once(self, last: Observations, last_info: Info, ended: NDArray[Any]) -> tuple[Observations, Info]:
        final = np.full(self.count, None, object)
        for index in np.flatnonzero(ended):
            final[index] = last[index].copy()
        observations, info = self.reset(mask=ended)
        final_info = {**last_info, **{f"_{key}": ended.copy() for key in last_info}}
        info.update(final_obs=final, _final_obs=ended.copy(), final_info=final_info, _final_info=ended.copy())
        return observations, info


class Single:
    """One game, in plain numbers. It never starts an episode by itself."""

    def __init__(self, game: str = "arcade", **options: Any) -> None:
        for name in options.keys() & {"count", "jobs", "autoreset_mode"}:
            raise ValueError(f"a single game does not take the option {name!r}: make_vec and Batch play many")
        self.batch = Batch(game, 1, jobs=1, autoreset_mode="Disabled", **options)

    def reset(self, seed: int | None = None) -> tuple[Observations, Info]:
        self.batch.reset([seed])
        return self.observe()

    def restore_state(self, state: State, seed: int | None = None) -> tuple[Observations, Info]:
        self.batch.restore_states([state], [seed])
        return self.observe()

    def observe(self) -> tuple[Observations, Info]:
        observation, _, _, _, info = self._play({"do": "show"})
        return observation, info

    def step(self, action: Any) -> Step:
        try:
            code = operator.index(action)
        except TypeError:
            raise _not_an_action(action) from None
        if not 0 <= code < len(MOVES) or isinstance(action, bool):
            raise _not_an_action(action)
        return self._play(_ACTIONS[code:code + 1])

    def _play(self, request: Any) -> Step:
        observations, (table,) = self.batch._ready().play((request,))
        info = row_of(table)
        return observations[0], info.pop("reward"), info.pop("terminated"), info.pop("truncated"), info
