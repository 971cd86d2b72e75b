"""Several engines as one, each with its share of a batch's games."""
from __future__ import annotations

from typing import Any, Callable, NamedTuple, Sequence, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._engine import Engine, Frame, Frames, request_of
from ._frames import Painter
from ._tables import columns_of
from .errors import EngineError

_Read = TypeVar("_Read")


class Endings(NamedTuple):
    """From just before some games started again at once."""

    #: Those games, and their last observations.
    indexes: NDArray[np.intp]
    observations: NDArray[Any]
    #: Of all games.
    columns: dict[str, NDArray[Any]]


class Picture(NamedTuple):
    observations: NDArray[Any]
    #: One from each engine.
    tables: list[bytearray]
    mazes: NDArray[Any]
    endings: Endings | None


class Engines:
    def __init__(self, options: dict[str, Any], count: int, jobs: int) -> None:
        self.count = count
        self.shares = [slice(count * job // jobs, count * (job + 1) // jobs) for job in range(jobs)]
        self._engines = [Engine() for _ in self.shares]
        try:
            #: What src/host/python/engine.ts first replies.
            self.facts = facts = self.ask([{**options, "count": s.stop - s.start} for s in self.shares])[0]
        except BaseException:
            self.close()
            raise
        #: A cell of whole numbers holds four pixels.
        self.dtype = np.dtype(np.float32 if facts["cellType"] == "float32" else np.uint8)
        self._shape = (-1, *facts["shape"])
        self._scenery = np.zeros((count, facts["cells"]), facts["cellType"])
        self._mazes = np.full(count, "", object)
        self._painters = [Painter(self._scenery[s], self._mazes[s], facts["figures"]) for s in self.shares]

    @property
    def are_running(self) -> bool:
        return self._engines[0].is_running

    def close(self) -> None:
        for engine in self._engines:
            engine.close()

    def ask(self, requests: Sequence[Any]) -> list[Any]:
        """Has each engine work on its request, all at once. One whose request is None is not asked."""
        return self._exchange(requests, list)

    def ask_about(self, index: int, request: dict[str, Any], key: str) -> Any:
        """Asks the engine that has this game, and gives it the game's index there under `key`."""
        if not 0 <= index < self.count:
            raise IndexError(f"there is no game {index} among {self.count}")
        requests = [{**request, key: index - s.start} if s.start <= index < s.stop else None for s in self.shares]
        return self.ask(requests)[0]

    def play(self, requests: Sequence[Any]) -> Picture:
        """For requests that are answered by frames."""
        return self._exchange(requests, self._paint)

    def _exchange(self, requests: Sequence[Any], read: Callable[[list[Any]], _Read]) -> _Read:
        if not self.are_running:
            raise EngineError("the games were lost to an error, an interrupt or a fork: reset() starts new ones")
        encoded = [(job, request_of(request)) for job, request in enumerate(requests) if request is not None]
        try:
            for job, request in encoded:
                self._engines[job].send(request)
            replies = [self._engines[job].receive() for job, _ in encoded]
            refusal = None
            for (job, _), reply in zip(encoded, replies):
                if isinstance(reply, Frames):
                    self._painters[job].update(reply.first)
                elif isinstance(reply, ValueError):
                    refusal = refusal or reply
            if refusal is None:
                return read(replies)
        except BaseException:
            # Half an exchange would leave every later reply out of step.
            self.close()
            raise
        raise refusal

    def _paint(self, replies: list[Frames]) -> Picture:
        cells = self._scenery.copy()
        tables, seconds = [], []
        for job, (first, second) in enumerate(replies):
            tables.append(self._painters[job].mark(cells[self.shares[job]], first))
            if second:
                seconds.append((job, second))
        endings = self._repaint(cells, tables, seconds) if seconds else None
        return Picture(self._observations_of(cells), tables, self._mazes.copy(), endings)

    def _repaint(self, cells: NDArray[Any], tables: list[bytearray], seconds: list[tuple[int, Frame]]) -> Endings:
        """Puts the games that have started again into the cells and the tables, and returns what was there."""
        columns = {**columns_of(tables), "maze": self._mazes.copy()}
        ended = (columns["terminated"] | columns["truncated"]).nonzero()[0]
        endings = Endings(ended, self._observations_of(cells.take(ended, 0)), columns)
        for job, second in seconds:
            self._painters[job].update(second, is_second=True)
        cells[ended] = self._scenery.take(ended, 0)
        for job, second in seconds:
            tables[job] = self._painters[job].mark(cells[self.shares[job]], second, is_second=True)
        return endings

    def _observations_of(self, cells: NDArray[Any]) -> NDArray[Any]:
        return cells.view(self.dtype).reshape(self._shape)
