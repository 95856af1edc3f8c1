"""The book to print: one HTML file that needs nothing else."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import groupby, zip_longest
from pathlib import Path

from compendium.book.edition import Edition, Painter
from compendium.catalogue import KINDS, GameInfo
from compendium.text.pages import page
from compendium.text.search import alphabetical
from compendium.text.translate import Words, next_language

STYLE = Path(__file__).with_name("book.css")
_SCRIPT = STYLE.with_suffix(".js")
_BLANK_ROWS = 24


def has_score_sheet(info: GameInfo) -> bool:
    return info.kind != "board"


class Book:
    def __init__(
        self,
        games: Iterable[GameInfo],
        lang: str,
        paint: Painter,
        chosen: Mapping[GameInfo, Mapping[str, str]] | None = None,
        *,
        large: bool = False,
        both_languages: bool = False,
    ) -> None:
        """A game without `chosen` house rules is printed with the usual ones of `lang`."""
        self.games = sorted(set(games), key=lambda g: (KINDS.index(g.kind), alphabetical(g.name(lang), lang)))
        self._lang, self._words = lang, Words(lang)
        self._numbers = {info.id: number for number, info in enumerate(self.games, 1)}
        self._options = {info: (chosen or {}).get(info) or info.usual_options(lang) for info in self.games}
        self._editions = [Edition(lang, paint, self._options)]
        self._classes = ["large"] if large else []
        if both_languages:
            other = next_language(lang) if lang == "en" else "en"
            self._editions.append(Edition(other, paint, self._options, f"{other}-"))
            self._classes.append("both")

    def pieces(self) -> Iterator[str]:
        """The file's text, a game at a time, since the pictures take a while."""
        words = self._words
        title = escape(self.games[0].name(self._lang) if len(self.games) == 1 else words("book.title"))
        yield (
            f'<!doctype html>\n<html lang="{self._lang}"><head><meta charset="utf-8"><title>{title}</title>'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<style>{STYLE.read_text('utf-8')}</style><script>{_SCRIPT.read_text('utf-8')}</script>"
            f'</head><body class="{" ".join(self._classes)}">\n{self._contents()}'
        )
        yield from map(self._game, self.games)
        yield f"{self._glossary()}{self._score_sheets()}</body></html>\n"

    def _contents(self) -> str:
        words, listed = self._words, ""
        for kind, games in groupby(self.games, lambda info: info.kind):
            entries = "".join(
                f'<li value="{self._numbers[info.id]}"><a href="#{info.id}">{self._name(info)}</a></li>'
                for info in games
            )
            listed += f"<h3>{escape(words(f'kind.{kind}'))}</h3><ol>{entries}</ol>"
        back = f'<a href="#glossary">{escape(words("glossary"))}</a>'
        if self._scored():
            back += f'<a href="#sheets">{escape(words("book.sheets"))}</a>'
        length = "long" if len(self.games) > 12 else "short"
        return (
            f'<nav class="{length}"><h1>{escape(words("book.title"))}</h1>'
            f"<h2>{escape(words('book.contents'))}</h2><div>{listed}<p>{back}</p></div></nav>\n"
        )

    def _name(self, info: GameInfo) -> str:
        return escape(" · ".join(dict.fromkeys(info.name(edition.lang) for edition in self._editions)))

    def _game(self, info: GameInfo) -> str:
        head = self._abreast([edition.head(info) for edition in self._editions])
        chapters = [edition.sections(info) for edition in self._editions]
        # Only one language may have other names, which stand just before the last section.
        rows = [
            *zip_longest(*(each[:-1] for each in chapters), fillvalue=""),
            [each[-1] for each in chapters],
        ]
        return (
            f'<article id="{info.id}" class="{info.kind}"><header>{head}</header>'
            f'<div class="rules">{"".join(map(self._abreast, rows))}</div></article>\n'
        )

    def _abreast(self, texts: Sequence[str]) -> str:
        """One for each edition, side by side."""
        if len(texts) == 1:
            return texts[0]
        pairs = zip(self._editions, texts, strict=True)
        cells = "".join(f'<div lang="{edition.lang}">{text}</div>' for edition, text in pairs)
        return f'<div class="abreast">{cells}</div>'

    def _glossary(self) -> str:
        title = self._abreast([f"<h2>{escape(each.words('glossary'))}</h2>" for each in self._editions])
        entries = self._abreast([edition.terms() for edition in self._editions])
        return f'<section id="glossary">{title}<div class="rules">{entries}</div></section>\n'

    def _scored(self) -> list[GameInfo]:
        return [info for info in self.games if has_score_sheet(info)]

    def _score_sheets(self) -> str:
        """A game's own sheet, and for the others a plain one with room for the most players."""
        sheets, plain = [], []
        for info in self._scored():
            if rows := page(info.id, self._lang, self._options[info]).score_sheet:
                sheets.append((self._name(info), self._editions[0].table(rows)))
            else:
                plain.append(info)
        for seats in sorted({4 if info.players[-1] <= 4 else 8 for info in plain}):
            head = [self._words("book.round"), *[""] * seats]
            rounds = [[str(number), *[""] * seats] for number in range(1, _BLANK_ROWS + 1)]
            total = [f"**{self._words('book.total')}**", *[""] * seats]
            title = self._name(plain[0]) if len(plain) == 1 else escape(self._words("book.any-game"))
            sheets.append((title, self._editions[0].table([head, *rounds, total])))
        label = escape(self._words("section.sheet"))
        pages = "".join(f"<section><h2>{label}: {title}</h2>{table}</section>\n" for title, table in sheets)
        return f'<div id="sheets">{pages}</div>'
