"""Copies of the game for a bot to try its moves on. The rules stay in Pacgum, which plays them."""
from __future__ import annotations

import json
from binascii import a2b_base64
from functools import lru_cache
from operator import index
from typing import TYPE_CHECKING, Any, Dict, Mapping, NamedTuple, Sequence, SupportsIndex, cast

from . import _packed
from ._packed import BY, CHOICES, EVENTS, LEGAL_MOVES, MOVES_OF_BITS, ODDS, PACMAN_X, PACMAN_Y
from ._positions import Position
from .view import MOVES, Move, Phase, Point, View, move_of, point_of

if TYPE_CHECKING:
    from .batch import Info, Observations

#: Such as {"type": "death", "x": 3, "y": 5}. docs/reference/library.md lists them.
Event = Dict[str, Any]

_DIRECTIONS: dict[object, int] = {move: direction for direction, move in enumerate(MOVES)}
#: Packed replies hold the same few texts again and again. What this returns is shared, so it is copied for the bot.
_parsed = lru_cache(maxsize=1024)(json.loads)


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
    values = bytearray(a2b_base64(reply.get("state") or reply.get("pixels") or reply["planes"]))
    return np.frombuffer(values, np.float32 if "state" in reply else np.uint8).reshape(reply["shape"]), info


def observe_request(size: Sequence[int] | None, observation: str) -> dict[str, Any]:
    sides = None if size is None else [index(side) for side in size]
    return {"ask": "observe", "size": sides, "observation": observation}


def _direction_of(move: Move | SupportsIndex) -> int:
    try:
        return _DIRECTIONS[move]
    except (KeyError, TypeError):
        pass  # So that the error for a wrong move has one traceback.
    return _DIRECTIONS[move_of(move)]


def _fact(cell: int) -> Any:
    def read(game: Game) -> Any:
        position = game._position
        tree = position.tree
        return tree.values[tree.cells[position.at + cell]]

    return property(read)


class Game:
    """A copy of the game with dice of its own, from `turn.simulate()`. It lasts until the move is made.

    Two are equal, and hash alike, if they have the same `key`.
    """

    phase: Phase = _fact(_packed.PHASE)
    tick: int = _fact(_packed.TICK)
    level: int = _fact(_packed.LEVEL)
    score: int = _fact(_packed.SCORE)
    lives: int = _fact(_packed.LIVES)
    deaths: int = _fact(_packed.DEATHS)
    dots_left: int = _fact(_packed.DOTS_LEFT)
    is_turn: bool = _fact(_packed.IS_TURN)

    def __init__(self, position: Position) -> None:
        self._position = position

    @property
    def pacman(self) -> Point:
        return Point(self._position.value(PACMAN_X), self._position.value(PACMAN_Y))

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost", "drawn")

    @property
    def choices(self) -> list[Choice]:
        """What a ghost bot would be asked before the next tick."""
        return [choice_of(asked) for asked in _parsed(self._position.value(CHOICES) or "[]")]

    def key(self) -> str:
        """The same text for equal positions. It leaves out the dice, score, deaths, tick and time left."""
        return self._position.key()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._position.key() == other._position.key()

    def __hash__(self) -> int:
        return hash(self._position.key())

    def __lt__(self, other: Game) -> bool:
        """The order means nothing, but is the same in every run. It settles ties in a heap of `(cost, game)`."""
        if not isinstance(other, Game):
            return NotImplemented
        return self._position.key() < other._position.key()

    def __repr__(self) -> str:
        return f"<Game {self.phase} at tick {self.tick}: score {self.score}, Pac-Man at {tuple(self.pacman)}>"

    def clone(self, seed: int | None = None) -> Game:
        """An independent copy with the same future, or with a seed, one whose future chance is all different."""
        position = self._position
        if seed is None:
            return Game(position)
        return Game(position.tree.session.simulate(position.named({"ask": "simulate", "seed": index(seed)})))

    def __deepcopy__(self, _: object) -> Game:
        return self.clone()

    def play_turn(self, *moves: Move | SupportsIndex) -> list[Event]:
        """Makes each move and plays on to the next turn or the end."""
        if len(moves) == 1:
            return self._go_to(self._position.child("turn", _direction_of(moves[0])))
        return self._go_to(self._position.after({"ask": "play", "moves": [move_of(move) for move in moves]}))

    def step(self, move: Move | None = None, ghosts: Mapping[int, Move] | None = None) -> list[Event]:
        """Plays one tick, with Pac-Man's move and those of steered ghosts, by their indexes in the view."""
        if move is None and not ghosts:
            return self._go_to(self._position.child("tick", _DIRECTIONS["stay"]))
        if ghosts and self._position.value(CHOICES) is None:
            raise ValueError("these ghosts choose for themselves: a step takes their moves only where they are steered")
        seats = [move, *map(ghosts.get, range(max(ghosts) + 1))] if ghosts else [move]
        inputs = [None if one is None else move_of(one) for one in seats]
        return self._go_to(self._position.after({"ask": "step", "move": inputs if ghosts else inputs[0]}))

    def view(self) -> View:
        return self._position.view()

    def observe(self, size: Sequence[int] | None = None, observation: str = "planes") -> tuple[Observations, Info]:
        """The observation and info that an environment would give. It needs NumPy."""
        return observation_of(self._position.ask(observe_request(size, observation)))

    def legal_moves(self, agent: int) -> list[Move]:
        """In berkeley and capture: an agent's moves, and none once the game is over. In berkeley Pac-Man is 0."""
        position = self._position
        tree = position.tree
        if 0 <= index(agent) < tree.agents:
            return MOVES_OF_BITS[tree.cells[position.at + LEGAL_MOVES + index(agent)]][:]
        return cast("list[Move]", position.ask({"ask": "legalMoves", "agent": index(agent)})["moves"])

    def successor(self, agent: int, move: Move | SupportsIndex) -> Game:
        """In berkeley and capture: a new game in which only that agent has moved."""
        return Game(self._position.child(index(agent), _direction_of(move)))

    def with_agent_at(self, agent: int, tile: Sequence[Any]) -> Game:
        """In capture: a new game in which that agent stands on that tile, as a guess at one that is out of sight."""
        request = {"ask": "withAgentAt", "agent": index(agent), "x": index(tile[0]), "y": index(tile[1])}
        return Game(self._position.after(request))

    def ghost_odds(self, agent: int) -> dict[Move, float]:
        """In berkeley: the chance of each move at that ghost's next choice."""
        position = self._position
        text = position.value(ODDS) if position.value(BY) == index(agent) else None
        odds = _parsed(text) if text else position.ask({"ask": "ghostOdds", "agent": index(agent)})["odds"]
        # Only now, since a game that has no odds would refuse every tree that asked for them.
        position.read("odds")
        return dict(odds)

    def _go_to(self, position: Position) -> list[Event]:
        self._position = position
        text = position.value(EVENTS)
        return [dict(event) for event in _parsed(text)] if text else []
