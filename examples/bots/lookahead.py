"""Heads for the nearest dot, unless copies of the game show that the move may leave no way out.

    pacgum arena course --bot lookahead.py
"""
from pacgum import MOVES, Game, Move, Turn, legal_moves, move_towards, nearest_tile, run

FUTURES = 6
TURNS = 6


def survives(before: Game, move: Move, turns: int) -> bool:
    game = before.clone()
    game.play_turn(move)
    if game.deaths > before.deaths:
        return False
    return turns == 1 or any(survives(game, later, turns - 1) for later in MOVES[:4])


def choose(turn: Turn) -> Move:
    view = turn.view
    futures = [turn.simulate(view.tick * FUTURES + index) for index in range(FUTURES)]
    safe = {}
    for move in [move_towards(view, nearest_tile(view)), *legal_moves(view)]:
        safe[move] = sum(survives(game, move, TURNS) for game in futures)
        if safe[move] == FUTURES:
            break
    turn.think("safe futures", safe)
    return max(safe, key=lambda move: safe[move])


run(choose)
