"""A Pacgum team for capture. One agent fetches dots, and the other guards its own.

    pacgum play capture --bot .      shows a game, and T shows its thoughts
    pacgum arena capture --bot .     measures it

Pacgum provides the package. To debug, use print, or install the package and run: python3 bot.py --game capture
"""
from __future__ import annotations

from pacgum import Agent, Move, Point, Turn, View, board_of, legal_moves, maze_distance, move_towards, run, tile_after

LOAD = 3
SAFE_DISTANCE = 3


def is_home(view: View, me: Agent, tile: Point) -> bool:
    return (tile.x < len(view.tiles[0]) // 2) == (me.team == "red")


def dots_in(view: View) -> list[Point]:
    return [Point(x, y) for y, row in enumerate(view.tiles) for x, mark in enumerate(row) if mark == "."]


def nearest(view: View, tiles: list[Point], start: Point) -> Point | None:
    """The first of the closest, or None if none can be reached."""
    steps = board_of(view).distances_from(start)
    reached = [tile for tile in tiles if tile in steps]
    return min(reached, key=lambda tile: steps[tile]) if reached else None


def plan_for(view: View, agent: int) -> tuple[str, Point]:
    """`view.pacman` is the agent that is to move, and `view.ghosts` are its opponents in sight."""
    me, here = view.agents[agent], Point(*view.pacman[:2])
    if agent < 2:
        dot = nearest(view, [tile for tile in dots_in(view) if not is_home(view, me, tile)], here)
        return ("raiding", dot) if dot and me.carrying < LOAD else ("returning", me.start)
    others = [Point(other.x, other.y) for other in view.ghosts]
    invader = nearest(view, [tile for tile in others if is_home(view, me, tile)], here)
    if invader and me.frightened_ticks == 0:
        return "chasing", invader
    exposed = nearest(view, [tile for tile in dots_in(view) if is_home(view, me, tile)], view.agents[agent ^ 1].start)
    return "guarding", exposed or me.start


def path_to(view: View, goal: Point) -> list[Point]:
    path = [Point(*view.pacman[:2])]
    while (move := move_towards(view, goal, path[-1])) != "stay":
        path.append(tile_after(view, move, path[-1]))
    return path[1:]


def choose(turn: Turn) -> Move:
    """It steers both agents. turn.simulate().with_agent_at(agent, tile) gives a copy of the game to try moves on."""
    view = turn.view
    me = view.agents[turn.agent]
    mode, goal = plan_for(view, turn.agent)
    bold = [Point(other.x, other.y) for other in view.ghosts if other.frightened_ticks == 0]
    threats = [tile for tile in bold if not is_home(view, me, tile)]
    to_goal = move_towards(view, goal)

    def score_of(move: Move) -> float:
        tile = tile_after(view, move)
        steps = [] if is_home(view, me, tile) else [maze_distance(view, tile, other) for other in threats]
        return 10 * min([SAFE_DISTANCE, *steps]) + (move == to_goal)

    moves: list[Move] = [*legal_moves(view), "stay"]
    scores = {move: score_of(move) for move in moves}
    best = max(moves, key=lambda move: scores[move])
    turn.think(mode if best == to_goal else "fleeing", scores, marks={"path": path_to(view, goal), "threats": threats})
    return best


if __name__ == "__main__":
    run(choose)
