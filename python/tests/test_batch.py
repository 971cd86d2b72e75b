import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import pacgum
from conftest import command
from pacgum import Batch
from pacgum.single import Single

LEFT, RIGHT, STAY = 1, 3, 4
WALL, FOOD, PACMAN = range(3)
LINE = dict(levels="#.@..#\n", sticky=0)


def play(batch, steps, seed=0):
    return [batch.step(actions) for actions in np.random.default_rng(seed).integers(5, size=(steps, batch.count))]


@pytest.mark.parametrize("game", pacgum.GAMES)
def test_the_planes_agree_with_the_view(game):
    with Batch(game, 3, jobs=2) as batch:
        batch.reset(1)
        for seed in range(12):
            observations, _, _, _, info = play(batch, 15, seed)[-1]
            view, planes = batch.view(2), observations[2]
            assert (observations.shape, observations.dtype) == ((3, *batch.shape), np.uint8)
            tiles = np.array([list(row) for row in view.tiles])
            shown = planes[:, :len(tiles), view.tunnel_margin:view.tunnel_margin + tiles.shape[1]]
            assert ((shown[WALL] == 255) == (tiles == "#")).all()
            assert view.fruit or ((shown[FOOD] == 127) == (tiles == ".")).all()
            assert np.argwhere(planes[PACMAN]).tolist() == [[view.pacman.y, view.pacman.x + view.tunnel_margin]]
            assert [info[key][2] for key in ("score", "lives", "level")] == [view.score, view.lives, view.level]
            open_moves = [pacgum.MOVES[move] for move in np.flatnonzero(info["action_mask"][2])]
            assert open_moves == [*pacgum.legal_moves(view), "stay"]


def test_a_seed_repeats_whatever_the_jobs_and_a_single_game_is_the_same():
    with Batch("ascii", 5) as one, Batch("ascii", 5, jobs=3) as three:
        np.testing.assert_equal(one.reset(10), three.reset(10))
        steps = play(one, 200)
        np.testing.assert_equal(steps, play(three, 200))
    single = Single("ascii")
    single.reset(14)
    is_over = False
    for actions, (observations, rewards, terminated, _, info) in zip(
        np.random.default_rng(0).integers(5, size=(200, 5)), steps
    ):
        if is_over:
            observation, is_over = single.reset()[0], False
        else:
            observation, reward, is_over, _, alone = single.step(actions[4])
            assert (reward, is_over) == (rewards[4], terminated[4])
            np.testing.assert_equal(alone, {key: values[4] for key, values in info.items()})
        assert (observation == observations[4]).all()


def test_unseeded_games_differ_and_leave_the_low_seeds_alone():
    seeds = [seed for _ in range(2) for seed in Batch("ascii", 2).reset()[1]["seed"]]
    assert len(set(seeds)) == 4 and min(seeds) >= 2**31
    assert len(set(Batch("ascii", 3).reset([0, 2**32, 2**64])[1]["seed"])) == 3


def test_arrays_belong_to_whoever_gets_them():
    with Batch("course", 2) as batch, Batch("course", 2) as other:
        batch.reset(1), other.reset(1)
        first = batch.step([LEFT, RIGHT])
        kept = copy.deepcopy(first)
        for array in [*batch.step([LEFT, RIGHT])[:4], *batch.observe()[1].values(), batch.observe()[0]]:
            array[...] = 1
        other.step([LEFT, RIGHT]), other.step([LEFT, RIGHT])
        np.testing.assert_equal(play(batch, 5), play(other, 5))
        np.testing.assert_equal(first, kept)


def test_same_step_autoreset_hands_over_the_last_observation():
    with Batch("course", 2, autoreset_mode="SameStep", levels="#@.#\n") as batch:
        first, _ = batch.reset(1)
        observations, rewards, terminated, _, info = batch.step([STAY, RIGHT])
        assert (rewards.tolist(), terminated.tolist()) == ([0, 9], [False, True])
        assert (observations[1] == first[1]).all() and info["score"][1] == 0
        assert info["final_obs"][0] is None and not info["final_obs"][1][FOOD].any()
        assert info["final_info"]["won"][1] and info["_final_obs"].tolist() == [False, True]


def test_with_autoreset_disabled_no_game_moves_until_the_finished_are_reset():
    with Batch("course", 2, jobs=2, autoreset_mode="Disabled", levels="#@.#\n") as batch:
        batch.reset(1)
        terminated = batch.step([STAY, RIGHT])[2]
        with pytest.raises(ValueError, match="call reset"):
            batch.step([RIGHT, RIGHT])
        batch.reset(mask=terminated)
        assert [batch.view(index).tick for index in range(2)] == [1, 0]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_has_the_same_future_and_needs_no_files(duplicate):
    Path("ring.txt").write_text("#######\n#@....#\n#.###.#\n#....1#\n#######\n")
    with Batch("ascii", 3, jobs=2, levels=[Path("ring.txt")]) as batch:
        Path("ring.txt").unlink()
        assert duplicate(batch).shape == batch.shape
        batch.reset(1)
        play(batch, 20)
        np.testing.assert_equal(play(duplicate(batch), 50), play(batch, 50))


