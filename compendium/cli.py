"""The `compendium` command. See docs/command-line.md."""

from __future__ import annotations

import argparse
import errno
import gc
import locale
import os
import re
import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from compendium import catalogue
from compendium.message import Msg, msg
from compendium.storage.files import data_folder, write_whole
from compendium.storage.settings import SettingsFile
from compendium.storage.trouble import cause
from compendium.text.translate import LANGUAGES, Words

if TYPE_CHECKING:
    from compendium.match import Match
    from compendium.ui.launch import Start

_PICTURE_SIZES = ((320, 200), (7680, 4320))
_HIGHEST_PORT = 65535
# Windows writes to a pipe or a file in its old code page, unless told otherwise.
_PIPES_LACK_SUITS = os.name == "nt"


class Mistake(Exception):
    """Something the user can put right; it is told in one line."""

    def __init__(self, message: Msg) -> None:
        self.message = message


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Mistake(msg("cli.usage", detail=message))

    def print_help(self, file: object = None) -> None:
        _print(self.format_help())


class _Commands:
    def __init__(self, settings: SettingsFile, lang: str) -> None:
        self.settings, self.lang = settings, lang

    def open(self, args: argparse.Namespace) -> None:
        # Starting makes much that stays and no garbage. The window turns collecting on again.
        gc.disable()
        _check_pygame()
        from compendium.ui import launch

        self._run_window(launch.at_catalogue)

    def play(self, args: argparse.Namespace) -> None:
        info = self._game(args.game)
        _check_pygame()
        from compendium.ui import launch

        self._run_window(launch.at_game_page(info))

    def host(self, args: argparse.Namespace) -> None:
        from compendium.match import Match
        from compendium.phones import addresses
        from compendium.storage import saves

        save = None
        if _names_a_file(args.target):
            match, warning = _saved(args.target)
            path = Path(args.target).resolve()
            # A file from elsewhere is played on as a copy among the box's own matches.
            own = path.parent == saves.shelf(saves.UNFINISHED).resolve()
            save = saves.SaveFile(path, damaged=warning is not None) if own else None
        else:
            info = self._game(args.target)
            match = Match.new(info.id, options=info.usual_options(self.lang))
        if not 0 <= args.port <= _HIGHEST_PORT:
            raise Mistake(msg("cli.bad-port", n=_HIGHEST_PORT))
        if args.address is not None and not addresses.is_allowed(args.address):
            raise Mistake(msg("phones.not-private", address=args.address))
        _check_pygame()
        from compendium.ui import launch

        def tell(news: Msg | str) -> None:
            if isinstance(news, Msg):
                raise Mistake(news)
            _print(news)

        start = launch.at_table_with_phones(match, save, args.address, args.port, tell)
        self._run_window(launch.at_catalogue, then=start)

    def list(self, args: argparse.Namespace) -> None:
        width = max(len(info.id) for info in catalogue.games())
        _print("".join(f"{info.id:{width}}  {info.name(self.lang)}\n" for info in catalogue.games()))

    def rules(self, args: argparse.Namespace) -> None:
        _print(self._game(args.game).rules(self.lang))

    def replay(self, args: argparse.Namespace) -> None:
        match, warning = _saved(args.file)
        _check_pygame()
        from compendium.ui import launch

        self._run_window(launch.at_replay(match, warning), only_reads=True)

    def picture(self, args: argparse.Namespace) -> None:
        size, target, out = _size(args.size), args.target, _out(args.out, "cli.not-png", ".png")
        _check_pygame()
        from compendium.ui import launch

        start: Start = lambda app: None  # noqa: E731
        if _names_a_file(target):
            match, warning = _saved(target)
            start = launch.at_table(match)
            if warning:
                self._warn(warning)
        elif target != "catalogue":
            start = launch.at_table(self._game(target))
        try:
            launch.save_picture(self.settings, self.lang, start, size, out)
        except OSError as error:
            raise Mistake(msg("cli.cannot-write", file=args.out, cause=cause(error))) from error

    def book(self, args: argparse.Namespace) -> None:
        out = _out(args.out, "cli.not-html", ".html", ".htm")
        games = [self._game(name) for name in args.games] or catalogue.games()
        _check_pygame()
        from compendium.book.printing import Book
        from compendium.ui.diagrams import for_print

        book = Book(games, self.lang, for_print, large=args.large, both_languages=args.both_languages)
        try:
            write_whole(out, "".join(book.pieces()).encode())
        except OSError as error:
            raise Mistake(msg("cli.cannot-write", file=args.out, cause=cause(error))) from error

    def export(self, args: argparse.Namespace) -> None:
        from compendium.storage import portable

        out, (match, warning) = _out(args.out, "cli.not-portable", ".pgn", ".pdn"), _saved(args.file)
        if portable.game_for(out) is not match.info or not portable.can_write(match):
            raise Mistake(msg("cli.cannot-export"))
        try:
            write_whole(out, portable.write(match).encode())
        except OSError as error:
            raise Mistake(msg("cli.cannot-write", file=args.out, cause=cause(error))) from error
        if warning:
            self._warn(warning)

    def take_in(self, args: argparse.Namespace) -> None:
        from compendium.record import RecordError
        from compendium.storage import portable
        from compendium.storage.lock import claim_home

        if (info := portable.game_for(Path(args.file))) is None:
            raise Mistake(msg("cli.not-portable", file=args.file))
        with claim_home() as ours:
            if not ours:
                raise Mistake(msg("cli.drop-it"))
            try:
                paths, refusals, remarks = portable.take_in(Path(args.file), info)
            except RecordError as error:
                raise Mistake(msg("cli.bad-file", file=args.file, reason=error.reason)) from error
            except OSError as error:
                raise Mistake(msg("cli.cannot-write", file=str(data_folder()), cause=cause(error))) from error
        _print("".join(f"{path}\n" for path in paths))
        for remark in remarks + refusals[:-1]:
            self._warn(msg("cli.bad-file", file=args.file, reason=remark))
        if refusals:
            raise Mistake(msg("cli.bad-file", file=args.file, reason=refusals[-1]))

    def _warn(self, warning: Msg) -> None:
        print(Words(self.lang).say(warning), file=sys.stderr)

    def _game(self, name: str) -> catalogue.GameInfo:
        if info := catalogue.find(name):
            return info
        near = [f"{info.id} ({info.name(self.lang)})" for info in catalogue.near_misses(name)]
        raise Mistake(msg("cli.did-you-mean" if near else "cli.no-game", name=name, near=", ".join(near)))

    def _run_window(self, start: Start, only_reads: bool = False, then: Start | None = None) -> None:
        from compendium.ui import launch
        from compendium.ui.window import NoDisplay

        try:
            window = launch.open_window(self.settings, self.lang, start)
        except NoDisplay as error:
            raise Mistake(msg("cli.no-display")) from error
        if not launch.run_window(window, only_reads, then):
            raise Mistake(msg("cli.second-window"))


