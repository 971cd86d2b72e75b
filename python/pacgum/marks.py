"""The tiles that a bot points out in its thoughts."""
from __future__ import annotations

from contextlib import suppress
from itertools import islice
from operator import index
from typing import Any, Iterable, Mapping, SupportsFloat, Union

from .maze import Place

#: For each label a tile, some tiles, or a strength from 0 to 1 for each tile.
Marks = Mapping[str, Union[Place, Iterable[Place], Mapping[Any, SupportsFloat]]]

_MOST_MARKS = 4
_MOST_TILES = 1024
#: All that fit in one message, at up to 19 bytes each.
_MOST_IN_ALL = 3000
_LONGEST_LABEL = 100


def _tiles_of(given: Any, most: int) -> list[list[float]]:
    tiles: list[list[float]] = []
    is_one_tile = isinstance(given, tuple) and all(isinstance(part, int) for part in given[:2])
    for place in [given] if is_one_tile else given:
        with suppress(Exception):
            strength = round(min(float(given[place]), 1), 3) if isinstance(given, Mapping) else 1
            x, y = index(place[0]), index(place[1])
            if strength > 0 and 0 <= x < 1000 and 0 <= y < 1000:
                tiles.append([x, y, strength])
        if len(tiles) >= most:
            break
    return tiles[:most]


def marks_of(marks: Marks) -> list[dict[str, Any]]:
    """As the protocol has them. They are only for show, so what is malformed or too much is left out."""
    listed = []
    room = _MOST_IN_ALL
    for label, given in islice(marks.items(), _MOST_MARKS):
        with suppress(Exception):
            tiles = _tiles_of(given, min(room, _MOST_TILES))
            room -= len(tiles)
            listed.append({"label": str(label)[:_LONGEST_LABEL], "tiles": tiles})
    return listed
