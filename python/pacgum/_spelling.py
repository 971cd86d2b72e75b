"""Python names an option in snake case, and the engine in camel case."""
from __future__ import annotations

import re
from typing import Iterable


def camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def as_spelt_in(options: Iterable[str], message: str) -> str:
    """The engine's message, with these options named as they were given."""
    names = {camel_case(name): name for name in ["ghost_bot", *options]}
    return "".join(names.get(word, word) for word in re.split(r"(\W)", message))
