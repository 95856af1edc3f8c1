"""The glossary, opened at a term."""

from compendium.drawing import palette
from compendium.geometry import Box
from compendium.text.glossary import terms
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.widgets.prose import Prose
from compendium.ui.widgets.scrolling import scrolling


class GlossaryDialog(Dialog):
    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        # The term asked for comes first, and then all of them in order.
        self._asked = [term for term in terms(app.lang) if term.key == key]
        app.ui.scrolls.pop("terms", None)

    def draw(self, ui: Controls) -> None:
        # It speaks of all games at once, so a queen stays a queen whatever the pack.
        ui.words = Words(self.app.lang)
        view = self.draw_paper(ui, ui.words("glossary"), 360 + 400 * ui.canvas.growth, 680)
        prose = Prose(ui, view)

        def draw_terms(top: float) -> float:
            y = top
            for term in self._asked:
                y += prose.text(f"**{term.name}.** {term.meaning}", view.x + 20, y + 4, view.w - 20) + 8
                ui.canvas.panel(Box(view.x, top, 8, y - top), palette.GOLD, 4)
                ui.canvas.fill(Box(view.x, y + 14, view.w, 1), palette.FIELD_EDGE)
                y += 30
            for term in terms(self.app.lang):
                y += prose.text(f"**{term.name}.** {term.meaning}", view.x, y, view.w) + 10
            return y - top

        scrolling(ui, "terms", view, draw_terms, reading=True)
