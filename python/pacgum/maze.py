"""The geometry of a view's maze, tunnels included. Each answer is the one that the JavaScript library gives."""
from __future__ import annotations

from functools import lru_cache
from itertools import count, takewhile
from math import inf
from operator import itemgetter
from typing import Any, Callable, Iterator, Tuple, Union

from .view import Actor, Agent, Fruit, Ghost, Move, Point, View

Place = Union[Point, Actor, Agent, Ghost, Fruit, Tuple[int, int]]

STEPS: dict[Move, tuple[int, int]] = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
_SHORTEST_PATH_TIES: tuple[Move, ...] = ("up", "down", "left", "right")
_CACHED_DISTANCES = 2_000_000


class _Search:
    """Breadth first from one tile, and only as far as has been asked. It goes by numbers, as points hash slowly."""

    def __init__(self, neighbours: list[list[int]], origin: int) -> None:
        self._neighbours = neighbours
        #: For each tile, or None while it has not been reached.
        self.steps: list[int | None] = [None] * len(neighbours)
        self.steps[origin] = 0
        #: The tiles at each distance. An empty ring is the last.
        self._rings = [[origin]]

    def steps_to(self, goal: int) -> float:
        steps = self.steps[goal]
        if steps is None:
            self._widen(goal, len(self.steps))
            steps = self.steps[goal]
        return inf if steps is None else steps

    def ring(self, distance: int) -> list[int]:
        """They must be asked for in order."""
        if distance == len(self._rings):
            self._widen(None, 1)
        return self._rings[distance]

    def all_rings(self) -> list[list[int]]:
        self._widen(None, len(self.steps))
        return self._rings

    def _widen(self, goal: int | None, most_rings: int) -> None:
        neighbours, steps, rings = self._neighbours, self.steps, self._rings
        inner = rings[-1]
        for distance in range(len(rings), len(rings) + most_rings):
            if not inner or (goal is not None and steps[goal] is not None):
                return
            ring = []
            for tile in inner:
                for near in neighbours[tile]:
                    if steps[near] is None:
                        steps[near] = distance
                        ring.append(near)
            rings.append(inner := ring)