def _names_a_file(target: str) -> bool:
    return catalogue.find(target) is None and bool(Path(target).suffix or os.path.exists(target))  # noqa: PTH110


def _out(file: str, complaint: str, *suffixes: str) -> Path:
    """The suffix keeps a slip from writing over a save, or from making a file named after a game."""
    path = Path(file)
    if path.suffix.lower() not in suffixes:
        raise Mistake(msg(complaint, file=file))
    try:
        path.parent.stat()
    except OSError as error:
        raise Mistake(msg("cli.cannot-write", file=file, cause=cause(error))) from error
    return path


def _print(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Otherwise Python would try again on its way out, and complain in words of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows calls a closed pipe an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise Mistake(msg("cli.cannot-print", cause=cause(error))) from error


def _settings() -> SettingsFile:
    try:
        return SettingsFile()
    except RuntimeError as error:
        raise Mistake(msg("cli.no-home", home=os.environ.get("COMPENDIUM_HOME") or "~")) from error


def _saved(file: str) -> tuple[Match, Msg | None]:
    from compendium.record import RecordError
    from compendium.storage import saves

    try:
        return saves.open_match(Path(file))
    except RecordError as error:
        raise Mistake(msg("cli.bad-file", file=file, reason=error.reason)) from error


def _size(text: str) -> tuple[int, int]:
    least, most = _PICTURE_SIZES
    if given := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text):
        width, height = map(int, given.groups())
        if least[0] <= width <= most[0] and least[1] <= height <= most[1]:
            return width, height
    raise Mistake(msg("cli.bad-size", size=text, least="{}x{}".format(*least), most="{}x{}".format(*most)))


def _check_pygame() -> None:
    from compendium.ui import has_pygame_ce

    if not has_pygame_ce():
        raise Mistake(msg("cli.wrong-pygame"))


def _system_language() -> str:
    name = None
    if sys.platform == "darwin":
        # A program started from the Finder has no locale in its environment.
        from compendium.ui import preferred_language

        name = preferred_language()
    else:
        with suppress(ValueError), warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            name, _ = locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((lang for lang in LANGUAGES if (name or "").startswith(lang)), "en")


def _parser(words: Words) -> argparse.ArgumentParser:
    shared = _Parser(add_help=False)
    shared.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=words("cli.help.lang"))
    parser = _Parser(prog="compendium", description=words("cli.help.about"), parents=[shared])
    parser.set_defaults(command="open")
    commands = parser.add_subparsers(title=words("cli.help.commands"), metavar="")
    for name, arguments in {
        "play": ["game"],
        "host": ["target"],
        "list": [],
        "rules": ["game"],
        "replay": ["file"],
        "picture": ["target", "out"],
        "book": ["out"],
        "export": ["file", "out"],
        "import": ["file"],
    }.items():
        command = commands.add_parser(name, parents=[shared], help=words(f"cli.help.{name}"))
        command.set_defaults(command=name)
        for argument in arguments:
            command.add_argument(argument, metavar=argument.upper())
    commands.choices["import"].set_defaults(command="take_in")
    commands.choices["picture"].add_argument("--size", default="1280x800", help=words("cli.help.size"))
    commands.choices["host"].add_argument("--address", metavar="IP", help=words("cli.help.address"))
    commands.choices["host"].add_argument(
        "--port", metavar="N", type=int, default=0, help=words("cli.help.port")
    )
    commands.choices["book"].add_argument("games", metavar="GAME", nargs="*", default=[])
    for way in ("large", "both-languages"):
        commands.choices["book"].add_argument(f"--{way}", action="store_true", help=words(f"cli.help.{way}"))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(encoding="utf-8" if _PIPES_LACK_SUITS else None, errors="replace")
    lang = ""
    try:
        args, flag = argparse.Namespace(command="open"), ""
        if given := sys.argv[1:] if argv is None else argv:
            # The language comes first, since help and mistakes are told in it.
            early = _Parser(prog="compendium", add_help=False)
            early.add_argument("--lang", default="")
            with suppress(Mistake):
                flag = early.parse_known_args(given)[0].lang
        lang = flag if flag in LANGUAGES else ""
        settings = _settings()
        lang = lang or (settings.now.language if settings.now.language in LANGUAGES else _system_language())
        if given:
            args = _parser(Words(lang)).parse_args(given)
        command: Callable[[argparse.Namespace], None] = getattr(_Commands(settings, lang), args.command)
        command(args)
    except Mistake as mistake:
        told = Words(lang or _system_language()).say(mistake.message)
        with suppress(OSError):
            print("compendium:", *told.splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
