"""Buttons, and the focus ring."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.icons import icon
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import mix
from compendium.geometry import Box, Point
from compendium.ui.controls import Action, Controls, Touch

Style = Literal["gold", "maple", "paper"]
# The top and bottom of the face, and the side.
_COLOURS = {
    "gold": ("#FAD468", "#F2B935", "#B9831A"),
    "maple": ("#EFD7AB", "#E2C18C", "#9C7743"),
    "paper": ("#FFFEFA", "#F6EEDB", "#B49F7C"),
}
_NAMED_ICONS = ("close", "sliders", "plus", "minus", "play", "back", "forward", "turn", "sound")


def _key(width: int, w: float, h: float, style: Style, lit: bool, depth: float) -> Surface:
    top, bottom, side = _COLOURS[style]
    if lit:
        top, bottom = mix(top, palette.WHITE, 0.35), mix(bottom, palette.WHITE, 0.3)
    rest = 4 - depth
    return svg(
        width,
        (w, h),
        f'<linearGradient id="f" x1="0" y1="0" x2="0" y2="{h}" gradientUnits="userSpaceOnUse">'
        f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>'
        f'<rect y="{rest}" width="{w}" height="{h - rest}" rx="12" fill="{side}"/>'
        f'<rect x="1" y="{rest + 1}" width="{w - 2}" height="{h - 5}" rx="11" fill="url(#f)"/>'
        f'<path d="M11 {rest + 1.8}H{w - 11}" stroke="#FFFFFF" stroke-opacity="0.55" stroke-width="1.2"/>',
    )


def focus_ring(canvas: Canvas, box: Box, radius: float = 12) -> None:
    canvas.panel(box.inset(-6), None, radius + 6, palette.INK, 7)
    canvas.panel(box.inset(-4.5), None, radius + 4.5, palette.GOLD, 4)


def draw_icon(canvas: Canvas, name: str, centre: Point, size: float = 24, colour: str = palette.INK) -> None:
    canvas.put(art(icon, name, colour), centre, size)


def caption_width(canvas: Canvas, label: str, sign: str | None, size: float, bold: bool = True) -> float:
    return canvas.measure(label, size, bold) + (size * 1.2 + (9 if label else 0) if sign else 0)


def caption(
    canvas: Canvas, box: Box, label: str, sign: str | None, size: float, colour: str, bold: bool = True
) -> None:
    """An icon and a label, centred together. Large text drops the icon if it cannot grow beside it."""
    canvas = canvas.growing(box.h * 0.72 / size)
    if label and canvas.growth > 1 and caption_width(canvas.growing(1.25), label, sign, size, bold) > box.w:
        sign = None
    width = min(box.w, caption_width(canvas, label, sign, size, bold))
    x = box.cx - width / 2
    if sign:
        draw_icon(canvas, sign, (x + size * 0.6, box.cy), size * 1.2, colour)
        x += size * 1.2 + 9
    if label:
        canvas.text(label, (x, box.cy - 1), size, colour, bold, width=box.right - x + 1)


def button_width(canvas: Canvas, label: str, sign: str | None = None, size: float = 20) -> float:
    return round(max(56, caption_width(canvas, label, sign, size) + (40 if label else 0)))


def _icon_name(ui: Controls, sign: str | None) -> str:
    key = f"spoken.icon.{sign}"
    return ui.words(key) if sign in _NAMED_ICONS else ""


def _blank_button(ui: Controls, box: Box, style: Style, touch: Touch) -> Box:
    depth = 1 if touch.pressed else 4
    ui.canvas.put(art(_key, box.w, box.h, style, touch.hovered, depth), box.centre, box.w, 0, Shadow.CONTACT)
    if touch.focused:
        focus_ring(ui.canvas, box)
    return Box(box.x + 6, box.y + 4 - depth, box.w - 12, box.h - 3)


def button(
    ui: Controls,
    name: str,
    box: Box,
    label: str,
    action: Action | None,
    style: Style = "maple",
    sign: str | None = None,
    size: float = 20,
    default: bool = False,
    spoken: str = "",
) -> None:
    """Without an action it is drawn flat and cannot be used. A gold button is the keyboard's default."""
    if action is None:
        ui.canvas.panel(box, palette.SAND, 12, palette.HAIRLINE)
        caption(ui.canvas, box.inset(6, 0), label, sign, size, palette.FIELD_EDGE)
        return
    touch = ui.add(name, box, action, default=default, label=label or spoken or _icon_name(ui, sign))
    if style == "gold" and ui.gold is None:
        ui.gold = ui.default = name
    caption(ui.canvas, _blank_button(ui, box, style, touch), label, sign, size, palette.INK)


class Key(NamedTuple):
    name: str
    label: str
    action: Action | None
    sign: str | None = None


def button_row(ui: Controls, keys: Sequence[Key], right: float, y: float) -> float:
    """Small paper buttons that end at `right`; return where they begin."""
    widths = [button_width(ui.canvas, key.label, key.sign, 18) if key.label else 50 for key in keys]
    x = left = right - sum(widths) - 8 * (len(keys) - 1)
    for key, width in zip(keys, widths, strict=True):
        button(ui, key.name, Box(x, y - 25, width, 50), key.label, key.action, "paper", key.sign, 18)
        x += width + 8
    return left


def tool(ui: Controls, name: str, box: Box, label: str, sign: str, action: Action | None) -> None:
    """An icon over a word. An unavailable tool keeps its place, sunk into the wood."""
    if action is None:
        ui.canvas.panel(box, palette.SUNK, 12, mix(palette.SUNK, palette.DISABLED, 0.3))
        face, colour = box.inset(6, 0), palette.DISABLED
    else:
        face, colour = _blank_button(ui, box, "maple", ui.add(name, box, action, label=label)), palette.INK
    draw_icon(ui.canvas, sign, (face.cx, face.y + 29), 30, colour)
    ui.canvas.text(label, (face.cx, face.y + 61), 15, colour, True, "centre", box.w - 6)


def link(ui: Controls, name: str, at: Point, label: str, action: Action, colour: str, right: bool) -> None:
    """A word with a chevron, beginning or (`right`) ending at a point."""
    canvas = ui.canvas.growing(1.5)
    width = canvas.measure(label, 16) + 22
    box = Box(at[0] - (width if right else 0), at[1] - 16, width, 32)
    touch = ui.add(name, box.inset(-6), action, label=label)
    canvas.text(label, (box.x, box.cy), 16, colour)
    draw_icon(ui.canvas, "forward", (box.right - 8 + (3 if touch.hovered else 0), box.cy + 1), 17, colour)
    if touch.focused:
        focus_ring(ui.canvas, box, 6)
