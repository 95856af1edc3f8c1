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


def sealed(data: bytes, key: bytes = b"") -> bytes:
    """For a cache: the data under a check that also covers `key`, which stands for what it was made from."""
    return crc32(data, crc32(key)).to_bytes(4) + data


def unsealed(kept: bytes, key: bytes = b"") -> memoryview:
    data = memoryview(kept)[4:]
    if not data or kept[:4] != crc32(data, crc32(key)).to_bytes(4):
        raise ValueError("what was kept is stale or damaged")
    return data


def compiled(name: str, source: bytes, translate: Callable[[str], bytes]) -> bytes:
    """`translate(source)`, kept under a check that covers both, so that it is never stale or damaged."""
    if _compiled_folder is None:
        return translate(source.decode())
    path = _compiled_folder / name.replace("/", "-")
    with suppress(OSError, ValueError):
        return bytes(unsealed(path.read_bytes(), source))
    made = translate(source.decode())
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(sealed(made, source))
    return made
