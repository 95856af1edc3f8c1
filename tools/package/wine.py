"""Windows' Python on Linux, as in: python -m tools.package.wine -m pytest

It needs wine, micromamba and a display, and keeps its Windows in `build/wine`.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

from tools.package import BUILD, PROJECT, ROOT

_PREFIX = BUILD / "wine"
_PYTHON = _PREFIX / "drive_c" / "python"
# Later ones ask for system information in a way that crashes wine 8.
_VERSION = "3.11"
# pip decides by the system that it runs on, so it would leave these out.
_WINDOWS_ONLY = ["colorama", "pefile", "pywin32-ctypes"]
_ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(_PREFIX),
    "WINEPATH": r"C:\python;C:\python\Library\bin",
    "WINEDEBUG": "-all",
    # No offers to download things, no menu entries on the host, and no dialog that waits after a crash.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
}


def run_python(arguments: Sequence[str]) -> subprocess.CompletedProcess[bytes]:
    if not _PYTHON.exists():
        _make_windows()
    return _wine("python", *arguments)


def _wine(*command: str) -> subprocess.CompletedProcess[bytes]:
    # Windows' Python does not start if wine gives it a file for its output, so it gets a pipe.
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay:
        return subprocess.run(
            ["wine", *command],
            cwd=ROOT,
            env=_ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=relay.stdin,
            stderr=subprocess.STDOUT,
        )


def _make_windows() -> None:
    draft = BUILD / "windows-python"
    shutil.rmtree(draft, ignore_errors=True)
    create = ["micromamba", "create", "--quiet", "--yes", "--platform=win-64", "--channel=conda-forge"]
    subprocess.run([*create, f"--prefix={draft}", f"python={_VERSION}"], check=True)
    # It is laid out for Linux, and Windows would take it for `Lib`.
    shutil.rmtree(draft / "lib")
    extras = PROJECT["optional-dependencies"]
    subprocess.run(
        [
            *(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:"),
            *("--platform=win_amd64", f"--python-version={_VERSION}", f"--target={draft}/Lib/site-packages"),
            *(*PROJECT["dependencies"], *extras["dev"], *extras["package"], *_WINDOWS_ONLY),
        ],
        check=True,
    )
    _wine("winecfg", "-v", "win10").check_returncode()
    draft.rename(_PYTHON)


if __name__ == "__main__":
    sys.exit(run_python(sys.argv[1:]).returncode)
