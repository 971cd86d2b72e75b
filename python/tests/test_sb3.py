"""These need Stable-Baselines3, which Debian lacks. All that lies beneath it is tested without."""
import csv
from pathlib import Path

import numpy as np
import pytest

import pacgum
from conftest import ROOT, arena, python

sb3 = pytest.importorskip("stable_baselines3")
common = sb3.common

BRIEF = dict(n_steps=8, batch_size=16, n_epochs=1, device="cpu")


@pytest.mark.parametrize("game", [*pacgum.GAMES, "capture"])
def test_the_stock_network_takes_the_pixels(game):
    envs = pacgum.sb3.make_vec_env(f"Pacgum/{game.capitalize()}-v0", 2, observation="pixels", frame_stack=2)
    assert sb3.PPO("CnnPolicy", envs, **BRIEF).learn(16).get_env() is envs


@pytest.mark.parametrize("kind", ["pixels", "state"])
def test_it_is_what_stable_baselines_makes_of_single_environments(kind):
    from stable_baselines3.common.env_util import make_vec_env

    given = dict(n_envs=3, seed=4, env_kwargs=dict(observation=kind, max_episode_steps=20))
    ours, theirs = (
        common.vec_env.VecFrameStack(make("Pacgum/Ascii-v0", **given), 2)
        for make in (pacgum.sb3.make_vec_env, make_vec_env)
    )
    np.testing.assert_equal(ours.reset(), theirs.reset())
    for actions in np.random.default_rng(1).integers(5, size=(70, 3)):
        (*step, infos), (*their_step, their_infos) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(step, their_step)
        np.testing.assert_equal(ours.env_method("action_masks"), theirs.env_method("action_masks"))
        for info, their_info, ended in zip(infos, their_infos, step[2]):
            if ended:
                info["episode"]["t"] = their_info["episode"]["t"]
            np.testing.assert_equal(info, {key: their_info[key] for key in (their_info if ended else info)})


def test_its_tools_work():
    from stable_baselines3.common.evaluation import evaluate_policy

    envs = pacgum.sb3.make_vec_env("Pacgum/Berkeley-v0", 2, observation="state", render_mode="rgb_array", level=[2, 3])
    model = sb3.PPO("MlpPolicy", common.vec_env.VecNormalize(envs), **BRIEF).learn(16)
    assert len(evaluate_policy(model, envs, 3, return_episode_rewards=True)[0]) == 3
    envs.set_options({"maze": "tiny"})
    envs.reset()
    assert envs.reset_infos[1]["maze"] == "tiny" and envs.render().any() and not envs.has_attr("nothing")


def test_stacked_planes_keep_their_channels_first():
    envs = pacgum.sb3.make_vec_env("Pacgum/Course-v0", 2, frame_stack=4)
    model = sb3.PPO("MlpPolicy", envs, **BRIEF).learn(16)
    assert model.observation_space.shape == envs.batch.shape == (28, 22, 23)


def test_it_takes_the_place_of_their_function():
    envs = pacgum.sb3.make_vec_env("Pacgum/Course-v0", 2, monitor_dir="logs", max_episode_steps=2, vec_env_cls=None)
    envs.reset()
    rewards = [envs.step(np.array([1, 4]))[1] for _ in range(2)]
    assert envs.render().any()
    envs.close()
    log = Path("logs/0.monitor.csv").read_text().splitlines()
    assert "t_start" in log[0]
    assert [(float(row["r"]), row["l"]) for row in csv.DictReader(log[1:])] == [(total, "2") for total in sum(rewards)]
    with pytest.raises(ValueError, match="give jobs"):
        pacgum.sb3.make_vec_env("Pacgum/Course-v0", vec_env_cls=common.vec_env.SubprocVecEnv)


def test_the_baseline_writes_a_bot():
    run = python(ROOT / "examples/learning/ppo.py", "learned", "--steps", "1")
    assert (run.returncode, run.stderr) == (0, "")
    (result,) = arena("course", "--bot", "learned", "--games", 1, "--max-ticks", 50)["results"]
    assert result["outcome"] in ("lost", "unfinished")
