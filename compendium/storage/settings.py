"""The household's settings, favourites and last set-ups."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec

from compendium.message import Msg, msg
from compendium.storage import files
from compendium.storage.trouble import cause

FORMAT = 1
Speed = Literal["calm", "normal", "quick", "none"]


class Place(msgspec.Struct):
    """A seat as it was last set up."""

    name: str = ""
    person: bool = True
    level: Literal["gentle", "steady", "sharp"] = "gentle"


class SetUp(msgspec.Struct):
    seats: list[Place]
    options: dict[str, str] | None = None
    """None follows what the language preselects."""


class Settings(msgspec.Struct, kw_only=True):
    format: int
    language: Literal["cs", "en"] | None = None
    speed: Speed = "normal"
    full_screen: bool = False
    lone_moves: bool = False
    """A move with no alternative plays itself."""
    favourites: list[str] = []
    set_ups: dict[str, SetUp] = {}
    """By game, the latest last."""


class _Head(msgspec.Struct):
    format: int


class SettingsFile:
    """Holds the settings in force. A file that cannot be understood is never written over."""

    def __init__(self) -> None:
        self.path = files.config_folder() / "settings.json"
        self.now = Settings(format=FORMAT)
        self.problem: Msg | None = None
        self._state: Literal["sound", "damaged", "untouchable"] = "sound"
        self._unsaved = False
        self._read()

    def set(self, **values: Any) -> None:
        def assign(settings: Settings) -> None:
            for name, value in values.items():
                setattr(settings, name, value)

        self.change(assign)

    def change(self, edit: Callable[[Settings], object]) -> None:
        """Apply `edit` on top of what another running copy may have written."""
        if not self._unsaved:
            self._read()
        edit(self.now)
        if self._state == "untouchable":
            return
        try:
            if self._state == "damaged":
                files.move_aside(self.path, self.path.parent, "-damaged")
                self._state = "sound"
            files.write_whole(self.path, msgspec.json.format(msgspec.json.encode(self.now)))
            self._unsaved, self.problem = False, None
        except OSError as error:
            self._unsaved, self.problem = True, msg("settings.unsaved", cause=cause(error))

    def _read(self) -> None:
        try:
            text = files.read_text(self.path)
            if msgspec.json.decode(text, type=_Head).format > FORMAT:
                self._state, self.problem = "untouchable", msg("settings.newer")
            else:
                self.now, self._state = msgspec.json.decode(text, type=Settings), "sound"
        except (FileNotFoundError, NotADirectoryError):
            self._state = "sound"
        except OSError as error:
            self._state, self.problem = "untouchable", msg("settings.unread", cause=cause(error))
        except (ValueError, RecursionError):
            self._state, self.problem = "damaged", msg("settings.damaged")
