"""A bot's end of the protocol, which docs/protocol.md describes."""
from __future__ import annotations

import json
import os
import sys
from typing import Any, NoReturn

#: So that a request stays within the limit on a message's size.
_MOST_DROPS = 2000
#: The largest planes take 10 MB.
_MOST_MEGABYTES = 16
_MOST_BYTES = _MOST_MEGABYTES * 2**20
_PROTOCOL = 1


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
        self._lines_read = 0

    def receive(self) -> dict[str, Any] | None:
        """The next message, or None at the end of the input."""
        while text := sys.stdin.buffer.readline(_MOST_BYTES + 1):
            self._lines_read += 1
            if not text.isspace():
                return self._message_of(text)
        return None

    def refuse(self, fault: str) -> NoReturn:
        """Ends the bot over the last message."""
        sys.exit(f"error: line {self._lines_read} of the bot's input {fault}")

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

    def _message_of(self, text: bytes) -> dict[str, Any]:
        if len(text) > _MOST_BYTES:
            self.refuse(f"is over the limit of {_MOST_MEGABYTES} MB")
        try:
            message = json.loads(text)
        except (ValueError, RecursionError) as error:
            self.refuse(f"is cut off, or is not JSON: {error}")
        if not isinstance(message, dict) or "type" not in message:
            self.refuse('is not a message, as it has no "type"')
        if message["type"] == "start" and message.get("protocol") != _PROTOCOL:
            given = f"{message.get('protocol')!r:.20}"
            self.refuse(f"is of protocol {given}, and this package knows only {_PROTOCOL}: use that Pacgum's package")
        return message

    def _send(self, message: dict[str, Any]) -> None:
        self._output.write(json.dumps(message).encode() + b"\n")
        self._output.flush()
