"""A Pacgum bot. It heads for the nearest dot, and runs from any ghost that comes close.

    pacgum play course --bot .      shows a game, and F shows its thoughts
    pacgum arena course --bot .     measures it

Pacgum provides the package. To debug, use print, or install the package and run: python3 bot.py --game course
"""
from pacgum import Move, Turn, View, legal_moves, maze_distance, move_towards, nearest_tile, run, tile_after

SAFE_DISTANCE = 3


def safety_of(view: View, move: Move) -> float:
    """Grows with the steps to the nearest ghost that can do harm, after this move."""
    tile = tile_after(view, move)
    soon = 3 * view.ticks_per_tile
    threats = [ghost for ghost in view.ghosts if not ghost.harmless and ghost.frightened_ticks < soon]
    return 10 * min([SAFE_DISTANCE, *(maze_distance(view, tile, ghost) for ghost in threats)])


def choose(turn: Turn) -> Move:
    """Returns up, down, left, right or stay. turn.simulate() gives a copy of the game to try moves on."""
    view = turn.view
    to_dot = move_towards(view, nearest_tile(view, ".o"))
    terms = {move: {"safety": safety_of(view, move), "food": int(move == to_dot)} for move in legal_moves(view)}
    if not terms:
        return "stay"
    best = max(terms, key=lambda move: sum(terms[move].values()))
    turn.think("eating" if best == to_dot else "fleeing", terms)
    return best


if __name__ == "__main__":
    run(choose)
