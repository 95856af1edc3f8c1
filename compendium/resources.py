"""Where the assets and translations are, in a checkout and in an installed copy."""

from pathlib import Path
from zlib import crc32

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "_data").is_dir()
_ROOT = PACKAGE / "_data" if INSTALLED else PACKAGE.parent
ASSETS = _ROOT / "assets"
LOCALES = _ROOT / "locales"


def sealed(data: bytes, key: bytes = b"") -> bytes:
    """For a cache: the data under a check that also covers `key`, which stands for what it was made from."""
    return crc32(data, crc32(key)).to_bytes(4) + data


def unsealed(kept: bytes, key: bytes = b"") -> memoryview:
    data = memoryview(kept)[4:]
    if not data or kept[:4] != crc32(data, crc32(key)).to_bytes(4):
        raise ValueError("what was kept is stale or damaged")
    return data
