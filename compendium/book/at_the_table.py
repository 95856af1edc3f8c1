"""What is read from a game's page at a real table: its sections, a card of them, and its relatives."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from compendium.catalogue import GameInfo
from compendium.resources import LOCALES
from compendium.text.markup import Block, blocks, spans, under_headings
from compendium.text.pages import page
from compendium.text.translate import Words


class Section(NamedTuple):
    title: str
    body: Sequence[Block]

    @property
    def blocks(self) -> list[Block]:
        return [Block("heading", self.title, 3), *self.body]


def sections(text: Sequence[Block]) -> list[Section]:
    return [Section(title, body) for title, body in under_headings(list(text), 3)]


@cache
def _comparisons(lang: str) -> dict[str, Section]:
    source = (LOCALES / lang / "comparisons.md").read_text("utf-8")
    return {
        span.link: Section(Words(lang)("compared", games=title), body)
        for title, body in under_headings(blocks(source), 2)
        for cell in body[0].rows[0]
        for span in spans(cell)
        if span.link
    }


def comparison(info: GameInfo, lang: str) -> Section | None:
    """The table whose head names this game."""
    return _comparisons(lang).get(info.id)


class Card(NamedTuple):
    rules: Sequence[Section]
    """In the order of the page, without pictures."""
    essential: Sequence[Section]
    """Ranks, values and scoring."""
    welcome: Sequence[Section]
    """Where there is room, the most useful first."""


def card(info: GameInfo, lang: str, options: Mapping[str, str]) -> Card:
    words = Words(lang)
    text = [block for block in page(info.id, lang, options).full if block.kind != "picture"]
    rules = list(takewhile(lambda section: section.title != words("section.example"), sections(text)))
    wanted = [words("section.scoring")]
    if info.kind == "cards":
        wanted += [words("section.need"), *words("card.sections").split("; ")]
    essential = [each for each in rules if each.title in wanted or any(block.rows for block in each.body)]
    before_play = [words(f"section.{name}") for name in ("need", "aim", "set-up")]
    welcome = [each for each in rules if each not in essential and each.title not in before_play]
    return Card(rules, essential, welcome)
