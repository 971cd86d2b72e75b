import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from conftest import ROOT, arena, python

PAGES = [ROOT / "docs/for-researchers.md", *sorted(ROOT.glob("docs/reference/python*.md"))]
MANUAL = "".join(page.read_text(encoding="utf-8") for page in PAGES)
BLOCKS = re.findall(r"^```python\n(.*?)^```", MANUAL, re.M | re.S)
LIBRARIES = {"gymnasium": "gymnasium", "pacgum.sb3": "stable_baselines3", "pacgum.zoo": "pettingzoo"}


@pytest.mark.parametrize("code", BLOCKS, ids=range(len(BLOCKS)))
def test_each_example_runs(code):
    Path("example.py").write_text(code)
    if "turn.exits" in code:
        results = arena("arcade", "--ghost-bot", "example.py", "--games", 1, "--max-ticks", 900)["results"]
        assert "ghostFailure" not in results[0]
    elif "turn.agent" in code:
        assert arena("capture", "--bot", "example.py", "--games", 1, "--moves", 100)["failures"] == 0
    elif "pacgum.run(" in code:
        results = arena("course", "--bot", "example.py", "--games", 2, "--max-ticks", 300)["results"]
        assert {result["outcome"] for result in results} <= {"won", "lost", "unfinished"}
    elif "def test_" in code:
        Path("bot.py").write_text(next(block for block in BLOCKS if '"careful"' in block))
        assert python("-m", "pytest", "-p", "no:cacheprovider", "example.py").returncode == 0
    elif missing := [name for word, name in LIBRARIES.items() if word in code and not find_spec(name)]:
        pytest.skip(f"needs {missing[0]}")
    else:
        Path("example.py").write_text(code.replace("learn(1_000_000)", "learn(0)"))
        run = python("example.py")
        assert (run.returncode, run.stderr) == (0, "")
