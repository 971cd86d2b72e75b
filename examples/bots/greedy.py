"""Takes the shortest way to a dot that passes no ghost.

    pacgum arena course --bot greedy.py
"""
import json
import sys
from collections import deque

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def neighbours(view, tile):
    """Each open move, and the tile that it leads to."""
    rows = view["tiles"]
    width, height = len(rows[0]), len(rows)
    for move, (dx, dy) in STEPS.items():
        x, y = tile[0] + dx, tile[1] + dy
        is_inside = 0 <= x < width and 0 <= y < height
        if (is_inside or view["wrap"]) and rows[y % height][x % width] in " .o":
            yield move, (x % width, y % height)


def choose(view):
    unsafe = set()
    for ghost in view["ghosts"]:
        if not ghost["harmless"] and ghost["frightenedTicks"] < 3 * view["ticksPerTile"]:
            tile = (ghost["x"], ghost["y"])
            unsafe |= {tile, *(near for _, near in neighbours(view, tile))}

    start = (view["pacman"]["x"], view["pacman"]["y"])
    queue = deque(neighbours(view, start))
    seen = {start} | unsafe
    first_move = "stay"
    while queue:
        move, (x, y) = queue.popleft()
        if (x, y) in seen:
            continue
        seen.add((x, y))
        first_move = move  # With no dot in reach, this ends as the way to the furthest tile.
        if view["tiles"][y][x] in ".o":
            break
        queue.extend((move, near) for _, near in neighbours(view, (x, y)))
    return first_move


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps({"turn": message["turn"], "move": choose(message["view"])}), flush=True)
