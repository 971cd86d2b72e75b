"""Steps for each CPU second of Python and Node together, in random play.

Arguments pick the lines that have those words.
"""
from __future__ import annotations

import os
import sys
from importlib import import_module
from typing import Any, Callable

import numpy as np

from pacgum import GAMES

COUNT = 256
ROUNDS = 30_000


def play_many(make: Callable[..., Any], game: str, rounds: int = ROUNDS, **options: Any) -> int:
    actions = np.random.default_rng(1).integers(5, size=(997, COUNT))
    games = make(f"Pacgum/{game.capitalize()}-v0", COUNT, **options)
    games.reset()
    for index in range(rounds):
        observations, *_ = games.step(actions[index % len(actions)])
    games.close()
    return rounds * len(observations)


def play_one(make: Callable[..., Any], game: str) -> int:
    actions = np.random.default_rng(1).integers(5, size=200_000).tolist()
    with make(f"Pacgum/{game.capitalize()}-v0") as env:
        env.reset(seed=1)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
    return len(actions)


def report(name: str, load: Callable[[], Any], play: Callable[..., int], *args: Any, **options: Any) -> None:
    """Node's time is told only once it has ended, so its start and its warming up are counted."""
    if not set(sys.argv[1:]) <= set(name.replace(",", "").split()):
        return
    make = load()
    before = sum(os.times()[:4])
    steps = play(make, *args, **options)
    print(f"{name:44}{float(f'{steps / (sum(os.times()[:4]) - before):.3g}'):12,.0f}", flush=True)


def loader(module: str, name: str) -> Callable[[], Any]:
    """Stable-Baselines3 is needed only for its own lines."""
    return lambda: getattr(import_module(module), name)


MAKE, MAKE_VEC = loader("gymnasium", "make"), loader("gymnasium", "make_vec")
MAKE_VEC_ENV = loader("pacgum.sb3", "make_vec_env")

for game in GAMES:
    report(f"{game}, planes, vector", MAKE_VEC, play_many, game)
    report(f"{game}, planes, single", MAKE, play_one, game)
for layer, load in ("vector", MAKE_VEC), ("sb3", MAKE_VEC_ENV):
    for game in "course", "arcade":
        if layer == "sb3":
            report(f"{game}, planes, {layer}", load, play_many, game)
        report(f"{game}, state, {layer}", load, play_many, game, observation="state")
    report(f"course, pixels, {layer}", load, play_many, "course", ROUNDS // 3, observation="pixels")
    report(f"course, stacked, {layer}", load, play_many, "course", ROUNDS // 3, frame_stack=4)
report("arcade, against pack", MAKE_VEC, play_many, "arcade", ROUNDS // 300, ghost_bot="pack")
report("capture, against raid", MAKE_VEC, play_many, "capture", ROUNDS // 300)
