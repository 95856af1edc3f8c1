"""A keyboard on the screen, for a text field that was opened by touch."""

from functools import partial

import pygame

from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.ui.controls import Controls
from compendium.ui.targets import LETTER_KEY
from compendium.ui.widgets.buttons import button

_ROWS = ("1234567890-", "qwertyuiopáč", "asdfghjklďéě", "zxcvbnmíňóřš", "ťúůýž")
_KEY, _GAP = (68, 54), 6


def draw_letter_keys(ui: Controls) -> None:
    editor, (w, h) = ui.editor, _KEY
    field = ui.find(editor.field) if editor else None
    if editor is None or field is None:
        return
    width, height = 12 * (w + _GAP) + 14, len(_ROWS) * (h + _GAP) + 14
    top = 8 if field.box.bottom > ui.box.h - height - 8 else ui.box.h - height - 8
    tray = Box(ui.box.cx - width / 2, top, width, height)
    ui.add(f"{LETTER_KEY}tray", tray, lambda: None, focusable=False)
    ui.canvas.panel(tray, palette.SUNK, 18, palette.FIELD_EDGE, shadow=Shadow.HEAVY)

    def place(row: int, column: int, span: int = 1) -> Box:
        return Box(
            tray.x + 10 + column * (w + _GAP), tray.y + 10 + row * (h + _GAP), span * (w + _GAP) - _GAP, h
        )

    def send(kind: int, **fields: object) -> None:
        editor.handle(pygame.Event(kind, fields), 1)

    for row, letters in enumerate(_ROWS):
        for column, letter in enumerate(letters):
            shown = letter.upper() if editor.begins_a_word else letter
            action = partial(send, pygame.TEXTINPUT, text=shown)
            button(ui, LETTER_KEY + letter, place(row, column), shown, action, "paper", size=22)
    rub_out = partial(send, pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode="")
    button(ui, f"{LETTER_KEY}rub-out", place(0, 11), "", rub_out, sign="back")
    space = partial(send, pygame.TEXTINPUT, text=" ")
    button(ui, f"{LETTER_KEY}space", place(4, 5, 4), ui.words("key.space"), space, "paper")
    button(
        ui,
        f"{LETTER_KEY}done",
        place(4, 9, 3),
        ui.words("move.done"),
        partial(editor.close, True),
        sign="tick",
    )
