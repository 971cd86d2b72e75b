"""A bot that repeats the search which SEARCH names, for a second of CPU time over ten turns, and counts the steps."""
from __future__ import annotations

import os
import random
import sys
import time
from collections import deque
from typing import Callable

from pacgum import MOVES, Game, Move, Turn, legal_moves, move_towards, nearest_tile, run

TURNS = 10
steps = turns_had = 0


def successor(game: Game, agent: int, move: Move) -> Game:
    global steps
    steps += 1
    return game.successor(agent, move)


def after_turn(before: Game, move: Move) -> Game:
    global steps
    steps += 1
    game = before.clone()
    game.play_turn(move)
    return game


def estimate(game: Game) -> float:
    view = game.view()
    gaps = [abs(ghost.x - view.pacman.x) + abs(ghost.y - view.pacman.y) for ghost in view.ghosts]
    return game.score + min([6, *gaps])


def minimax(game: Game, agents: list[int], prunes: bool = False, low: float = -1e9, high: float = 1e9) -> float:
    if not agents or game.is_over:
        return estimate(game)
    for move in game.legal_moves(agents[0]):
        value = minimax(successor(game, agents[0], move), agents[1:], prunes, low, high)
        low, high = (max(low, value), high) if agents[0] == 0 else (low, min(high, value))
        if prunes and low >= high:
            break
    return low if agents[0] == 0 else high


def expectimax(game: Game, agents: list[int]) -> float:
    if not agents or game.is_over:
        return estimate(game)
    agent = agents[0]
    values = {move: expectimax(successor(game, agent, move), agents[1:]) for move in game.legal_moves(agent)}
    return sum(odds * values[move] for move, odds in game.ghost_odds(agent).items()) if agent else max(values.values())


def breadth_first(start: Game) -> None:
    queue, visited = deque([start]), {start}
    while queue and len(visited) < 1000:
        game = queue.popleft()
        for move in game.legal_moves(0):
            if (after := successor(game, 0, move)) not in visited:
                visited.add(after)
                queue.append(after)


def best_turns(game: Game, turns: int) -> float:
    if turns == 0 or game.is_over:
        return estimate(game)
    return max(best_turns(after_turn(game, move), turns - 1) for move in MOVES[:4])


def rollouts(start: Game) -> None:
    for _ in range(20):
        game = start
        for _ in range(20):
            game = game if game.is_over else after_turn(game, random.choice(legal_moves(game.view())))


SEARCHES: dict[str, Callable[[Game], object]] = {
    "minimax": lambda game: minimax(game, [0, 1, 2] * 3),
    "alpha-beta": lambda game: minimax(game, [0, 1, 2] * 5, prunes=True),
    "expectimax": lambda game: expectimax(game, [0, 1, 2] * 3),
    "breadth first": breadth_first,
    "four agents": lambda game: minimax(game, [0, 1, 2, 3] * 2),
    "five turns": lambda game: best_turns(game, 5),
    "rollouts": rollouts,
}


def choose(turn: Turn) -> Move:
    global turns_had
    turns_had += 1
    search = SEARCHES.get(os.environ["SEARCH"])
    while search and time.process_time() < turns_had / TURNS:
        search(turn.simulate(steps))
    if turns_had == TURNS:
        sys.exit(f"steps {steps}")
    return move_towards(turn.view, nearest_tile(turn.view))


run(choose)
