import json
from pathlib import Path

from conftest import command
from pacgum import Actor, Point
from pacgum.marks import marks_of

LANE = "%%%%%%%%%%%%%%%%%%\n%1.      ...     %\n%3......%%%%...42%\n%%%%%%%%%%%%%%%%%%\n"


def printed_by(code):
    Path("lane.lay").write_text(LANE)
    Path("team.py").write_text(f"import json, pacgum\nif True:{code}")
    Path("still.js").write_text("export default () => ({ move: () => 'stay' })")
    game = ["lane.lay", "--games", 1, "--first", "red", "--moves", 4, "--jobs", 1]
    run = command("arena", "capture", *game, "--bot", "team.py", "--against", "still.js")
    return [json.loads(line.partition("told ")[2]) for line in run.stderr.splitlines() if "told " in line]


def test_a_team_sees_its_agents_and_looks_ahead_on_a_guess():
    told = printed_by("""
        def choose(turn):
            view = turn.view
            if turn.agent == 0:
                guess = turn.simulate().with_agent_at(1, (3, 1)).successor(1, "left")
                caught = guess.successor(0, "right").view().agents[1]
                end = guess.clone()
                end.play_turn("stay", "stay")
                print("told", json.dumps({
                    "tiles": [agent.tile for agent in view.agents],
                    "blue": view.agents[1],
                    "heard": len(view.distances),
                    "far": str(pacgum.maze_distance(view, view.pacman, view.agents[1])),
                    "guess": guess.view().agents[1].carrying,
                    "caught": caught.tile,
                    "end": [end.phase, end.is_over, view.mover],
                }))
            return "stay"

        pacgum.run(choose)
    """)
    assert told == [{
        "tiles": [[1, 1], None, [1, 2], None],
        "blue": [None, None, None, "blue", False, 0, 0, 0, [16, 2]],
        "heard": 4,
        "far": "inf",
        "guess": 1,
        "caught": [16, 2],
        "end": ["drawn", True, 0],
    }]


def test_marks_are_tiles_or_strengths_and_always_fit_in_an_answer():
    marks = {"path": [(1, 2), None, (1.5, 2)], 7: {(3, 4): 0.25, (5, 6): 0, (7, 8): float("nan")}, "bad": 3}
    assert marks_of(marks) == [{"label": "path", "tiles": [[1, 2, 1]]}, {"label": "7", "tiles": [[3, 4, 0.25]]}]
    alone = marks_of({"goal": Point(1, 2), "me": Actor(3, 4, 0, 0, "up"), "both": ((1, 2), (3, 4)), "none": ()})
    assert [mark["tiles"] for mark in alone] == [[[1, 2, 1]], [[3, 4, 1]], [[1, 2, 1], [3, 4, 1]], []]
    everywhere = {(x, y): 1 / 3 for x in range(400, 500) for y in range(400, 500)}
    assert 50_000 < len(json.dumps(marks_of(dict.fromkeys("abcde", everywhere)))) < 60_000
