"""Where the assets and translations are, in a checkout and in an installed copy."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "_data").is_dir()
_ROOT = PACKAGE / "_data" if INSTALLED else PACKAGE.parent
ASSETS = _ROOT / "assets"
LOCALES = _ROOT / "locales"

_compiled_folder: Path | None = None


def keep_compiled_in(folder: Path) -> None:
    """Only the window does this, to start sooner; a program that uses the library writes nothing."""
    global _compiled_folder
    _compiled_folder = folder


def compiled(name: str, source: bytes, translate: Callable[[str], bytes]) -> bytes:
    """`translate(source)`, kept under a check that covers both, so that it is never stale or damaged."""
    if _compiled_folder is None:
        return translate(source.decode())
    path = _compiled_folder / name.replace("/", "-")
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:4] == crc32(source + kept[4:]).to_bytes(4):
            return kept[4:]
    made = translate(source.decode())
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(crc32(source + made).to_bytes(4) + made)
    return made
