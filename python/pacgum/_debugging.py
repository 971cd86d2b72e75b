"""The command line of a bot that is started by hand. Its keyboard is free, so any debugger works."""
from __future__ import annotations

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from ._chance import seeded
from .bot import AnyBot, Player
from .errors import EngineError
from .local import LocalLine, new_game, play_out, recorded_game


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        allow_abbrev=False,
        description=f"This is a bot. To watch it: pacgum play course --bot {os.path.basename(sys.argv[0])}",
        epilog="With --game it also takes --seed, --secret, --level, --max-ticks, --stop-after and the game's flags.",
    )
    parser.add_argument("--game", nargs="+", metavar=("GAME", "FILE"), help="play one game here, on a level if given")
    parser.add_argument("--replay", metavar="FILE", help="answer a recorded turn: by default the last")
    parser.add_argument("--tick", metavar="N", help="the last turn up to that tick")
    parser.add_argument("--death", metavar="N", help="the last turn before that death")
    parser.add_argument("--skip-earlier", action="store_true", help="do not show the bot the earlier turns first")
    parser.add_argument("--team", metavar="NAME", help="red or blue in capture, or ghosts")
    return parser


def _options_and_files(words: list[str]) -> tuple[dict[str, Any], list[str]]:
    words = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
    options: dict[str, Any] = {}
    files = []
    while words:
        flag = words.pop(0)
        name = flag[2:].replace("-", "_")
        if not flag.startswith("-"):
            files.append(flag)
        elif flag.startswith("--no-"):
            options[name[3:]] = False
        elif flag.startswith("--") and words:
            value = words.pop(0)
            options[name] = int(value) if value.isdecimal() and name != "secret" else value
        else:
            raise ValueError(f"{flag} is not a flag with a value, such as --seed 7")
    return options, files


def _request_of(flags: Namespace, others: list[str]) -> dict[str, Any]:
    if flags.replay is not None:
        if flags.game or others:
            raise ValueError(f"a replay has its own game, so it takes no {'--game' if flags.game else others[0]}")
        recorded = recorded_game(flags.replay, flags.tick, flags.death, flags.team)
        return {**recorded, "has_earlier_turns": not flags.skip_earlier}
    if flags.tick or flags.death or flags.skip_earlier:
        raise ValueError("--tick, --death and --skip-earlier need a --replay")
    options, (game, *files) = _options_and_files([*flags.game, *others])
    if len(files) > 1:
        raise ValueError(f"a game takes one file here, not {len(files)}")
    return new_game(game, files[0] if files else None, flags.team, **options)


def _answer_recorded(bot: AnyBot, line: LocalLine) -> None:
    """The earlier turns are only there for a bot that keeps notes, so `breakpoint()` lets them pass."""
    player = Player(bot, line)
    stop = sys.breakpointhook
    while True:
        message = line.next_message()
        is_earlier = message["type"] == "turn" and message["view"]["tick"] < line.facts["tick"]
        sys.breakpointhook = (lambda *_, **__: None) if is_earlier else stop
        player.hear(message)
        if message["type"] == "answer":
            print(json.dumps(message["answer"], indent=2))
        elif message["type"] == "end":
            return


def main(bot: AnyBot) -> None:
    parser = _parser()
    flags, others = parser.parse_known_args()
    if flags.game is None and flags.replay is None:
        sys.exit(parser.format_help().rstrip())
    try:
        line = LocalLine(_request_of(flags, others))
    except (ValueError, EngineError) as error:
        sys.exit(f"error: {error}")
    if flags.replay is not None:
        with seeded(line.facts["seed"]):
            return _answer_recorded(bot, line)
    result = play_out(bot, line)
    why = f": {result.reason}" if result.reason else ""
    print(f"{result.outcome} with a score of {result.score} after {result.ticks} ticks{why}")
