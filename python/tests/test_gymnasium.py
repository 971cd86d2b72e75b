"""These need Gymnasium, which Debian lacks. All that lies beneath it is tested without."""
import copy
import pickle

import numpy as np
import pytest

import pacgum
from conftest import python

gymnasium = pytest.importorskip("gymnasium", "1.1")
wrappers = gymnasium.wrappers

IDS = [f"Pacgum/{game.capitalize()}-v0" for game in (*pacgum.GAMES, "capture")]
MODES = list(gymnasium.vector.AutoresetMode)


def play(envs, mode, steps=120):
    seen = [envs.reset(seed=3)]
    envs.action_space.seed(1)
    for _ in range(steps):
        seen.append(envs.step(envs.action_space.sample()))
        ended = seen[-1][2] | seen[-1][3]
        if mode.value == "Disabled" and ended.any():
            seen.append(envs.reset(options={"reset_mask": ended}))
    envs.close()
    return seen


def known_values(info):
    """Without the values that the info marks as missing."""
    return {
        key: known_values(values) if isinstance(values, dict) else list(values[info[f"_{key}"]])
        for key, values in info.items()
        if not key.startswith("_")
    }


@pytest.mark.parametrize("id, kind", [*zip(IDS * 2, ["planes", "pixels", "state"] * len(IDS))])
def test_gymnasium_finds_no_fault(id, kind):
    from gymnasium.utils.env_checker import check_env

    with gymnasium.make(id, render_mode="ansi", observation=kind) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("id", IDS)
def test_the_native_vector_is_what_gymnasium_makes_of_single_environments(id, mode):
    native = gymnasium.make_vec(id, 3, jobs=2, autoreset_mode=mode, max_episode_steps=50)
    usual = gymnasium.make_vec(id, 3, "sync", {"autoreset_mode": mode}, max_episode_steps=50)
    assert type(native).__name__ == "PacgumVectorEnv"
    assert (native.observation_space, native.action_space) == (usual.observation_space, usual.action_space)
    for (*ours, our_info), (*theirs, their_info) in zip(play(native, mode), play(usual, mode)):
        np.testing.assert_equal((ours, known_values(our_info)), (theirs, known_values(their_info)))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("context", ["fork", "spawn"])
def test_environments_work_in_other_processes(context):
    remote = gymnasium.make_vec("Pacgum/Ascii-v0", 2, "async", {"context": context})
    native = gymnasium.make_vec("Pacgum/Ascii-v0", 2)
    np.testing.assert_equal(*([step[0] for step in play(envs, MODES[0], 40)] for envs in (remote, native)))


def test_vector_wrappers_count_episodes():
    envs = gymnasium.make_vec("Pacgum/Ascii-v0", 4, render_mode="rgb_array")
    envs.reset()
    assert [frame.shape for frame in envs.render()] == [(14 * 12, 19 * 12, 3)] * 4
    for wrapper in "RecordEpisodeStatistics", "NormalizeReward", "FlattenObservation", "DictInfoToList":
        envs = getattr(wrappers.vector, wrapper)(envs)
    infos = [info for step in play(envs, MODES[0]) for info in step[-1] if "episode" in info]
    assert infos and all(info["episode"]["r"] == info["score"] for info in infos)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_a_wrapped_environment_has_the_same_future(duplicate):
    env = wrappers.FrameStackObservation(gymnasium.make("Pacgum/Arcade-v0", level=5, mazes="generated"), 2)
    _, info = env.reset(seed=1)
    for _ in range(10):
        info = env.step(env.action_space.sample(info["action_mask"]))[4]
    np.testing.assert_equal(*([one.step(step % 4) for step in range(30)] for one in (duplicate(env), env)))


def test_a_spec_makes_the_same_vector_again():
    envs = gymnasium.make_vec("Pacgum/Course-v0", 2, scenario=1)
    np.testing.assert_equal(gymnasium.make_vec(envs.spec).reset(seed=1), envs.reset(seed=1))


@pytest.mark.parametrize("imports", ["gymnasium, pacgum", "pacgum, gymnasium"])
def test_importing_registers(imports):
    assert python("-c", f"import {imports}; print(gymnasium.spec('Pacgum/Maze-v0').name)").stdout == "Maze\n"


@pytest.mark.parametrize("duplicate", [lambda env: env, copy.deepcopy, lambda env: gymnasium.make(env.spec)])
def test_the_limit_of_steps_is_part_of_a_state(duplicate):
    env = duplicate(gymnasium.make("Pacgum/Course-v0", max_episode_steps=3))
    env.reset(seed=1)
    env.step(4)
    state = env.unwrapped.clone_state()
    for _ in range(2):
        assert [env.step(4)[3] for _ in range(2)] == [False, True]
        with pytest.raises(ValueError, match="call reset"):
            env.step(4)
        env.unwrapped.restore_state(state)
    envs = gymnasium.make_vec("Pacgum/Course-v0", 1, max_episode_steps=3)
    envs.restore_states([state])
    assert [envs.step([4])[3][0] for _ in range(2)] == [False, True]


@pytest.mark.parametrize("part", [lambda env: env, lambda env: env.unwrapped])
def test_a_limit_that_is_wrapped_round_it_by_hand_counts_as_ever(part):
    env = wrappers.TimeLimit(part(gymnasium.make("Pacgum/Course-v0", max_episode_steps=9)), 2)
    env.reset()
    assert [env.step(4)[3] for _ in range(2)] == [False, True]


def test_a_wrong_option_has_one_traceback():
    run = python("-c", "import gymnasium, pacgum; gymnasium.make_vec('Pacgum/Course-v0', 2, stiky=0)")
    assert run.stderr.count("Traceback") == 1 and "stiky" in run.stderr


def test_keys_and_meanings_agree():
    env = gymnasium.make("Pacgum/Course-v0").unwrapped
    keys, meanings = env.get_keys_to_action(), env.get_action_meanings()
    assert [meanings[keys[(ord(key),)]] for key in "wasd "] == ["UP", "LEFT", "DOWN", "RIGHT", "STAY"]


def test_reset_chooses_a_maze():
    options = dict(mazes="generated", seeds=range(3))
    env, envs = gymnasium.make("Pacgum/Arcade-v0", **options), gymnasium.make_vec("Pacgum/Arcade-v0", 3, **options)
    mazes = env.unwrapped.mazes
    assert [env.reset(options={"maze": maze})[1]["maze"] for maze in mazes] == ["seed 0", "seed 1", "seed 2"]
    assert envs.reset(options={"maze": mazes})[1]["maze"].tolist() == mazes
