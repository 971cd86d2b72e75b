import gc
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from conftest import python, with_package
from pacgum import Batch, EngineError
from pacgum._engine import Engine

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and fork")


def pids_of(batch):
    return [engine._process.pid for engine in batch._engines._engines]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_a_missing_node_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(EngineError, match="node was not found.*20.19"):
        Batch()


@pytest.mark.parametrize(
    "script, reason",
    [("echo too old >&2; exit 3", "(?s)code 3.*20.19.*too old"), ("echo Welcome to the cluster", "something else")],
)
def test_a_node_that_cannot_run_the_engine_is_quoted(monkeypatch, script, reason):
    Path("node").write_text(f"#!/bin/sh\nread -r -t 1 _ 2>/dev/null || sleep 0.2\n{script}\n")
    Path("node").chmod(0o755)
    monkeypatch.setenv("PATH", os.getcwd(), os.pathsep)
    with pytest.raises(EngineError, match=reason):
        Batch()


def test_when_node_dies_that_is_said_and_reset_starts_another():
    with Batch("course", 2, jobs=2) as batch:
        first, _ = batch.reset(1)
        pids = pids_of(batch)
        os.kill(pids[1], signal.SIGKILL)
        with pytest.raises(EngineError, match="killed by signal 9"):
            batch.step([0, 0])
        with pytest.raises(EngineError, match="reset"):
            batch.step([0, 0])
        assert not is_running(pids[0])
        assert (batch.reset(1)[0] == first).all()


def test_after_an_interrupt_no_step_is_given_the_reply_to_another(monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    with Batch("course") as batch:
        batch.reset(1)
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Engine, "receive", interrupt)
            batch.step([1])
        with pytest.raises(EngineError, match="interrupt"):
            batch.step([1])
        assert batch.reset(1)[1]["score"] == 0


def test_node_ends_with_its_batch():
    closed, dropped = Batch("ascii"), Batch("ascii")
    pids = pids_of(closed) + pids_of(dropped)
    assert all(map(is_running, pids))
    closed.close(), closed.close()
    del dropped
    gc.collect()
    assert not any(map(is_running, pids))


def test_node_ends_when_python_is_killed_even_if_a_fork_lives_on():
    code = """if True:
        import os, sys, pacgum
        batch = pacgum.Batch("ascii")
        if os.fork():
            print(batch._engines._engines[0]._process.pid, flush=True)
        sys.stdin.read()
    """
    pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", code], env=with_package(), **pipes) as parent:
        pid = int(parent.stdout.readline())
        assert is_running(pid)
        parent.kill()
        deadline = time.monotonic() + 60
        while is_running(pid):
            assert time.monotonic() < deadline


def test_a_fork_gets_games_of_its_own_and_leaves_its_parents_alone():
    code = """if True:
        import os, sys, pacgum
        batch = pacgum.Batch("course", sticky=0)
        batch.reset(1)
        if os.fork() == 0:
            try:
                batch.step([1])
            except pacgum.EngineError:
                batch.reset(1)
                print(batch.step([1])[1][0], flush=True)
            sys.exit()
        os.wait()
        print(batch.step([1])[1][0])
    """
    assert python("-c", code).stdout.split() == ["9.0", "9.0"]