class Board:
    """A maze as the graph that Pac-Man walks. Views with the same walls share one, so do not change what it gives."""

    def __init__(self, walls: str, wrap: bool, margin: int) -> None:
        rows = walls.split("\n")
        width, height = len(rows[0]), len(rows)
        floor = [Point(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == " "]
        # A margin is the hidden middle of a tunnel, so it is there only if both ends are.
        hidden = [*range(-margin, 0), *range(width, width + margin)]
        floor += [Point(x, y) for y, row in enumerate(rows) if row[0] == row[-1] == " " for x in hidden]
        #: For each open tile, its open moves and where they lead.
        self.exits: dict[Point, dict[Move, Point]] = {tile: {} for tile in floor}
        for tile, exits in self.exits.items():
            for move, (across, down) in STEPS.items():
                x, y = tile.x + across, tile.y + down
                near = Point((x + margin) % (width + 2 * margin) - margin, y % height) if wrap else Point(x, y)
                if near in self.exits and near != tile and (across or 0 <= x < width):
                    exits[move] = near
        self._tiles = list(self.exits)
        self._numbers: dict[tuple[Any, ...], int] = {tile: number for number, tile in enumerate(self._tiles)}
        self._neighbours = [[self._numbers[near] for near in exits.values()] for exits in self.exits.values()]
        self._searches: dict[int, _Search] = {}
        self._distances: dict[int, dict[Point, int]] = {}

    def exits_at(self, place: Place) -> dict[Move, Point]:
        """The open moves and where they lead. There are none in a wall, or off the board."""
        return self.exits.get(_tile(place), {})

    def distances_from(self, place: Place) -> dict[Point, int]:
        """Steps to each tile that can be reached, nearest first."""
        origin = self._numbers.get(_tile(place))
        if origin is None:
            return {Point(*_tile(place)): 0}
        if origin not in self._distances:
            tiles, rings = self._tiles, self._search_from(origin).all_rings()
            self._distances[origin] = {tiles[tile]: steps for steps, ring in enumerate(rings) for tile in ring}
        return self._distances[origin]

    def _distance(self, start: Place, end: Place) -> float:
        origin, goal = self._numbers.get(_tile(start)), self._numbers.get(_tile(end))
        if origin is None or goal is None:
            return 0 if _tile(start) == _tile(end) else inf
        return (self._searches.get(origin) or self._search_from(origin)).steps_to(goal)

    def _rings_around(self, place: Place) -> Iterator[list[Point]]:
        origin = self._numbers.get(_tile(place))
        if origin is None:
            yield [Point(*_tile(place))]
            return
        for ring in takewhile(bool, map(self._search_from(origin).ring, count())):
            yield [self._tiles[tile] for tile in ring]

    def _search_from(self, origin: int) -> _Search:
        if origin not in self._searches:
            if len(self._searches) * len(self._tiles) >= _CACHED_DISTANCES:
                oldest = next(iter(self._searches))
                del self._searches[oldest]
                self._distances.pop(oldest, None)
            self._searches[origin] = _Search(self._neighbours, origin)
        return self._searches[origin]


#: It equals a Point. An agent that is out of sight is on no tile of the board.
_tile: Callable[[Place], Any] = itemgetter(0, 1)


@lru_cache(maxsize=3)
def _board_of_walls(walls: str, wrap: bool, margin: int) -> Board:
    return Board(walls, wrap, margin)


@lru_cache(maxsize=1)
def _board_of_tiles(tiles: tuple[str, ...], wrap: bool, margin: int) -> Board:
    return _board_of_walls("\n".join(tiles).replace(".", " ").replace("o", " "), wrap, margin)


_latest: tuple[View, Board] | None = None


def board_of(view: View) -> Board:
    global _latest
    latest = _latest
    if latest is None or latest[0] is not view:
        latest = _latest = view, _board_of_tiles(view.tiles, view.wrap, view.tunnel_margin)
    return latest[1]


def legal_moves(view: View, start: Place | None = None) -> list[Move]:
    """The directions with no wall in the way."""
    return list(board_of(view).exits_at(start or view.pacman))


def tile_after(view: View, move: Move, start: Place | None = None) -> Point:
    """Where a move leads, through a tunnel too. A move into a wall leads nowhere new."""
    tile = _tile(start or view.pacman)
    if move not in STEPS and move != "stay":
        raise ValueError(f"{move!r} is not a move: use {', '.join(STEPS)} or stay")
    return board_of(view).exits_at(tile).get(move) or Point(*tile)


def maze_distance(view: View, start: Place, end: Place) -> float:
    """Pac-Man's steps from one tile to another, or infinity if there is no way."""
    return board_of(view)._distance(start, end)


def move_towards(view: View, goal: Place | None, start: Place | None = None) -> Move:
    """The first move of a shortest path, or "stay" if he is there, there is no way, or there is no goal."""
    board = board_of(view)
    tile = start or view.pacman
    if goal and (steps := board._distance(goal, tile)) < inf:
        exits = board.exits_at(tile)
        for move in _SHORTEST_PATH_TIES:
            if move in exits and board._distance(goal, exits[move]) < steps:
                return move
    return "stay"


def nearest_tile(view: View, characters: str = ".o", start: Place | None = None) -> Point | None:
    """The closest tile by maze distance that shows one of these characters."""
    rows = view.tiles
    for ring in board_of(view)._rings_around(start or view.pacman):
        found = [
            (characters.index(rows[y][x]), y, x)
            for x, y in ring
            if 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] in characters
        ]
        if found:
            _, y, x = min(found)
            return Point(x, y)
    return None
