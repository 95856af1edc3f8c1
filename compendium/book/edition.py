"""The printed book's chapters and glossary in one language, as HTML."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from html import escape

from compendium.book.reading import full_rules, head_count
from compendium.catalogue import GameInfo
from compendium.text import glossary
from compendium.text.markup import Block, spans
from compendium.text.pages import page
from compendium.text.translate import Words, tied

Painter = Callable[[GameInfo, str | int, str, Mapping[str, str]], bytes]
"""A game's picture as a JPEG: that of a step in short by its index, or one of the page's by its name."""


class Edition:
    def __init__(
        self, lang: str, paint: Painter, options: Mapping[GameInfo, Mapping[str, str]], anchor: str = ""
    ) -> None:
        """`options` has the games in the book's order; `anchor` keeps its terms from another edition's."""
        self.lang, self.words = lang, Words(lang)
        self._paint, self._options, self._anchor = paint, options, anchor
        self._numbers = {info.id: number for number, info in enumerate(options, 1)}
        self._terms_used: set[str] = set()

    def head(self, info: GameInfo) -> str:
        """The game's name, its facts, and the rules in short."""
        options, words = self._options[info], self.words
        rules = page(info.id, self.lang, options)
        minutes = words("minutes", n=info.minutes(info.usual_players, options))
        facts = [head_count(info, words), minutes, words("from-age", n=info.age)]
        steps = "".join(
            f"<figure>{self._image(info, index, title)}"
            f"<figcaption><b>{index + 1}. {escape(title)}</b> {self._text(text)}</figcaption></figure>"
            for index, (title, text) in enumerate(rules.steps)
        )
        lead, rest = rules.headline
        return (
            f"<h2><span>{self._numbers[info.id]}</span> {escape(info.name(self.lang))}</h2>"
            f'<p class="facts">{escape(" · ".join(facts))}</p><p><b>{escape(lead)}</b> {escape(rest)}</p>'
            f'<div class="steps">{steps}</div>'
        )

    def sections(self, info: GameInfo) -> list[str]:
        """The rules in full, parted at their headings."""
        sections: list[str] = []
        for block in full_rules(info, self.lang, self._options[info]):
            if block.kind == "heading" or not sections:
                sections.append("")
            sections[-1] += self._block(info, block)
        return sections

    def terms(self) -> str:
        """Those that the chapters so far have used."""
        return "".join(
            f'<p id="{self._anchor}{glossary.TERM}{term.key}">'
            f"<b>{escape(term.name)}.</b> {self._text(term.meaning)}</p>"
            for term in glossary.terms(self.lang)
            if glossary.TERM + term.key in self._terms_used
        )

    def _image(self, info: GameInfo, which: str | int, description: str) -> str:
        data = b64encode(self._paint(info, which, self.lang, self._options[info])).decode()
        return f'<img alt="{escape(description)}" src="data:image/jpeg;base64,{data}">'

    def _block(self, info: GameInfo, block: Block) -> str:
        match block.kind:
            case "heading":
                return f"<h3>{escape(block.text)}</h3>"
            case "table":
                return self.table(block.rows)
            case "item":
                return f'<p class="item"><span>{block.marker}</span>{self._text(block.text)}</p>'
            case "picture":
                image = self._image(info, block.marker, block.text or self.words("section.example"))
                return f"<figure>{image}<figcaption>{escape(block.text)}</figcaption></figure>"
        return f"<p>{self._text(block.text)}</p>"

    def table(self, rows: Sequence[Sequence[str]]) -> str:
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
                piece = f'<a href="#{self._anchor}{escape(span.link)}">{piece}</a>'
            elif span.link in self._numbers:
                piece = f'<a href="#{span.link}">{piece}</a>&nbsp;({self._numbers[span.link]})'
            html += f"<b>{piece}</b>" if span.bold else piece
        return html
