from __future__ import annotations

from copy import copy
from types import SimpleNamespace

from game import AgentState, Configuration
from layout import Layout


class GameState:
    def __init__(self, other: GameState | None = None) -> None:
        self.data: SimpleNamespace = copy(other.data) if other else SimpleNamespace(agentStates=[], _win=False)
        self.data.agentStates = [copy(agent) for agent in self.data.agentStates]
        self.agentDistances: list[int] = other.agentDistances if other else []

    def initialize(self, layout: Layout, count: int) -> None:
        starts = [Configuration(start, "Stop") for start in layout.starts[:count]]
        self.data.agentStates = [AgentState(start, start) for start in starts]
        vars(self.data).update(layout=layout, food=layout.food, capsules=layout.capsules, score=0)

    def deepCopy(self) -> GameState:
        return GameState(self)

    def makeObservation(self, index: int) -> GameState:
        raise AssertionError("only the referee knows enough for this")
