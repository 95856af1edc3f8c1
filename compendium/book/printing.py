"""The book to print: one HTML file that needs nothing else."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from compendium.book.reading import full_rules, head_count
from compendium.catalogue import KINDS, GameInfo
from compendium.text import glossary
from compendium.text.markup import Block, spans
from compendium.text.pages import page
from compendium.text.search import alphabetical
from compendium.text.translate import Words, tied

Painter = Callable[[GameInfo, str | int, str, Mapping[str, str]], bytes]
"""A game's picture as a JPEG: that of a step in short by its index, or one of the page's by its name."""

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
    ) -> None:
        """A game without `chosen` house rules is printed with the language's usual ones."""
        self.games = sorted(set(games), key=lambda g: (KINDS.index(g.kind), alphabetical(g.name(lang), lang)))
        self._lang, self._words, self._paint = lang, Words(lang), paint
        self._numbers = {info.id: number for number, info in enumerate(self.games, 1)}
        self._options = {info: (chosen or {}).get(info) or info.usual_options(lang) for info in self.games}
        self._terms_used: set[str] = set()

    def pieces(self) -> Iterator[str]:
        """The file's text, a game at a time, since the pictures take a while."""
        words = self._words
        title = escape(self.games[0].name(self._lang) if len(self.games) == 1 else words("book.title"))
        yield (
            f'<!doctype html>\n<html lang="{self._lang}"><head><meta charset="utf-8"><title>{title}</title>'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<style>{STYLE.read_text('utf-8')}</style><script>{_SCRIPT.read_text('utf-8')}</script>"
            f"</head><body>\n{self._contents()}"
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
        return escape(info.name(self._lang))

    def _game(self, info: GameInfo) -> str:
        options, words = self._options[info], self._words
        rules, full = page(info.id, self._lang, options), full_rules(info, self._lang, options)
        minutes = words("minutes", n=info.minutes(info.usual_players, options))
        facts = [head_count(info, words), minutes, words("from-age", n=info.age)]
        steps = "".join(
            f"<figure>{self._image(info, index, title)}"
            f"<figcaption><b>{index + 1}. {escape(title)}</b> {self._text(text)}</figcaption></figure>"
            for index, (title, text) in enumerate(rules.steps)
        )
        lead, rest = rules.headline
        return (
            f'<article id="{info.id}" class="{info.kind}"><header>'
            f"<h2><span>{self._numbers[info.id]}</span> {self._name(info)}</h2>"
            f'<p class="facts">{escape(" · ".join(facts))}</p><p><b>{escape(lead)}</b> {escape(rest)}</p>'
            f'<div class="steps">{steps}</div></header>'
            f'<div class="rules">{"".join(self._block(info, b) for b in full)}</div>'
            "</article>\n"
        )

    def _image(self, info: GameInfo, which: str | int, description: str) -> str:
        data = b64encode(self._paint(info, which, self._lang, self._options[info])).decode()
        return f'<img alt="{escape(description)}" src="data:image/jpeg;base64,{data}">'

    def _block(self, info: GameInfo, block: Block) -> str:
        match block.kind:
            case "heading":
                return f"<h3>{escape(block.text)}</h3>"
            case "table":
                return self._table(block.rows)
            case "item":
                return f'<p class="item"><span>{block.marker}</span>{self._text(block.text)}</p>'
            case "picture":
                image = self._image(info, block.marker, block.text or self._words("section.example"))
                return f"<figure>{image}<figcaption>{escape(block.text)}</figcaption></figure>"
        return f"<p>{self._text(block.text)}</p>"

    def _table(self, rows: Sequence[Sequence[str]]) -> str:
        lines = (
            "".join(f"<{tag}>{self._text(cell)}</{tag}>" for cell in row)
            for row, tag in zip(rows, ["th"] + ["td"] * (len(rows) - 1), strict=True)
        )
        return f"<table><tr>{'</tr><tr>'.join(lines)}</tr></table>"

    def _text(self, text: str) -> str:
        html = ""
        for span in spans(tied(text)):
            piece = escape(span.text).replace("♥", "<i>♥</i>").replace("♦", "<i>♦</i>")
            if span.link.startswith(glossary.TERM):
                self._terms_used.add(span.link)
                piece = f'<a href="#{escape(span.link)}">{piece}</a>'
            elif span.link in self._numbers:
                piece = f'<a href="#{span.link}">{piece}</a>&nbsp;({self._numbers[span.link]})'
            html += f"<b>{piece}</b>" if span.bold else piece
        return html

    def _glossary(self) -> str:
        entries = "".join(
            f'<p id="{glossary.TERM}{term.key}"><b>{escape(term.name)}.</b> {self._text(term.meaning)}</p>'
            for term in glossary.terms(self._lang)
            if glossary.TERM + term.key in self._terms_used
        )
        title = escape(self._words("glossary"))
        return f'<section id="glossary"><h2>{title}</h2><div class="rules">{entries}</div></section>\n'

    def _scored(self) -> list[GameInfo]:
        return [info for info in self.games if has_score_sheet(info)]

    def _score_sheets(self) -> str:
        """A game's own sheet, and for the others a plain one with room for the most players."""
        sheets, plain = [], []
        for info in self._scored():
            if rows := page(info.id, self._lang, self._options[info]).score_sheet:
                sheets.append((self._name(info), self._table(rows)))
            else:
                plain.append(info)
        for seats in sorted({4 if info.players[-1] <= 4 else 8 for info in plain}):
            head = [self._words("book.round"), *[""] * seats]
            rounds = [[str(number), *[""] * seats] for number in range(1, _BLANK_ROWS + 1)]
            total = [f"**{self._words('book.total')}**", *[""] * seats]
            title = self._name(plain[0]) if len(plain) == 1 else escape(self._words("book.any-game"))
            sheets.append((title, self._table([head, *rounds, total])))
        label = escape(self._words("section.sheet"))
        pages = "".join(f"<section><h2>{label}: {title}</h2>{table}</section>\n" for title, table in sheets)
        return f'<div id="sheets">{pages}</div>'
