"""Reads the bytes of src/batch/step-columns.ts. A call to NumPy costs as much as a game's step, so there are few."""
from __future__ import annotations

import struct
from functools import lru_cache
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

from .view import MOVES

_COLUMNS = dict(
    reward="d", score="d", lives="i", level="i", seed="I", steps="I", agent="B", terminated="?", truncated="?", won="?"
)
_ROW = struct.Struct(f"={''.join(_COLUMNS.values())}")
_MASK = np.dtype(np.int8)


@lru_cache(maxsize=None)
def _layout_of(count: int) -> list[tuple[str, Any, Any, int]]:
    layout: list[tuple[str, Any, Any, int]] = []
    offset = 0
    for name, code in _COLUMNS.items():
        layout.append((name, count, np.dtype(code), offset))
        offset += count * struct.calcsize(f"={code}")
    return [*layout, ("action_mask", (count, len(MOVES)), _MASK, offset)]


def columns_of(tables: Sequence[bytes]) -> dict[str, NDArray[Any]]:
    """An array for each column, with an entry for each game."""
    if len(tables) > 1:
        parts = [columns_of([table]) for table in tables]
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    table = bytearray(tables[0])
    layout = _layout_of(len(table) // (_ROW.size + len(MOVES)))
    return {name: np.ndarray(shape, dtype, table, offset) for name, shape, dtype, offset in layout}


def row_of(table: bytes) -> dict[str, Any]:
    """The same for a single game, in plain numbers."""
    row = dict(zip(_COLUMNS, _ROW.unpack_from(table)))
    row["action_mask"] = np.frombuffer(bytearray(table[_ROW.size:]), _MASK)
    return row
