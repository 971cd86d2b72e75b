import hashlib
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import pacgum
from conftest import ROOT, arena, command, python
from pacgum.single import Single
from pacgum.view import view_of

EXAMPLES = ROOT / "examples"


def bot(code):
    Path("bot.py").write_text(f"import pacgum\nif True:{code}")
    return "bot.py"


def action_for(observation, info, history):
    """A policy that any difference in what it is shown would send elsewhere."""
    facts = [observation.shape, *(info[key] for key in ("score", "lives", "level")), info["action_mask"].tolist()]
    history.update(observation.tobytes() + repr(facts).encode())
    moves = np.flatnonzero(info["action_mask"][:4])
    return moves[history.digest()[0] % len(moves)]


@pytest.mark.parametrize(
    "game, flags, options",
    [
        *((game, [], {}) for game in pacgum.GAMES),
        ("berkeley", ["--level", "tiny"], dict(level="tiny")),
        ("arcade", ["--mazes", "generated", "--level", 5], dict(mazes="generated", level=5, size=(40, 50))),
    ],
)
def test_a_policy_sees_the_same_in_the_arena_as_in_the_environment(game, flags, options):
    code = f"""
        import hashlib, sys
        sys.path.append({str(Path(__file__).parent)!r})
        from test_bots import action_for

        class Policy:
            history = hashlib.sha256()

            def move(self, turn):
                return action_for(*turn.observe({options.get("size")}), self.history)

            def end(self, result):
                open("seen.txt", "w").write(f"{{result.score}} {{self.history.hexdigest()}}")

        pacgum.run(Policy)
    """
    arena(game, *flags, "--bot", bot(code), "--games", 1, "--seed", 8)
    single, history = Single(game, sticky=0, **options), hashlib.sha256()
    (observation, info), is_over = single.reset(8), False
    while not is_over:
        observation, _, is_over, _, info = single.step(action_for(observation, info, history))
    assert Path("seen.txt").read_text() == f"{info['score']:.0f} {history.hexdigest()}"


@pytest.mark.parametrize("game", pacgum.GAMES)
def test_the_maze_helpers_answer_as_the_library_does(game):
    code = """
        import * as pacgum from 'pacgum'
        const view = pacgum.createGame({ game: process.argv[1] }).view()
        const answers = []
        for (let y = -1; y <= view.tiles.length; y++) for (let x = -3; x < view.tiles[0].length + 3; x++) {
          const at = { x, y }
          const steps = pacgum.mazeDistance(view, view.pacman, at)
          const pair = (tile) => tile && [tile.x, tile.y]
          answers.push([
            [x, y], pacgum.legalMoves(view, at), pacgum.MOVES.map((move) => pair(pacgum.tileAfter(view, move, at))),
            steps, pacgum.moveTowards(view, at), pacgum.moveTowards(view, view.pacman, at),
            pair(pacgum.nearestTile(view, 'o.', at)),
          ])
        }
        console.log(JSON.stringify([view, answers]))
    """
    text, answers = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", code, game], cwd=ROOT))
    view = view_of(text)
    for expected in answers:
        at = tuple(expected[0])
        steps = pacgum.maze_distance(view, view.pacman, at)
        found = [
            at, pacgum.legal_moves(view, at), [pacgum.tile_after(view, move, at) for move in pacgum.MOVES],
            None if steps == float("inf") else steps, pacgum.move_towards(view, at),
            pacgum.move_towards(view, view.pacman, at), pacgum.nearest_tile(view, "o.", at),
        ]
        assert json.loads(json.dumps(found)) == expected


@pytest.mark.parametrize("game", ["course", "arcade"])
def test_a_bot_that_looks_ahead_plays_as_its_javascript_twin(game):
    twins = [flag for name in ("lookahead.py", "lookahead.js") for flag in ("--bot", EXAMPLES / "bots" / name)]
    first, second = arena(game, *twins, "--games", 2, "--max-ticks", 900)
    assert first["results"] == second["results"] and first["meanScore"] > 500


