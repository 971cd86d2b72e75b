"""Several engines as one, each with its share of a batch's games."""
from __future__ import annotations

from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

from ._engine import Engine, request_of
from .errors import EngineError

_PLACE, _VALUE = np.dtype(np.int32), np.dtype(np.uint8)


class Engines:
    def __init__(self, options: dict[str, Any], count: int, jobs: int) -> None:
        self.count = count
        self.shares = [slice(count * job // jobs, count * (job + 1) // jobs) for job in range(jobs)]
        self._engines = [Engine() for _ in self.shares]
        try:
            #: What src/host/python/engine.ts first replies.
            self.facts = self.ask([{**options, "count": share.stop - share.start} for share in self.shares])[0]
        except BaseException:
            self.close()
            raise
        self._scenery = np.zeros((count, *self.facts["shape"]), np.uint8)
        self._scenery_shares = [self._scenery[share] for share in self.shares]

    @property
    def are_running(self) -> bool:
        return self._engines[0].is_running

    def close(self) -> None:
        for engine in self._engines:
            engine.close()

    def ask(self, requests: Sequence[Any]) -> list[Any]:
        """Has each engine work on its request, all at once. One whose request is None is not asked."""
        if not self.are_running:
            raise EngineError("the games were lost to an error, an interrupt or a fork: reset() starts new ones")
        encoded = [(job, request_of(request)) for job, request in enumerate(requests) if request is not None]
        replies = []
        try:
            for job, request in encoded:
                self._engines[job].send(request)
            for job, _ in encoded:
                reply = self._engines[job].receive()
                replies.append(self._take(job, *reply) if isinstance(reply, tuple) else reply)
        except BaseException:
            # Half an exchange would leave every later reply out of step.
            self.close()
            raise
        for reply in replies:
            if isinstance(reply, ValueError):
                raise reply
        return replies

    def ask_about(self, index: int, request: dict[str, Any], key: str) -> Any:
        """Asks the engine that has this game, and gives it the game's index there under `key`."""
        if not 0 <= index < self.count:
            raise IndexError(f"there is no game {index} among {self.count}")
        requests = [{**request, key: index - s.start} if s.start <= index < s.stop else None for s in self.shares]
        return self.ask(requests)[0]

    def play(self, requests: Sequence[Any]) -> tuple[NDArray[np.uint8], list[bytes]]:
        """For requests that are answered by frames. Returns new planes, and each engine's table."""
        frames = self.ask(requests)
        planes = self._scenery.copy()
        for share, (_, places, values) in zip(self.shares, frames):
            planes[share].put(places, values)
        return planes, [table for table, _, _ in frames]

    def _take(self, job: int, body: bytes, changes: int, marks: int) -> tuple[bytes, NDArray[Any], NDArray[Any]]:
        """Brings the scenery up to date, and returns the table and the marks."""
        values_at = len(body) - changes - marks
        places_at = values_at - 4 * (changes + marks)
        if changes:
            changed = np.frombuffer(body, _PLACE, changes, places_at)
            self._scenery_shares[job].put(changed, np.frombuffer(body, _VALUE, changes, values_at))
        places = np.frombuffer(body, _PLACE, marks, places_at + 4 * changes)
        return body[:places_at], places, np.frombuffer(body, _VALUE, marks, values_at + changes)
