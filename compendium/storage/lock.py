"""Only one running copy may write to a home, since each holds the people and settings in memory."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from fasteners import InterProcessReaderWriterLock

from compendium.storage import files


@contextmanager
def claim_home() -> Iterator[bool]:
    """False if another copy has it. The system frees the lock of a program that is killed."""
    ours = True
    with ExitStack() as held:
        # Where no lock can be made, as in a read-only folder, the family may still play.
        with suppress(OSError, RuntimeError):
            lock = InterProcessReaderWriterLock(files.data_folder() / "window.lock")
            if ours := lock.acquire_write_lock(blocking=False):
                held.callback(lock.release_write_lock)
        yield ours
