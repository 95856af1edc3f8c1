"""The page for making a backup, and for restoring one."""

from functools import partial
from pathlib import Path

from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.message import msg
from compendium.storage import moving
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.exporting import tell_unwritten
from compendium.ui.scenes.taking_in import take_file
from compendium.ui.widgets.buttons import Key, button, button_row, draw_icon
from compendium.ui.widgets.scrolling import scrolling_rows
from compendium.ui.widgets.surfaces import draw_remark

_MOST_NAMED = 4


def _back_up(app: App) -> None:
    try:
        path, left_out = moving.back_up(app.settings, app.household)
    except OSError as error:
        tell_unwritten(app, error)
        return
    key = "backup.partly" if left_out else "backup.done"
    named = left_out if len(left_out) <= _MOST_NAMED else [*left_out[:_MOST_NAMED], msg("backup.others")]
    app.open(Notice(app, msg(key), msg(f"{key}.more", file=str(path), names=named)))


class MovingTab:
    def __init__(self, app: App) -> None:
        self._app = app

    def refresh(self) -> None:
        self._backups = moving.backups_at_hand()

    def draw(self, ui: Controls, page: Box) -> None:
        app, (left, right) = self._app, page.columns(2, 16)
        below = _draw_paper(ui, left, "backup", "export")
        write = partial(_back_up, app)
        button(
            ui, "back-up", Box(below.x, below.y, below.w, 62), ui.words("backup"), write, "gold", "export", 22
        )
        below = _draw_paper(ui, right, "restore", "import")
        if not self._backups:
            draw_remark(ui, below, ui.words("restore.none"))
        scrolling_rows(ui, "backups", below, self._backups, 78, partial(self._draw_backup, ui))

    def _draw_backup(self, ui: Controls, row: Box, path: Path) -> None:
        card, canvas = row.inset(4), ui.canvas
        canvas.panel(card, palette.CARD, 12, shadow=Shadow.RESTING)
        key = Key(
            f"restore {self._backups.index(path)}", ui.words("restore"), partial(take_file, self._app, path)
        )
        room = button_row(ui, [key], card.right - 10, card.cy) - card.x - 24
        canvas.text(path.stem, (card.x + 14, card.cy - 14), 18, bold=True, width=room)
        canvas.text(path.parent.name, (card.x + 14, card.cy + 15), 16, palette.SOFT_INK, width=room)


def _draw_paper(ui: Controls, paper: Box, key: str, sign: str) -> Box:
    """Return the room under its words."""
    canvas, inner = ui.canvas, paper.inset(28, 22)
    canvas.panel(paper, palette.PAPER, 16)
    draw_icon(canvas, sign, (inner.x + 17, inner.y + 22), 34)
    canvas.text(ui.words(key), (inner.x + 48, inner.y + 21), 28, bold=True, width=inner.w - 48)
    top = (
        inner.y
        + 80
        + canvas.paragraph(ui.words(f"{key}.about"), Box(inner.x, inner.y + 58, inner.w, 380), 19)
    )
    return Box(inner.x, top, inner.w, inner.bottom - top)
