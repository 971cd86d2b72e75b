import json
from pathlib import Path

import numpy as np
import pytest

import pacgum
from conftest import arena
from pacgum import Batch
from pacgum.single import Single

KINDS = ["planes", "pixels", "state"]
BRIEF = dict(game="berkeley", level="tiny", max_episode_steps=9)


def actions_of(steps, count):
    return np.random.default_rng(0).integers(5, size=(steps, count))


@pytest.mark.parametrize("frame_stack", [1, 3])
@pytest.mark.parametrize("kind", KINDS)
def test_starting_again_at_once_is_a_step_and_then_a_reset(kind, frame_stack):
    options = {**BRIEF, "level": ["tiny", "small"], "count": 5, "observation": kind, "frame_stack": frame_stack}
    slow = Batch(autoreset_mode="Disabled", **options)
    with Batch(autoreset_mode="SameStep", jobs=2, **options) as ours, slow:
        np.testing.assert_equal(ours.reset(1), slow.reset(1))
        # So that the games end at different steps.
        for step, actions in enumerate(actions_of(30, 5)):
            if step < 5:
                ours.reset(mask=np.arange(5) == step), slow.reset(mask=np.arange(5) == step)
            observations, *ending, info = ours.step(actions)
            last, *slow_ending, last_info = slow.step(actions)
            np.testing.assert_equal(ending, slow_ending)
            ended = ending[1] | ending[2]
            first, first_info = slow.reset(mask=ended)
            np.testing.assert_equal((observations, {key: info[key] for key in first_info}), (first, first_info))
            assert (observations.shape[1:], observations.dtype) == (ours.shape, ours.dtype)
            for game in np.flatnonzero(ended):
                np.testing.assert_equal(info["final_obs"][game], last[game])
                np.testing.assert_equal({key: info["final_info"][key] for key in last_info}, last_info)


@pytest.mark.parametrize("kind", KINDS)
def test_a_stack_is_the_last_frames_of_its_episode(kind):
    options = dict(count=2, observation=kind, **BRIEF)
    with Batch(**options) as plain, Batch(frame_stack=3, **options) as deep:
        frames, was_over = [plain.reset(1)[0][1]] * 3, False
        assert (deep.reset(1)[0][1] == np.concatenate(frames)).all()
        for actions in actions_of(25, 2):
            observations, _, terminated, truncated, _ = plain.step(actions)
            frames = [observations[1]] * 3 if was_over else [*frames[1:], observations[1]]
            was_over = terminated[1] or truncated[1]
            stacked = deep.step(actions)[0]
            assert (stacked[1] == np.concatenate(frames)).all()
            stacked[:] = 1


def test_a_restored_state_brings_its_earlier_frames():
    single = Single("course", frame_stack=4)
    single.reset(1)
    seen = [(single.step(action)[0], single.batch.clone_state()) for action in (1, 1, 3, 3, 3, 3)]
    with Batch("course", 3, frame_stack=4) as batch:
        batch.reset(5)
        left = batch.step([1] * 3)[0][1]
        np.testing.assert_equal(batch.restore_states([seen[0][1], None, seen[5][1]])[0], [seen[0][0], left, seen[5][0]])


def test_a_state_is_short_and_named():
    single = Single("course", observation="state")
    state = dict(zip(single.batch.state_names, single.reset(1)[0]))
    assert len(state) == single.batch.shape[0] < 300
    assert [state["pacman x"], state["pacman y"], state["tile 10,15"]] == pytest.approx([11 / 23, 15 / 22, 1])
    assert single.step(1)[0][single.batch.state_names.index("tile 10,15")] == 0
    assert pacgum.to_text(single.batch.planes()).splitlines()[15][10] == "@"


# Every byte that it is shown changes its move.
POLICY = """
import zlib

def policy(observation, info):
    moves = info["action_mask"].nonzero()[0]
    return moves[zlib.crc32(observation.tobytes()) % len(moves)]
"""


@pytest.mark.parametrize(
    "game, kind, options, flags",
    [
        ("course", "pixels", {}, ["--bot", "bot.py"]),
        ("arcade", "state", dict(ghost_bot="pack", lives=1), ["--bot", "bot.py", "--ghost-bot", "pack", "--lives", 1]),
        ("berkeley", "planes", dict(team="ghosts"), ["--ghost-bot", "bot.py", "--bot", "danger"]),
        ("berkeley", "state", dict(team="ghosts", against="random"), ["--ghost-bot", "bot.py", "--bot", "random"]),
    ],
)
def test_a_policy_plays_the_same_game_in_the_arena(game, kind, options, flags):
    single = Single(game, observation=kind, sticky=0, **options)
    play_as_bot(single, kind)
    (result,) = arena(game, *flags, "--games", 1, "--seed", 7)["results"]
    assert (result["score"], result["ticks"]) == (single.batch.view().score, single.batch.view().tick)


@pytest.mark.parametrize("kind", KINDS)
def test_a_team_plays_the_same_games_in_the_arena(kind):
    states = []
    for team in "red", "blue":
        single = Single("capture", observation=kind, team=team, moves=200, level="small")
        play_as_bot(single, kind)
        single.batch.save_replay("ours.replay")
        states.append(json.loads(Path("ours.replay").read_text())["inputs"])
    flags = ["--games", 1, "--seed", 7, "--moves", 200, "--level", "small", "--secret", "none", "--record", "theirs"]
    arena("capture", "--bot", "bot.py", "--against", "raid", *flags)
    assert {json.loads(path.read_text())["inputs"] for path in Path("theirs").rglob("*.replay")} == set(states)


def play_as_bot(single, kind):
    run = f"pacgum.run(lambda turn: policy(*turn.observe(observation={kind!r})))"
    Path("bot.py").write_text(f"import pacgum\n{POLICY}\n{run}")
    names = {}
    exec(POLICY, names)
    (observation, info), ending = single.reset(7), [False]
    while not any(ending):
        observation, _, *ending, info = single.step(names["policy"](observation, info))
