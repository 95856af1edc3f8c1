"""Making two of the household's people one, and parting them again."""

from functools import partial

from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.storage.household import Person
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.widgets.buttons import Key, button_row
from compendium.ui.widgets.people import draw_marker
from compendium.ui.widgets.scrolling import scrolling_rows

_ROW = 74


class MergeDialog(Dialog):
    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person = person

    def draw(self, ui: Controls) -> None:
        household, member, growth = self.app.household.now, self._person.id, ui.canvas.growth
        others = [
            other
            for other in household.people
            if other.id != member and (other.merged_into == member or household.get(other.id) is other)
        ]
        text = ui.words("merge.about", name=self._person.name)
        above = len(ui.canvas.wrap(text, 19, 640 * growth - 56)) * 27 * growth + 14
        inner = self.draw_paper(ui, ui.words("merge.title"), 640 * growth, 112 + above + _ROW * len(others))
        ui.canvas.paragraph(text, Box(inner.x, inner.y, inner.w, above), 19)
        view = Box(inner.x, inner.y + above, inner.w, inner.h - above)
        scrolling_rows(ui, "doubles", view, others, _ROW, partial(self._draw_other, ui))

    def _draw_other(self, ui: Controls, row: Box, other: Person) -> None:
        household, card, merged = self.app.household, row.inset(4), other.merged_into == self._person.id
        ui.canvas.panel(card, palette.PALE_GOLD if merged else palette.CARD, 12, shadow=Shadow.RESTING)
        if merged:
            key = Key(
                f"merge {other.id}", ui.words("merge.undo"), partial(household.bring_back, other), "undo"
            )
        else:
            key = Key(f"merge {other.id}", ui.words("merge"), partial(household.merge, other, self._person))
        left = button_row(ui, [key], card.right - 10, card.cy)
        draw_marker(ui.canvas, other, (card.x + 34, card.cy), 42)
        ui.canvas.text(other.name, (card.x + 68, card.cy - 1), 21, bold=True, width=left - card.x - 80)
