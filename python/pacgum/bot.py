"""Plays a function or a class as a bot in `pacgum arena` and `pacgum play`."""
from __future__ import annotations

import sys
from math import isfinite
from operator import index
from typing import TYPE_CHECKING, Any, Callable, Mapping, NamedTuple, Protocol, Sequence, SupportsFloat, SupportsIndex

from ._line import Line
from .lookahead import Game, game_of, observation_of, observe_request
from .view import Move, Point, View, move_of, point_of, view_of

if TYPE_CHECKING:
    from .batch import Info, Observations


class Result(NamedTuple):
    outcome: str
    score: int
    level: int
    ticks: int
    deaths: int
    reason: str | None


def _figure_of(value: SupportsFloat) -> float:
    """JSON has no infinity, and a search often does."""
    return float(value) if isfinite(value) else 0


def _direction_of(move: Move, worth: SupportsFloat | Mapping[str, SupportsFloat]) -> dict[str, Any]:
    if not isinstance(worth, Mapping):
        return {"move": move, "score": _figure_of(worth)}
    terms = {name: _figure_of(term) for name, term in worth.items()}
    return {"move": move, "score": _figure_of(sum(terms.values())), "terms": terms}


class Turn:
    """What a bot is given when it is to move. It lasts until the move is made, and its view for ever."""

    def __init__(self, line: Line, message: dict[str, Any]) -> None:
        self.view: View = view_of(message["view"])
        #: For a ghost bot: that ghost's index in `view.ghosts`, the tile that it is to leave, and its open moves.
        self.ghost: int | None = message.get("ghost")
        self.at: Point | None = point_of(message["at"]) if "at" in message else None
        self.exits: tuple[Move, ...] = tuple(message.get("exits", ()))
        self._line = line
        self._answers = line.answers
        self._answer = {"turn": message["turn"]}

    def simulate(self, seed: int = 0) -> Game:
        """A copy of the game with other dice, a different set for each seed."""
        return game_of(self._line, self._line.ask(self._answers, {"ask": "simulate", "seed": index(seed)}))

    def observe(self, size: Sequence[int] | None = None) -> tuple[Observations, Info]:
        """The observation and info that an environment of this `size` would give. It needs NumPy."""
        return observation_of(self._line.ask(self._answers, observe_request(size)))

    def think(
        self, mode: str = "", directions: Mapping[Move, SupportsFloat | Mapping[str, SupportsFloat]] | None = None
    ) -> None:
        """Tells why it moves, which T shows. Each direction has a score, or named terms that add up to one."""
        scored = [_direction_of(move_of(move), worth) for move, worth in (directions or {}).items()]
        self._answer["thoughts"] = {"mode": str(mode), "directions": scored}


class Bot(Protocol):
    """It may also have `end(self, result)`, which is called when its game is over."""

    def move(self, turn: Turn) -> Move | SupportsIndex:
        """Returns a move, or an index into MOVES."""


def run(bot: Callable[[Turn], Move | SupportsIndex] | type[Bot]) -> None:
    """Plays until Pacgum has no more games. A function is called for each turn. A class is made anew for each game."""
    if sys.stdin.isatty():
        sys.exit(f"This is a bot, which Pacgum runs: pacgum play course --bot {sys.argv[0]}")
    line = Line()
    player: Any = None
    while (message := line.receive()) is not None:
        if message["type"] == "start":
            player = bot() if isinstance(bot, type) else bot
        elif message["type"] == "turn":
            turn = Turn(line, message)
            move = move_of(getattr(player, "move", player)(turn))
            line.answer({**turn._answer, "move": move})
        elif message["type"] == "end" and hasattr(player, "end"):
            player.end(Result(*map(message["result"].get, Result._fields)))
