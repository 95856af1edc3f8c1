"""Papers that float over a scene."""

from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.message import Msg
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Action, Controls
from compendium.ui.scene import Scene
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.surfaces import dim

_TEXT = 19


class Dialog(Scene):
    floats = True

    def draw_paper(self, ui: Controls, title: str, width: float, height: float, buttons: float = 92) -> Box:
        """Dim what is behind, lay the paper with its title and close button, and return the room left.

        The title leaves so much of the width for `buttons`.
        """
        width, height = min(width, ui.box.w - 20), min(height, ui.box.h - 20)
        paper = Box.around(ui.box.centre, width, height)
        dim(ui.canvas, ui.box)
        ui.add("outside", ui.box, self.app.back, focusable=False)
        ui.add("paper", paper, lambda: None, focusable=False)
        ui.canvas.panel(paper, palette.PAPER, 16, shadow=Shadow.HEAVY)
        ui.canvas.text(title, (paper.x + 28, paper.y + 42), 28, bold=True, width=width - 28 - buttons)
        button(ui, "close", Box(paper.right - 76, paper.y + 18, 50, 50), "", self.app.back, "paper", "close")
        ui.on_top.append(lambda: setattr(ui, "default", ui.default or "close"))
        return Box(paper.x + 28, paper.y + 84, width - 56, height - 108)

    def draw_question(self, ui: Controls, title: str, text: str, extra: float = 0) -> Box:
        """A paper with a paragraph; return the row for its buttons, over which `extra` is left free."""
        growth = ui.canvas.growth
        height = len(ui.canvas.wrap(text, _TEXT, 600 * growth - 56)) * _TEXT * 1.38 * growth
        inner = self.draw_paper(ui, title, 600 * growth, 190 + height + extra)
        ui.to_read = title, text
        ui.canvas.paragraph(text, Box(inner.x, inner.y, inner.w, inner.h - 70 - extra), _TEXT)
        return Box(inner.x, inner.bottom - 58, inner.w, 58)


class Confirm(Dialog):
    """Asks `question`, explains with its key plus `.more`, and agrees with its key plus `.yes`."""

    def __init__(self, app: App, words: Words, question: Msg, agreed: Action) -> None:
        super().__init__(app)
        self._words, self._question, self._agreed = words, question, agreed

    def draw(self, ui: Controls) -> None:
        title, text, yes = (
            self._words.say(self._question._replace(key=self._question.key + ending))
            for ending in ("", ".more", ".yes")
        )
        left, right = self.draw_question(ui, title, text).columns(2, 12)
        button(ui, "no", left, ui.words("cancel"), self.app.back, "paper", "close")
        button(ui, "yes", right, yes, self._agree, "gold", "tick")

    def _agree(self) -> None:
        self.app.back()
        self._agreed()


class Notice(Dialog):
    def __init__(self, app: App, title: Msg, text: Msg) -> None:
        super().__init__(app)
        self._title, self._text = title, text

    def draw(self, ui: Controls) -> None:
        row = self.draw_question(ui, ui.words.say(self._title), ui.words.say(self._text))
        button(ui, "ok", row.columns(2, 12)[1], ui.words("understood"), self.app.back, "gold", "tick")
