"""Positions that never change. Pacgum plays them, and sends a tree of those that the bot is likely to want next."""
from __future__ import annotations

from time import perf_counter
from typing import Any, Union

from ._line import Line
from ._packed import BY, KEY, PARENT, VERSION, Packed
from ._reach import Reach
from .view import MOVES, View, view_of

#: Who makes a step: an agent, "turn" for a whole turn of Pac-Man's, or "tick" for a tick with no input.
Mover = Union[int, str]

#: So that a request stays within the limit on a message's size.
_MOST_DROPS = 2000
EXPIRED = "a turn and its copies of the game last only until the move is made"


class Scout:
    """What is known of one bot's searches, from turn to turn."""

    def __init__(self) -> None:
        self.reaches = {"agent": Reach(), "turn": Reach(), "tick": Reach()}
        #: The details that it has read lately, such as "view". Trees come with those.
        self.reads: set[str] = set()
        self.earlier_reads: set[str] = set()
        self.plays_turns = False


class Session:
    """One turn's requests."""

    def __init__(self, line: Line, scout: Scout) -> None:
        self.line = line
        self.scout = scout
        self.is_open = True
        #: The copies that nothing refers to any more.
        self.dropped: list[int] = []
        for reach in scout.reaches.values():
            reach.begin_turn()

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        if not self.is_open:
            raise ValueError(EXPIRED)
        if self.dropped:
            request["drop"] = self.dropped[-_MOST_DROPS:]
            del self.dropped[-_MOST_DROPS:]
        return self.line.ask(request)

    def fetch(self, request: dict[str, Any], depth: int = 0, by: Mover | None = None, move: str | None = None) -> Tree:
        """The copy that a request makes, so many steps into a search. With `by`, the steps below it come too."""
        scout = self.scout
        reach = scout.reaches[by if isinstance(by, str) else "agent"]
        details = scout.reads | scout.earlier_reads
        levels = 0 if by is None else reach.levels_below(depth)
        request["packed"] = {"version": VERSION, "with": [*details], "depth": levels, "by": by, "move": move}
        began = perf_counter()
        reply = self.ask(request)
        spent = perf_counter() - began
        if "cells" not in reply:
            self.line.refuse("is not a packed reply: this package needs the Pacgum of its own release")
        if levels and reach.note(levels, reply["positions"], reply["isWhole"], reply["ms"] / 1000, spent):
            scout.earlier_reads, scout.reads = scout.reads, set()
        return Tree(self, reply, reach, "view" in details)

    def simulate(self, request: dict[str, Any]) -> Position:
        """Its key comes with it, so that it can be compared with a later turn's."""
        tree = self.fetch(request, by="turn" if self.scout.plays_turns else None)
        position = Position(tree, 0, 0)
        position.known_key = tree.values[tree.cells[KEY]]
        return position


class Tree(Packed):
    """A packed reply. Pacgum keeps its root as a copy, for as long as a position here needs it."""

    __slots__ = ("session", "copy", "reach", "has_views")

    def __init__(self, session: Session, reply: dict[str, Any], reach: Reach, has_views: bool) -> None:
        self.session = session
        self.copy: int = reply["copy"]
        self.reach = reach
        self.has_views = has_views
        super().__init__(reply)

    def __del__(self) -> None:
        self.session.dropped.append(self.copy)

    def path_to(self, at: int) -> list[tuple[Mover, str]]:
        cells = self.cells
        path: list[tuple[Mover, str]] = []
        while at:
            parent = cells[at + PARENT]
            path.append((self.values[cells[parent + BY]], MOVES[cells[parent:parent + PARENT].index(at)]))
            at = parent
        return path[::-1]


class Position:
    """Clones share one, and so all that it has fetched. It keeps no child, so a search frees what it has left."""

    __slots__ = ("tree", "at", "depth", "known_view", "known_key")

    def __init__(self, tree: Tree, at: int, depth: int) -> None:
        self.tree = tree
        self.at = at
        self.depth = depth
        self.known_view: View | None = None
        self.known_key: str | None = None

    def value(self, cell: int) -> Any:
        tree = self.tree
        return tree.values[tree.cells[self.at + cell]]

    def named(self, request: dict[str, Any]) -> dict[str, Any]:
        request["copy"] = self.tree.copy
        if self.at:
            request["path"] = self.tree.path_to(self.at)
        return request

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        return self.tree.session.ask(self.named(request))

    def after(self, request: dict[str, Any]) -> Position:
        return Position(self.tree.session.fetch(self.named(request)), 0, self.depth)

    def child(self, by: Mover, direction: int) -> Position:
        tree = self.tree
        at = tree.cells[self.at + direction]
        if not at or tree.values[tree.cells[self.at + BY]] != by or not tree.session.is_open:
            # It becomes the root of a new tree.
            tree = tree.session.fetch(self.named({"ask": "clone"}), self.depth, by, MOVES[direction])
            tree.session.scout.plays_turns = by == "turn"
            self.tree, self.at = tree, 0
            at = tree.cells[direction]
        reach, depth = tree.reach, self.depth + 1
        reach.used += 1
        if depth > reach.deepest:
            reach.deepest = depth
        return Position(tree, at, depth)

    def read(self, detail: str) -> None:
        """Notes that the bot uses a detail. Once the turn is over, that fails whether or not the tree has it."""
        session = self.tree.session
        if not session.is_open:
            raise ValueError(EXPIRED)
        session.scout.reads.add(detail)

    def view(self) -> View:
        if self.known_view is None:
            self.read("view")
            tree = self.tree
            if tree.has_views:
                self.known_view = tree.view_of(self.at)
            else:
                self.known_view = view_of(self.ask({"ask": "view"})["view"])
        return self.known_view

    def key(self) -> str:
        if self.known_key is None:
            self.read("key")
            self.known_key = self.value(KEY) or self.ask({"ask": "key"})["key"]
        return self.known_key
