"""A small JSON file that is held in memory and written whole at every change."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, Literal, TypeVar

import msgspec

from compendium import limits
from compendium.message import Msg, msg
from compendium.storage import files
from compendium.storage.trouble import cause


class Versioned(msgspec.Struct):
    format: int


T = TypeVar("T", bound=Versioned)


class Document(Generic[T]):
    """`now` is what is in force. A file that cannot be understood is never written over."""

    def __init__(self, path: Path, empty: T) -> None:
        self.path, self.now = path, empty
        self.problem: Msg | None = None
        """Its key begins with the file's name."""
        self._format = empty.format
        self._state: Literal["sound", "damaged", "untouchable"] = "sound"
        self._unsaved: list[Callable[[T], object]] = []
        self._existed = False
        self.refresh()

    def change(self, edit: Callable[[T], object]) -> None:
        """Apply `edit` on top of what another running copy may have written."""
        with files.alone_in(self.path.parent):
            self.refresh()
            edit(self.now)
            self._unsaved.append(edit)
            if self._state != "untouchable":
                self._write()

    def flush(self) -> None:
        """Try again to write what could not be written, or whose folder has gone."""
        if self._unsaved or (self._existed and not os.path.lexists(self.path)):
            self.change(lambda _: None)

    def refresh(self) -> None:
        try:
            text = files.read_text(self.path, limits.DOCUMENT_BYTES)
            if "\ufffd" in text or limits.nests_too_deep(text):
                raise ValueError
            if msgspec.json.decode(text, type=Versioned).format > self._format:
                self._state, self.problem = "untouchable", self._trouble("newer")
                return
            self.now, self._state = msgspec.json.decode(text, type=type(self.now)), "sound"
        except (FileNotFoundError, NotADirectoryError):
            self._state = "sound"
        except OSError as error:
            self._state, self.problem = "untouchable", self._trouble("unread", cause=cause(error))
        except ValueError:
            self._state, self.problem = "damaged", self._trouble("damaged")
        else:
            self._existed = True
            for edit in self._unsaved:
                edit(self.now)

    def _write(self) -> None:
        try:
            if self._state == "damaged":
                files.move_aside(self.path, self.path.parent, "-damaged")
                self._state = "sound"
            files.write_whole(self.path, msgspec.json.format(msgspec.json.encode(self.now)))
            self._unsaved, self.problem, self._existed = [], None, True
        except OSError as error:
            self.problem = self._trouble("unsaved", cause=cause(error))

    def _trouble(self, kind: str, **args: Msg) -> Msg:
        return msg(f"{self.path.stem}.{kind}", **args)
