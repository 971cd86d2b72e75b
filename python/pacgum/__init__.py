"""Pac-Man for agents that learn, and for bots in Pacgum's arena. The manual is docs/for-researchers.md."""
from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING, Any

try:
    from ._built import GAMES, PLANES
    from ._built import VERSION as __version__  # noqa: F401
except ModuleNotFoundError:
    raise ImportError('this clone of Pacgum is not built: run "npm run build" in it') from None

from .bot import Bot, Result, Turn, run
from .errors import EngineError
from .lookahead import Choice, Game
from .maze import Board, board_of, legal_moves, maze_distance, move_towards, nearest_tile, tile_after
from .view import MOVES, Actor, Agent, Fruit, Ghost, Move, Point, View

if TYPE_CHECKING:
    from . import sb3, zoo
    from .batch import Batch, State
    from .drawing import to_image, to_text
    from .evaluation import Episode, evaluate
    from .local import drawn_turn, play, recorded_turn

__all__ = [
    "GAMES", "MOVES", "PLANES", "EngineError",
    "Actor", "Agent", "Board", "Bot", "Choice", "Fruit", "Game", "Ghost", "Move", "Point", "Result", "Turn", "View",
    "board_of", "legal_moves", "maze_distance", "move_towards", "nearest_tile", "register", "run", "tile_after",
]
if TYPE_CHECKING:
    __all__ += ["Batch", "State", "drawn_turn", "play", "recorded_turn", "to_image", "to_text"]
    __all__ += ["Episode", "evaluate", "sb3", "zoo"]

# A bot can do without NumPy, which these need.
_MODULES = {"Batch": "batch", "State": "batch", "to_image": "drawing", "to_text": "drawing"}
_MODULES.update(Episode="evaluation", evaluate="evaluation", sb3="sb3", zoo="zoo")
# A bot starts for every game, and these are slow to load.
_MODULES.update(drawn_turn="local", play="local", recorded_turn="local")


def _load(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'pacgum' has no attribute {name!r}")
    from importlib import import_module

    module = import_module(f".{_MODULES[name]}", __name__)
    return module if name == _MODULES[name] else getattr(module, name)


if not TYPE_CHECKING:
    __getattr__ = _load


def register() -> None:
    """Registers the Gymnasium environments. Importing pacgum does so, except in a bot that has not loaded Gymnasium."""
    from . import envs  # noqa: F401


# A bot starts afresh for every game, and loading Gymnasium takes longer than most games do.
if "gymnasium" in sys.modules or "PACGUM_SEED" not in os.environ:
    try:
        register()
    except ImportError as error:
        if error.name != "gymnasium":
            import warnings

            warnings.warn(f"Pacgum's environments are not registered, as they need Gymnasium 1.1 or later: {error}")
else:
    gc.freeze()  # So that no collection goes through these modules, least of all at the exit.