def test_berkeley_moves_one_agent_at_a_time():
    Path("line.lay").write_text("%%%%%%%\n%.P G %\n%%%%%%%\n")
    code = """
        def choose(turn):
            game = turn.simulate()
            assert game.legal_moves(0) == ["left", "right", "stay"]
            assert game.ghost_odds(1) == {"left": 0.5, "right": 0.5}
            caught = game.successor(0, "right").successor(1, "left")
            assert (caught.phase, caught.score, caught.legal_moves(0), game.score) == ("lost", -501, [], 0)
            return max(game.legal_moves(0), key=lambda move: game.successor(0, move).score)

        pacgum.run(choose)
    """
    assert arena("berkeley", "line.lay", "--bot", bot(code), "--games", 1)["meanScore"] == 509


@pytest.mark.parametrize("game", ["arcade", "berkeley"])
def test_a_ghost_bot_steers_and_tries_its_moves_on_copies(game):
    code = """
        def choose(turn):
            game = turn.simulate()
            assert turn.is_for_ghost and (turn.ghost, turn.at, turn.exits) in game.choices
            game.step(ghosts={turn.ghost: turn.exits[-1]})
            assert game.tick == turn.view.tick + 1
            return turn.exits[-1]

        pacgum.run(choose)
    """
    Path("twin.js").write_text("export default () => ({ move: ({ exits }) => exits.at(-1) })")
    flags = ["--ghost-bot", bot(code), "--ghost-bot", "twin.js", "--games", 1, "--max-ticks", 900]
    first, second = arena(game, "--bot", "danger", *flags)
    assert first["results"] == second["results"] and "ghostFailure" not in first["results"][0]


def test_the_expectimax_example_mostly_wins():
    assert arena("berkeley", "--level", "small", "--bot", EXAMPLES / "bots/minimax.py", "--games", 3)["wins"] >= 2


def test_a_bot_needs_only_the_standard_library_and_may_print():
    code = """
        import os, sys

        def choose(turn):
            print("from Python")
            os.write(1, b"from C\\n")
            assert not {"numpy", "gymnasium"} & set(sys.modules)
            turn.think("sure", {"right": {"food": 2, "fear": -0.5}, "left": float("-inf")})
            return "right"

        pacgum.run(choose)
    """
    Path("line.txt").write_text("#@.#")
    shell = f'"{sys.executable}" -S {bot(code)}'
    run = command("arena", "course", "line.txt", "--bot-cmd", shell, "--games", 1, "--record", "out")
    assert run.returncode == 0 and "from Python" in run.stderr and "from C" in run.stderr
    asked = command("view", next(Path("out").glob("*/1.replay")), "--bot", "bot.py")
    assert json.loads(asked.stdout)["thoughts"]["directions"] == [
        {"move": "right", "score": 1.5, "terms": {"food": 2, "fear": -0.5}},
        {"move": "left", "score": 0, "terms": {}},
    ]


@pytest.mark.parametrize("start", ["import pacgum\npacgum.run", "from pacgum import (\n    Turn,\n    run,\n)\nrun"])
def test_a_bot_may_print_while_it_loads_and_be_named_after_the_package(start):
    Path("mine").mkdir()
    Path("mine/pacgum.py").write_text(f"print('loading')\n{start}(lambda turn: 'right')")
    Path("line.txt").write_text("#@.#")
    run = command("arena", "course", "line.txt", "--bot", "mine", "--games", 1)
    assert run.returncode == 0 and "loading" in run.stderr


def test_a_class_is_made_for_each_game_and_is_found_among_helpers():
    Path("mine").mkdir()
    Path("mine/a_helper.py").write_text("")
    Path("mine/player.py").write_text(
        "from pacgum import run\nclass Bot:\n    moves = 0\n    def move(self, turn):\n"
        "        self.moves += 1\n        return 3 if self.moves == 1 else 4\nrun(Bot)\n"
    )
    Path("line.txt").write_text("#@.#")
    assert command("new", "class/new", "--lang", "python").returncode == 0
    Path("mine").rename("class/mine")
    entrants = arena("course", "line.txt", "--bot", "class", "--games", 3, "--keep-state")
    assert [entrant["wins"] for entrant in entrants] == [3, 3]


