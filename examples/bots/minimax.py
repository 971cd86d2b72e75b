"""Expectimax, or minimax, for the berkeley game. It moves one agent at a time, as that course's projects do.

    pacgum arena berkeley --bot minimax.py
"""
from pacgum import Game, Move, Turn, maze_distance, nearest_tile, run

ROUNDS = 2
#: Whether the ghosts are taken to do their worst, and not to go by their odds.
IS_MINIMAX = False


def estimate(game: Game) -> float:
    view = game.view()
    dot = nearest_tile(view, ".")
    return game.score - 10 * game.dots_left - (maze_distance(view, view.pacman, dot) / 2 if dot else 0)


def value_of(game: Game, agent: int, agents: int, rounds: int) -> float:
    if agent == agents:
        agent, rounds = 0, rounds - 1
    if game.is_over or rounds == 0:
        return estimate(game)
    moves = game.legal_moves(agent)
    values = {move: value_of(game.successor(agent, move), agent + 1, agents, rounds) for move in moves}
    if agent == 0:
        return max(values.values())
    if IS_MINIMAX:
        return min(values.values())
    return sum(chance * values[move] for move, chance in game.ghost_odds(agent).items())


def choose(turn: Turn) -> Move:
    game = turn.simulate()
    agents = 1 + len(turn.view.ghosts)
    values = {move: value_of(game.successor(0, move), 1, agents, ROUNDS) for move in game.legal_moves(0)}
    turn.think("minimax" if IS_MINIMAX else "expectimax", values)
    return max(values, key=lambda move: values[move])


run(choose)
