"""`locate` describes this Python. `build COPY FILE` looks for a syntax error in a bot, and leaves a compiled copy of
this file, whose `run[-shared] FILE` runs the bot.

For the course's contest, `check-contest FILE...` loads its modules, `build COPY FILE FOLDER` also compiles those in a
folder, and `run-team FILE FOLDER` plays a team on that.
"""
from __future__ import annotations

import gc
import os
import random
import re
import sys
import types

TYPE_CHECKING = False  # Every game would wait for `typing`.
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Callable, Sequence

CALLS_RUN = rb"\bpacgum\.run\(|\bfrom pacgum import (\([^)]*|[^\n]*)\brun\b"


def compiled(path: str) -> types.CodeType:
    with open(path, "rb") as source:
        code: types.CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    return code


def calls_run(path: str) -> bool:
    with open(path, "rb") as source:
        return re.search(CALLS_RUN, source.read()) is not None


def build(own_copy: str, path: str, *folders: str) -> None:
    import compileall
    import py_compile

    py_compile.compile(__file__, own_copy, doraise=True)
    for folder in folders:
        compileall.compile_dir(folder, quiet=2)
    try:
        compiled(path)
    except SyntaxError as error:
        sys.exit(f"{path}:{error.lineno}: error: {error.msg}\n{(error.text or '').rstrip()}")


def locate() -> None:
    import compileall
    import json
    import site

    # Bots write no bytecode, so each game would otherwise compile the package anew.
    compileall.compile_dir(os.path.join(os.environ["PYTHONPATH"].split(os.pathsep)[0], "pacgum"), quiet=2)
    print(json.dumps({"executable": sys.executable, "paths": sys.path, "userBase": site.getuserbase()}))


def seed_numpy(module: types.ModuleType, seed: int) -> None:
    module.seed(seed)
    # This is where `default_rng()` gets a seed if it is given none.
    setattr(module.bit_generator, "randbits", random.Random(seed).getrandbits)


class Seeder:
    """Seeds a library once the bot has imported it. To import it here would cost every bot a tenth of a second."""

    def __init__(self, seed: int) -> None:
        self.waiting: dict[str, Callable[[types.ModuleType], object]] = {
            "numpy.random": lambda module: seed_numpy(module, seed),
            "torch": lambda module: module.manual_seed(seed),
        }

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self.waiting:
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_seed(module: types.ModuleType) -> None:
                load(module)
                self.waiting[name](module)

            setattr(spec.loader, "exec_module", load_and_seed)
        return spec


def seed_chance() -> None:
    """So that a bot which uses chance plays the same game on the same seed."""
    seed = int(os.environ["PACGUM_SEED"])
    random.seed(seed)
    sys.meta_path.insert(0, Seeder(seed))


def run(path: str, is_shared: bool) -> None:
    """As `python FILE` does."""
    seed_chance()
    bot = types.ModuleType("__main__")
    bot.__file__ = os.path.abspath(path)
    sys.modules["__main__"] = bot
    sys.argv = [path]
    # In a class's folder, somebody else's json.py must not hide the standard library's. Nor may a bot hide the package.
    is_last = is_shared or os.path.basename(path) == "pacgum.py"
    sys.path.insert(len(sys.path) if is_last else 0, os.path.dirname(bot.__file__))
    if calls_run(path):
        sys.stdout = sys.stderr  # The package sends the answers, so the bot may print while it loads, too.
    try:
        exec(compiled(path), vars(bot))
    except Exception as error:
        if isinstance(error, EOFError) and "reading a line" in str(error):
            return  # This is how `input()` says that the games are over.
        import traceback  # Only now, since every game waits for what is imported above.

        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, own_frames)
        sys.exit(1)


def check_contest(files: Sequence[str]) -> None:
    from pacgum._contest import course

    course.check(files)


def run_team(path: str, folder: str) -> None:
    from pacgum._contest.team import play

    seed_chance()
    sys.argv = [path]
    play(folder, path)


gc.freeze()  # What is loaded so far stays for good, and collections need not go through it, least of all at the exit.
gc.set_threshold(20_000)  # At Python 3.11's 700, collections take a twentieth of a short game.
if sys.argv[1] == "locate":
    locate()
elif sys.argv[1] == "build":
    build(*sys.argv[2:])
elif sys.argv[1] == "check-contest":
    check_contest(sys.argv[2:])
elif sys.argv[1] == "run-team":
    run_team(*sys.argv[2:])
else:
    run(sys.argv[2], is_shared=sys.argv[1] == "run-shared")
