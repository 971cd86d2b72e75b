"""How pip builds the package.

The usual backends must first be downloaded, and setuptools writes among the sources. This one also works on a cluster
with no network, and from an npm package that is installed read-only.
"""
from __future__ import annotations

import base64
import hashlib
import runpy
import shutil
import subprocess
import sys
import tarfile
import zipfile
from io import BytesIO
from pathlib import Path

HERE = Path(__file__).resolve().parents[1]

METADATA = """\
Metadata-Version: 2.1
Name: pacgum
Version: {version}
Summary: Pac-Man games as Gymnasium environments, and bots for Pacgum's arena
License: MIT
Requires-Python: >=3.9
Requires-Dist: gymnasium >=1.1, <2
Requires-Dist: numpy >=1.22
Requires-External: node (>=20.19)
"""
WHEEL = "Wheel-Version: 1.0\nGenerator: pacgum\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _built_version() -> str:
    """In a clone, this first brings the engine up to date."""
    if (HERE.parent / "scripts" / "ready.js").exists():
        npm = shutil.which("npm") or sys.exit("Pacgum needs Node.js 20.19 or later, with npm, on the PATH")
        subprocess.run([npm, "run", "--silent", "pretest"], cwd=HERE.parent, check=True)
    return str(runpy.run_path(str(HERE / "pacgum" / "_built" / "__init__.py"))["VERSION"])


def _files_in(*patterns: str) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in HERE.glob(pattern))
    return {
        path.relative_to(HERE).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }


def _write_wheel(folder: str, version: str, files: dict[str, bytes]) -> str:
    info = f"pacgum-{version}.dist-info"
    files[f"{info}/METADATA"] = METADATA.format(version=version).encode()
    files[f"{info}/WHEEL"] = WHEEL.encode()
    digests = {name: base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode() for name, data in files.items()}
    record = "".join(f"{name},sha256={digests[name].rstrip('=')},{len(data)}\n" for name, data in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    wheel_name = f"pacgum-{version}-py3-none-any.whl"
    with zipfile.ZipFile(Path(folder, wheel_name), "w") as wheel:
        for name, data in files.items():
            wheel.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return wheel_name


def _path_file_of(folder: Path) -> bytes:
    """Python reads it in the locale's encoding or in UTF-8, by its version, and only ASCII is the same in both.

    Editors and type checkers follow only a plain path, so that is written where it can be.
    """
    line = str(folder) if str(folder).isascii() else f"import sys; sys.path.append({str(folder)!a})"
    return f"{line}\n".encode("ascii")


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    return _write_wheel(wheel_directory, _built_version(), _files_in("pacgum/**/*"))


def build_editable(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    return _write_wheel(wheel_directory, _built_version(), {"pacgum.pth": _path_file_of(HERE)})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    version = _built_version()
    files = _files_in("pacgum/**/*", "backend/*.py", "pyproject.toml")
    files["PKG-INFO"] = METADATA.format(version=version).encode()
    with tarfile.open(Path(sdist_directory, f"pacgum-{version}.tar.gz"), "w:gz") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(f"pacgum-{version}/{name}")
            entry.size = len(data)
            archive.addfile(entry, BytesIO(data))
    return f"pacgum-{version}.tar.gz"
