"""The commands that print, or that read and write files, with no window."""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from compendium import catalogue
from compendium.cli.base import Commands, Mistake, check_pygame, names_a_file, saved_match, say
from compendium.message import msg
from compendium.storage.files import data_folder, write_whole
from compendium.storage.trouble import cause

if TYPE_CHECKING:
    from compendium.ui.launch import Start

_PICTURE_SIZES = ((320, 200), (7680, 4320))


class ToFiles(Commands):
    def list(self, args: argparse.Namespace) -> None:
        width = max(len(info.id) for info in catalogue.games())
        say("".join(f"{info.id:{width}}  {info.name(self.lang)}\n" for info in catalogue.games()))

    def rules(self, args: argparse.Namespace) -> None:
        say(self.game_named(args.game).rules(self.lang))

    def picture(self, args: argparse.Namespace) -> None:
        size, target, out = _size(args.size), args.target, _out(args.out, "cli.not-png", ".png")
        check_pygame()
        from compendium.ui import launch

        start: Start = lambda app: None  # noqa: E731
        if names_a_file(target):
            match, warning = saved_match(target)
            start = launch.at_table(match)
            if warning:
                self.warn(warning)
        elif target != "catalogue":
            start = launch.at_table(self.game_named(target))
        with _writing(args.out):
            launch.save_picture(self.settings, self.lang, start, size, out)

    def book(self, args: argparse.Namespace) -> None:
        out = _out(args.out, "cli.not-html", ".html", ".htm")
        games = [self.game_named(name) for name in args.games] or catalogue.games()
        check_pygame()
        from compendium.book.printing import Book
        from compendium.ui.diagrams import for_print

        book = Book(games, self.lang, for_print, large=args.large, both_languages=args.both_languages)
        with _writing(args.out):
            write_whole(out, "".join(book.pieces()).encode())

    def export(self, args: argparse.Namespace) -> None:
        from compendium.storage import portable

        out, (match, warning) = _out(args.out, "cli.not-portable", ".pgn", ".pdn"), saved_match(args.file)
        if portable.game_for(out) is not match.info or not portable.can_write(match):
            raise Mistake(msg("cli.cannot-export"))
        with _writing(args.out):
            write_whole(out, portable.write(match).encode())
        if warning:
            self.warn(warning)

    def take_in(self, args: argparse.Namespace) -> None:
        from compendium.record import RecordError
        from compendium.storage import portable
        from compendium.storage.lock import claim_home

        if (info := portable.game_for(Path(args.file))) is None:
            raise Mistake(msg("cli.not-portable", file=args.file))
        with claim_home() as ours, _writing(str(data_folder())):
            if not ours:
                raise Mistake(msg("cli.drop-it"))
            try:
                paths, refusals, remarks = portable.take_in(Path(args.file), info)
            except RecordError as error:
                raise Mistake(msg("cli.bad-file", file=args.file, reason=error.reason)) from error
        say("".join(f"{path}\n" for path in paths))
        for remark in remarks + refusals[:-1]:
            self.warn(msg("cli.bad-file", file=args.file, reason=remark))
        if refusals:
            raise Mistake(msg("cli.bad-file", file=args.file, reason=refusals[-1]))


@contextmanager
def _writing(file: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Mistake(msg("cli.cannot-write", file=file, cause=cause(error))) from error


def _out(file: str, complaint: str, *suffixes: str) -> Path:
    """The suffix keeps a slip from writing over a save, or from making a file named after a game."""
    path = Path(file)
    if path.suffix.lower() not in suffixes:
        raise Mistake(msg(complaint, file=file))
    with _writing(file):
        path.parent.stat()
    return path


def _size(text: str) -> tuple[int, int]:
    least, most = _PICTURE_SIZES
    if given := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text):
        width, height = map(int, given.groups())
        if least[0] <= width <= most[0] and least[1] <= height <= most[1]:
            return width, height
    raise Mistake(msg("cli.bad-size", size=text, least="{}x{}".format(*least), most="{}x{}".format(*most)))
