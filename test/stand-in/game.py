from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Configuration:
    pos: tuple[float, float]
    direction: str


@dataclass
class AgentState:
    start: Configuration
    configuration: Configuration | None
    isPacman: bool = False
    scaredTimer: int = 0
    numCarrying: int = 0
    numReturned: int = 0


@dataclass
class Grid:
    columns: list[list[bool]]

    def __getitem__(self, x: int) -> list[bool]:
        return self.columns[x]

    def copy(self) -> Grid:
        return Grid([column[:] for column in self.columns])

    def asList(self) -> list[tuple[int, int]]:
        return [(x, y) for x, column in enumerate(self.columns) for y, is_set in enumerate(column) if is_set]
