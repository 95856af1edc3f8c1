"""The `compendium` command. See docs/command-line.md."""

import locale
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress

from compendium.cli.base import Mistake
from compendium.cli.in_a_window import InAWindow
from compendium.message import msg
from compendium.storage.settings import SettingsFile
from compendium.text.translate import LANGUAGES, Words

# Windows writes to a pipe or a file in its old code page, unless told otherwise.
_PIPES_LACK_SUITS = os.name == "nt"


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(encoding="utf-8" if _PIPES_LACK_SUITS else None, errors="replace")
    given, lang = sys.argv[1:] if argv is None else argv, ""
    try:
        if given:
            # A plain start reads no parser.
            from compendium.cli import arguments

            lang = arguments.language_in(given)
        settings = _settings()
        lang = lang or (settings.now.language if settings.now.language in LANGUAGES else _system_language())
        if given:
            arguments.run(given, settings, lang)
        else:
            InAWindow(settings, lang).open()
    except Mistake as mistake:
        told = Words(lang or _system_language()).say(mistake.message)
        with suppress(OSError):
            print("compendium:", *told.splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _settings() -> SettingsFile:
    try:
        return SettingsFile()
    except RuntimeError as error:
        raise Mistake(msg("cli.no-home", home=os.environ.get("COMPENDIUM_HOME") or "~")) from error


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
