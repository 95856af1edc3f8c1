"""Controls that choose among a few values."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.ui.controls import Action, Controls
from compendium.ui.widgets.buttons import caption, caption_width, draw_icon, focus_ring

Choose = Callable[[Any], object]
_SIZE = 17


class Choice(NamedTuple):
    value: Any
    label: str
    sign: str | None = None


def segments(
    ui: Controls, name: str, box: Box, choices: Sequence[Choice], current: Any, choose: Choose
) -> None:
    # Large text grows only as far as leaves the choices clear of each other.
    plain = sum(caption_width(ui.canvas.growing(1), choice.label, choice.sign, _SIZE) for choice in choices)
    canvas = ui.canvas.growing((box.w - 16 * len(choices)) / plain)
    canvas.panel(box, palette.SAND, 12, palette.HAIRLINE)
    widths = [caption_width(canvas, choice.label, choice.sign, _SIZE) for choice in choices]
    spare, x = (box.w - 6 - sum(widths)) / len(choices), box.x + 3
    for index, (choice, width) in enumerate(zip(choices, widths, strict=True)):
        cell, chosen = Box(x, box.y + 3, width + spare, box.h - 6), choice.value == current
        touch = ui.add(
            f"{name}:{choice.value}", cell.inset(0, -3), partial(choose, choice.value), label=choice.label
        )
        if chosen or touch.hovered:
            canvas.panel(cell, palette.CHOSEN if chosen else palette.CARD, 9)
        elif index and choices[index - 1].value != current:
            canvas.fill(Box(x, cell.y + 9, 1, cell.h - 18), palette.HAIRLINE)
        colour = palette.CREAM if chosen else palette.INK
        caption(canvas, cell.inset(3, 0), choice.label, choice.sign, _SIZE, colour, chosen)
        if touch.focused:
            ui.on_top.append(partial(focus_ring, canvas, cell, 9))
        x = cell.right


def switch(ui: Controls, name: str, row: Box, label: str, on: bool, flip: Action) -> None:
    """A row with a label, and at its right end a word and a knob."""
    canvas, track = ui.canvas, Box(row.right - 60, row.cy - 17, 60, 34)
    word = ui.words("on" if on else "off")
    touch = ui.add(name, row, flip, label=f"{label}: {word}")
    taken = canvas.growing(1.2).text(word, (track.x - 9, row.cy), 15, palette.SOFT_INK, align="right")
    canvas.beside(label, Box(row.x, row.y, row.w - 80 - taken, row.h), _SIZE)
    canvas.panel(track, palette.GREEN if on else palette.SAND, 17, None if on else palette.FIELD_EDGE, 1.5)
    knob = (track.right - 17 if on else track.x + 17, row.cy)
    canvas.disc(knob, 13, palette.CARD, None if on else palette.FIELD_EDGE, 1.5)
    if on:
        draw_icon(canvas, "tick", (track.x + 17, row.cy), 17, palette.CARD)
    if touch.focused:
        focus_ring(canvas, track, 17)


def dropdown(
    ui: Controls, name: str, box: Box, choices: Sequence[Choice], current: Any, choose: Choose
) -> None:
    """The current choice may be one that is not offered again: give it an empty value."""

    def unfold() -> None:
        ui.popup, ui.chosen = name, f"{name}:{current}"

    shown = next(choice for choice in choices if choice.value == current)
    canvas, touch = ui.canvas, ui.add(name, box, unfold, label=shown.label)
    canvas.panel(box, palette.WHITE if touch.hovered else palette.CARD, 12, palette.FIELD_EDGE)
    _entry(ui, Box(box.x, box.y, box.w - 22, box.h), shown, palette.INK)
    draw_icon(canvas, "down", (box.right - 20, box.cy), 18)
    if touch.focused:
        focus_ring(canvas, box)
    if ui.popup == name:
        offered = [choice for choice in choices if choice.value != ""]
        ui.on_top.append(partial(_unfolded, ui, name, box, offered, current, choose))


def _entry(ui: Controls, box: Box, choice: Choice, colour: str) -> None:
    x = box.x + 13
    if choice.sign:
        draw_icon(ui.canvas, choice.sign, (x + 10, box.cy), 21, colour)
        x += 29
    canvas = ui.canvas.growing(box.h / 23)
    canvas.text(choice.label, (x, box.cy - 1), _SIZE, colour, width=box.right - 10 - x)


def _unfolded(
    ui: Controls, name: str, anchor: Box, choices: Sequence[Choice], current: Any, choose: Choose
) -> None:
    def fold(choice: Choice | None = None) -> None:
        ui.popup, ui.chosen = None, name
        if choice:
            choose(choice.value)

    ui.cover()
    ui.add("outside", ui.box, fold, focusable=False)
    widest = max(caption_width(ui.canvas, choice.label, choice.sign, _SIZE, False) for choice in choices)
    w, h = max(anchor.w, widest + 44), (32 + 12 * ui.canvas.growth) * len(choices) + 12
    below = anchor.bottom + 4 + h < ui.box.bottom - 8
    box = Box(max(8, anchor.right - w), anchor.bottom + 4 if below else max(8, anchor.y - 4 - h), w, h)
    ui.canvas.panel(box, palette.CARD, 12, palette.FIELD_EDGE, shadow=Shadow.RAISED)
    for choice, row in zip(choices, box.inset(6).rows(len(choices)), strict=True):
        touch = ui.add(f"{name}:{choice.value}", row, partial(fold, choice), default=True, label=choice.label)
        chosen = choice.value == current
        if chosen or touch.hovered:
            ui.canvas.panel(row, palette.CHOSEN if chosen else palette.SAND, 8)
        _entry(ui, row, choice, palette.CREAM if chosen else palette.INK)
        if touch.focused:
            focus_ring(ui.canvas, row.inset(3), 6)
