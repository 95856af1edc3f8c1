"""Reads the command line, and runs the command that it names."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from compendium.cli.base import Mistake, say
from compendium.cli.in_a_window import InAWindow
from compendium.cli.to_files import ToFiles
from compendium.message import msg
from compendium.storage.settings import SettingsFile
from compendium.text.translate import LANGUAGES, Words


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Mistake(msg("cli.usage", detail=message))

    def print_help(self, file: object = None) -> None:
        say(self.format_help())


def language_in(given: Sequence[str]) -> str:
    """Empty if none is named. It is read first, since help and mistakes are told in it."""
    early, flag = _Parser(prog="compendium", add_help=False), ""
    early.add_argument("--lang", default="")
    with suppress(Mistake):
        flag = early.parse_known_args(given)[0].lang
    return flag if flag in LANGUAGES else ""


def run(given: Sequence[str], settings: SettingsFile, lang: str) -> None:
    args = _parser(Words(lang)).parse_args(given)
    commands = InAWindow if hasattr(InAWindow, args.command) else ToFiles
    getattr(commands(settings, lang), args.command)(args)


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
