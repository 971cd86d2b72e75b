"""An observation as text or as a picture. Both show what the agent is shown, and nothing else."""
from __future__ import annotations

from functools import lru_cache
from typing import Any, Callable, Iterator, Tuple

import numpy as np
from numpy.typing import NDArray

from ._built import PLANES

Pixels = NDArray[np.uint8]
Colour = Tuple[int, int, int]

_TILE = 12
# The planes' values, as in src/batch/planes.ts.
_WALL, _DOOR, _HOME = 255, 191, 31
_DOT, _PELLET = 127, 255
_HEADINGS = {63: (0, -1), 127: (-1, 0), 191: (0, 1), 255: (1, 0)}
_GHOSTS = {63: "eyes", 127: "raider", 159: "orange", 191: "cyan", 223: "pink", 255: "red"}
_WHITE: Colour = (245, 245, 255)
_FOOD: Colour = (255, 214, 170)
_ACTORS: dict[str, tuple[str, Colour]] = {
    "fruit": ("%", (110, 220, 90)),
    "eyes": ('"', _WHITE),
    "frightened": ("~", (70, 100, 255)),
    "orange": ("O", (255, 170, 60)),
    "cyan": ("C", (60, 225, 235)),
    "pink": ("P", (255, 160, 220)),
    "red": ("R", (245, 55, 55)),
    "raider": ("&", (60, 225, 235)),
    "pacman": ("@", (255, 225, 30)),
}


def _planes_of(observation: NDArray[np.uint8]) -> dict[str, Pixels]:
    if np.ndim(observation) != 3 or len(observation) != len(PLANES):
        raise ValueError(f"one observation is {len(PLANES)} planes, and not of shape {np.shape(observation)}")
    return dict(zip(PLANES, observation))


def _actors_in(planes: dict[str, Pixels]) -> Iterator[tuple[str, int, int]]:
    """Later ones cover earlier ones."""
    for y, x in np.argwhere((planes["food"] > _DOT) & (planes["food"] < _PELLET)).tolist():
        yield "fruit", x, y
    for plane in ("frightened", "ghost", "pacman"):
        for y, x in np.argwhere(planes[plane]).tolist():
            if plane == "pacman" and planes["wall"][y, x] == _HOME:
                yield "red", x, y
            else:
                yield _GHOSTS[planes[plane][y, x]] if plane == "ghost" else plane, x, y


def to_text(observation: NDArray[np.uint8]) -> str:
    planes = _planes_of(observation)
    walls, food = planes["wall"], planes["food"]
    grid = np.select([walls == _WALL, walls == _DOOR, food == _DOT, food == _PELLET], list("#=.o"), " ")
    for name, x, y in _actors_in(planes):
        grid[y, x] = _ACTORS[name][0]
    lives, level, seconds = planes["status"][0, :3]
    status = f"lives {lives}  level {level}" + (f"  time {seconds}" if seconds else "")
    maze = "\n".join("".join(row).rstrip() for row in grid).strip("\n")
    return f"{maze}\n{status}\n"


def _grid(side: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each pixel's x and y, from -1 to 1."""
    steps = (np.arange(side) + 0.5) * 2 / side - 1
    return steps[None, :], steps[:, None]


@lru_cache(maxsize=None)
def _layers_of(name: str, across: int, down: int) -> list[tuple[NDArray[np.bool_], Colour]]:
    x, y = _grid(_TILE + 4)
    colour = _ACTORS[name][1]
    disc = np.hypot(x, y) < 0.95
    if name == "fruit":
        return [(np.hypot(x, y) < 0.6, colour)]
    if name in ("pacman", "raider"):
        return [(disc & (x * across + y * down < 1.3 * abs(x * down + y * across)), colour)]
    body = (disc | (y > 0) & (abs(x) < 0.9)) & (y < 0.8 + 0.15 * np.cos(9 * x))
    whites = np.hypot(abs(x) - 0.4, y + 0.15) < 0.3
    pupils = np.hypot(abs(x - 0.13 * across) - 0.4, y + 0.15 - 0.13 * down) < 0.16
    eyes = [(whites, _WHITE), (pupils, (20, 20, 120))]
    return eyes if name == "eyes" else [(body, colour), *eyes]


def _draw_maze(planes: dict[str, Pixels]) -> Pixels:
    def spread(tiles: NDArray[np.bool_], shape: NDArray[np.bool_]) -> Any:
        return (tiles[:, None, :, None] & shape[None, :, None, :]).reshape(len(tiles) * _TILE, -1)

    x, y = _grid(_TILE)
    radius = np.hypot(x, y)
    walls = spread(planes["wall"] == _WALL, radius < 2)
    # Thinner walls leave room for actors that are wider than a tile.
    around = np.pad(walls, 3, mode="edge")
    walls = around[:-6, :-6] & around[:-6, 6:] & around[6:, :-6] & around[6:, 6:]
    image = np.zeros((*walls.shape, 3), np.uint8)
    image[walls] = (35, 55, 190)
    image[spread(planes["wall"] == _DOOR, (abs(y) < 0.2) & (radius < 2))] = (255, 180, 230)
    image[spread(planes["food"] == _DOT, radius < 0.3) | spread(planes["food"] == _PELLET, radius < 0.75)] = _FOOD
    return image


def to_image(observation: NDArray[np.uint8]) -> Pixels:
    """Rows of RGB pixels, 12 to a tile."""
    planes = _planes_of(observation)
    # The border takes whatever reaches over an edge.
    image = np.pad(_draw_maze(planes), ((_TILE, _TILE), (_TILE, _TILE), (0, 0)))
    for name, x, y in _actors_in(planes):
        left, top = (x + 1) * _TILE - 2, (y + 1) * _TILE - 2
        for shape, colour in _layers_of(name, *_HEADINGS.get(planes["heading"][y, x], (0, 0))):
            image[top:top + len(shape), left:left + len(shape)][shape] = colour
    return image[_TILE:-_TILE, _TILE:-_TILE].copy()


RENDERERS: dict[str, Callable[[NDArray[np.uint8]], Any]] = {"ansi": to_text, "rgb_array": to_image}
