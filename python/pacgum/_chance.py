"""The dice of a bot that plays in its user's own process. src/host/bots/launch.py seeds the same ones in the arena."""
from __future__ import annotations

import random
import sys
from contextlib import ExitStack, contextmanager
from typing import Iterator


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """The dice are put back, or a loop that tunes a bot by chance would draw the same after each game."""
    with ExitStack() as undo:
        undo.callback(random.setstate, random.getstate())
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            undo.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(seed)
            # This is where `default_rng()` gets a seed if it is given none.
            source = numpy.random.bit_generator
            undo.callback(setattr, source, "randbits", source.randbits)
            source.randbits = random.Random(seed).getrandbits
        if torch := sys.modules.get("torch"):
            undo.callback(torch.set_rng_state, torch.get_rng_state())
            torch.default_generator.manual_seed(seed)
        yield
