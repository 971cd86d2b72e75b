"""Copies of the game for a bot to try its moves on. Pacgum plays them, so each call is a request to it."""
from __future__ import annotations

from binascii import a2b_base64
from operator import index
from typing import TYPE_CHECKING, Any, Dict, Mapping, NamedTuple, Sequence, SupportsIndex, cast

from ._line import Line
from .view import Move, Phase, Point, View, move_of, point_of, view_of

if TYPE_CHECKING:
    from .batch import Info, Observations

#: Such as {"type": "death", "x": 3, "y": 5}. docs/library.md lists them.
Event = Dict[str, Any]


class Choice(NamedTuple):
    """A steered ghost's index in the view, the tile that it is to leave, and the moves open to it there."""

    ghost: int
    at: Point
    exits: tuple[Move, ...]


def choice_of(json: dict[str, Any]) -> Choice:
    return Choice(json["ghost"], point_of(json["at"]), tuple(json["exits"]))


def observation_of(reply: dict[str, Any]) -> tuple[Observations, Info]:
    import numpy as np

    info = {
        "action_mask": np.array(reply["actionMask"], np.int8),
        "score": float(reply["score"]),
        "lives": reply["lives"],
        "level": reply["level"],
    }
    return np.frombuffer(bytearray(a2b_base64(reply["planes"])), np.uint8).reshape(reply["shape"]), info


def observe_request(size: Sequence[int] | None) -> dict[str, Any]:
    return {"ask": "observe", "size": None if size is None else [index(side) for side in size]}


class _Position:
    """One of Pacgum's copies, which never changes. So clones can share it, and what it has told can be kept."""

    def __init__(self, line: Line, reply: dict[str, Any]) -> None:
        self.line = line
        self.answers = line.answers
        self.facts = reply
        self.view: View | None = None

    def __del__(self) -> None:
        if self.answers == self.line.answers:
            self.line.dropped.append(self.facts["copy"])

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        return self.line.ask(self.answers, {**request, "copy": self.facts["copy"]})

    def after(self, request: dict[str, Any]) -> _Position:
        return _Position(self.line, self.ask(request))


def game_of(line: Line, reply: dict[str, Any]) -> Game:
    return Game(_Position(line, reply))


class Game:
    """A copy of the game with dice of its own, from `turn.simulate()`. It lasts until the move is made."""

    phase: Phase
    tick: int
    level: int
    score: int
    lives: int
    deaths: int
    dots_left: int
    is_turn: bool
    pacman: Point

    def __init__(self, position: _Position) -> None:
        self._go_to(position)

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost", "drawn")

    @property
    def choices(self) -> list[Choice]:
        """What a ghost bot would be asked before the next tick."""
        return [choice_of(asked) for asked in self._position.facts.get("choices", [])]

    def clone(self, seed: int | None = None) -> Game:
        """An independent copy with the same future, or with a seed, one whose future chance is all different."""
        return Game(self._position if seed is None else self._position.after({"ask": "simulate", "seed": index(seed)}))

    def __deepcopy__(self, _: object) -> Game:
        return self.clone()

    def play_turn(self, *moves: Move | SupportsIndex) -> list[Event]:
        """Makes each move and plays on to the next turn or the end. Several moves cost hardly more than one."""
        return self._go_to(self._position.after({"ask": "play", "moves": [move_of(move) for move in moves]}))

    def step(self, move: Move | None = None, ghosts: Mapping[int, Move] | None = None) -> list[Event]:
        """Plays one tick, with Pac-Man's move and those of steered ghosts, by their indexes in the view."""
        seats = [move, *map(ghosts.get, range(max(ghosts) + 1))] if ghosts else [move]
        inputs = [None if one is None else move_of(one) for one in seats]
        return self._go_to(self._position.after({"ask": "step", "move": inputs if ghosts else inputs[0]}))

    def view(self) -> View:
        position = self._position
        position.view = position.view or view_of(position.ask({"ask": "view"})["view"])
        return position.view

    def observe(self, size: Sequence[int] | None = None) -> tuple[Observations, Info]:
        """The observation and info that an environment would give. It needs NumPy."""
        return observation_of(self._position.ask(observe_request(size)))

    def legal_moves(self, agent: int) -> list[Move]:
        """In berkeley and capture: an agent's moves, and none once the game is over. In berkeley Pac-Man is 0."""
        return cast("list[Move]", self._position.ask({"ask": "legalMoves", "agent": index(agent)})["moves"])

    def successor(self, agent: int, move: Move | SupportsIndex) -> Game:
        """In berkeley and capture: a new game in which only that agent has moved."""
        return Game(self._position.after({"ask": "successor", "agent": index(agent), "move": move_of(move)}))

    def with_agent_at(self, agent: int, tile: Sequence[Any]) -> Game:
        """In capture: a new game in which that agent stands on that tile, as a guess at one that is out of sight."""
        request = {"ask": "withAgentAt", "agent": index(agent), "x": index(tile[0]), "y": index(tile[1])}
        return Game(self._position.after(request))

    def ghost_odds(self, agent: int) -> dict[Move, float]:
        """In berkeley: the chance of each move at that ghost's next choice."""
        return cast("dict[Move, float]", self._position.ask({"ask": "ghostOdds", "agent": index(agent)})["odds"])

    def _go_to(self, position: _Position) -> list[Event]:
        self._position = position
        facts = position.facts
        self.phase = facts["phase"]
        self.tick = facts["tick"]
        self.level = facts["level"]
        self.score = facts["score"]
        self.lives = facts["lives"]
        self.deaths = facts["deaths"]
        self.dots_left = facts["dotsLeft"]
        self.is_turn = facts["isTurn"]
        self.pacman = Point(facts["pacmanX"], facts["pacmanY"])
        return cast("list[Event]", facts["events"])
