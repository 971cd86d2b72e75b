"""A bot's end of the protocol, which docs/protocol.md describes."""
from __future__ import annotations

import json
import os
import sys
from typing import Any

#: So that a request stays within the limit on a message's size.
_MOST_DROPS = 2000


class Line:
    """It takes standard output for itself, and from then on whatever is printed goes to standard error."""

    def __init__(self) -> None:
        sys.stdout.flush()
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        #: The copies that nothing refers to any more.
        self.dropped: list[int] = []
        #: Counts the answers, each of which ends the copies made until then.
        self.answers = 0

    def receive(self) -> dict[str, Any] | None:
        text = sys.stdin.buffer.readline()
        return json.loads(text) if text else None

    def answer(self, message: dict[str, Any]) -> None:
        self._send(message)
        self.answers += 1
        self.dropped.clear()

    def ask(self, answers: int, request: dict[str, Any]) -> dict[str, Any]:
        """`answers` is what that count was when the asker was made."""
        if answers != self.answers:
            raise ValueError("a turn and its copies of the game last only until the move is made")
        if self.dropped:
            request["drop"] = self.dropped[-_MOST_DROPS:]
            del self.dropped[-_MOST_DROPS:]
        self._send(request)
        reply = self.receive()
        if reply is None or reply["type"] != "reply":
            sys.exit("No game replies. It has ended, or the turns come from a file: pacgum view --bot can look ahead.")
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply

    def _send(self, message: dict[str, Any]) -> None:
        self._output.write(json.dumps(message).encode() + b"\n")
        self._output.flush()
