"""The Node process that plays a batch's games. src/host/python/pipe.ts describes the messages."""
from __future__ import annotations

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import weakref
from itertools import islice
from typing import IO, Any, NamedTuple, Tuple, cast

from .errors import EngineError

_BUILT = os.path.join(os.path.dirname(os.path.abspath(__file__)), "_built")
_NODE_OPTIONS = (
    # Each collection copies every game's newest state. Node grows to this only if there are many games.
    "--max-semi-space-size=64",
    # Training needs the other cores, and work that is shared with them costs more in all.
    "--single-threaded-gc",
    "--no-concurrent-recompilation",
)
_NEEDS = "Pacgum needs Node.js 20.19 or later on the PATH"
_REQUEST_HEAD = struct.Struct("=2i")
_REPLY_HEAD = struct.Struct("=5i")
_JSON, _BYTES, _REFUSAL, _FOLLOWED = range(4)
_PIPE_BYTES = 2**16
_LAST_WORDS = 1500
_MOST_ITEMS = 1_000_000

_running: weakref.WeakSet[Engine] = weakref.WeakSet()

#: Its bytes, and how many changes, marks and bytes of names they hold.
Frame = Tuple[bytes, int, int, int]


class Frames(NamedTuple):
    first: Frame
    #: Of the games that have started again at once, if any have.
    second: Frame | None


def _plain(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if getattr(value, "ndim", None) == 0:
        return value.item()
    if hasattr(value, "__iter__"):
        items = list(islice(value, _MOST_ITEMS + 1))
        if len(items) > _MOST_ITEMS:
            raise ValueError(f"{value!r} is over the limit of {_MOST_ITEMS:,} items")
        return items
    raise TypeError(f"{value!r} is not a number, a text, a path or a list of them")


def request_of(value: Any) -> bytes:
    """Actions if it is bytes, else JSON."""
    if isinstance(value, bytes):
        return _REQUEST_HEAD.pack(len(value), _BYTES) + value
    text = json.dumps(value, default=_plain, allow_nan=False).encode()
    return _REQUEST_HEAD.pack(len(text), _JSON) + text


def _end(process: subprocess.Popen[bytes], *files: IO[bytes]) -> None:
    process.kill()
    process.wait()
    for file in files:
        file.close()


class Engine:
    """It ends when it is closed or collected. If Python is killed, it sees its input close and ends by itself."""

    def __init__(self, script: str = "engine") -> None:
        node = shutil.which("node")
        if node is None:
            raise EngineError(f"node was not found: {_NEEDS}, from https://nodejs.org")
        self._complaints = tempfile.TemporaryFile()
        try:
            # In a group of its own, so that Ctrl-C in a notebook or a debugger does not end it.
            self._process = subprocess.Popen(
                [node, *_NODE_OPTIONS, os.path.join(_BUILT, f"{script}.cjs")],
                bufsize=_PIPE_BYTES,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            self._complaints.close()
            raise EngineError(f"{node} could not be started ({error}): {_NEEDS}") from None
        # Unbuffered, so that closing it has nothing left to write.
        self._input = cast(IO[bytes], cast(Any, self._process.stdin).detach())
        self._output = cast(IO[bytes], self._process.stdout)
        self._has_answered = False
        self._finalizer = weakref.finalize(self, _end, self._process, self._input, self._output, self._complaints)
        _running.add(self)

    @property
    def is_running(self) -> bool:
        return not self._input.closed

    def close(self) -> None:
        self._finalizer()

    def send(self, request: bytes) -> None:
        try:
            sent = self._input.write(request)
            while sent < len(request):
                sent += self._input.write(request[sent:])
        except OSError:
            raise self._death() from None

    def receive(self) -> Any:
        """Frames, a value from JSON, or for a refusal a ValueError to raise."""
        head = self._output.read(_REPLY_HEAD.size)
        if len(head) < _REPLY_HEAD.size:
            raise self._death()
        length, kind, changes, marks, names = _REPLY_HEAD.unpack(head)
        if not _JSON <= kind <= _FOLLOWED:
            raise EngineError(f"something else writes to Node's output, such as a script in NODE_OPTIONS: {head!r}")
        body = self._output.read(length)
        if len(body) < length:
            raise self._death()
        if kind in (_BYTES, _FOLLOWED):
            return Frames((body, changes, marks, names), self.receive().first if kind == _FOLLOWED else None)
        self._has_answered = True
        return json.loads(body) if kind == _JSON else ValueError(body.decode())

    def _death(self) -> EngineError:
        self._input.close()
        code = self._process.wait()
        self._complaints.seek(0)
        words = self._complaints.read().decode(errors="replace").strip()[-_LAST_WORDS:]
        how = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
        advice = "Its games are lost, and reset() starts new ones" if self._has_answered else _NEEDS
        return EngineError(f"Node {how}. {advice}.\n{words}".strip())

    def _disown(self) -> None:
        self._finalizer.detach()
        self._input.close()
        self._process.returncode = 0


def _disown_all() -> None:
    """A forked child must neither use its parent's engines, nor end them, nor keep them alive."""
    for engine in _running:
        engine._disown()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)
