"""Words on the felt. With larger text each grows as far as the things around it allow."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Surface

from compendium.drawing import palette, suits
from compendium.drawing.canvas import ALIGN
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.tokens import token
from compendium.layout import Box, Label
from compendium.ui.parts.brush import Brush, Renderer
from compendium.ui.widgets.buttons import draw_icon

_CLEARANCE = 3


def _bubble_tail(width: int, fill: str) -> Surface:
    return svg(width, (26, 18), f'<path d="M0 0H26L7 18Z" fill="{fill}"/>')


def _draw_sign(brush: Brush, sign: str, centre: tuple[float, float], size: float, colour: str) -> None:
    """A suit, by its letter, or an icon."""
    if sign in suits.PATHS:
        brush.canvas.disc(centre, size / 2, palette.WHITE, palette.HAIRLINE, 1.3)
        brush.canvas.put(art(suits.suit, sign), centre, size * 0.62)
    else:
        draw_icon(brush.canvas, sign, centre, size * 0.85, colour)


class _Setting:
    """Where a label's sign, marker and words go."""

    def __init__(self, brush: Brush, label: Label) -> None:
        canvas, self.boxed = brush.canvas, label.style in ("plaque", "bubble")
        self.text = brush.words.say(label.text)
        self.detail = "" if label.detail is None else brush.words.say(label.detail)
        two_lines = bool(self.detail)
        self.second_line = label.detail_size * 1.375 if two_lines else 0
        height = label.size * 1.3 + 12 + self.second_line
        self.sign = (height - 14 if two_lines else height - 10) if label.sign else 0
        self.marker = label.size + 3 if label.seat is not None else 0
        self.lead = self.sign + (8 if self.sign else 0) + self.marker + (6 if self.marker else 0)
        self.left: float = (8 if self.sign else 13 + (8 if two_lines else 0)) if self.boxed else 0
        right: float = 14 + (8 if two_lines else 0) if self.boxed else 0
        words = 1 + max(
            canvas.measure(self.text, label.size, True), canvas.measure(self.detail, label.detail_size)
        )
        self.gap = 6
        if self.boxed and not self.sign and self.left + self.lead + words + right > label.width:
            # The margins and the marker give way before the words do.
            self.marker, self.gap = 0.75 * self.marker, 3
            self.lead = self.marker + self.gap if self.marker else 0
            self.left, right = 0.5 * self.left, 0.5 * right
        width = min(label.width, self.left + self.lead + words + right)
        self.box = Box(label.at[0] - width * ALIGN[label.align], label.at[1] - height / 2, width, height)
        self.column = Box(
            self.box.x + self.left + self.lead, self.box.y, width - self.left - self.lead - right, height
        )
        self.ink = self.box if self.boxed else self.box.inset(0, 8)


def enlarged(brush: Brush, labels: Sequence[Label], others: Sequence[Box]) -> list[Label]:
    """Each as large as it can be without touching another, or anything that it did not lie on before."""
    grown, boxes = list(labels), [_Setting(brush, label).ink for label in labels]
    for tenths in range(11, round(10 * brush.growth) + 1):
        for index, label in enumerate(labels):
            size = label.size + min(label.size, 20) * (tenths / 10 - 1)
            detail = label.detail_size * (1 + 0.7 * (tenths / 10 - 1))
            larger = replace(label, size=size, detail_size=detail, width=label.width * tenths / 10)
            was, box = boxes[index], _Setting(brush, larger).ink
            room = box.inset(-_CLEARANCE, 0)
            free = all(was.overlaps(other) or not room.overlaps(other) for other in others) and not any(
                room.overlaps(other) for other in boxes if other is not was
            )
            if free and brush.felt.holds((room.x, room.y)) and brush.felt.holds((room.right, room.bottom)):
                grown[index], boxes[index] = larger, box
    return grown


class LabelRenderer(Renderer[Label]):
    def under(self, brush: Brush, part: Label, before: Label, progress: float) -> None:
        canvas, setting = brush.canvas, _Setting(brush, part)
        box, column, on_felt = setting.box, setting.column, part.style == "felt"
        if setting.boxed:
            _plaque(brush, part, box)
        colour = (palette.GOLD if part.lit else palette.CREAM) if on_felt else palette.INK
        if part.sign:
            _draw_sign(
                brush, part.sign, (box.x + setting.left + setting.sign / 2, box.cy), setting.sign, colour
            )
        if part.seat is not None:
            middle = column.x - setting.gap - setting.marker / 2
            canvas.put(art(token, part.seat), (middle, box.cy), setting.marker)
        align = "left" if setting.lead else "centre" if setting.boxed else part.align
        x, y = column.x + column.w * ALIGN[align], box.cy - 1 - setting.second_line / 2
        canvas.text(setting.text, (x, y), part.size, colour, True, align, column.w)
        if setting.detail:
            soft = palette.CREAM if on_felt else palette.SOFT_INK
            lower = box.bottom - 7 - setting.second_line / 2
            canvas.text(setting.detail, (x, lower), part.detail_size, soft, False, align, column.w)


def _plaque(brush: Brush, label: Label, box: Box) -> None:
    bubble = label.style == "bubble"
    fill = palette.PALE_GOLD if label.lit else palette.CARD if bubble else palette.PAPER
    edge = palette.GOLD if label.lit and not bubble else None
    brush.canvas.panel(box, fill, 14 if bubble else min(box.h / 2, 31), edge, 3, Shadow.RESTING)
    if bubble:
        brush.canvas.put(art(_bubble_tail, fill), (box.cx, box.bottom + 6), 20)
