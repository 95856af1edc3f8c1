"""Where the box keeps things, and how a file is read and written without loss."""

import codecs
import os
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import PlatformDirs

_FOLDERS = PlatformDirs("Compendium", appauthor=False)
_UNFINISHED = ".writing"


def _home() -> Path | None:
    home = os.environ.get("COMPENDIUM_HOME")
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    return _home() or _FOLDERS.user_data_path


def config_folder() -> Path:
    return _home() or _FOLDERS.user_config_path


def cache_folder() -> Path:
    return home / "cache" if (home := _home()) else _FOLDERS.user_cache_path


def read_text(path: Path, most: int = 50_000_000) -> str:
    """The file's text, also after a Windows editor has saved it. Undecodable bytes become U+FFFD."""
    with path.open("rb") as file:
        data = file.read(most)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def write_whole(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Afterwards the file is either as it was or holds all of `data`, even if the program is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}{_UNFINISHED}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    # On Windows a virus scanner may hold the file for a moment.
    for _ in range(10 if os.name == "nt" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.1)
    draft.replace(path)


def move_aside(path: Path, folder: Path, label: str = "") -> Path:
    """Move a file into a folder, under a name that nothing there has."""
    folder.mkdir(parents=True, exist_ok=True)
    target, copies = folder / f"{path.stem}{label}{path.suffix}", 1
    while target.exists():
        copies += 1
        target = folder / f"{path.stem}{label}-{copies}{path.suffix}"
    return path.rename(target)


def sweep(folder: Path) -> None:
    """Remove the drafts that a killed program left behind."""
    for draft in folder.glob(f".*{_UNFINISHED}"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - 3600:
                draft.unlink()
