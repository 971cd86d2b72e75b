"""A bot's end of the protocol, which docs/reference/protocol.md describes."""
from __future__ import annotations

import io
import json
import os
import sys
from typing import Any, Callable, NoReturn

#: The largest planes take 10 MB.
_MOST_MEGABYTES = 16
_MOST_BYTES = _MOST_MEGABYTES * 2**20
_PROTOCOL = 1
_encode = json.JSONEncoder(check_circular=False).encode


class _NoKeyboard(io.StringIO):
    """In place of standard input, where a debugger or `input()` would wait for what Pacgum never sends."""

    def readline(self, size: int | None = -1) -> NoReturn:
        command = f"python {os.path.basename(sys.argv[0])}"
        sys.exit(f"\nerror: no keyboard here: to debug, run {command} --game GAME, or {command} --replay FILE")


class Line:
    def __init__(self, read_line: Callable[[int], bytes], write: Callable[[bytes], object]) -> None:
        self._read_line = read_line
        self._write = write
        self._lines_read = 0
        self._asked = 0

    @staticmethod
    def to_pacgum() -> Line:
        """It takes standard input and output for itself. From then on whatever is printed goes to standard error."""
        sys.stdout.flush()
        output = os.fdopen(os.dup(1), "wb")

        def write(text: bytes) -> None:
            output.write(text)
            output.flush()

        line = Line(sys.stdin.buffer.readline, write)
        os.dup2(2, 1)
        sys.stdin, sys.stdout = _NoKeyboard(), sys.stderr
        return line

    def receive(self) -> dict[str, Any] | None:
        """The next message, or None at the end of the input."""
        while text := self._read_line(_MOST_BYTES + 1):
            self._lines_read += 1
            if not text.isspace():
                return self._message_of(text)
        return None

    def refuse(self, fault: str) -> NoReturn:
        """Ends the bot over the last message."""
        sys.exit(f"error: line {self._lines_read} of the bot's input {fault}")

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        self._asked = request["id"] = self._asked + 1
        self.send(request)
        reply = self.receive()
        # Ctrl-C in a debugger, or a bot's own alarm, may have broken off the wait for an earlier reply.
        while reply is not None and reply.get("id", self._asked) != self._asked:
            reply = self.receive()
        if reply is None or reply["type"] != "reply":
            sys.exit("No game replies. It has ended, or the turns come from a file: to look ahead, use --replay.")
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

    def send(self, message: dict[str, Any]) -> None:
        self._write(_encode(message).encode() + b"\n")
