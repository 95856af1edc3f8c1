"""A game's rules page and its lessons, read from `locales/`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from compendium.resources import LOCALES
from compendium.text.markup import Block, MarkupError, blocks, spans, under_headings
from compendium.text.samples import Sample, read_sample, split
from compendium.text.translate import Words, checked
from compendium.text.variants import following

# The language whose scripts the others follow.
ORIGINAL = "en"
START = "start"
"""The picture of a match that has just been set up. Any other is the number of a step of the example."""


@dataclass(frozen=True)
class RulesPage:
    """Under its title a page has two chapters: the rules in short, and in full."""

    headline: tuple[str, str]
    steps: Sequence[tuple[str, str]]
    notes: Sequence[tuple[str, str]]
    full: Sequence[Block]
    example: Sample | None
    related: Sequence[str]
    """Ids."""
    score_sheet: Sequence[Sequence[str]]
    """A table to print and fill in, if the game needs one of its own."""


@dataclass(frozen=True)
class Lesson:
    title: str
    parts: Sequence[Sample]


def rules_page(source: str, lang: str, original: RulesPage | None = None) -> RulesPage:
    chapters = under_headings(blocks(source), 2)
    if len(chapters) != 2:
        raise MarkupError(f"a page has two chapters that begin with ##, not {len(chapters)}")
    (_, short), (_, long) = chapters
    if not short:
        raise MarkupError("the rules in short are empty")
    sections, words = dict(under_headings(long, 3)), Words(lang)
    sheet = sections.pop(words("section.sheet"), [])
    example = read_sample(sections.get(words("section.example"), []), original.example if original else None)
    if example:
        sections[words("section.example")] = list(_illustrated(sections[words("section.example")], example))
    related = sections.get(words("section.related"), [])
    return RulesPage(
        headline=_lead_and_rest(short[0].text),
        steps=[_lead_and_rest(block.text) for block in short if block.kind == "item"],
        notes=[(title, " ".join(block.text for block in body)) for title, body in under_headings(short, 3)],
        full=[block for title, body in sections.items() for block in (Block("heading", title, 3), *body)],
        example=example,
        related=[span.link for block in related for span in spans(block.text) if span.link],
        score_sheet=[row for block in sheet for row in block.rows],
    )


def _lead_and_rest(text: str) -> tuple[str, str]:
    if not (parts := re.fullmatch(r"\*\*(.+?)\*\*(.+)", text)):
        raise MarkupError(f"a headline or step begins in bold and goes on plain, unlike {text[:60]!r}")
    return parts[1], parts[2].strip()


def _illustrated(section: Sequence[Block], example: Sample) -> Iterator[Block]:
    steps = enumerate(example.plot.steps)
    for block in section:
        if block.kind != "script":
            yield block
        if block.kind == "item" and block.marker != "•":
            number, step = next(steps)
            if step.picture:
                yield Block("picture", marker=str(number))


def read_lessons(source: str, originals: Sequence[Lesson] = ()) -> list[Lesson]:
    lessons = []
    followed = (part for lesson in originals for part in lesson.parts)
    for title, body in under_headings(blocks(source), 2):
        parts = [read_sample(section, next(followed, None)) for _, section in under_headings(body, 3)]
        if not parts or None in parts:
            raise MarkupError(f"the lesson {title!r} needs parts that begin with ###, each with a script")
        lessons.append(Lesson(title, [part for part in parts if part]))
    return lessons


def rules_file(game: str, lang: str) -> Path:
    return LOCALES / checked(lang) / "rules" / f"{game}.md"


def other_names(game: str, lang: str) -> list[str]:
    """Found without reading the whole page, since a search wants those of every game."""
    heading = f"### {Words(lang)('section.names')}\n"
    listed = rules_file(game, lang).read_text("utf-8").partition(heading)[2].strip().partition("\n")[0]
    return split(listed.rstrip("."), ";")


@contextmanager
def _reading(path: Path) -> Iterator[str]:
    try:
        yield path.read_text("utf-8")
    except MarkupError as error:
        raise MarkupError(f"{path}: {error}") from error


def page(game: str, lang: str, options: Mapping[str, str]) -> RulesPage:
    """As it reads with these values of all the game's options."""
    return _page(game, lang, **options)


@lru_cache(maxsize=8)
def _page(game: str, lang: str, /, **options: str) -> RulesPage:
    original = None if lang == ORIGINAL else page(game, ORIGINAL, options)
    with _reading(rules_file(game, lang)) as source:
        return rules_page(following(source, options, lang), lang, original)


@lru_cache(maxsize=8)
def lessons(game: str, lang: str) -> list[Lesson]:
    path = LOCALES / checked(lang) / "lessons" / f"{game}.md"
    if not path.exists():
        return []
    originals = () if lang == ORIGINAL else lessons(game, ORIGINAL)
    with _reading(path) as source:
        return read_lessons(source, originals)
