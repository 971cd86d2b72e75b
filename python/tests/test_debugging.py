import gc
import json
import random
import shutil
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

import pacgum
from conftest import ROOT, arena, command, python
from pacgum.view import view_of

REPLAY = ROOT / "test/replays/course.replay"
STOPS = """
import pacgum

class Bot:
    turns = 0

    def move(self, turn):
        self.turns += 1
        breakpoint()
        turn.think("stubborn")
        return "left"

pacgum.run(Bot)
"""


def greedy(turn):
    if turn.is_for_ghost:
        return turn.exits[-1]
    return pacgum.move_towards(turn.view, pacgum.nearest_tile(turn.view))


@pytest.mark.parametrize(
    "game, flags, options",
    [
        ("course", ["--bot", "bot.py", "--scenario", 3], dict(scenario=3)),
        ("arcade", ["--bot", "bot.py", "--ghost-bot", "pack"], dict(ghost_bot="pack")),
        ("course", ["--bot", "bot.py", "--secret", "none"], dict(secret="None")),
        ("course", ["--bot", "bot.py", "--secret", 12], dict(secret=12)),
        ("screen", ["--bot", "bot.py", "--stop-after", 1], dict(stop_after=1)),
        ("berkeley", ["--ghost-bot", "bot.py"], dict(team="ghosts")),
        ("berkeley", ["--ghost-bot", "bot.py", "--bot", "random"], dict(team="ghosts", against="random")),
    ],
)
def test_a_game_in_a_test_is_the_arenas(game, flags, options):
    Path("bot.py").write_text(
        f"import sys, pacgum\nsys.path.append({str(Path(__file__).parent)!r})\n"
        "from test_debugging import greedy\npacgum.run(greedy)"
    )
    expected = arena(game, *flags, "--games", 1, "--seed", 4)["results"][0]
    result = pacgum.play(greedy, game, seed=4, **options)
    assert result[:5] == tuple(expected[name] for name in result._fields[:5]) and result.ticks > 10


@pytest.mark.parametrize(
    "library, roll",
    [
        ("random", "random.randrange(4)"),
        ("numpy", "numpy.random.randint(4)"),
        ("numpy", "numpy.random.default_rng().integers(4)"),
        ("torch", "torch.randint(4, ()).item()"),
    ],
)
def test_a_bot_that_rolls_dice_rolls_the_arenas(library, roll):
    if not find_spec(library):
        pytest.skip(f"needs {library}")
    Path("bot.py").write_text(f"import {library}, pacgum\nchoose = lambda turn: {roll}\npacgum.run(choose)")
    (played,) = arena("course", "--bot", "bot.py", "--games", 1, "--seed", 8)["results"]
    run = python("-c", "import bot, pacgum; print(pacgum.play(bot.choose, 'course', seed=8))")
    assert "score={score}, level=1, ticks={ticks},".format(**played) in run.stdout


def test_a_bot_that_is_started_by_hand_rolls_them_too():
    Path("bot.py").write_text(
        "import numpy, pacgum\n"
        "pacgum.run(lambda turn: turn.think(numpy.random.rand()) or numpy.random.randint(4))"
    )
    (played,) = arena("course", "--bot", "bot.py", "--games", 1, "--seed", 8, "--record", "games")["results"]
    assert "{score} after {ticks} ticks".format(**played) in python("bot.py", "--game", "course", "--seed=8").stdout
    asked = command("view", "games/bot/8.replay", "--bot", "bot.py")
    assert json.loads(python("bot.py", "--replay", "games/bot/8.replay").stdout) == json.loads(asked.stdout)


def test_a_game_leaves_its_callers_dice_alone():
    def rolls_after_a_game():
        pacgum.play(greedy, "course", "#@.#")
        return {random.random(), np.random.rand(), np.random.default_rng().random()}

    assert not rolls_after_a_game() & rolls_after_a_game()


def test_a_team_plays_either_side_against_raid():
    assert pacgum.drawn_turn("capture", team="blue").agent == 1
    assert pacgum.play(lambda turn: "stay", "capture", team="blue", level="small").score > 0


@pytest.mark.parametrize("moment", [{}, dict(tick=7), dict(death=1)])
def test_a_recorded_turn_is_the_one_that_the_view_command_shows(moment):
    flags = [word for name, value in moment.items() for word in (f"--{name}", value)]
    arena("screen", "--bot", "random", "--games", 1, "--record", "games")
    replay = next(Path("games").glob("*/1.replay"))
    turn = pacgum.recorded_turn(replay, **moment)
    assert turn.view == turn.simulate().view() == view_of(json.loads(command("view", replay, *flags).stdout))


def test_a_drawing_may_be_one_line_or_a_file():
    Path("line.txt").write_text("#@..#")
    for drawing in ("#@..#", "\r\n  #@..#\r\n  ", "line.txt", Path("line.txt")):
        assert pacgum.drawn_turn("course", drawing).view.tiles == ("# ..#",)