@pytest.mark.parametrize(
    "move, reason",
    [
        ("None", "None is not a move"),
        ("turn.exits[0]", "this is Pac-Man's turn"),
        ("turn.simulate().play_turn('north')", "'north' is not a move"),
        ("turn.simulate().successor(0, 'up')", "only in berkeley and capture"),
        ("kept.setdefault(0, turn.simulate()).step() and 0 or 0", "only until the move is made"),
    ],
)
def test_a_beginners_mistake_is_named(move, reason):
    code = f"\n    kept = {{}}\n    pacgum.run(lambda turn: {move})"
    assert reason in arena("course", "--bot", bot(code), "--games", 1)["results"][0]["reason"]


def test_copies_that_are_let_go_do_not_count_towards_the_limit():
    Path("large.txt").write_text("@." + "#" * 510 + ("\n" + "#" * 512) * 511)
    code = "\n    pacgum.run(lambda turn: max(turn.simulate(seed).score for seed in range(3000)) or 'right')"
    assert arena("course", "large.txt", "--bot", bot(code), "--games", 1)["wins"] == 1


def test_turns_from_a_file_are_answered_until_the_bot_looks_ahead():
    messages = command("view", ROOT / "test/replays/course.replay", "--tick", 2, "--messages").stdout
    assert python(ROOT / "templates/python/bot.py", input=messages).stdout.count('"move": ') >= 3
    assert "use --replay" in python(EXAMPLES / "bots/lookahead.py", input=messages).stderr


@pytest.mark.parametrize(
    "damage, reason",
    [
        (lambda text: text[:-20], "is cut off"),
        (lambda text: text.replace('"protocol":1', '"protocol":2'), "line 1 of the bot's input is of protocol 2"),
        (lambda text: text.replace('"tiles"', '"rows"'), "line 2 of the bot's input lacks the field 'tiles'"),
        (lambda text: text.replace('"ghosts":[', '"ghosts":[7,'), "wrong type"),
        (lambda text: "[]", "is not a message"),
        (lambda text: "[" * 10**6, "is not JSON"),
        (lambda text: "x" * 2**25, "over the limit of 16 MB"),
    ],
)
def test_damaged_messages_are_refused_in_one_line(damage, reason):
    messages = command("view", ROOT / "test/replays/course.replay", "--tick", 2, "--messages").stdout
    run = python(ROOT / "templates/python/bot.py", input=damage(messages))
    assert run.returncode == 1 and reason in run.stderr and run.stderr.count("\n") == 1


def test_all_that_has_a_place_gives_its_tile():
    view = pacgum.recorded_turn(ROOT / "test/replays/course.replay", tick=2).view
    actors = [view.pacman, *view.ghosts, pacgum.Fruit(3, 4, 100, "cherry")]
    assert [actor.tile for actor in actors] == [pacgum.Point(actor.x, actor.y) for actor in actors]


def test_the_example_learns_to_beat_greedy():
    progress = python("-B", EXAMPLES / "learning/train.py", "learned").stdout
    assert progress.count("steps") > 5
    best, _ = arena("course", "--bot", "learned", "--bot", EXAMPLES / "bots/greedy.js", "--games", 60)
    assert best["bot"] == "learned" and best["againstNext"]["scoreLead"] > 0


def test_malformed_thoughts_cost_nothing_and_numpy_is_seeded():
    code = """
        import sys
        import numpy
        import pacgum

        print(numpy.random.rand(), numpy.random.default_rng().random(), file=sys.stderr)

        def choose(turn):
            scores = numpy.arange(4.0)
            turn.think("m", scores)
            turn.think(None, ["left"])
            turn.think("m" * 99999, {"left": None, "up": scores, "north": 1, 3: {(0, 1): "a", "b": numpy.float32(2)}})
            return "right"

        pacgum.run(choose)
    """
    Path("line.txt").write_text("#@.#")
    runs = [command("arena", "course", "line.txt", "--bot", bot(code), "--games", 1, "--seed", n) for n in (1, 1, 2)]
    assert [run.returncode for run in runs] == [0, 0, 0]
    first, again, other = (run.stderr.split() for run in runs)
    assert first == again and not set(first) & set(other)
