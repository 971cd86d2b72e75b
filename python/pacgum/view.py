"""All that a player can see. docs/reference/protocol.md explains each field."""
from __future__ import annotations

from operator import index, itemgetter
from typing import Any, Literal, NamedTuple, SupportsIndex

Move = Literal["up", "left", "down", "right", "stay"]
Phase = Literal["ready", "playing", "frozen", "dying", "cleared", "won", "lost", "drawn"]
GhostMode = Literal["waiting", "chase", "scatter", "frightened", "dead"]

MOVES: tuple[Move, ...] = ("up", "left", "down", "right", "stay")


def move_of(given: Move | SupportsIndex) -> Move:
    """A move, from its name or from an environment's action."""
    if isinstance(given, str):
        if given in MOVES:
            return given
    elif hasattr(given, "__index__") and not isinstance(given, bool) and 0 <= index(given) < len(MOVES):
        return MOVES[given]
    raise ValueError(f"{given!r} is not a move: use {', '.join(MOVES)}, or an index into them")


class Point(NamedTuple):
    x: int
    y: int


class Actor(NamedTuple):
    x: int
    y: int
    offset_x: float
    offset_y: float
    direction: Move

    @property
    def tile(self) -> Point:
        return Point(self.x, self.y)


class Ghost(NamedTuple):
    x: int
    y: int
    offset_x: float
    offset_y: float
    direction: Move
    name: str
    mode: GhostMode
    frightened_ticks: int
    flashing: bool
    harmless: bool
    target: Point | None
    wait_ticks: int | None
    ticks_per_tile: float
    wrap: bool
    reverses: bool

    @property
    def tile(self) -> Point:
        return Point(self.x, self.y)


class Agent(NamedTuple):
    """One of a team's members. Its `x`, `y` and `direction` are None while it is out of sight."""

    x: int | None
    y: int | None
    direction: Move | None
    team: Literal["red", "blue"]
    is_pacman: bool
    frightened_ticks: int
    carrying: int
    returned: int
    start: Point

    @property
    def tile(self) -> Point | None:
        return None if self.x is None or self.y is None else Point(self.x, self.y)


class Fruit(NamedTuple):
    x: int
    y: int
    points: int
    kind: str

    @property
    def tile(self) -> Point:
        return Point(self.x, self.y)


class View(NamedTuple):
    game: str
    tick: int
    level: int
    score: int
    lives: int
    phase: Phase
    tiles: tuple[str, ...]
    dots_left: int
    dots_total: int
    pacman: Actor
    ghosts: tuple[Ghost, ...]
    fruit: Fruit | None
    wrap: bool
    tunnel_margin: int
    ticks_per_tile: float
    time_left: int | None
    #: These three are there where two teams play.
    agents: tuple[Agent, ...] = ()
    mover: int | None = None
    distances: tuple[int, ...] = ()


# A bot reads a view on every turn, and a named tuple's own constructor would be most of the time that takes.
_make = tuple.__new__
_POINT = itemgetter("x", "y")
_ACTOR = itemgetter("x", "y", "offsetX", "offsetY", "direction")
_GHOST_TO_TARGET = itemgetter(
    "x", "y", "offsetX", "offsetY", "direction", "name", "mode", "frightenedTicks", "flashing", "harmless"
)
_GHOST_FROM_TARGET = itemgetter("waitTicks", "ticksPerTile", "wrap", "reverses")
_AGENT = itemgetter("x", "y", "direction", "team", "isPacman", "frightenedTicks", "carrying", "returned")
_FRUIT = itemgetter("x", "y", "points", "kind")


def point_of(json: dict[str, Any]) -> Point:
    return _make(Point, _POINT(json))


def _ghost_of(json: dict[str, Any]) -> Ghost:
    target = json["target"]
    return _make(Ghost, (*_GHOST_TO_TARGET(json), target and point_of(target), *_GHOST_FROM_TARGET(json)))


def _agent_of(json: dict[str, Any]) -> Agent:
    return _make(Agent, (*_AGENT(json), point_of(json["start"])))


def view_of(json: dict[str, Any]) -> View:
    """From the protocol's JSON, or what `pacgum view` prints."""
    fruit = json["fruit"]
    fields = (
        json["game"],
        json["tick"],
        json["level"],
        json["score"],
        json["lives"],
        json["phase"],
        tuple(json["tiles"]),
        json["dotsLeft"],
        json["dotsTotal"],
        _make(Actor, _ACTOR(json["pacman"])),
        tuple(map(_ghost_of, json["ghosts"])),
        fruit and _make(Fruit, _FRUIT(fruit)),
        json["wrap"],
        json["tunnelMargin"],
        json["ticksPerTile"],
        json["timeLeft"],
        tuple(map(_agent_of, json.get("agents", ()))),
        json.get("mover"),
        tuple(json.get("distances") or ()),
    )
    return _make(View, fields)
