"""Learns the course game with Stable-Baselines3's PPO, prints its learning curve, and writes a bot.

    python3 ppo.py learned
    pacgum arena course --bot learned
"""
from __future__ import annotations

import argparse
import shutil
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium.spaces import Box
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnvWrapper

import pacgum.sb3
from maze import Array
from ppo_bot import INPUTS, Surroundings

GAMES = 128
STEPS_A_ROUND = 64
LEARNING_RATE = 1e-3
COST_OF_DEATH = 4
STEPS_A_LINE = 2**18


class Course(VecEnvWrapper):
    """Gives the network Pac-Man's surroundings and milder rewards, and prints how its games go."""

    def __init__(self) -> None:
        # The arena has no sticky actions.
        games = pacgum.sb3.make_vec_env("Pacgum/Course-v0", GAMES, sticky=0)
        super().__init__(games, Box(0, 2, (INPUTS,)))
        self.surroundings = Surroundings(games.reset()[0])
        self.steps = 0
        self.results: list[tuple[bool, float]] = []

    def reset(self) -> Array:
        return self.surroundings.inputs_of(np.asarray(self.venv.reset()))

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, points, ended, infos = self.venv.step_wait()
        # A ghost is worth a hundred dots, which would drown all else.
        rewards = np.sqrt(points.clip(0)) / 10
        for game in np.flatnonzero(ended):
            info = infos[game]
            rewards[game] -= COST_OF_DEATH * (info["lives"] == 0)
            info["terminal_observation"] = self.surroundings.inputs_of(info["terminal_observation"][None])[0]
            self.results.append((info["won"], info["score"]))
        self.steps += GAMES
        if self.steps % STEPS_A_LINE == 0:
            wins, score = np.mean(self.results, 0)
            print(f"{self.steps:10,} steps {time.process_time():5.0f} s  wins {wins:6.1%}  mean score {score:6,.0f}")
            self.results.clear()
        return self.surroundings.inputs_of(np.asarray(observations)), rewards, ended, infos


def train(steps: int, seed: int) -> list[Array]:
    # The network is too small to gain from a second thread.
    torch.set_num_threads(1)
    games = Course()
    model = PPO(
        "MlpPolicy", games, lambda share_left: LEARNING_RATE * max(share_left, 0), n_steps=STEPS_A_ROUND,
        batch_size=1024, n_epochs=3, gamma=0.98, gae_lambda=0.9, ent_coef=0.01, seed=seed, device="cpu",
    )
    # Seeds below 2**31 are left for the arena.
    games.seed(2**31 + GAMES * seed)
    policy = model.learn(steps).policy
    parts = [*policy.mlp_extractor.policy_net.parameters(), *policy.action_net.parameters()]
    return [part.detach().numpy() for part in parts]


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns the course game with PPO, and writes a bot.")
    parser.add_argument("folder", type=Path, nargs="?", default=Path("learned"), help="a new folder for the bot")
    parser.add_argument("--steps", type=int, default=2**22)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    folder = options.folder
    if (folder / "bot.py").exists():
        parser.error(f"{folder} already holds a bot: name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / "layers.npz", *train(options.steps, options.seed))
    for source, name in ("ppo_bot.py", "bot.py"), ("maze.py", "maze.py"):
        shutil.copyfile(Path(__file__).with_name(source), folder / name)
    print(f"Watch it:   pacgum play course --bot {folder}\nMeasure it: pacgum arena course --bot {folder}")


if __name__ == "__main__":
    main()
