"""Turns messages into sentences, through the gettext files in `locales/`."""

import gettext
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from string import Formatter
from typing import Any

import polib

from compendium.message import SUIT_SIGNS, Msg, Text, msg, shortened
from compendium.resources import LOCALES
from compendium.text.german import in_german_suits
from compendium.text.writing import before_number

LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
# Each is read when a key is first looked for in it, so those of the first screen come first.
_COMMON = ("catalogue", "names", "table", "interface", "household", "book", "speech")
_LONGEST_NAME = 80
Template = list[tuple[str, str | None, str]]
"""Pieces of text, each with the argument that follows it and that argument's form."""


def checked(lang: str) -> str:
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {lang!r}; choose from {', '.join(LANGUAGES)}")
    return lang


def next_language(lang: str) -> str:
    return LANGUAGES[(LANGUAGES.index(lang) + 1) % len(LANGUAGES)]


@lru_cache(maxsize=48)
def _domain(lang: str, name: str) -> gettext.GNUTranslations:
    source = polib.pofile(str(LOCALES / checked(lang) / f"{name}.po"), encoding="utf-8")
    return gettext.GNUTranslations(io.BytesIO(source.to_binary()))


@lru_cache(maxsize=2048)
def _template(lang: str, domains: tuple[str, ...], key: str, n: int) -> Template | None:
    for name in (*domains, *_COMMON):
        domain = _domain(lang, name)
        for found in (domain.ngettext(key, key, abs(n)), domain.gettext(key)):
            if found is not key:
                return [(literal, field, form or "") for literal, field, form, _ in Formatter().parse(found)]
    return None


@dataclass(frozen=True)
class Words:
    """Speaks one language, looking in a game's own `domains` before the common ones.

    In a message `{x}` is the argument itself; `{x:seat}` a player's name; `{x:card}` a card such as 8♥;
    `{x:rank}` a rank's letter; `{x:dash}` and `{x:plus}` join numbers. Any other `{x:key}` is the plural
    message `key` for a number, and the message `key.x` for a word. For a message `m` it is `key.m`, or
    failing that `key` with `m` as its `what`. A message's own plural follows `n`.
    """

    lang: str
    domains: tuple[str, ...] = ()
    names: Sequence[str] = ()
    german: bool = False
    """The cards are the German-suited pack."""
    address: tuple[int, str] | None = None
    """The seat that is spoken to, and its name's form for that, in a language that has one."""

    def __call__(self, key: str, /, **args: Any) -> str:
        return self.say(msg(key, **args))

    def say(self, text: Text) -> str:
        if not isinstance(text, Msg):
            return _number(text) if isinstance(text, int) else text
        args = dict(text.args)
        find = partial(_template, self.lang, self.domains, n=args.get("n", 1))
        template = (self.german and find(f"{text.key}.german")) or find(text.key)
        if template is None:
            raise LookupError(f"no words for {text.key!r} in {self.lang}")
        said = ""
        for literal, name, form in template:
            literal = self.in_pack(literal)
            said += literal if name is None else self.joined(literal, args[name], form)
        return said

    def call(self, order: Msg) -> str:
        """Say something to the seat `who`. Without a form of address, Czech has the name and a colon."""
        said, seat = self.say(order), order.get("who")
        if self.address and seat == self.address[0] and said.startswith(name := f"{self.name(seat)}: "):
            return f"{self.address[1]}, {said.removeprefix(name)}"
        return said

    def joined(self, literal: str, value: Any, form: str) -> str:
        """A piece of a message and the argument after it."""
        if isinstance(value, int) and form != "seat":
            literal = before_number(literal, value, self.lang)
        return literal + self._field(value, form)

    def knows(self, key: str) -> bool:
        return _template(self.lang, self.domains, key, 1) is not None

    def name(self, seat: int) -> str:
        given = self.names[seat] if seat < len(self.names) else ""
        return shortened(given, _LONGEST_NAME) or self("player", n=seat + 1)

    def in_pack(self, text: str) -> str:
        """Our own text about cards, in the words of the pack in use."""
        return in_german_suits(text, self.lang) if self.german else text

    def rank(self, rank: str) -> str:
        letters = dict(zip("JQK", self("court-letters").split(), strict=True))
        return "10" if rank == "T" else letters.get(rank, rank)

    def card(self, code: str) -> str:
        if name := self.pictured(code):
            return name
        if self.has_dominoes:
            return self("domino", a=code[0], b=code[1])
        return self("joker") if code == "X" else self.rank(code[0]) + SUIT_SIGNS[code[1]]

    @property
    def has_dominoes(self) -> bool:
        """A game whose words can name a domino is played with dominoes for cards."""
        return self.knows("domino")

    def pictured(self, code: str) -> str | None:
        """What the card shows. A game whose words name its cards so is played with the picture cards."""
        return self(f"pictured.{code}") if self.knows(f"pictured.{code}") else None

    def listed(self, items: Sequence[str]) -> str:
        return self("and", a=", ".join(items[:-1]), b=items[-1]) if len(items) > 1 else "".join(items)

    def _field(self, value: Any, form: str) -> str:
        if isinstance(value, tuple) and not isinstance(value, Msg):
            items = [self._field(item, "" if form in ("dash", "plus") else form) for item in value]
            joint = {"card": " ", "dash": "-", "plus": " + "}.get(form)
            return joint.join(items) if joint else self.listed(items)
        match form:
            case "":
                return self.say(value)
            case "seat":
                return self.name(value)
            case "card":
                return self.card(value)
            case "rank":
                return self.rank(value)
        if isinstance(value, Msg):
            own = value._replace(key=f"{form}.{value.key}")
            return self.say(own) if self.knows(own.key) else self(form, what=value)
        return self(form, n=value) if isinstance(value, int) else self(f"{form}.{value}")


def tied(text: str) -> str:
    """Czech never leaves a one-letter word at the end of a line."""
    return re.sub(r"(?<![^\s(„])([aikosuvzAIKOSUVZ]) ", "\\1\u00a0", text)


def _number(value: int) -> str:
    return str(value).replace("-", "−")
