from pathlib import Path

import numpy as np
import pytest

import pacgum
from pacgum import Batch, evaluation
from pacgum.single import Single

RIGHT = 3


def rightwards(observations, info):
    return np.full(len(observations), RIGHT)


@pytest.fixture
def suite():
    Path("mazes").mkdir()
    for dots in range(1, 8):
        Path(f"mazes/{dots}.lay").write_text(f"%P{'.' * dots}%\n")
    return dict(game="course", levels="mazes", suite=True, sticky=0)


def test_info_names_the_maze_and_reset_chooses_it(suite):
    with Batch(count=3, jobs=2, **suite) as batch:
        names = batch.mazes
        assert len(names) == 7
        first = batch.reset(1, maze=names[4:])[1]
        assert [batch.view(index).dots_left for index in range(3)] == [5, 6, 7]
        assert batch.reset(maze=names[0])[1]["maze"].tolist() == [names[0]] * 3
        assert first["maze"].tolist() == names[4:]
        for _ in range(20):
            shown = batch.step([RIGHT] * 3)[4]["maze"]
            assert list(shown) == [names[batch.view(index).dots_total - 1] for index in range(3)]


@pytest.mark.parametrize("maze, reason", [("nowhere", "no episode starts on"), (1, "by the name")])
def test_a_wrong_maze_is_refused(maze, reason):
    with pytest.raises(ValueError, match=reason):
        Single("course").reset(1, maze)


@pytest.mark.parametrize("at_once", [3, 100])
def test_a_test_set_is_played_once_through(suite, monkeypatch, at_once):
    monkeypatch.setattr(evaluation, "_MOST_AT_ONCE", at_once)
    episodes = pacgum.evaluate(rightwards, seeds=[5, 9], **suite)
    names = Batch(**suite).mazes
    assert episodes == [(names[dots - 1], seed, 9 * dots, True, dots) for seed in (5, 9) for dots in range(1, 8)]


def test_an_episode_is_the_one_that_its_own_reset_gives(monkeypatch):
    def wavering(observations, info):
        return np.where(info["score"] % 2, 1, RIGHT)

    def reward_of(seed):
        observation, info = single.reset(seed)
        is_over = False
        while not is_over:
            observation, _, terminated, truncated, info = single.step(wavering(observation, info))
            is_over = terminated or truncated
        return info["score"]

    monkeypatch.setattr(evaluation, "_MOST_AT_ONCE", 2)
    options = dict(game="course", levels="#.......@.......#\n", sticky=0.5, seeds=[5] * 8, max_episode_steps=12)
    single = Single(**options)
    rewards = [episode.reward for episode in pacgum.evaluate(wavering, seed=3, **options)]
    assert rewards == [reward_of(seed) for seed in range(3, 11)] and len(set(rewards)) > 2


def test_generated_mazes_are_a_test_set():
    episodes = pacgum.evaluate(rightwards, mazes="generated", seeds=range(200, 210), max_episode_steps=3)
    assert [episode.maze for episode in episodes] == [f"seed {seed}" for seed in range(200, 210)]
