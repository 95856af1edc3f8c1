"""The digit that moves each die, for someone who plays by keys."""

from compendium.drawing import palette
from compendium.geometry import Box
from compendium.sitting.gestures import DIE
from compendium.ui.controls import Controls
from compendium.ui.targets import SPOT

_DIE = SPOT + DIE


def draw_digits_of_dice(ui: Controls) -> None:
    canvas = ui.canvas.growing(1)
    for target in ui.targets:
        if target.id.startswith(_DIE) and target.focusable:
            cap = Box.around((target.box.x + 2, target.box.bottom - 2), 22, 22)
            canvas.panel(cap, palette.CHOSEN, 6, palette.CREAM)
            digit = str(int(target.id.removeprefix(_DIE)) + 1)
            canvas.text(digit, (cap.cx, cap.cy - 1), 15, palette.CREAM, True, "centre")
