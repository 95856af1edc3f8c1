"""Handing a file to the program that the desktop has for it."""

import os
import subprocess
import sys
from pathlib import Path


class Opening:
    """The system's opener starts even where nothing can show the file, and only then fails."""

    def __init__(self, path: Path) -> None:
        self._opener: subprocess.Popen[bytes] | None = None
        self._refused = False
        try:
            if sys.platform == "win32":
                os.startfile(path)
            else:
                command = ["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())]
                quiet = subprocess.DEVNULL
                self._opener = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
        except OSError:
            self._refused = True

    @property
    def failed(self) -> bool:
        return self._refused or bool(self._opener and self._opener.poll())
