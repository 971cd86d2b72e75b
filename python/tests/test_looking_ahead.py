import heapq
import random
from collections import deque
from pathlib import Path

import pytest

import pacgum
from conftest import arena
from pacgum.lookahead import choice_of
from pacgum.view import view_of

RING = """
    %%%%%%%
    %P    %
    % %%% %
    % %.% %
    % % % %
    %     %
    %%%%%%%
"""
BRAWL = """
    %%%%%%%%%
    %oP..G..%
    %.%%%%%.%
    %...G..o%
    %%%%%%%%%
"""
LANE = """
    %%%%%%%%%%%%
    %1 o...... %
    %3......o42%
    %%%%%%%%%%%%
"""


class Plain:
    """A copy that is played by the protocol's plain requests, one step at a time."""

    def __init__(self, session, request):
        self.session, self.facts = session, session.ask(request)

    def ask(self, ask, **fields):
        return self.session.ask({"ask": ask, "copy": self.facts["copy"], **fields})

    def after(self, ask, **fields):
        return Plain(self.session, {"ask": ask, "copy": self.facts["copy"], **fields})


def check(game, plain, agents):
    facts = plain.facts
    names = ("phase", "tick", "level", "score", "lives", "deaths", "dotsLeft", "isTurn", "pacmanX", "pacmanY")
    found = (game.phase, game.tick, game.level, game.score, game.lives, game.deaths, game.dots_left, game.is_turn)
    # As text, so that 1.0 is not taken for 1, nor 1 for True.
    assert repr((*found, *game.pacman)) == repr(tuple(facts[name] for name in names))
    assert repr(game.view()) == repr(view_of(plain.ask("view")["view"]))
    assert game.key() == plain.ask("key")["key"]
    assert game.choices == [choice_of(choice) for choice in facts.get("choices", [])]
    for agent in range(agents):
        assert game.legal_moves(agent) == plain.ask("legalMoves", agent=agent)["moves"]
    for agent in range(1, agents if game.view().game == "berkeley" else 0):
        assert game.ghost_odds(agent) == plain.ask("ghostOdds", agent=agent)["odds"]


@pytest.mark.parametrize(
    "name, drawing, options, agents",
    [
        *((name, None, {}, 0) for name in pacgum.GAMES),
        ("arcade", None, dict(team="ghosts"), 0),
        ("maze", None, dict(config=dict(points_per_pacgum=100_000)), 0),
        ("berkeley", BRAWL, dict(ghosts="directional"), 3),
        ("berkeley", BRAWL, dict(team="ghosts"), 3),
        ("capture", None, dict(team="blue"), 4),
        ("capture", LANE, {}, 4),
    ],
    ids=lambda value: "drawn" if value in (BRAWL, LANE) else None,
)
def test_a_position_from_a_tree_is_the_one_that_plain_requests_give(name, drawing, options, agents):
    turn = pacgum.drawn_turn(name, drawing, **options)
    dice = random.Random(1)
    met = [(turn.simulate(3), Plain(turn._session, {"ask": "simulate", "seed": 3}), 0)]
    for _ in range(400):
        before, plain, agent = met[-1] if dice.random() < 0.9 and not met[-1][0].is_over else dice.choice(met)
        game, way = before.clone(), dice.random()
        if agents and not game.is_over and way < 0.9:
            agent = agent if way < 0.8 else dice.randrange(agents)
            move = dice.choice(game.legal_moves(agent))
            game, plain = game.successor(agent, move), plain.after("successor", agent=agent, move=move)
        elif way > 0.95:
            plain = plain.after("step")
            assert game.step() == plain.facts["events"]
        else:
            view = game.view()
            move = pacgum.move_towards(view, pacgum.nearest_tile(view)) if way < 0.7 else dice.choice(pacgum.MOVES)
            plain = plain.after("play", moves=[move])
            assert game.play_turn(move) == plain.facts["events"]
        check(game, plain, agents)
        met.append((game, plain, (agent + 1) % max(agents, 1)))


def test_a_tree_holds_the_most_rows_and_ghosts():
    rows = ["#" * 512, "#@" + "." * 509 + "#", "#" + "G" * 256 + " " * 254 + "#", *["#" * 512] * 509]
    turn = pacgum.drawn_turn("screen", "\n".join(rows))
    game, plain = turn.simulate(), Plain(turn._session, {"ask": "simulate"})
    for _ in range(12):
        game.play_turn("right")
        check(game, plain := plain.after("play", moves=["right"]), 0)
    assert len(game.view().ghosts) == 256


