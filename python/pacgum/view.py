"""All that a player can see. docs/reference/protocol.md explains each field."""
from __future__ import annotations

from operator import index, itemgetter
from typing import Any, Literal, NamedTuple, SupportsIndex

Move = Literal["up", "left", "down", "right", "stay"]
Phase = Literal["ready", "playing", "frozen", "dying", "cleared", "won", "lost", "drawn"]
GhostMode = Literal["waiting", "chase", "scatter", "frightened", "dead"]

MOVES: tuple[Move, ...] = ("up", "left", "down", "right", "stay")
_AGENT_FIELDS = itemgetter("x", "y", "direction", "team", "isPacman", "frightenedTicks", "carrying", "returned")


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


def point_of(json: dict[str, Any]) -> Point:
    return Point(json["x"], json["y"])


def _actor_of(json: dict[str, Any]) -> Actor:
    return Actor(json["x"], json["y"], json["offsetX"], json["offsetY"], json["direction"])


def _ghost_of(json: dict[str, Any]) -> Ghost:
    return Ghost(
        *_actor_of(json),
        name=json["name"],
        mode=json["mode"],
        frightened_ticks=json["frightenedTicks"],
        flashing=json["flashing"],
        harmless=json["harmless"],
        target=json["target"] and point_of(json["target"]),
        wait_ticks=json["waitTicks"],
        ticks_per_tile=json["ticksPerTile"],
        wrap=json["wrap"],
        reverses=json["reverses"],
    )


def _agent_of(json: dict[str, Any]) -> Agent:
    return Agent._make((*_AGENT_FIELDS(json), point_of(json["start"])))


def view_of(json: dict[str, Any]) -> View:
    """From the protocol's JSON, or what `pacgum view` prints."""
    fruit = json["fruit"]
    return View(
        game=json["game"],
        tick=json["tick"],
        level=json["level"],
        score=json["score"],
        lives=json["lives"],
        phase=json["phase"],
        tiles=tuple(json["tiles"]),
        dots_left=json["dotsLeft"],
        dots_total=json["dotsTotal"],
        pacman=_actor_of(json["pacman"]),
        ghosts=tuple(map(_ghost_of, json["ghosts"])),
        fruit=fruit and Fruit(fruit["x"], fruit["y"], fruit["points"], fruit["kind"]),
        wrap=json["wrap"],
        tunnel_margin=json["tunnelMargin"],
        ticks_per_tile=json["ticksPerTile"],
        time_left=json["timeLeft"],
        agents=tuple(map(_agent_of, json.get("agents", ()))),
        mover=json.get("mover"),
        distances=tuple(json.get("distances") or ()),
    )
