"""`gymnasium.make` keeps `max_episode_steps` from an environment, and counts the steps in a wrapper round it.

That count is no part of a state. Gymnasium has no hook for either, so the limit and the wrapper are found among the
callers, and the engine counts in its place, as it does for `make_vec`.
"""
from __future__ import annotations

import inspect
import math
from typing import Any, Callable, Iterator

import gymnasium


def _calls_of(function: Callable[..., Any]) -> Iterator[dict[str, Any]]:
    """The variables of each that is under way, innermost first."""
    frame = inspect.currentframe()
    while frame is not None:
        if frame.f_code is function.__code__:
            yield frame.f_locals
        frame = frame.f_back


def limit_of(env: object) -> int | None:
    """Call this while it is being made."""
    call = next(_calls_of(gymnasium.make), None)
    if call is None or call.get("env_creator") is not type(env):
        return None
    limit: int | None = call["max_episode_steps"]
    return call["env_spec"].max_episode_steps if limit is None else None if limit == -1 else limit


def stop_counting(env: object, limit: int) -> None:
    """Call this while it is being reset."""
    call = next(_calls_of(gymnasium.wrappers.TimeLimit.reset), None)
    if call and call["self"].unwrapped is env and call["self"]._max_episode_steps == limit:
        call["self"]._elapsed_steps = -math.inf
