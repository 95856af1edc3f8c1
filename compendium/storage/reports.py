"""What is written down when the program itself is at fault."""

import platform
import time
import traceback
from contextlib import suppress
from pathlib import Path

from compendium.storage import files

_KEPT = 20


def write_report(error: BaseException, match_record: str = "") -> Path | None:
    """Return the file, if it could be written. The match is included so that the fault can be repeated."""
    folder = files.log_folder()
    lines = [
        f"Python {platform.python_version()} on {platform.platform()}\n\n",
        *traceback.format_exception(error),
    ]
    with suppress(OSError):
        path = files.unused(folder / f"error-{time.strftime('%Y%m%d-%H%M%S')}.txt")
        files.write_whole(path, "".join([*lines, "\n", match_record]).encode(errors="replace"))
        for old in sorted(set(folder.glob("error-*.txt")) - {path}, reverse=True)[_KEPT - 1 :]:
            old.unlink()
        return path
    return None