@pytest.mark.parametrize(
    "mistake, reason",
    [
        (lambda: pacgum.drawn_turn("chess"), "chess"),
        (lambda: pacgum.drawn_turn("course", "missing.lay"), "missing.lay"),
        (lambda: pacgum.drawn_turn("course", "#@ #"), "drawing 1"),
        (lambda: pacgum.drawn_turn("course", "#@.#\n" * 2_000_000), "1 MB"),
        (lambda: pacgum.drawn_turn("maze", "#@.#"), "takes a config, and no drawing"),
        (lambda: pacgum.drawn_turn("course", secret="random"), "not drawn here"),
        (lambda: pacgum.play(greedy, "course", stop_after=2), "stop_after must be a whole number from 1 to 1"),
        (lambda: pacgum.drawn_turn("course", colour="red"), '"colour"'),
        (lambda: pacgum.drawn_turn("arcade", bonus_life=3), "^bonus_life must be"),
        (lambda: pacgum.drawn_turn("course", ghost_bot="pack"), "^ghost_bot needs ghosts that can be steered"),
        (lambda: pacgum.drawn_turn("arcade", ghost_bot="pack", team="ghosts"), "^ghost_bot needs"),
        (lambda: pacgum.drawn_turn("course", team="ghosts"), "must be pacman"),
        (lambda: pacgum.drawn_turn("berkeley", level="maze", team="ghosts"), "before this team had a turn"),
        (lambda: pacgum.recorded_turn(__file__), "test_debugging.py"),
        (lambda: pacgum.recorded_turn(REPLAY, death=9), "never dies"),
        (lambda: pacgum.recorded_turn(REPLAY, tick=1, death=1), "not both"),
        (lambda: pacgum.recorded_turn(REPLAY, team="ghosts"), "no bot steered the ghosts"),
        (lambda: pacgum.play(lambda turn: None, "course"), "None is not a move"),
    ],
)
def test_a_mistake_is_named(mistake, reason):
    with pytest.raises(ValueError, match=reason):
        mistake()


def test_node_lasts_as_long_as_a_copy_is_used():
    game = pacgum.drawn_turn("course").simulate()
    process = game._position.tree.session.line.host._process
    gc.collect()
    assert game.play_turn("stay", "stay") == [] and process.poll() is None
    del game
    assert process.poll() is not None


def test_a_test_can_import_a_bot_that_calls_run():
    shutil.copy(ROOT / "examples/bots/minimax.py", "bot.py")
    Path("test_bot.py").write_text(
        "import pacgum\nfrom bot import choose\n"
        "def test_it_flees():\n    assert choose(pacgum.drawn_turn('berkeley', '%.  PG.%')) == 'left'\n"
    )
    run = python("-m", "pytest", "-q", "-p", "no:cacheprovider")
    assert "1 passed" in run.stdout


@pytest.mark.parametrize("flags, turns", [([], 8), (["--skip-earlier"], 1)])
def test_a_breakpoint_stops_at_the_recorded_turn_and_can_look_ahead(flags, turns):
    Path("bot.py").write_text(STOPS)
    keys = "p 'seen', self.turns, turn.view.tick, len(turn.simulate().play_turn('stay'))\nc\n"
    run = python("bot.py", "--replay", REPLAY, "--tick", "7", *flags, input=keys)
    assert run.returncode == 0 and f"('seen', {turns}, 7, 0)" in run.stdout
    assert json.loads(run.stdout.rpartition("(Pdb) ")[2])["thoughts"]["mode"] == "stubborn"


def test_a_bot_plays_a_game_by_itself_under_pdb():
    Path("bot.py").write_text(STOPS.replace("breakpoint()", ""))
    Path("line.txt").write_text("#..@#")
    run = python("-m", "pdb", "bot.py", "--game", "course", "--seed=3", "line.txt", "--no-wrap", input="c\n")
    assert "won with a score of 18 after 2 ticks" in run.stdout


@pytest.mark.parametrize("stop", ["breakpoint()", "input()"])
def test_in_the_arena_a_wait_for_the_keyboard_says_at_once_how_to_debug(stop):
    Path("bot.py").write_text(STOPS.replace("breakpoint()", stop))
    result = arena("course", "--bot", "bot.py", "--games", 1)["results"][0]
    assert result["outcome"] == "crashed" and "python bot.py --game" in result["reason"]


@pytest.mark.parametrize(
    "flags, reason",
    [(["--game", "course", "--seed"], "--seed is not a flag with a value"), (["--replay", "gone"], "gone")],
)
def test_a_wrong_command_line_is_refused_in_one_line(flags, reason):
    Path("bot.py").write_text(STOPS)
    run = python("bot.py", *flags)
    assert run.returncode == 1 and reason in run.stderr and run.stderr.count("\n") == 1
