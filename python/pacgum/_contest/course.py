"""The course's modules. Its editions differ in how they spell names, and in whether they lie in a package."""
from __future__ import annotations

import os
import re
import sys
from functools import lru_cache
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from types import ModuleType
from typing import Any, Sequence

_PACKAGE = "contest"
_AGENTS = "capture_agents"


@lru_cache(maxsize=None)
def _spellings(name: str) -> tuple[str, str]:
    return name, re.sub(r"(?<=[a-z])_([a-z])", lambda match: match[1].upper(), name)


def spelt(owner: object, name: str) -> str:
    """`agent_states` or `agentStates`, whichever it has."""
    return next((known for known in _spellings(name) if hasattr(owner, known)), name)


def member(owner: object, name: str) -> Any:
    """None if it has neither spelling."""
    return getattr(owner, spelt(owner, name), None)


class _Alias(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self.name)


class _Finder:
    """Makes `game` and `contest.game` one module, the teacher's, whatever lies beside a team."""

    def __init__(self, files: Sequence[str]) -> None:
        self.files = {os.path.basename(file)[: -len(".py")]: file for file in files}
        self.agents = next(name for name in _spellings(_AGENTS) if name in self.files)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        plain = name.partition(".")[2] if name.startswith(f"{_PACKAGE}.") else name
        if plain in self.files:
            file = self.files[plain]
            return spec_from_file_location(name, file, loader=None if name == plain else _Alias(plain, file))
        if plain in _spellings(_AGENTS):
            raise ImportError(f"the team is for the edition with {plain}.py, but --contest has {self.agents}.py")
        return None


class Course:
    def __init__(self, files: Sequence[str]) -> None:
        finder = _Finder(files)
        sys.meta_path.insert(0, finder)
        #: Its `__path__` takes a team's folder, whose files were in the package too when the student ran them.
        self.package = sys.modules[_PACKAGE] = ModuleType(_PACKAGE)
        self.package.__path__ = []
        self.package.__file__ = os.path.join(os.path.dirname(files[0]), "__init__.py")
        self.capture: Any = import_module("capture")
        self.GameState: Any = self.capture.GameState
        self.Layout: Any = import_module("layout").Layout
        self.Configuration: Any = import_module("game").Configuration
        self.CaptureAgent: Any = import_module(finder.agents).CaptureAgent

    def layout_of(self, rows: list[str]) -> Any:
        takes_name = "layout_name" in self.Layout.__init__.__code__.co_varnames
        return self.Layout("pacgumCapture.lay", rows) if takes_name else self.Layout(rows)


def check(files: Sequence[str]) -> None:
    """Exits with the reason, if the code does not load in this Python."""
    try:
        Course(files)
    except ModuleNotFoundError as error:
        sys.exit(f"its code needs the module {error.name}, which {sys.executable} does not have")
    except SyntaxError as error:
        sys.exit(f"{os.path.basename(error.filename or '')}:{error.lineno} is not Python 3: {error.msg}")
    except Exception as error:
        sys.exit(f"its code does not load: {type(error).__name__}: {error}")
