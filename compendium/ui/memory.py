"""Gives back what one game's pictures took, when the family turns to another."""

import ctypes
import sys
from contextlib import suppress

from compendium.drawing.kit import CACHE


def forget_pictures() -> None:
    CACHE.clear()
    if sys.platform == "linux":
        # glibc would keep the freed memory to itself. Other C libraries have no such call, and need none.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