def test_one_state_fills_a_batch_with_the_same_dice_or_with_others():
    single = Single("ascii")
    single.reset(3)
    state = single.batch.clone_state()
    with Batch("ascii", 8, jobs=2) as batch:
        for seed, futures in (None, 1), (5, 8):
            batch.restore_states([state] * 8, seed)
            steps = np.stack([batch.step([STAY] * 8)[0] for _ in range(15)], 1)
            assert len({future.tobytes() for future in steps}) == futures
    with pytest.raises(ValueError, match="not a state of this game"):
        Batch("course").restore_states([state])


def test_an_episode_is_saved_as_a_replay(monkeypatch):
    with Batch("arcade", 2, jobs=2, mazes="generated", level=5, bonus_life="none") as batch:
        batch.reset(1)
        score = play(batch, 40)[-1][4]["score"][1]
        Path("elsewhere").mkdir()
        monkeypatch.chdir("elsewhere")
        batch.save_replay("new/late.replay", 1)
        state = batch.clone_state(1)
        batch.reset()
        batch.save_replay(Path("state.replay"), state)
    assert Path("state.replay").read_text() == Path("new/late.replay").read_text()
    checked = command("check", "state.replay")
    assert checked.returncode == 0 and f"{score:.0f}" in checked.stdout


def test_levels_and_configs_come_from_files_folders_and_values():
    Path("mazes").mkdir()
    Path("mazes/a.lay").write_text("%%%%\n%P.%\n%%%%\n")
    Path("mazes/b.screen").write_text("######\n#@   #\n######\n")
    Path("config.json").write_text('{"lives": 7, "colour": "red"}')
    assert Batch("course", levels="mazes").shape[1:] == (3, 6)
    assert Batch("course", levels=Path("mazes").glob("*.lay"), size=np.array([5, 9])).shape[1:] == (5, 9)
    assert Batch("course", levels=["%%%%\n%P.%\n", "#@..#\n"]).shape[1:] == (2, 5)
    assert set(Batch("arcade", 20, level=range(2, 4)).reset(1)[1]["level"]) == {2, 3}
    assert Batch("maze", config={"lives": 2}).reset()[1]["lives"] == 2
    with pytest.warns(UserWarning, match="config.json"):
        assert Batch("maze", config="config.json").reset()[1]["lives"] == 7


@pytest.mark.parametrize(
    "options, reason",
    [
        (dict(game="pong"), "no game called"),
        (dict(levels="missing.lay"), "missing.lay"),
        (dict(levels=[1, 2]), "use level"),
        (dict(levels="####\n"), "Pac-Man"),
        (dict(game="maze", levels="a.lay"), 'does not take the option "levels"'),
        (dict(lives=4), "lives must be one of"),
        (dict(bonus_lives=1), 'does not take the option "bonus_lives"'),
        (dict(seeds=range(2**32)), "over the limit"),
        (dict(frame_stack=0), "frame_stack must be"),
        (dict(count=3000, frame_stack=64), "over the limit"),
        (dict(against="pack"), "given as ghost_bot"),
        (dict(count=0), "at least one game"),
        (dict(autoreset_mode="never"), "NextStep"),
    ],
)
def test_a_wrong_option_is_named(options, reason):
    with pytest.raises(ValueError, match=reason):
        Batch(**options)


@pytest.mark.parametrize("actions", [[3, 5], [3, -1], [3, 259], [3.0, 3.0], ["up", "up"], [True, True], [3], 3, None])
def test_a_wrong_action_moves_no_game(actions):
    with Batch("course", 2, jobs=2, **LINE) as batch:
        batch.reset(1)
        with pytest.raises(ValueError, match="action"):
            batch.step(actions)
        assert batch.step([RIGHT, LEFT])[4]["score"].tolist() == [9, 9]


def test_a_single_game_refuses_wrong_actions_and_steps_out_of_turn():
    with pytest.raises(ValueError, match="a single game does not take the option 'jobs'"):
        Single(jobs=2)
    single = Single("course", max_episode_steps=1, **LINE)
    with pytest.raises(ValueError, match="call reset first"):
        single.step(0)
    single.reset()
    for action in 5, -1, 1.0, "up", None, True, np.array([1, 2]):
        with pytest.raises(ValueError, match="an action must be"):
            single.step(action)
    assert single.step(np.array(RIGHT))[1:4] == (9, False, True)
    with pytest.raises(ValueError, match="call reset"):
        single.step(0)
    single.batch.close()
    with pytest.raises(ValueError, match="closed"):
        single.reset()


def test_an_observation_as_text_and_as_a_picture():
    observation, _ = Single("course", scenario=1, levels="#######\n#@.o 1#\n#######\n").reset()
    assert pacgum.to_text(observation) == "#######\n#@.o P#\n#######\nlives 1  level 1\n"
    image = pacgum.to_image(observation)
    assert (image.shape, image.dtype) == ((36, 84, 3), np.uint8)
    red, green, blue = image[18, 22].tolist()
    assert red > 200 and green > 200 and blue < 50
    assert image[18, 30].any() and not image[18, 54].any()
