"""What lies beneath the PettingZoo and Stable-Baselines3 layers."""
import numpy as np
import pytest

import pacgum
from conftest import command
from pacgum._listed import ListedBatch
from pacgum._turns import Turns

STAY, RIGHT = 4, 3


@pytest.mark.parametrize(
    "game, options, agents",
    [
        ("capture", dict(moves=80, team=None), ["red_0", "blue_1", "red_2", "blue_3"]),
        ("capture", dict(moves=300, level="small", team="blue"), ["blue_1", "blue_3"]),
        ("berkeley", dict(level="small"), ["pacman_0", "ghost_0", "ghost_1"]),
        ("berkeley", dict(level="small", team="ghosts"), ["ghost_0", "ghost_1"]),
        ("arcade", dict(lives=1, level=5), ["pacman_0", "ghost_0", "ghost_1", "ghost_2", "ghost_3"]),
    ],
)
def test_agents_take_turns_and_each_has_its_own_reward_and_ending(game, options, agents):
    turns, dice = Turns(game, **options), np.random.default_rng(1)
    with pytest.raises(ValueError, match="call reset"):
        turns.observe(agents[0])
    turns.reset(1)
    start = turns.infos[turns.mover]["score"]
    movers, totals = set(), dict.fromkeys(agents, 0)
    while not turns.is_terminated:
        movers.add(turns.mover)
        waiting = [info["action_mask"].tolist() for agent, info in turns.infos.items() if agent != turns.mover]
        assert waiting == [[0, 0, 0, 0, 1]] * (len(agents) - 1)
        turns.step(dice.choice(np.flatnonzero(turns.infos[turns.mover]["action_mask"])))
        totals = {agent: total + turns.rewards[agent] for agent, total in totals.items()}
    view = turns.batch.view()
    assert turns.agents == agents and len(movers) >= min(len(agents), 4)
    for agent in agents:
        sign = 1 if agent.startswith(("red", "pacman")) else -1
        assert totals[agent] == sign * (view.score - start)
        assert turns.infos[agent]["won"] == (view.phase == ("won" if sign > 0 else "lost"))
    turns.batch.save_replay("all.replay")
    assert command("check", "all.replay").returncode == 0


@pytest.mark.parametrize("kind", ["planes", "pixels", "state"])
def test_each_agent_has_its_own_observation_and_looking_changes_nothing(kind):
    watched, other = (Turns("capture", observation=kind) for _ in range(2))
    watched.reset(1), other.reset(1)
    for action in np.random.default_rng(1).integers(5, size=30):
        assert len({watched.observe(agent).tobytes() for agent in watched.agents}) == 4
        watched.step(action), other.step(action)
        np.testing.assert_equal(watched.observe(watched.mover), other.observe(other.mover))


def test_capture_is_drawn_whole():
    turns = Turns("capture", level="small")
    turns.reset(1)
    text = pacgum.to_text(turns.batch.planes())
    assert (text.count("R"), text.count("C")) == (2, 2)


def test_ghosts_need_a_level_with_some():
    with pytest.raises(ValueError, match="no ghost"):
        Turns("berkeley", levels="%P.%\n", team="ghosts")


def test_a_listed_batch_reports_each_episode_as_it_ends():
    games = ListedBatch("course", 2, levels="#@..#\n", sticky=0, max_episode_steps=3)
    with pytest.raises(ValueError, match="call reset"):
        games.action_masks
    games.reset([1, 2], [None, None])
    games.step([STAY, RIGHT])
    first, infos = games.reset([1, 2], [None, None])
    assert [info["seed"] for info in infos] == [1, 2]
    for _ in range(2):
        assert "episode" not in games.step([STAY, RIGHT])[3][1]
        observations, rewards, ended, infos = games.step([STAY, RIGHT])
        assert (rewards.dtype, rewards.tolist(), ended[1]) == (np.float32, [0, 9], True)
        assert (observations[1] == first[1]).all() and not infos[1]["terminal_observation"][1].any()
        assert (infos[1]["episode"]["r"], infos[1]["episode"]["l"], infos[1]["won"]) == (18, 2, True)
        assert not infos[1]["TimeLimit.truncated"]
    games.step([STAY, STAY])
    assert games.step([STAY, STAY])[3][0]["TimeLimit.truncated"]
