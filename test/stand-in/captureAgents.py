from __future__ import annotations

from typing import Any


class CaptureAgent:
    def __init__(self, index: int) -> None:
        self.index = index

    def observationFunction(self, state: Any) -> Any:
        return state.makeObservation(self.index)

    def getAction(self, state: Any) -> str:
        return "Stop"

    def debugDraw(self, cells: Any, color: Any, clear: bool = False) -> None:
        """There is no display."""

    def debugClear(self) -> None:
        """There is no display."""

    def displayDistributionsOverPositions(self, distributions: Any) -> None:
        self.distributions = distributions
