"""Half of the ghosts chase Pac-Man, and the others head for where he is going.

    pacgum arena arcade --stop-after 1 --ghost-bot pincer.py
"""
from pacgum import Move, Point, Turn, View, legal_moves, maze_distance, run, tile_after

LEAD = 6


def ahead_of_pacman(view: View) -> Point:
    tile = Point(view.pacman.x, view.pacman.y)
    for _ in range(LEAD):
        if view.pacman.direction in legal_moves(view, tile):
            tile = tile_after(view, view.pacman.direction, tile)
    return tile


def choose(turn: Turn) -> Move:
    view = turn.view
    goal = ahead_of_pacman(view) if turn.ghost % 2 else Point(view.pacman.x, view.pacman.y)
    pick = max if view.ghosts[turn.ghost].frightened_ticks > 0 else min
    return pick(turn.exits, key=lambda move: maze_distance(view, tile_after(view, move, turn.at), goal))


run(choose)
