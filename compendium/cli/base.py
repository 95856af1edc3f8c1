"""What all the commands share: finding games and saves, printing, and telling of mistakes."""

from __future__ import annotations

import errno
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from compendium import catalogue
from compendium.message import Msg, msg
from compendium.storage.settings import SettingsFile
from compendium.storage.trouble import cause
from compendium.text.translate import Words

if TYPE_CHECKING:
    from compendium.match import Match


class Mistake(Exception):
    """Something the user can put right; it is told in one line."""

    def __init__(self, message: Msg) -> None:
        self.message = message


class Commands:
    def __init__(self, settings: SettingsFile, lang: str) -> None:
        self.settings, self.lang = settings, lang

    def warn(self, warning: Msg) -> None:
        print(Words(self.lang).say(warning), file=sys.stderr)

    def game_named(self, name: str) -> catalogue.GameInfo:
        if info := catalogue.find(name):
            return info
        near = [f"{info.id} ({info.name(self.lang)})" for info in catalogue.near_misses(name)]
        raise Mistake(msg("cli.did-you-mean" if near else "cli.no-game", name=name, near=", ".join(near)))


def names_a_file(target: str) -> bool:
    return catalogue.find(target) is None and bool(Path(target).suffix or os.path.exists(target))  # noqa: PTH110


def say(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Otherwise Python would try again on its way out, and complain in words of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows calls a closed pipe an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise Mistake(msg("cli.cannot-print", cause=cause(error))) from error


def saved_match(file: str) -> tuple[Match, Msg | None]:
    from compendium.record import RecordError
    from compendium.storage import saves

    try:
        return saves.open_match(Path(file))
    except RecordError as error:
        raise Mistake(msg("cli.bad-file", file=file, reason=error.reason)) from error


def check_pygame() -> None:
    from compendium.ui import has_pygame_ce

    if not has_pygame_ce():
        raise Mistake(msg("cli.wrong-pygame"))
