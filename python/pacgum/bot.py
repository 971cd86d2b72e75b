"""Plays a function or a class as a bot in `pacgum arena` and `pacgum play`."""
from __future__ import annotations

import os
import sys
from collections import abc
from itertools import islice
from math import isfinite
from operator import index
from types import FrameType
from typing import (
    TYPE_CHECKING, Any, Callable, Mapping, NamedTuple, Protocol, Sequence, SupportsFloat, SupportsIndex, Type,
    TypeVar, Union
)

from ._line import Line
from ._positions import Scout, Session
from .lookahead import Choice, Game, choice_of, observation_of, observe_request
from .marks import Marks, marks_of
from .view import Move, Point, View, move_of, view_of

if TYPE_CHECKING:
    from .batch import Info, Observations

_Read = TypeVar("_Read")
# More than is ever shown, and too little to make an answer too long.
_LONGEST_LABEL = 100
_MOST_TERMS = 10


class Result(NamedTuple):
    outcome: str
    score: int
    level: int
    ticks: int
    deaths: int
    reason: str | None


def _figure_of(value: Any) -> float:
    """JSON has no infinity, and a search often does. What is no number at all counts as 0 too."""
    try:
        return float(value) if isfinite(value) else 0
    except Exception:
        return 0


def _direction_of(move: Move, worth: SupportsFloat | Mapping[str, SupportsFloat]) -> dict[str, Any]:
    if not isinstance(worth, (dict, abc.Mapping)):
        return {"move": move, "score": _figure_of(worth)}
    terms = {str(name)[:_LONGEST_LABEL]: _figure_of(term) for name, term in worth.items()}
    shown = terms if len(terms) <= _MOST_TERMS else dict(islice(terms.items(), _MOST_TERMS))
    return {"move": move, "score": _figure_of(sum(terms.values())), "terms": shown}


def _scored(directions: Any) -> list[dict[str, Any]]:
    scored = {}
    for move, worth in directions.items() if hasattr(directions, "items") else ():
        try:
            name = move_of(move)
            scored[name] = _direction_of(name, worth)
        except Exception:
            pass
    return list(scored.values())


class Turn:
    """What a bot is given when it is to move. It lasts until the move is made, and its view for ever."""

    def __init__(self, session: Session, message: dict[str, Any]) -> None:
        self._message = message
        self._choice = choice_of(message) if "ghost" in message else None
        self._session = session
        self._answer = {"turn": message["turn"]}
        self._view: View | None = None

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = _read(self._session.line, lambda: view_of(self._message["view"]))
        return self._view

    @property
    def agent(self) -> int:
        """In a team's turn: the index in `view.agents` of the one that is to move."""
        if "agent" not in self._message:
            raise AttributeError("this turn has no agent, as it is not a team's: a team plays capture")
        return int(self._message["agent"])

    @property
    def is_for_ghost(self) -> bool:
        """Whether the bot steers the ghosts. Only then has a turn `ghost`, `at` and `exits`."""
        return self._choice is not None

    @property
    def ghost(self) -> int:
        """The index in `view.ghosts` of the ghost that is asked."""
        return self._ghosts_choice().ghost

    @property
    def at(self) -> Point:
        """The tile that it is to leave, which it may not have reached yet."""
        return self._ghosts_choice().at

    @property
    def exits(self) -> tuple[Move, ...]:
        """The moves open to it there. Any other leaves the choice to the ghost."""
        return self._ghosts_choice().exits

    def simulate(self, seed: int = 0) -> Game:
        """A copy of the game with other dice, a different set for each seed."""
        return Game(self._session.simulate({"ask": "simulate", "seed": index(seed)}))

    def observe(self, size: Sequence[int] | None = None, observation: str = "planes") -> tuple[Observations, Info]:
        """The observation and info that an environment with these options would give. It needs NumPy."""
        return observation_of(self._session.ask(observe_request(size, observation)))

    def think(
        self,
        mode: str = "",
        directions: Mapping[Move, SupportsFloat | Mapping[str, SupportsFloat]] | None = None,
        marks: Marks | None = None,
    ) -> None:
        """Tells why it moves, which F shows.

        Each direction has a score, or named terms that add up to one. `marks` maps a label to tiles, or to a strength
        from 0 to 1 for each tile.
        """
        # They are only for show, so what is malformed is left out, and costs no game.
        try:
            thoughts = {"mode": str(mode)[:_LONGEST_LABEL], "directions": _scored(directions)}
            self._answer["thoughts"] = thoughts
            if marks is not None:
                thoughts["marks"] = marks_of(marks)
        except Exception:
            pass

    def _ghosts_choice(self) -> Choice:
        if self._choice is None:
            whose = "a team's" if "agent" in self._message else "Pac-Man's"
            raise AttributeError(f"this is {whose} turn, which has no ghost, at or exits")
        return self._choice


class Bot(Protocol):
    """It may also have `end(self, result)`, which is called when its game is over."""

    def move(self, turn: Turn) -> Move | SupportsIndex:
        """Returns a move, or an index into MOVES."""


#: A function that is called for each turn, or a class that is made anew for each game.
AnyBot = Union[Callable[[Turn], Union[Move, SupportsIndex]], Type[Bot]]


def _read(line: Line, reader: Callable[[], _Read]) -> _Read:
    try:
        return reader()
    except KeyError as error:
        line.refuse(f"lacks the field {error}")
    except (TypeError, AttributeError):
        line.refuse("has a field of the wrong type")


def result_of(message: dict[str, Any]) -> Result:
    return Result(*map(message["result"].get, Result._fields))


class Player:
    """Gives a bot the messages that come by a line, and sends its answers."""

    def __init__(self, bot: AnyBot, line: Line) -> None:
        self._bot = bot
        self._line = line
        self._scout = Scout()
        self._playing: Any = None

    def hear(self, message: dict[str, Any]) -> None:
        line = self._line
        if message["type"] == "start" or self._playing is None:
            self._playing = self._bot() if isinstance(self._bot, type) else self._bot
            if not callable(getattr(self._playing, "move", self._playing)):
                raise TypeError("a bot is a function, or a class with the method move(self, turn)")
        if message["type"] == "turn":
            session = Session(line, self._scout)
            turn = _read(line, lambda: Turn(session, message))
            move = move_of(getattr(self._playing, "move", self._playing)(turn))
            session.is_open = False
            line.send({**turn._answer, "move": move})
        elif message["type"] == "end" and hasattr(self._playing, "end"):
            self._playing.end(_read(line, lambda: result_of(message)))


def _is_being_imported() -> bool:
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return frame is not None and frame.f_globals.get("__name__") != "__main__"


def run(bot: AnyBot) -> None:
    """Plays until Pacgum has no more games. A function is called for each turn. A class is made anew for each game.

    Started by hand with --game or --replay, it plays that. In a file that a test imports, it does nothing.
    """
    is_by_hand = "PACGUM_SEED" not in os.environ or sys.stdin.isatty()
    if is_by_hand and _is_being_imported():
        return
    names_a_game = any(word.partition("=")[0] in ("--game", "--replay") for word in sys.argv[1:])
    if is_by_hand and (names_a_game or sys.stdin.isatty()):
        from ._debugging import main

        return main(bot)
    line = Line.to_pacgum()
    player = Player(bot, line)
    while (message := line.receive()) is not None:
        player.hear(message)
