"""What a batch is given, as its engines take it."""
from __future__ import annotations

import hashlib
import operator
from typing import Any, Optional, Sequence, Union

import numpy as np
from numpy.typing import ArrayLike

from .view import MOVES

Seeds = Union[int, Sequence[Optional[int]], None]
Mazes = Union[str, Sequence[Optional[str]], None]

_SEEDS = 2**32
_ACTIONS = bytes(range(len(MOVES)))


def drawn_seed(bits: int) -> int:
    """Seeds that nobody chose lie in the upper half, so that the lower one is left for testing."""
    return bits % _SEEDS | _SEEDS // 2


def _game_seed(seed: int) -> int:
    number = operator.index(seed)
    if number < 0:
        raise ValueError(f"a seed must not be negative, but it is {number}")
    return number if number < _SEEDS else drawn_seed(int(hashlib.sha256(b"%d" % number).hexdigest(), 16))


def seeds_of(seed: Seeds, count: int) -> list[int | None]:
    if seed is None:
        return [None] * count
    given: Any = seed
    seeds = list(given) if np.ndim(given) else [operator.index(given) + index for index in range(count)]
    if len(seeds) != count:
        raise ValueError(f"there must be one seed, or one for each of {count} games, not {len(seeds)}")
    return [None if one is None else _game_seed(one) for one in seeds]


def mazes_of(maze: Mazes, count: int) -> list[str | None]:
    given: Any = maze
    mazes = list(given) if np.ndim(given) else [given] * count
    if len(mazes) != count:
        raise ValueError(f"there must be one maze, or one for each of {count} games, not {len(mazes)}")
    for one in mazes:
        if one is not None and not isinstance(one, str):
            raise ValueError(f"a maze is chosen by the name that info and mazes give it, not by {one!r}")
    return mazes


def _not_an_action(given: object) -> ValueError:
    return ValueError(f"an action must be a whole number, an index into {', '.join(MOVES)}, not {given!r}")


def code_of(action: Any) -> bytes:
    try:
        code = operator.index(action)
    except TypeError:
        raise _not_an_action(action) from None
    if not 0 <= code < len(MOVES) or isinstance(action, bool):
        raise _not_an_action(action)
    return _ACTIONS[code:code + 1]


def codes_of(actions: ArrayLike, count: int) -> bytes:
    given = np.asarray(actions)
    if given.shape != (count,):
        raise ValueError(f"there must be an action for each of {count} games, not shape {given.shape}")
    if given.dtype.kind not in "iu":
        raise _not_an_action(given.tolist()[0])
    narrowed = given.astype(np.uint8)
    codes = narrowed.tobytes()
    # Bytes compare far sooner than arrays.
    if narrowed.astype(given.dtype).tobytes() == given.tobytes() and not codes.translate(None, _ACTIONS):
        return codes
    raise _not_an_action(next(action for action in given.tolist() if action not in range(len(MOVES))))
