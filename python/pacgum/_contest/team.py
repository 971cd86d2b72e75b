"""Calls a team's agents as the course's engine does, and answers Pacgum's turns for them."""
from __future__ import annotations

import os
import sys
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any

from .._line import Line
from ..maze import STEPS
from .course import Course, member, spelt
from .drawing import Drawing
from .states import ACTIONS, Json, States


def _load(path: str, course: Course) -> Any:
    """Returns the function that makes its agents."""
    folder, name = os.path.split(os.path.abspath(path))
    sys.path.append(folder)
    course.package.__path__.append(folder)
    # Its helpers may import it by its usual name. A student's name might be that of another module.
    module = ModuleType(name[: -len(".py")] if name in ("myTeam.py", "my_team.py") else "player")
    module.__file__ = os.path.join(folder, name)
    sys.modules[module.__name__] = module
    loader = SourceFileLoader(module.__name__, module.__file__)
    exec(loader.source_to_code(loader.get_data(path), module.__file__), vars(module))
    return member(module, "create_team") or sys.exit(f"error: {name} has neither createTeam nor create_team")


def _legal_moves(view: Json) -> list[str]:
    """From the view, since a team may have changed the walls of its state."""
    rows, x, y = view["tiles"], view["pacman"]["x"], view["pacman"]["y"]
    near = {move: (x + across, y + down) for move, (across, down) in STEPS.items()}
    inside = {move: rows[y][x] for move, (x, y) in near.items() if 0 <= y < len(rows) and 0 <= x < len(rows[0])}
    return [*(move for move, mark in inside.items() if mark != "#"), "stay"]


class Team:
    """One process's games. As in the course, agents that play again are the same objects."""

    def __init__(self, course: Course, path: str) -> None:
        self._course = course
        self._drawing = Drawing(course)
        self._agents: dict[int, Any] = {}
        self._first_view: Json = {}
        self._states: States | None = None
        self._side: tuple[int, ...] = ()
        self._observed: Any = None
        self._own_observing = member(course.CaptureAgent, "observation_function")
        self._keep_observations()
        self._create = _load(path, course)

    def start(self, view: Json) -> None:
        if "agents" not in view:
            sys.exit(f"error: a team for the course's contest plays capture, and not {view['game']}")
        self._first_view = view
        self._states = None
        self._drawing.clear()

    def answer(self, index: int, view: Json) -> Json:
        states = self._states or self._register(index % 2)
        agent = self._agents[index]
        state = self._observed = states.of(view, index)
        observe = member(agent, "observation_function")
        if observe and getattr(observe, "__func__", None) is not self._own_observing:
            state = observe(state)
        action = member(agent, "get_action")(state)
        legal = _legal_moves(view)
        move = next((move for move in legal if isinstance(action, str) and ACTIONS[move] == action), None)
        if move is None:
            choice = ", ".join(ACTIONS[move] for move in legal)
            reason = f"agent {index} chose the illegal action {action!r:.40}, where it had {choice}"
            return {"failure": {"outcome": "invalid", "reason": reason}}
        marks = self._drawing.marks(states.height)
        return {"move": move, "thoughts": {"mode": type(agent).__name__, "marks": marks}}

    def end(self, view: Json | None) -> None:
        if self._states and view:
            state = self._states.of(view, self._side[0])
            state.data._win = view["phase"] != "playing"
            for index in self._side:
                if hasattr(self._agents[index], "final"):
                    self._agents[index].final(state)

    def _register(self, first: int) -> States:
        """Only a turn says which side the team is on."""
        self._side = (first, first + 2)
        if first not in self._agents:
            agents = self._create(*self._side, first == 0)
            made = dict(zip(self._side, agents if hasattr(agents, "__iter__") else ()))
            if not all(member(made.get(index), "get_action") for index in self._side):
                sys.exit(f"error: {self._create.__name__} must return two agents, not {agents!r:.80}")
            self._agents.update(made)
        states = self._states = States(self._course, self._first_view)
        for index in self._side:
            register = member(self._agents[index], "register_initial_state")
            if register:
                register(states.initial())
        return states

    def _keep_observations(self) -> None:
        """An agent may ask for its observation itself, but the course's way to make one needs all four positions."""
        kind = self._course.GameState
        name = spelt(kind, "make_observation")
        make = getattr(kind, name)

        def observation_of(state: Any, index: int) -> Any:
            is_whole = all(agent.configuration for agent in member(state.data, "agent_states"))
            return make(state, index) if is_whole and state is not self._observed else member(state, "deep_copy")()

        setattr(kind, name, observation_of)


def play(folder: str, path: str) -> None:
    """`folder` holds the course's modules, and nothing else."""
    line = Line.to_pacgum()
    files = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(".py")]
    team = Team(Course(files), path)
    while (message := line.receive()) is not None:
        if message["type"] == "start":
            team.start(message["view"])
        elif message["type"] == "turn":
            line.send({"turn": message["turn"], **team.answer(message["agent"], message["view"])})
        elif message["type"] == "end":
            team.end(message.get("view"))
