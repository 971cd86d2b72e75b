import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Each test works in a folder of its own, and its bots run in this Python."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PACGUM_DATA_DIR", str(tmp_path / ".data"))
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), os.pathsep)


def command(*args):
    return subprocess.run(["node", ROOT / "dist/cli/pacgum.cjs", *map(str, args)], capture_output=True, text=True)


def arena(*args):
    return json.loads(command("arena", *args, "--json").stdout)


def with_package():
    return {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT / "python"), os.environ.get("PYTHONPATH", "")])}


def python(*args, **settings):
    return subprocess.run([sys.executable, *args], env=with_package(), capture_output=True, text=True, **settings)
