"""Learns the course game by policy gradient, from weights that are all zero, and writes a bot.

    python3 train.py learned
    pacgum play course --bot learned
"""
from __future__ import annotations

import argparse
import shutil
from pathlib import Path

import numpy as np

import pacgum
from bot import FEATURES, features_of, ratings_of
from maze import Array, Maze

GAMES = 256
STEPS_A_ROUND = 64
DISCOUNT = 0.95
LEARNING_RATE = 0.4
COST_OF_DEATH = 60
TEST_GAMES = 200


def summary_of(results: list[tuple[bool, float]]) -> str:
    wins, score = np.mean(results, 0)
    return f"{len(results):5} games  wins {wins:6.1%}  mean score {score:6,.0f}"


def play_round(
    batch: pacgum.Batch, maze: Maze, weights: Array, dice: np.random.Generator, results: list[tuple[bool, float]]
) -> Array:
    """Plays on with moves drawn from the policy, and returns the way in which the weights would have done better."""
    observations, info = batch.observe()
    slopes, rewards, ends = [], [], []
    for _ in range(STEPS_A_ROUND):
        features = features_of(maze, observations)
        ratings = ratings_of(features, weights, info["action_mask"])
        chances = np.exp(ratings - ratings.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        actions = (ratings + dice.gumbel(size=ratings.shape)).argmax(1)
        # How the weights change the log of the chance of the move that was drawn.
        slopes.append(features[np.arange(GAMES), actions] - np.einsum("gm,gmf->gf", chances, features))
        observations, points, terminated, truncated, info = batch.step(actions)
        # A ghost is worth a hundred dots, which would drown all else.
        rewards.append(np.sqrt(points.clip(0)) / 3 - COST_OF_DEATH * (terminated & ~info["won"]))
        ends.append(terminated | truncated)
        results += zip(info["won"][ends[-1]], info["score"][ends[-1]])

    returns = np.zeros((STEPS_A_ROUND + 1, GAMES))
    for step in reversed(range(STEPS_A_ROUND)):
        returns[step] = rewards[step] + DISCOUNT * returns[step + 1] * ~ends[step]
    advantages = (returns - returns.mean(1, keepdims=True))[:-1]
    gradient: Array = np.einsum("sg,sgf->f", advantages, np.array(slopes))
    return gradient


def train(rounds: int, seed: int) -> Array:
    dice = np.random.default_rng(seed)
    weights, momentum, scale = np.zeros((3, FEATURES))
    results: list[tuple[bool, float]] = []
    # The arena has no sticky actions.
    with pacgum.Batch("course", GAMES, sticky=0) as batch:
        observations, _ = batch.reset(seed=dice.integers(2**31, 2**32, GAMES).tolist())
        maze = Maze(observations[0])
        for done in range(1, rounds + 1):
            gradient = play_round(batch, maze, weights, dice, results)
            # Adam, in steps that shrink to nothing.
            momentum += 0.1 * (gradient - momentum)
            scale += 0.01 * (gradient**2 - scale)
            rate = LEARNING_RATE * (1 - (done - 1) / rounds)
            weights += rate * momentum / (1 - 0.9**done) / np.sqrt(scale / (1 - 0.99**done) + 1e-8)
            if results and (done == 1 or done % 16 == 0):
                print(f"{done * STEPS_A_ROUND * GAMES:9,} steps {summary_of(results)}", flush=True)
                results.clear()
    return np.array(weights)


def test(weights: Array) -> str:
    """Plays its best moves on the arena's seeds. Training never meets a seed below 2**31."""
    maze = Maze(pacgum.drawn_turn("course").observe()[0])

    def policy(observations: Array, info: dict[str, Array]) -> Array:
        return np.array(ratings_of(features_of(maze, observations), weights, info["action_mask"]).argmax(1))

    episodes = pacgum.evaluate(policy, "course", sticky=0, seeds=range(1, TEST_GAMES + 1))
    return summary_of([(episode.won, episode.reward) for episode in episodes])


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns the course game, and writes a bot.")
    parser.add_argument("folder", type=Path, nargs="?", default=Path("learned"), help="a new folder for the bot")
    parser.add_argument("--rounds", type=int, default=128)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    folder = options.folder
    if (folder / "bot.py").exists():
        parser.error(f"{folder} already holds a bot: name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    weights = train(options.rounds, options.seed)
    np.save(folder / "weights.npy", weights)
    for name in "bot.py", "maze.py":
        shutil.copyfile(Path(__file__).with_name(name), folder / name)
    print(f"   On new seeds {test(weights)}")
    print(f"Watch it:   pacgum play course --bot {folder}\nMeasure it: pacgum arena course --bot {folder}")


if __name__ == "__main__":
    main()
