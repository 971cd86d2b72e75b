"""One game, in plain numbers. This is all that a single Gymnasium environment does, and it needs only NumPy."""
from __future__ import annotations

from typing import Any, Tuple

from ._checks import code_of
from ._tables import row_of
from .batch import Batch, Info, Observations, State

Step = Tuple[Observations, float, bool, bool, Info]


class Single:
    """It never starts an episode by itself."""

    def __init__(self, game: str = "arcade", **options: Any) -> None:
        for name in options.keys() & {"count", "jobs", "autoreset_mode"}:
            raise ValueError(f"a single game does not take the option {name!r}: make_vec and Batch play many")
        self.batch = Batch(game, 1, jobs=1, autoreset_mode="Disabled", **options)

    def reset(self, seed: int | None = None, maze: str | None = None) -> tuple[Observations, Info]:
        self.batch.reset([seed], maze=[maze])
        return self.observe()

    def restore_state(self, state: State, seed: int | None = None) -> tuple[Observations, Info]:
        self.batch.restore_states([state], [seed])
        return self.observe()

    def observe(self, seat: int | None = None) -> tuple[Observations, Info]:
        """By default for the seat that is to act."""
        observation, _, _, _, info = self._play({"do": "show"} if seat is None else {"do": "show", "seat": seat})
        return observation, info

    def ending(self) -> tuple[bool, bool]:
        """Whether its episode is terminated, and whether it is truncated."""
        return self._play({"do": "show"})[2:4]

    def step(self, action: Any) -> Step:
        return self._play(code_of(action))

    def _play(self, request: Any) -> Step:
        batch = self.batch
        observations, (table,), mazes, _ = batch._ready().play((request,))
        info = row_of(table)
        info["maze"] = mazes[0]
        observations = batch._finish(observations, info, isinstance(request, bytes))
        return observations[0], info.pop("reward"), info.pop("terminated"), info.pop("truncated"), info
