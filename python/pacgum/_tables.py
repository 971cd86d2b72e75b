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
_NAMES = [*_COLUMNS, "action_mask"]
_MASK = np.dtype(np.int8)


@lru_cache(maxsize=None)
def _layout_of(table_bytes: int) -> np.dtype[Any]:
    count = table_bytes // (_ROW.size + len(MOVES))
    columns = [(name, code, (count,)) for name, code in _COLUMNS.items()]
    return np.dtype([*columns, ("action_mask", _MASK, (count, len(MOVES)))])


def columns_of(tables: Sequence[bytearray]) -> dict[str, NDArray[Any]]:
    """An array for each column, with an entry for each game. Those of a single table are views of it."""
    if len(tables) > 1:
        parts = [columns_of([table]) for table in tables]
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    record: Any = np.ndarray((), _layout_of(len(tables[0])), tables[0])
    return {name: record[name] for name in _NAMES}


def row_of(table: bytearray) -> dict[str, Any]:
    """The same for a single game, in plain numbers."""
    row = dict(zip(_COLUMNS, _ROW.unpack_from(table)))
    row["action_mask"] = np.ndarray(len(MOVES), _MASK, table, _ROW.size)
    return row