def test_a_search_needs_far_fewer_requests_than_steps():
    def leaves(game, agents):
        if not agents or game.is_over:
            return len(game.view().ghosts) // 2
        return sum(leaves(game.successor(agents[0], move), agents[1:]) for move in game.legal_moves(agents[0]))

    turn = pacgum.drawn_turn("berkeley")
    # Even trees of one level would need no request for a leaf, or for its view.
    assert leaves(turn.simulate(), [0, 1, 2] * 3 + [0]) > turn._session.line._asked


def test_a_visited_set_meets_each_tile_once():
    start = pacgum.drawn_turn("berkeley", RING).simulate()
    queue, visited = deque([start]), {start}
    while not (game := queue.popleft()).is_over:
        for move in game.legal_moves(0):
            if (after := game.successor(0, move)) not in visited:
                visited.add(after)
                queue.append(after)
    assert game.tick == 8 and len({each.pacman for each in visited}) == len(visited) <= 18


def test_copies_of_equal_cost_share_a_heap():
    start = pacgum.drawn_turn("berkeley", RING).simulate()
    heap, visited = [(0, start)], {start}
    while not (game := heapq.heappop(heap)[1]).is_over:
        for after in {game.successor(0, move) for move in game.legal_moves(0)} - visited:
            visited.add(after)
            heapq.heappush(heap, (after.tick, after))
    assert game.tick == 8


def test_equality_is_of_positions_whatever_their_dice_and_process():
    turn = pacgum.drawn_turn("berkeley", BRAWL)
    game = turn.simulate()
    assert game == turn.simulate(5) == game.successor(0, "stay") == pacgum.drawn_turn("berkeley", BRAWL).simulate()
    assert game != game.successor(0, "right").successor(0, "left") and game != game.successor(1, "left")
    assert game != game.key() and game != pacgum.drawn_turn("berkeley", RING).simulate()


def test_a_copy_can_be_compared_with_a_later_turns_but_not_played_on():
    kept = []

    def choose(turn):
        kept.append(turn.simulate())
        kept[-1].successor(0, "stay")
        if len(kept) == 2:
            assert kept[0] == kept[1] and kept[0].score == 0
            for use in (kept[0].view, lambda: kept[0].successor(0, "stay")):
                with pytest.raises(ValueError, match="only until the move is made"):
                    use()
        return "stay"

    assert pacgum.play(choose, "berkeley", RING, max_ticks=2).ticks == len(kept) == 2


def test_what_is_handed_out_may_be_changed():
    game = pacgum.drawn_turn("berkeley", BRAWL).simulate()
    for _ in range(3):
        moves, odds, events = game.legal_moves(0), game.successor(0, "left").ghost_odds(1), game.clone().play_turn(3)
        assert (moves, odds, events) == (["left", "right", "stay"], {"left": 0.5, "right": 0.5}, [{"type": "dot"}])
        for given in (moves, odds, events[0]):
            given.clear()


@pytest.mark.parametrize(
    "mistake, reason",
    [
        (lambda game: game.successor(0, "up"), "its legal moves are left, right, stay"),
        (lambda game: game.successor(0, ["up"]), "is not a move"),
        (lambda game: game.successor(3, "up"), "this game has 2 ghosts"),
        (lambda game: game.legal_moves(-1), "this game has 2 ghosts"),
        (lambda game: game.ghost_odds(0), "has no odds"),
        (lambda game: game.step(ghosts={0: "left"}), "choose for themselves"),
    ],
)
def test_a_mistake_is_named_and_the_search_goes_on(mistake, reason):
    game = pacgum.drawn_turn("berkeley", BRAWL).simulate()
    game.successor(0, "left")
    with pytest.raises(ValueError, match=reason):
        mistake(game)
    assert game.successor(0, "right").score == 9


def test_a_request_that_is_broken_off_leaves_later_replies_in_step():
    turn = pacgum.drawn_turn("berkeley", BRAWL)
    line = turn._session.line
    read_line = line._read_line

    def interrupt(_):
        line._read_line = read_line
        raise KeyboardInterrupt

    game, line._read_line = turn.simulate(), interrupt
    with pytest.raises(KeyboardInterrupt):
        game.play_turn("left", "stay")
    assert game.successor(0, "right").pacman == (3, 1)


def test_a_confined_bot_looks_ahead():
    Path("ring.lay").write_text(RING.replace("\n    ", "\n").lstrip())
    Path("bot.py").write_text(
        "import pacgum\n"
        "def near(game, steps):\n"
        "    return game.is_over or steps and any(near(game.successor(0, m), steps - 1) for m in game.legal_moves(0))\n"
        "def choose(turn):\n"
        "    game = turn.simulate()\n"
        "    return next(m for n in range(9) for m in game.legal_moves(0) if near(game.successor(0, m), n))\n"
        "pacgum.run(choose)\n"
    )
    assert arena("berkeley", "ring.lay", "--bot", "bot.py", "--games", 1, "--sandbox")["meanScore"] == 502
