"""The list of keys."""

from compendium.drawing import palette
from compendium.geometry import Box
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.keys import COMMAND_KEY
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.widgets.scrolling import scrolling

_GROUPS = {
    "anywhere": ("move", "choose", "gold", "back", "page", "full-screen", "keys"),
    "table": ("undo", "redo", "hint", "new-deal", "rules", "mute", "digits", "arrange"),
    "replay": ("step", "ends"),
}


class KeysDialog(Dialog):
    def draw(self, ui: Controls) -> None:
        canvas, words, growth = ui.canvas, ui.words, ui.canvas.growth
        view = self.draw_paper(ui, words("keys"), 700 * growth, 780)

        def draw_rows(top: float) -> float:
            y, pitch = top, 36 * growth
            for group, keys in _GROUPS.items():
                canvas.text(words(f"keys.{group}"), (view.x, y + pitch / 2), 20, bold=True)
                y += pitch + 2
                for key in keys:
                    cap, _, meaning = words(f"keys.{group}.{key}").partition(": ")
                    cap = cap.replace("Ctrl", COMMAND_KEY)
                    box = Box(view.x, y + 2, canvas.measure(cap, 16, True) + 20, pitch - 5)
                    canvas.panel(box, palette.CARD, 7, palette.FIELD_EDGE)
                    canvas.text(cap, (box.cx, box.cy - 1), 16, bold=True, align="centre")
                    x = view.x + 214 * growth
                    canvas.text(meaning, (x, box.cy - 1), 18, width=view.right - x)
                    y += pitch
                y += 5
            return y - top

        scrolling(ui, "keys", view, draw_rows, reading=True)


def show_keys(app: App) -> None:
    """Or put the list away, if it is open."""
    if isinstance(app.scene, KeysDialog):
        app.back()
    else:
        app.open(KeysDialog(app))
