"""The terms of the games, and the links to them from a page."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from compendium.resources import LOCALES
from compendium.text.markup import Block, Span, blocks, marked_up, spans
from compendium.text.samples import split
from compendium.text.search import fold
from compendium.text.translate import checked

TERM = "term:"
"""A link that begins so leads to the glossary; any other is a game's id."""


@dataclass(frozen=True)
class Term:
    name: str
    meaning: str
    forms: re.Pattern[str]
    scope: frozenset[str]
    """The kinds, families and games in whose pages the word has this meaning."""

    @property
    def key(self) -> str:
        return fold(self.name).replace(" ", "-")


@cache
def terms(lang: str) -> list[Term]:
    source = (LOCALES / checked(lang) / "glossary.md").read_text("utf-8")
    rows = [row for block in blocks(source) for row in block.rows[1:]]
    return [Term(name, text, _pattern(forms), frozenset(split(scope))) for name, forms, scope, text in rows]


def _pattern(forms: str) -> re.Pattern[str]:
    words = (re.escape(form).replace(r"\*", r"\w*") for form in sorted(split(forms), key=len, reverse=True))
    return re.compile(rf"(?<![\w-])({'|'.join(words)})(?![\w-])", re.I)


def with_terms(found: Sequence[Block], lang: str, tags: Collection[str]) -> list[Block]:
    """The blocks, with each term that is in scope linked where it first comes."""
    waiting = [term for term in terms(lang) if not term.scope.isdisjoint(tags)]

    def linked(span: Span) -> Iterator[Span]:
        for term in () if span.link else waiting:
            if hit := term.forms.search(span.text):
                waiting.remove(term)
                yield from linked(span._replace(text=span.text[: hit.start()]))
                yield Span(hit[0], span.bold, TERM + term.key)
                yield from linked(span._replace(text=span.text[hit.end() :]))
                return
        if span.text:
            yield span

    return [
        replace(block, text=marked_up([piece for span in spans(block.text) for piece in linked(span)]))
        if block.kind in ("paragraph", "item")
        else block
        for block in found
    ]
