"""The rules in the whole window, to be read across a table; and the card to keep in sight during play."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from compendium import catalogue
from compendium.book.at_the_table import Section, card, comparison, sections
from compendium.book.reading import full_rules
from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.attire import Attire
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.text.glossary import TERM
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.reader import Reader
from compendium.ui.scene import Scene
from compendium.ui.scenes.glossary import GlossaryDialog
from compendium.ui.scenes.rules_art import attire_for_rules, picture_of
from compendium.ui.scenes.rules_card import FittedCard, fit_card
from compendium.ui.targets import Scroll
from compendium.ui.widgets.buttons import button, focus_ring
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.prose import Prose
from compendium.ui.widgets.scrolling import scrolling, scrolling_rows
from compendium.ui.widgets.surfaces import carved_title

_TEXT, _CONTENTS = 28, 280


class ReadingScene(Scene):
    def __init__(self, app: App, info: GameInfo, options: Mapping[str, str], as_card: bool = False) -> None:
        super().__init__(app)
        self._info, self._options, self._reader, self._as_card = info, options, app.reader, as_card
        self._scroll = Scroll(Box(0, 0, 0, 0))
        self._starts: dict[str, float] = {}
        """How far down the text each section begins."""
        self._came_from: list[float] = []
        self._fitted: tuple[object, FittedCard] | None = None

    @property
    def attire(self) -> Attire:
        return attire_for_rules(self.app, self._info)

    @property
    def reader(self) -> Reader:
        return self._reader

    def escape(self) -> None:
        """To where the reader was before a jump, and at last to where they came from."""
        if self._came_from and not self._as_card:
            self._scroll.move_to(self._came_from.pop())
        else:
            self.app.back()

    def draw(self, ui: Controls) -> None:
        words = ui.words = replace(self._info.words(self.app.lang), german=ui.words.german)
        button(ui, "back", Box(20, 14, 150, 56), words("reading.back"), self.escape, sign="back", size=19)
        carved_title(ui.canvas.growing(1.3), self._info.name(words.lang), (190, 42), 32, ui.box.w - 640)
        tabs = [Choice(False, words("reading.rules")), Choice(True, words("reading.card"))]
        segments(
            ui,
            "view",
            Box(ui.box.w - 436, 16, 344, 52),
            tabs,
            self._as_card,
            partial(setattr, self, "_as_card"),
        )
        button(ui, "close", Box(ui.box.w - 80, 14, 60, 56), "", self.app.back, sign="close")
        paper = Box(20, 84, ui.box.w - 40, ui.box.h - 100)
        ui.canvas.panel(paper, palette.PAPER, 16, shadow=Shadow.RESTING)
        (self._draw_card if self._as_card else self._draw_rules)(ui, paper.inset(26, 16))

    def _draw_card(self, ui: Controls, view: Box) -> None:
        prose, shape = Prose(ui, view, self._follow), (view, ui.canvas.growth, ui.canvas.px(1000), ui.words)
        if self._fitted is None or self._fitted[0] != shape:
            self._fitted = shape, fit_card(prose, card(self._info, ui.words.lang, self._options))
        scrolling(ui, f"card of {self._info.id}", view, partial(self._fitted[1].draw, prose), reading=True)

    def _draw_rules(self, ui: Controls, box: Box) -> None:
        lang, growth = ui.words.lang, ui.canvas.growth
        parts = sections(full_rules(self._info, lang, self._options))
        if compared := comparison(self._info, lang):
            parts.append(compared)
        contents = box._replace(w=_CONTENTS * growth**0.5)
        view = Box(contents.right + 36, box.y, box.w - contents.w - 36, box.h)
        picture = partial(picture_of, self._info, lang, self._options)
        # The type is large already, so larger text adds less to it than elsewhere.
        prose = Prose(ui, view, self._follow, picture, _TEXT / growth**0.6, self._info.felt)

        def draw_text(top: float) -> float:
            y = top
            for section in parts:
                self._starts[section.title] = y - top
                y += (
                    replace(prose, size=prose.size * 0.8 if section is compared else prose.size).blocks(
                        section.blocks, y
                    )
                    + 20
                )
            # Room for the last section to stand at the top.
            return max(y - top, self._starts[parts[-1].title] + view.h)

        ui.scrolls["reading"] = self._scroll
        scrolling(ui, "reading", view, draw_text, reading=True)
        ui.canvas.fill(Box(contents.right + 18, box.y, 1, box.h), palette.HAIRLINE)
        here = max(
            (each for each in parts if self._starts[each.title] <= self._scroll.offset + 1), key=parts.index
        )
        pitch = max(40 * growth, min(50, box.h / len(parts)))
        scrolling_rows(ui, "contents", contents, parts, pitch, partial(self._draw_entry, ui, here))

    def _draw_entry(self, ui: Controls, here: Section, row: Box, section: Section) -> None:
        title = ui.words.in_pack(section.title)
        touch = ui.add(f"section:{section.title}", row, partial(self._jump, section), label=title)
        if section is here or touch.hovered:
            ui.canvas.panel(row.inset(0, 2), palette.PALE_GOLD if section is here else palette.SAND, 10)
        ui.canvas.text(title, (row.x + 12, row.cy), 20, bold=section is here, width=row.w - 20)
        if touch.focused:
            focus_ring(ui.canvas, row.inset(4), 8)

    def _jump(self, section: Section) -> None:
        if self._starts[section.title] != self._scroll.offset:
            self._came_from.append(self._scroll.offset)
            self._scroll.move_to(self._starts[section.title])

    def _follow(self, target: str) -> None:
        if target.startswith(TERM):
            self.app.open(GlossaryDialog(self.app, target.removeprefix(TERM)))
        elif target != self._info.id:
            other = catalogue.get(target)
            self.app.open(ReadingScene(self.app, other, other.usual_options(self.app.lang)))
