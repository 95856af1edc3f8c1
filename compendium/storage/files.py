"""Where the box keeps things, and how a file is read and written without loss."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import PlatformDirs

from compendium.message import msg
from compendium.storage.trouble import UnfitFile

_FOLDERS = PlatformDirs("Compendium", appauthor=False)
_UNFINISHED = ".compendium-draft"
# How ZIP, gzip, 7-Zip and RAR files begin.
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!")
_END_BYTES = 500_000
_LATEST_TIME = 2**32
# On Windows a virus scanner may hold a file for a moment, and it can then be neither moved nor deleted.
_SCANNED = os.name == "nt"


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
        raise UnfitFile(msg("cause-too-large", limit=f"{most // 10**6} MB"))


def read_bytes(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        if file.peek().startswith(_ARCHIVES):
            raise UnfitFile(msg("cause", kind="packed"))
        check_size(os.fstat(file.fileno()).st_size, most)
        return file.read(most)


def read_text(path: Path, most: int) -> str:
    """A JSON file's text, decoded as `json.loads` does it. Raises OSError or UnicodeDecodeError."""
    data = read_bytes(path, most)
    return data.decode(json.detect_encoding(data))


def both_ends(path: Path) -> bytes:
    """Enough of a file to guess what it is; nothing if it cannot be read."""
    with suppress(OSError), path.open("rb") as file:
        beginning = file.read(_END_BYTES)
        file.seek(max(len(beginning), os.fstat(file.fileno()).st_size - _END_BYTES))
        return beginning + file.read(_END_BYTES)
    return b""


def mentions(data: bytes, word: str) -> bool:
    """These bytes hold the word as a JSON string, in narrow characters or in wide ones."""
    return any(f'"{word}"'.encode(form) in data for form in ("utf-8", "utf-16-le", "utf-16-be"))


def plausible_time(seconds: float) -> float:
    """A wrong clock or an archive can give a file a date that not every system can set or show."""
    return min(max(seconds, 86_400), _LATEST_TIME)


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
        _rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _patiently(change: Callable[[], object]) -> None:
    for _ in range(10 if _SCANNED else 0):
        with suppress(PermissionError):
            change()
            return
        time.sleep(0.1)
    change()


def _rename(path: Path, target: Path) -> None:
    _patiently(lambda: path.replace(target))


def delete(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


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
    target = unused(folder / f"{path.stem}{label}{path.suffix}")
    _rename(path, target)
    return target


def hand_out(name: str, data: bytes) -> Path:
    path = unused(out_folder() / name)
    write_whole(path, data)
    return path


def sweep(entry: os.DirEntry[str]) -> None:
    """Remove the file if it is a draft that a killed program left behind."""
    if entry.name.endswith(_UNFINISHED) and entry.stat().st_mtime < time.time() - 3600:
        Path(entry).unlink()
