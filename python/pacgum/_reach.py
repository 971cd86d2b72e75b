"""How far ahead to fetch. It decides only how fast a search is, and never what it finds."""
from __future__ import annotations

from math import inf

_FIRST_LEVELS = 3
_MOST_LEVELS = 32
#: So many trees are weighed together.
_WINDOW = 6
#: Beside a tree of this size a round trip costs next to nothing.
_AMPLE_POSITIONS = 150


class Reach:
    """Learns a bot's way of searching: how deep it goes, and how much of each tree it uses."""

    def __init__(self) -> None:
        #: The most steps in a row in this turn. The positions count them, and those that are used.
        self.deepest = 0
        self._deepest_before = 0
        self._has_horizon = False
        self._levels = _FIRST_LEVELS
        self._begin_window()

    def _begin_window(self) -> None:
        self.used = self._trees = self._made = self._largest = 0
        self._position_time = self._trip_time = inf

    def begin_turn(self) -> None:
        self._deepest_before, self.deepest = self.deepest or self._deepest_before, 0

    def levels_below(self, depth: int) -> int:
        """Most positions lie at a search's horizon, so the trees there are to be whole ones, and end just at it."""
        left = max(self.deepest, self._deepest_before) - depth
        # A search that has come back from its deepest has a horizon. One that goes breadth first never does.
        if left != 1:
            self._has_horizon = left > 1
        return (left - 1) % self._levels + 1 if self._has_horizon else self._levels

    def note(self, levels: int, positions: int, is_whole: bool, making_time: float, whole_time: float) -> bool:
        """Hears of a tree, and returns whether that ends a window."""
        self._trees += 1
        self._made += positions - 1
        # The least times are those that no other process has held up.
        self._position_time = min(self._position_time, making_time / positions)
        self._trip_time = min(self._trip_time, whole_time - making_time)
        if levels == self._levels:
            self._largest = max(self._largest, positions)
            if not is_whole:
                self._levels = max(levels - 1, 1)
        if self._trees < _WINDOW:
            return False
        # A search is fastest where the positions that it never uses cost about as much as its round trips.
        waste = (self._made - self.used) * self._position_time / _WINDOW
        if waste > self._trip_time:
            self._levels = max(self._levels - 1, 1)
        elif waste < self._trip_time / 3 and 0 < self._largest < _AMPLE_POSITIONS:
            self._levels = min(self._levels + 1, _MOST_LEVELS)
        self._begin_window()
        return True
