"""What a team draws on the course's display, as the marks of its thoughts."""
from __future__ import annotations

from contextlib import suppress
from typing import Any, Sequence

from ..marks import marks_of
from .course import Course, member, spelt


class Drawing:
    """As on that display, both agents draw on one board, and what is drawn stays until it is cleared."""

    def __init__(self, course: Course) -> None:
        self._cells: dict[str, dict[Any, float]] = {}
        self._beliefs: dict[str, dict[Any, float]] = {}
        base = course.CaptureAgent
        show = member(base, "display_distributions_over_positions")

        def draw(_: object, cells: Any, color: Sequence[float], clear: bool = False) -> None:
            if clear:
                self._cells.clear()
            # It is only for show, and with no display the course ignores it, so what is malformed costs no game.
            with suppress(Exception):
                drawn = dict.fromkeys(map(tuple, cells if isinstance(cells, list) else [cells]), 1.0)
                for others in self._cells.values():
                    for cell in drawn.keys() & others.keys():
                        del others[cell]
                label = "drawn in #" + "".join(f"{round(255 * part):02x}" for part in color)
                self._cells = {label: {}, **{name: kept for name, kept in self._cells.items() if kept}}
                self._cells[label].update(drawn)

        def believe(agent: object, distributions: Any) -> None:
            given = list(distributions)
            show(agent, given)
            self._beliefs = {f"belief {index}": dict(belief) for index, belief in enumerate(given) if belief}

        setattr(base, spelt(base, "debug_draw"), draw)
        setattr(base, spelt(base, "debug_clear"), lambda _: self._cells.clear())
        setattr(base, spelt(base, "display_distributions_over_positions"), believe)

    def clear(self) -> None:
        self._cells.clear()
        self._beliefs.clear()

    def marks(self, height: int) -> list[dict[str, Any]]:
        """A belief's likeliest tile has full strength."""
        marks = {}
        for label, cells in {**self._beliefs, **self._cells}.items():
            with suppress(Exception):
                most = max(cells.values())
                marks[label] = {(int(x), height - 1 - int(y)): weight / most for (x, y), weight in cells.items()}
        return marks_of(marks)
