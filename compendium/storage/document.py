"""A small JSON file that is held in memory and written whole at every change."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, Literal, TypeVar

import msgspec

from compendium import limits
from compendium.message import Msg, msg
from compendium.record import where_wrong
from compendium.storage import files
from compendium.storage.trouble import breaks_off, cause


class Versioned(msgspec.Struct):
    format: int


T = TypeVar("T", bound=Versioned)


class _Refused(Exception):
    def __init__(self, kind: Literal["newer", "unread", "damaged"], **details: Msg) -> None:
        self.kind, self.details = kind, details


class Document(Generic[T]):
    """`now` is what is in force. If the file cannot be understood it is kept, and its last good copy used."""

    def __init__(self, path: Path, empty: T) -> None:
        self.path, self.now = path, empty
        self.problem: Msg | None = None
        """Its key begins with the file's name."""
        self.read_only = False
        self.unsaved = False
        """A change could not be written."""
        self.incomplete = False
        """The file could not be read, so `now` may lack something that it holds."""
        self._last_good = path.with_suffix(".last-good.json")
        self._damaged = self._existed = False
        try:
            self.now, self._existed = self._read(path), True
        except FileNotFoundError:
            pass
        except _Refused as refused:
            self._stand_in(refused)

    def change(self, edit: Callable[[T], object]) -> None:
        edit(self.now)
        self._write()

    def flush(self) -> None:
        """Try again to write what could not be written, or whose folder has gone."""
        if self.unsaved or (self._existed and not os.path.lexists(self.path)):
            self._write()

    def keep_good_copy(self) -> None:
        if self._existed and not self.read_only:
            with suppress(OSError):
                files.write_whole(self._last_good, self.encoded(), durable=False)

    def encoded(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self.now))

    def _salvage(self) -> None:
        """Fill `now` from elsewhere, when neither the file nor its last good copy can be read."""

    def _read(self, path: Path) -> T:
        try:
            text = files.read_text(path, limits.DOCUMENT_BYTES)
        except (FileNotFoundError, NotADirectoryError) as error:
            raise FileNotFoundError from error
        except UnicodeDecodeError as error:
            if breaks_off(error) or not files.mentions(error.object, "format"):
                raise _Refused("damaged", where=msg("where.not-text")) from error
            raise _Refused("unread", cause=cause(error)) from error
        except OSError as error:
            raise _Refused("unread", cause=cause(error)) from error
        try:
            if msgspec.json.decode(text, type=Versioned).format > self.now.format:
                raise _Refused("newer")
            return msgspec.json.decode(text, type=type(self.now))
        except RecursionError as error:
            raise _Refused("damaged", where=msg("where.nesting")) from error
        except msgspec.DecodeError as error:
            raise _Refused("damaged", where=where_wrong(text, error)) from error

    def _stand_in(self, refused: _Refused) -> None:
        self._damaged, self.incomplete = refused.kind == "damaged", True
        self.read_only = not self._damaged
        try:
            self.now, instead = self._read(self._last_good), msg("last-good")
        except (FileNotFoundError, _Refused):
            self._salvage()
            instead = msg(f"{self.path.stem}.afresh")
        self.problem = self._trouble(refused.kind, instead=instead, **refused.details)

    def _write(self) -> None:
        if self.read_only:
            return
        try:
            if self._damaged:
                # A copy, so that the file is never missing if the disk fills in between.
                aside = files.unused(self.path.with_stem(f"{self.path.stem}-damaged"))
                with suppress(FileNotFoundError):
                    files.write_whole(aside, self.path.read_bytes())
                self._damaged = False
            data = self.encoded()
            files.check_size(len(data), limits.DOCUMENT_BYTES)
            files.write_whole(self.path, data)
        except OSError as error:
            self.unsaved, self.problem = True, self._trouble("unsaved", cause=cause(error))
        else:
            self.unsaved, self.incomplete, self.problem, self._existed = False, False, None, True
            self.keep_good_copy()

    def _trouble(self, kind: str, **args: Msg) -> Msg:
        return msg(f"{self.path.stem}.{kind}", **args)
