"""A line of text to type. It is drawn here, and handed to pygame_gui only while it is being edited."""

from functools import partial

from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import draw_icon, focus_ring
from compendium.ui.widgets.text_line import Field


def edit(ui: Controls, field: Field, select: bool = True) -> None:
    if ui.editor is None:
        from compendium.ui.widgets.editor import LineEditor

        ui.editor = LineEditor()
    ui.editor.open(field, select)
    ui.chosen = field.name


def text_field(ui: Controls, field: Field, box: Box, sign: str, pill: bool = False) -> None:
    """A `pill` has its icon at the left, as a search field does; any other at the right."""
    canvas, radius = ui.canvas, box.h / 2 if pill else 10
    editor = ui.editor if ui.editor and ui.editor.field == field.name else None
    touch = ui.add(
        field.name,
        box,
        lambda: None if editor else edit(ui, field),
        takes_text=True,
        label=field.text or field.placeholder,
    )
    canvas.panel(box, palette.CARD, radius, None if pill else palette.FIELD_EDGE)
    if pill:
        draw_icon(canvas, sign, (box.x + 30, box.cy), 26, palette.SOFT_INK)
        line = Box(box.x + 56, box.y + 6, box.w - (110 if field.text or editor else 74), box.h - 12)
    else:
        draw_icon(canvas, sign, (box.right - 18, box.cy), 18, palette.SOFT_INK)
        line = Box(box.x + 12, box.y + 5, box.w - 44, box.h - 10)
    if editor:
        editor.draw(canvas, line, 20)
        if editor.refusal:
            ui.on_top.append(partial(_draw_refusal, ui, box, ui.words.say(editor.refusal)))
    else:
        colour = palette.INK if field.text else palette.SOFT_INK
        bold = field.bold and bool(field.text)
        canvas.text(field.text or field.placeholder, (line.x, line.cy - 1), 20, colour, bold, width=line.w)
    if touch.focused or editor:
        focus_ring(canvas, box, radius)


def _draw_refusal(ui: Controls, field: Box, text: str) -> None:
    """A note above the field, where no keys on the screen can be; or below it at the window's top."""
    canvas = ui.canvas
    width, height = min(ui.box.w - 20, canvas.measure(text, 17) + 32), 40 * canvas.growth
    y = field.y - height - 8 if field.y > height + 8 else field.bottom + 8
    note = Box(max(10, min(field.x, ui.box.right - width - 10)), y, width, height)
    canvas.panel(note, palette.CARD, 10, palette.RED, 2, Shadow.RAISED)
    canvas.text(text, (note.x + 16, note.cy - 1), 17, width=width - 30)
