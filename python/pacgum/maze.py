"""The geometry of a view's maze, tunnels included. Each answer is the one that the JavaScript library gives."""
from __future__ import annotations

from functools import lru_cache
from math import inf
from typing import Any, Tuple, Union

from .view import Actor, Agent, Fruit, Ghost, Move, Point, View

Place = Union[Point, Actor, Agent, Ghost, Fruit, Tuple[int, int]]

STEPS: dict[Move, tuple[int, int]] = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
_SHORTEST_PATH_TIES: tuple[Move, ...] = ("up", "down", "left", "right")
_CACHED_DISTANCES = 2_000_000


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
        self._distances: dict[Point, dict[Point, int]] = {}
        # A search goes by numbers, since hashing points would be most of its time.
        self._tiles = list(self.exits)
        self._numbers = {tile: number for number, tile in enumerate(self._tiles)}
        self._neighbours = [[self._numbers[near] for near in exits.values()] for exits in self.exits.values()]

    def exits_at(self, place: Place) -> dict[Move, Point]:
        """The open moves and where they lead. There are none in a wall, or off the board."""
        return self.exits.get(_tile(place), {})

    def distances_from(self, place: Place) -> dict[Point, int]:
        """Steps to each tile that can be reached, nearest first."""
        origin = _tile(place)
        if origin not in self._distances:
            if len(self._distances) * len(self.exits) >= _CACHED_DISTANCES:
                del self._distances[next(iter(self._distances))]
            self._distances[origin] = self._search(origin)
        return self._distances[origin]

    def _search(self, origin: Point) -> dict[Point, int]:
        distances = {origin: 0}
        tiles, neighbours = self._tiles, self._neighbours
        ring = [self._numbers[origin]] if origin in self._numbers else []
        is_new = [True] * len(tiles)
        if ring:
            is_new[ring[0]] = False
        steps = 0
        while ring:
            steps += 1
            inner, ring = ring, []
            for number in inner:
                for near in neighbours[number]:
                    if is_new[near]:
                        is_new[near] = False
                        distances[tiles[near]] = steps
                        ring.append(near)
        return distances


def _tile(place: Any) -> Point:
    """An agent that is out of sight is on no tile of the board."""
    return Point(place[0], place[1])


@lru_cache(maxsize=3)
def _board_of_walls(walls: str, wrap: bool, margin: int) -> Board:
    return Board(walls, wrap, margin)


@lru_cache(maxsize=1)
def _board_of_tiles(tiles: tuple[str, ...], wrap: bool, margin: int) -> Board:
    return _board_of_walls("\n".join(tiles).replace(".", " ").replace("o", " "), wrap, margin)


def board_of(view: View) -> Board:
    return _board_of_tiles(view.tiles, view.wrap, view.tunnel_margin)


def legal_moves(view: View, start: Place | None = None) -> list[Move]:
    """The directions with no wall in the way."""
    return list(board_of(view).exits_at(start or view.pacman))


def tile_after(view: View, move: Move, start: Place | None = None) -> Point:
    """Where a move leads, through a tunnel too. A move into a wall leads nowhere new."""
    tile = _tile(start or view.pacman)
    if move not in STEPS and move != "stay":
        raise ValueError(f"{move!r} is not a move: use {', '.join(STEPS)} or stay")
    return board_of(view).exits_at(tile).get(move, tile)


def maze_distance(view: View, start: Place, end: Place) -> float:
    """Pac-Man's steps from one tile to another, or infinity if there is no way."""
    return board_of(view).distances_from(start).get(_tile(end), inf)


def move_towards(view: View, goal: Place | None, start: Place | None = None) -> Move:
    """The first move of a shortest path, or "stay" if he is there, there is no way, or there is no goal."""
    board = board_of(view)
    tile = _tile(start or view.pacman)
    distances = board.distances_from(goal) if goal else {}
    if not distances.get(tile):
        return "stay"
    exits = board.exits[tile]
    return min((move for move in _SHORTEST_PATH_TIES if move in exits), key=lambda move: distances[exits[move]])


def nearest_tile(view: View, characters: str = ".o", start: Place | None = None) -> Point | None:
    """The closest tile by maze distance that shows one of these characters."""
    rows = view.tiles
    found: list[tuple[int, int, int]] = []
    least = inf
    for (x, y), steps in board_of(view).distances_from(start or view.pacman).items():
        if steps > least:
            break
        if 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] in characters:
            found.append((characters.index(rows[y][x]), y, x))
            least = steps
    if not found:
        return None
    _, y, x = min(found)
    return Point(x, y)
