"""Labels, seat markers, heaps of tokens and figures."""

from math import ceil
from typing import Any

from pygame import Surface

from compendium.layout import Box, Chips, Figure, Label, Token
from compendium.message import Msg
from compendium.text.translate import Words
from compendium.ui.art import palette, suits
from compendium.ui.art.figures import Pose, painter
from compendium.ui.art.kit import Shadow, art, svg
from compendium.ui.art.tokens import TALLEST_STACK, chip_stack, token
from compendium.ui.parts.brush import Brush, Renderer, between, eased
from compendium.ui.parts.pointers import area_spot
from compendium.ui.widgets.buttons import draw_icon

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_MOST_STACKS = 6


def _bubble_tail(width: int, fill: str) -> Surface:
    return svg(width, (26, 18), f'<path d="M0 0H26L7 18Z" fill="{fill}"/>')


def draw_sign(brush: Brush, sign: str, centre: tuple[float, float], size: float, colour: str) -> None:
    """A suit, by its letter, or an icon."""
    if sign in suits.PATHS:
        brush.canvas.disc(centre, size / 2, palette.WHITE, palette.HAIRLINE, 1.3)
        brush.canvas.put(art(suits.suit, sign), centre, size * 0.62)
    else:
        draw_icon(brush.canvas, sign, centre, size * 0.85, colour)


class LabelRenderer(Renderer[Label]):
    def under(self, brush: Brush, part: Label, before: Label, progress: float) -> None:
        canvas, boxed = brush.canvas, part.style in ("plaque", "bubble")
        text = brush.words.say(part.text)
        detail = "" if part.detail is None else brush.words.say(part.detail)
        height = part.size * 1.3 + 12 + 22 * bool(detail)
        sign = (height - 14 if detail else height - 10) * bool(part.sign)
        marker = (part.size + 3) * (part.seat is not None)
        lead = sign + 8 * bool(sign) + marker + 6 * bool(marker)
        left, right = ((8 if sign else 13 + 8 * bool(detail)), 14 + 8 * bool(detail)) if boxed else (0, 0)
        words = max(canvas.measure(text, part.size, True), canvas.measure(detail, 16)) + 1
        width = min(part.width, left + lead + words + right)
        box = Box(part.at[0] - width * _SHARE[part.align], part.at[1] - height / 2, width, height)
        if boxed:
            _plaque(brush, part, box)

        on_felt = part.style == "felt"
        colour = (palette.GOLD if part.lit else palette.CREAM) if on_felt else palette.INK
        if part.sign:
            draw_sign(brush, part.sign, (box.x + left + sign / 2, box.cy), sign, colour)
        if part.seat is not None:
            canvas.put(art(token, part.seat), (box.x + left + lead - 6 - marker / 2, box.cy), marker)
        column = Box(box.x + left + lead, box.y, width - left - lead - right, height)
        align = "left" if lead else "centre" if boxed else part.align
        x = column.x + column.w * _SHARE[align]
        canvas.text(text, (x, box.cy - 1 - 11 * bool(detail)), part.size, colour, True, align, column.w)
        if detail:
            soft = palette.CREAM if on_felt else palette.SOFT_INK
            canvas.text(detail, (x, box.bottom - 18), 16, soft, False, align, column.w)


def _plaque(brush: Brush, label: Label, box: Box) -> None:
    bubble = label.style == "bubble"
    fill = palette.PALE_GOLD if label.lit else palette.CARD if bubble else palette.PAPER
    edge = palette.GOLD if label.lit and not bubble else None
    brush.canvas.panel(box, fill, 14 if bubble else min(box.h / 2, 31), edge, 3, Shadow.RESTING)
    if bubble:
        brush.canvas.put(art(_bubble_tail, fill), (box.cx, box.bottom + 6), 20)


class TokenRenderer(Renderer[Token]):
    def under(self, brush: Brush, part: Token, before: Token, progress: float) -> None:
        brush.canvas.put(art(token, part.seat), part.at, part.size, shadow=Shadow.CONTACT)


class ChipsRenderer(Renderer[Chips]):
    def key(self, part: Chips) -> str:
        return part.name

    def duration(self, part: Chips, before: Chips) -> float:
        return 300 * (part.count != before.count)

    def under(self, brush: Brush, part: Chips, before: Chips, progress: float) -> None:
        # Tokens leave at once, and arrive at the end of their flight.
        count = min(part.count, before.count) if progress < 1 else part.count
        stacks, size, (x, y) = min(_MOST_STACKS, ceil(count / TALLEST_STACK)), part.size, part.at
        back = stacks // 2 if stacks > 2 else 0
        for index in range(stacks):
            column, across = (index, back) if index < back else (index - back, stacks - back)
            foot = (x + (column - (across - 1) / 2) * size * 0.96, y - size * 0.36 * (index < back))
            picture = art(chip_stack, min(TALLEST_STACK, count - index * TALLEST_STACK), part.seat)
            brush.canvas.put(picture, (foot[0], foot[1] - size * 0.75), size, shadow=Shadow.CONTACT)
        if part.counted and count:
            brush.canvas.text(str(count), (x, y + 12), 18, palette.CREAM, True, "centre")


class FigureRenderer(Renderer[Figure]):
    def key(self, part: Figure) -> tuple[str, str | Box]:
        return part.name, part.key or part.box

    def duration(self, part: Figure, before: Figure) -> float:
        return part.duration * ((part.state, part.box) != (before.state, before.box))

    def under(self, brush: Brush, part: Figure, before: Figure, progress: float) -> None:
        now, earlier = ({k: _said(v, brush.words) for k, v in p.state.items()} for p in (part, before))
        box = Box.around(between(before.box.centre, part.box.centre, eased(progress)), part.box.w, part.box.h)
        painter(part.name)(brush.canvas, box, Pose(now, earlier, progress))
        if part.spot:
            area_spot(brush, part.spot, part.box, 16)


def _said(value: Any, words: Words) -> Any:
    if isinstance(value, Msg):
        return words.say(value)
    if type(value) in (list, tuple):
        return tuple(_said(item, words) for item in value)
    return value
