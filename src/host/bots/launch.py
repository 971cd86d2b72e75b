"""`launch.py check FILE` looks for a syntax error, and `launch.py run FILE` or `run-shared FILE` runs a bot."""
import os
import random
import re
import sys
import types

CALLS_RUN = rb"\bpacgum\.run\(|\bfrom pacgum import (\([^)]*|[^\n]*)\brun\b"


def compiled(path: str) -> types.CodeType:
    with open(path, "rb") as source:
        code: types.CodeType = compile(source.read(), path, "exec")
    return code


def calls_run(path: str) -> bool:
    with open(path, "rb") as source:
        return re.search(CALLS_RUN, source.read()) is not None


def check(path: str) -> None:
    try:
        compiled(path)
    except SyntaxError as error:
        sys.exit(f"{path}:{error.lineno}: error: {error.msg}\n{(error.text or '').rstrip()}")
    # Bots write no bytecode, so each game would otherwise compile the package anew.
    import compileall

    compileall.compile_dir(os.path.join(os.environ["PYTHONPATH"].split(os.pathsep)[0], "pacgum"), quiet=2)
    # The command on the PATH may be a version manager's script, which is slow to start.
    print(sys.executable)


def run(path: str, is_shared: bool) -> None:
    """As `python FILE` does, but so that a bot which uses `random` plays the same game on the same seed."""
    random.seed(int(os.environ["PACGUM_SEED"]))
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


if sys.argv[1] == "check":
    check(sys.argv[2])
else:
    run(sys.argv[2], is_shared=sys.argv[1] == "run-shared")
