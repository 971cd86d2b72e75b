"""These need PettingZoo, which Debian lacks. All that lies beneath it is tested without."""
import pytest

import pacgum

checks = pytest.importorskip("pettingzoo.test")

CASES = [
    ("capture", dict(moves=200)),
    ("capture", dict(moves=100, team="red", observation="pixels")),
    ("arcade", {}),
    ("arcade", dict(team="ghosts", against="random", observation="state")),
    ("berkeley", dict(render_mode="ansi")),
    ("berkeley", dict(team="ghosts", max_episode_steps=20)),
]


@pytest.mark.parametrize("game, options", CASES)
def test_pettingzoo_finds_no_fault(game, options):
    checks.api_test(pacgum.zoo.env(game, **options), 200)
    checks.seed_test(lambda: pacgum.zoo.env(game, **options), 50)


@pytest.mark.parametrize("game", ["capture", "berkeley"])
def test_nor_in_the_parallel_form(game):
    checks.parallel_api_test(pacgum.zoo.parallel_env(game, max_episode_steps=60), 100)


def test_it_is_drawn_and_chooses_its_maze():
    env = pacgum.zoo.env("capture", level=["small", "medium"], render_mode="rgb_array")
    with pytest.raises(ValueError, match="call reset"):
        env.step(0)
    env.reset(options={"maze": "small"})
    assert env.last()[4]["maze"] == "small" and env.render().any() and env.state() in env.state_space
    assert env.mazes == ["small", "medium"] and env.size == env.state().shape[1:]
