"""A Pacgum bot. It takes the shortest way to a dot that passes no ghost.

    pacgum play course --bot .      shows a game, and T shows its thoughts
    pacgum arena course --bot .     measures it

Standard output is for answers only. To debug, use print(..., file=sys.stderr).
"""
from __future__ import annotations

import json
import sys
from collections import deque
from typing import Any, Dict, Iterator, Tuple

View = Dict[str, Any]
Tile = Tuple[int, int]

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def neighbours(view: View, tile: Tile) -> Iterator[tuple[str, Tile]]:
    """Each open move, and the tile that it leads to."""
    rows = view["tiles"]
    width, height = len(rows[0]), len(rows)
    for move, (dx, dy) in STEPS.items():
        x, y = tile[0] + dx, tile[1] + dy
        is_inside = 0 <= x < width and 0 <= y < height
        if (is_inside or view["wrap"]) and rows[y % height][x % width] in " .o":
            yield move, (x % width, y % height)


def choose(view: View) -> tuple[str, str]:
    """Returns up, down, left, right or stay, and a word for why."""
    start = (view["pacman"]["x"], view["pacman"]["y"])
    closed = {start}
    for ghost in view["ghosts"]:
        if not ghost["harmless"] and ghost["frightenedTicks"] < 3 * view["ticksPerTile"]:
            tile = (ghost["x"], ghost["y"])
            closed.add(tile)
            closed.update(near for _, near in neighbours(view, tile))

    # Breadth first. Each tile is queued with the first move of the way to it.
    queue = deque(neighbours(view, start))
    to_furthest = "stay"
    while queue:
        move, (x, y) = queue.popleft()
        if (x, y) in closed:
            continue
        closed.add((x, y))
        if view["tiles"][y][x] in ".o":
            return move, "eating"
        to_furthest = move
        queue.extend((move, near) for _, near in neighbours(view, (x, y)))
    return to_furthest, "fleeing"


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "turn":
            move, mode = choose(message["view"])
            print(json.dumps({"turn": message["turn"], "move": move, "thoughts": {"mode": mode}}), flush=True)


if __name__ == "__main__":
    main()
