"""Gives back the memory that a game's pictures took."""

import ctypes
import gc
import sys
from contextlib import suppress

from compendium.drawing.kit import CACHE


def forget_pictures() -> None:
    CACHE.clear()
    # The scenes that were left refer to themselves, and hold on to their pictures.
    gc.collect()
    return_free_memory()


def return_free_memory() -> None:
    if sys.platform == "linux":
        # glibc would keep the freed memory to itself. Other C libraries have no such call, and need none.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
