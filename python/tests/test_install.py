import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import ROOT

USE = "import pacgum; print(pacgum.__version__, pacgum.Batch('maze', config='config.json').reset()[1]['lives'][0])"


def run(*args, **settings):
    return subprocess.run(args, check=True, stdout=subprocess.PIPE, text=True, **settings).stdout


def fresh_clone():
    """The files as they stand, with nothing installed or built."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            Path("source", name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, Path("source", name))


def npm_package():
    shutil.copytree(ROOT, "copy", ignore=shutil.ignore_patterns("node_modules", ".git"))
    run("npm", "pkg", "delete", "scripts.prepare", cwd="copy")
    shutil.unpack_archive(Path("copy", run("npm", "pack", "--silent", cwd="copy").strip()), **untrusted())
    Path("package").rename("source")
    assert sorted(path.name for path in Path("source/python").iterdir()) == ["backend", "pacgum", "pyproject.toml"]
    assert not list(Path("source").rglob("*.pyc"))


@pytest.mark.parametrize("folder", ["plain", "Zoë 吃豆"])
def test_an_editable_install_is_found_whatever_encoding_python_reads_it_in(folder):
    shutil.copytree(ROOT / "python", folder, ignore=shutil.ignore_patterns("tests", "__pycache__"))
    shutil.unpack_archive(runpy.run_path(f"{folder}/backend/pacgum_backend.py")["build_editable"]("."), "site", "zip")
    assert Path("site/pacgum.pth").read_bytes().isascii()
    find = "import site, importlib.util as u; site.addsitedir('site'); print(ascii(u.find_spec('pacgum').origin))"
    assert run(sys.executable, "-IS", "-c", find).strip() == ascii(str(Path(folder, "pacgum/__init__.py").resolve()))


def untrusted():
    return {"filter": "data"} if sys.version_info >= (3, 12) else {}


@pytest.mark.parametrize("make_source", [fresh_clone, npm_package])
def test_pip_installs_a_package_that_needs_only_node(make_source):
    make_source()
    run(sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--target", "site", "./source/python")
    shutil.rmtree("source")
    Path("config.json").write_text('{"lives": 4}')
    Path("bin").mkdir()
    Path("bin/node").symlink_to(run("node", "-p", "process.execPath").strip())
    printed = run(sys.executable, "-c", USE, env={"PYTHONPATH": "site", "PATH": str(Path("bin").resolve())})
    assert printed.split() == [json.loads((ROOT / "package.json").read_text())["version"], "4"]
    assert Path("site/pacgum/py.typed").exists()
