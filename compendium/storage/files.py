"""Where the box keeps things, and how a file is read and written without loss."""

import codecs
import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from platformdirs import PlatformDirs

_FOLDERS = PlatformDirs("Compendium", appauthor=False)
_UNFINISHED = ".compendium-draft"


def _home() -> Path | None:
    home = os.environ.get("COMPENDIUM_HOME")
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    return _home() or _FOLDERS.user_data_path


def config_folder() -> Path:
    return _home() or _FOLDERS.user_config_path


def cache_folder() -> Path:
    return home / "cache" if (home := _home()) else _FOLDERS.user_cache_path


def log_folder() -> Path:
    return home / "log" if (home := _home()) else _FOLDERS.user_log_path


def out_folder() -> Path:
    """For files that people are meant to find: exported matches, backups, the rule book."""
    return home / "out" if (home := _home()) else _FOLDERS.user_documents_path / "Compendium"


def landing_folders() -> list[Path]:
    """Where a file brought from another computer is likely to be."""
    usual = [] if _home() else [_FOLDERS.user_downloads_path, _FOLDERS.user_desktop_path]
    return [out_folder(), out_folder().parent, *usual]


def check_size(size: int, most: int) -> None:
    if size > most:
        raise OSError(errno.EFBIG, f"{most // 10**6} MB")


def read_text(path: Path, most: int) -> str:
    """The file's text, also after a Windows editor has saved it. Undecodable bytes become U+FFFD."""
    check_size(path.stat().st_size, most)
    with path.open("rb") as file:
        data = file.read(most)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8", errors="replace").lstrip("\ufeff")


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


def unused(path: Path) -> Path:
    """This path, or if it is taken the same with a number."""
    target, copies = path, 1
    while target.exists():
        copies += 1
        target = path.with_stem(f"{path.stem}-{copies}")
    return target


def move_aside(path: Path, folder: Path, label: str = "") -> Path:
    """Move a file into a folder, under a name that nothing there has."""
    folder.mkdir(parents=True, exist_ok=True)
    return path.rename(unused(folder / f"{path.stem}{label}{path.suffix}"))


def hand_out(name: str, data: bytes) -> Path:
    path = unused(out_folder() / name)
    write_whole(path, data)
    return path


def sweep(entry: os.DirEntry[str]) -> None:
    """Remove the file if it is a draft that a killed program left behind."""
    if entry.name.endswith(_UNFINISHED) and entry.stat().st_mtime < time.time() - 3600:
        Path(entry).unlink()


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Keep other running copies waiting. A kill frees the lock; if none is to be had, go on."""
    with ExitStack() as held:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context((folder / ".lock").open("ab"))
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)
        yield
