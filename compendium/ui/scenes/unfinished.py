"""The latest matches to continue, in a strip above the catalogue."""

from contextlib import suppress
from functools import partial

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.kit import Shadow, art
from compendium.drawing.materials import felt, height_of
from compendium.geometry import Box
from compendium.storage import saves
from compendium.ui import pictures
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.opening import continue_match
from compendium.ui.scenes.saved import draw_saved
from compendium.ui.widgets.buttons import button, button_width, link


def _felt(width: int, aspect: float, radius: float) -> Surface:
    size = width, height_of(width, aspect)
    return pictures.kept_as_it_is("strip", size, partial(felt, width, aspect, palette.FELTS["cards"], radius))


class UnfinishedStrip:
    def __init__(self, app: App) -> None:
        self._app = app
        self.refresh()

    def refresh(self) -> None:
        saves.retry_unsaved()
        folder = saves.shelf(saves.UNFINISHED)
        names = saves.latest_first(folder)
        described = [saves.describe(folder / name) for name in names[:5]]
        # A kill between its last move and its move to the other shelf leaves a finished match here.
        for saved in [saved for saved in described if saved.record and saved.record.result]:
            with suppress(OSError):
                saves.shelve(saved.path)
                described.remove(saved)
                names.remove(saved.path.name)
        self._count = len(names)
        self._latest = sorted(described, key=lambda saved: saved.record is None)

    def draw(self, ui: Controls, box: Box) -> float:
        """Return the height taken, which is none if there is nothing to continue."""
        if not self._latest:
            return 0
        app, words, growth = self._app, ui.words, ui.canvas.growth
        ui.canvas.put(art(_felt, box.w / box.h, 18 / box.w), box.centre, box.w)
        title = (box.x + 18, box.cy - 13 * growth)
        ui.canvas.text(words("unfinished"), title, 21, palette.CREAM, True, width=124 * growth)
        everything = words("unfinished.all", n=self._count)
        link(
            ui,
            "unfinished",
            (title[0], box.cy + 16 * growth),
            everything,
            self._show_all,
            palette.CREAM,
            False,
        )
        shares = (0.4, 0.3, 0.3) if growth == 1 else (0.57, 0.43) if growth <= 1.5 else (1,)
        x = box.x + 24 + 124 * growth
        spare = box.right - x - 2 - 12 * len(shares)
        for index, (saved, share) in enumerate(zip(self._latest, shares, strict=False)):
            card, leads = Box(x, box.y + 13, spare * share, 78), index == 0 and saved.record is not None
            label = words("continue") if leads else ""
            sign = "play" if saved.record else "forward"
            width = button_width(ui.canvas, label, sign, 19) if leads else 50
            ui.canvas.panel(card, palette.PAPER, 12, shadow=Shadow.RESTING)
            draw_saved(ui, app, card, saved, card.w - width - 18)
            place = Box(card.right - 12 - width, card.cy - (28 if leads else 25), width, 56 if leads else 50)
            action = partial(continue_match, app, saved.path)
            ui.add(f"card {index}", card, action, focusable=False)
            button(ui, f"continue {index}", place, label, action, "gold" if leads else "paper", sign, 19)
            x = card.right + 12
        return box.h + 16

    def _show_all(self) -> None:
        from compendium.ui.scenes.family import FamilyPage

        self._app.open(FamilyPage(self._app, "matches", saves.UNFINISHED))
