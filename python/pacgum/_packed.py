"""Reads the positions in a packed reply. docs/reference/protocol.md has the layout."""
from __future__ import annotations

from array import array
from binascii import a2b_base64
from operator import itemgetter
from typing import Any

from .view import MOVES, Actor, Agent, Fruit, Ghost, Move, Point, View

VERSION = 1

# A position's cells. The first five say where its child for each move starts, or are 0.
PARENT, BY, PHASE, TICK, LEVEL, SCORE, LIVES, DEATHS, DOTS_LEFT, IS_TURN, PACMAN_X, PACMAN_Y = range(5, 17)
EVENTS, CHOICES, ODDS, KEY, LEGAL_MOVES = range(17, 22)
_VIEW_CELLS, _GHOST_CELLS, _FRUIT_CELLS, _AGENT_CELLS = 16, 16, 4, 10

_UNLISTED: list[Any] = [*range(256), None, False, True]
MOVES_OF_BITS: list[list[Move]] = [[move for bit, move in enumerate(MOVES) if bits >> bit & 1] for bits in range(32)]

# A named tuple's own constructor takes twice as long.
_new: Any = tuple.__new__


class Packed:
    __slots__ = ("cells", "values", "agents", "_parts")

    def __init__(self, reply: dict[str, Any]) -> None:
        self.cells = array("H", a2b_base64(reply["cells"]))
        self.values = _UNLISTED + reply["values"]
        self.agents: int = reply["agents"]
        #: The rows, ghosts and agents that views share, by where they start.
        self._parts: dict[int, Any] = {}

    def view_of(self, position: int) -> View:
        cells, values, parts = self.cells, self.values, self._parts
        start = position + LEGAL_MOVES + self.agents
        fields = itemgetter(*cells[start:start + _VIEW_CELLS])(values)
        ghost_count, agent_count, has_fruit, heard, game, dots_total, wrap, margin, pace, time_left, mover = fields[:11]
        link = start + _VIEW_CELLS
        end = link + 1 + ghost_count
        ghosts = [parts.get(at) or self._ghost_at(at) for at in cells[link + 1:end]]
        agents = [parts.get(at) or self._agent_at(at) for at in cells[end:end + agent_count]] if agent_count else ()
        end += agent_count
        view: View = _new(View, (
            game,
            values[cells[position + TICK]],
            values[cells[position + LEVEL]],
            values[cells[position + SCORE]],
            values[cells[position + LIVES]],
            values[cells[position + PHASE]],
            parts.get(cells[link]) or self._rows_at(cells[link]),
            values[cells[position + DOTS_LEFT]],
            dots_total,
            _new(Actor, fields[11:]),
            tuple(ghosts),
            _new(Fruit, self._fields(end, _FRUIT_CELLS)) if has_fruit else None,
            wrap,
            margin,
            pace,
            time_left,
            tuple(agents),
            mover,
            self._fields(end + has_fruit * _FRUIT_CELLS, heard) if heard else (),
        ))
        return view

    def _fields(self, start: int, count: int) -> Any:
        fields: Any = itemgetter(*self.cells[start:start + count])(self.values)
        return fields if count > 1 else (fields,)

    def _rows_at(self, at: int) -> Any:
        return self._parts.setdefault(at, self._fields(at + 1, self.values[self.cells[at]]))

    def _ghost_at(self, at: int) -> Any:
        fields = self._fields(at, _GHOST_CELLS)
        target = None if fields[10] is None else _new(Point, fields[10:12])
        return self._parts.setdefault(at, _new(Ghost, fields[:10] + (target,) + fields[12:]))

    def _agent_at(self, at: int) -> Any:
        fields = self._fields(at, _AGENT_CELLS)
        return self._parts.setdefault(at, _new(Agent, fields[:8] + (_new(Point, fields[8:]),)))
