"""Turns and games for a bot's tests. Each has a Node process of its own, and no time limit."""
from __future__ import annotations

import json
import os
import re
import textwrap
import warnings
from typing import Any, NoReturn, Union

from ._chance import seeded
from ._engine import Engine, _plain
from ._line import Line
from ._positions import Scout, Session
from ._spelling import as_spelt_in, camel_case
from .bot import AnyBot, Player, Result, Turn, result_of
from .errors import EngineError

Path = Union[str, "os.PathLike[str]"]


class _Host(Engine):
    """src/host/python/local-game.ts, which speaks in lines."""

    def readline(self, most: int) -> bytes:
        if text := self._output.readline(most):
            return text
        raise self._death()


def _spelt_for_node(fields: dict[str, Any]) -> dict[str, Any]:
    return {camel_case(name): value for name, value in fields.items() if value is not None}


class LocalLine(Line):
    def __init__(self, request: dict[str, Any]) -> None:
        self.host = _Host("local-game")
        super().__init__(self.host.readline, self.host.send)
        options = request.get("options", {})
        given = _spelt_for_node({**request, "options": _spelt_for_node(options)})
        try:
            self.facts = self.ask(json.loads(json.dumps(given, default=_plain, allow_nan=False)))
        except ValueError as error:
            raise ValueError(as_spelt_in(options, str(error))) from None
        for notice in self.facts["notices"]:
            warnings.warn(notice, stacklevel=3)

    def next_message(self) -> dict[str, Any]:
        message = self.receive() or {}
        if "error" in message:
            raise ValueError(message["error"])
        return message

    def refuse(self, fault: str) -> NoReturn:
        raise EngineError(f"Node's message {fault}")


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def _source_of(drawing: Path | None) -> str | None:
    """A drawing in a test is indented, and begins on the line after its quotes."""
    if isinstance(drawing, str) and re.search(r"\n|^[#%].*[#%]$", drawing):
        return textwrap.dedent(drawing.replace("\r\n", "\n")).strip("\n") + "\n"
    return None if drawing is None else os.fspath(drawing)


def _secret_of(given: object) -> str | None:
    """Two words name no secret in the arena, so here they would give dice that it never rolls."""
    word = str(given).lower()
    if word == "random":
        raise ValueError("a secret is not drawn here: give the one that the arena's results name")
    return None if word == "none" else str(given)


def new_game(game: str, drawing: Path | None, team: str | None = None, **options: Any) -> dict[str, Any]:
    limits = {name: _text(options.pop(name, None)) for name in ("max_ticks", "stop_after")}
    chosen = {**options, "game": game, "secret": _secret_of(options.get("secret"))}
    return dict(options=chosen, source=_source_of(drawing), team=_text(team), **limits)


def recorded_game(replay: Path, tick: object, death: object, team: str | None) -> dict[str, Any]:
    if tick is not None and death is not None:
        raise ValueError("give a tick or a death, not both")
    return dict(replay=os.fspath(replay), tick=_text(tick), death=_text(death), team=_text(team))


def _first_turn(line: LocalLine) -> Turn:
    while (message := line.next_message())["type"] != "turn":
        if message["type"] == "end":
            raise ValueError("the game ended before this team had a turn")
    return Turn(Session(line, Scout()), message)


def play_out(bot: AnyBot, line: LocalLine) -> Result:
    player = Player(bot, line)
    with seeded(line.facts["seed"]):
        while True:
            player.hear(message := line.next_message())
            if message["type"] == "end":
                line.host.close()
                return result_of(message)


def drawn_turn(game: str, drawing: Path | None = None, *, team: str | None = None, **options: Any) -> Turn:
    """The first turn on a drawing, a level file or a built-in level. It and its copies last as long as they are used.

    `team` is "red" or "blue" in capture, or "ghosts". The options are the game's, such as `ghosts="directional"`.
    """
    return _first_turn(LocalLine({**new_game(game, drawing, team, **options), "begins": True}))


def recorded_turn(replay: Path, *, tick: int | None = None, death: int | None = None, team: str | None = None) -> Turn:
    """A replay's last turn up to a tick, or before a death, which counts from 1. By default it is the last of all."""
    return _first_turn(LocalLine(recorded_game(replay, tick, death, team)))


def play(bot: AnyBot, game: str, drawing: Path | None = None, *, team: str | None = None, **options: Any) -> Result:
    """Plays one game, as the arena would with that `seed`. It takes what `drawn_turn` does.

    `max_ticks` and `stop_after` end it early, as the arena's flags do.
    """
    return play_out(bot, LocalLine(new_game(game, drawing, team, **options)))
