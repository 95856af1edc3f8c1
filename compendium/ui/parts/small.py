"""Seat markers, heaps of tokens and figures."""

from math import ceil

from compendium.drawing import palette
from compendium.drawing.figures import Pose, painter_of
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import TALLEST_STACK, chip_stack, token
from compendium.layout import Box, Chips, Figure, Token
from compendium.ui.parts.brush import Brush, Renderer, between, eased
from compendium.ui.parts.pointers import area_spot

_MOST_STACKS = 6


class TokenRenderer(Renderer[Token]):
    def under(self, brush: Brush, part: Token, before: Token, progress: float) -> None:
        brush.canvas.put(art(token, part.seat), part.at, part.size, shadow=Shadow.CONTACT)


class ChipsRenderer(Renderer[Chips]):
    def key(self, part: Chips) -> str:
        return part.name

    def duration(self, part: Chips, before: Chips) -> float:
        return 300 if part.count != before.count else 0

    def under(self, brush: Brush, part: Chips, before: Chips, progress: float) -> None:
        # Tokens leave at once, and arrive at the end of their flight.
        count = min(part.count, before.count) if progress < 1 else part.count
        stacks, size, (x, y) = min(_MOST_STACKS, ceil(count / TALLEST_STACK)), part.size, part.at
        back = stacks // 2 if stacks > 2 else 0
        for index in range(stacks):
            column, across = (index, back) if index < back else (index - back, stacks - back)
            foot = (x + (column - (across - 1) / 2) * size * 0.96, y - (size * 0.36 if index < back else 0))
            picture = art(chip_stack, min(TALLEST_STACK, count - index * TALLEST_STACK), part.seat)
            brush.canvas.put(picture, (foot[0], foot[1] - size * 0.75), size, shadow=Shadow.CONTACT)
        if part.counted and count:
            brush.canvas.text(str(count), (x, y + 12), 18, palette.CREAM, True, "centre")


class FigureRenderer(Renderer[Figure]):
    def key(self, part: Figure) -> tuple[object, str | Box]:
        return type(part.state), part.key or part.box

    def duration(self, part: Figure, before: Figure) -> float:
        return part.duration if (part.state, part.box) != (before.state, before.box) else 0

    def under(self, brush: Brush, part: Figure, before: Figure, progress: float) -> None:
        box = Box.around(between(before.box.centre, part.box.centre, eased(progress)), part.box.w, part.box.h)
        pose = Pose(part.state, before.state, progress, brush.words.say)
        painter_of(type(part.state))(brush.canvas, box, pose)
        if part.spot:
            area_spot(brush, part.spot, part.box, 16)
