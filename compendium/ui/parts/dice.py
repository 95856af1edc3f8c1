"""Dice, and their tumble."""

from math import ceil, pi, sin
from random import Random

import pygame

from compendium.drawing import palette
from compendium.drawing.dice import dice_tray, die
from compendium.drawing.kit import Shadow, art
from compendium.layout import Box, Dice, Point
from compendium.ui.parts.brush import Brush, Renderer, between, eased
from compendium.ui.parts.pointers import area_spot, bulb
from compendium.ui.widgets.buttons import draw_icon, focus_ring

# The share of a tumble after which a die only rocks.
_SETTLED = 5 / 6
# The picture of a die leaves room for its side.
_PICTURE = 1.11


def _resting(part: Dice) -> list[tuple[Point, float]]:
    """The centre and angle of each die: where it fell, or in line above the others if it is kept."""
    count, size = len(part.faces), part.size
    floor = part.box.inset(part.box.h * 0.1) if part.tray else part.box
    if part.caption is not None:
        floor = Box(floor.x, floor.y, floor.w, floor.h - 50)
    across = count if count * size * 1.1 <= floor.w or floor.h < 2.2 * size else ceil(count / 2)
    down = ceil(count / max(1, across))
    rng, places = Random(f"{part.name}/{part.throw}/{count}"), []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        x = floor.cx + (column - (in_row - 1) / 2) * min(size * 1.24, floor.w / across)
        y = floor.cy + (row - (down - 1) / 2) * min(size * 1.26, floor.h / down)
        slack = max(0, min(size * 0.26, (floor.h - down * size * 1.25) / 2)) if part.tray else 0
        wobble, angle = slack * rng.uniform(0.3, 1) * (1 if column % 2 else -1), rng.uniform(-17, 17)
        if index in part.kept:
            places.append(((x, y - slack), 0.0))
        else:
            places.append(((x, y + wobble), round(angle if part.tray else angle / 2)))
    return places


class DiceRenderer(Renderer[Dice]):
    def key(self, part: Dice) -> str:
        return part.name

    def duration(self, part: Dice, before: Dice) -> float:
        if tumbles(part, before):
            return part.tumble
        return 140 if list(part.kept) != list(before.kept) else 0

    def under(self, brush: Brush, part: Dice, before: Dice, progress: float) -> None:
        canvas, box = brush.canvas, part.box
        if part.tray:
            canvas.put(art(dice_tray, box.w / box.h), box.centre, box.w, shadow=Shadow.RAISED)
        if part.spot and (part.tray or len(part.faces) > 1):
            area_spot(brush, part.spot, box, 40, framed=False)
        tumbling = progress < 1 and tumbles(part, before)
        earlier = _resting(before) if len(before.faces) == len(part.faces) else _resting(part)
        for index, (centre, angle) in enumerate(_resting(part)):
            if tumbling and index not in part.kept:
                _tumble(brush, part, index, centre, angle, progress)
            else:
                _lie(brush, part, index, between(earlier[index][0], centre, eased(progress)), angle)
        if part.caption is not None and not tumbling:
            _caption(brush, part)


def tumbles(part: Dice, before: Dice) -> bool:
    return part.throw > before.throw and any(part.faces)


def _lie(brush: Brush, part: Dice, index: int, centre: Point, angle: float) -> None:
    canvas, name, marks = brush.canvas, f"die {index}", brush.marks
    box = Box.around(centre, part.size, part.size)
    alone = part.spot is not None and not part.tray and len(part.faces) == 1
    name = part.spot if part.spot and alone else name
    touch = brush.spot(name, box) if part.live or alone else None
    held = part.live and name in marks.picked
    if held or (touch and touch.hovered):
        canvas.panel(box.inset(-7), palette.GOLD, part.size * 0.27, opacity=1 if held else 0.45)
    face = part.faces[index]
    opacity = 0.4 if index in part.spent else 1
    canvas.put(art(die, face), centre, part.size * _PICTURE, 0 if held else angle, Shadow.RESTING, opacity)
    if not face:
        canvas.text(
            "?", (centre[0], centre[1] - part.size * 0.04), part.size * 0.5, palette.HAIRLINE, True, "centre"
        )
    if touch and touch.focused:
        focus_ring(canvas, box.inset(-4), part.size * 0.24)
    if held:
        canvas.disc((box.right, box.y), 12, palette.GREEN, palette.WHITE, 1.5)
        draw_icon(canvas, "tick", (box.right, box.y), 15, palette.WHITE)
    if touch and name in marks.hinted:
        bulb(canvas, (box.x, box.y))


def _tumble(brush: Brush, part: Dice, index: int, centre: Point, angle: float, progress: float) -> None:
    rng, rolled = Random(f"{part.throw}/{index}"), min(1, progress / _SETTLED)
    start = part.box.at(rng.uniform(0.25, 0.75), 0.78) if part.tray else (centre[0], centre[1] + 14)
    left = 1 - eased(rolled)
    bounce = abs(sin(rolled * 3 * pi)) * (1 - rolled) ** 1.5
    x, y = between(centre, start, left)
    faces = [rng.randint(1, 6) for _ in range(8)]
    face = faces[int(8 * eased(rolled))] if rolled < 0.62 else part.faces[index]
    rock = 5 * sin(2 * pi * (progress - _SETTLED) / (1 - _SETTLED)) if rolled == 1 else 0
    image = brush.canvas.render(art(die, face), part.size * _PICTURE, 0, Shadow.RESTING)
    spin = angle + rock + left * rng.choice((-1, 1)) * rng.uniform(400, 620)
    brush.canvas.blit(
        pygame.transform.rotozoom(image, -spin, 1 + 0.3 * bounce), (x, y - part.size * 0.5 * bounce)
    )


def _caption(brush: Brush, part: Dice) -> None:
    assert part.caption is not None
    canvas, text = brush.canvas, brush.words.say(part.caption)
    disc = 46 if part.total is not None else 0
    width = min(canvas.measure(text, 24, True) + 42 + disc, part.box.w * 0.8)
    pill = Box.around(
        (
            part.box.cx,
            part.box.bottom - (part.box.h * 0.1 + 44 if part.tray else 0) - (0 if part.tray else 23),
        ),
        width,
        46,
    )
    canvas.panel(pill, palette.PAPER, 23, shadow=Shadow.CONTACT)
    canvas.text(text, (pill.x + 22, pill.cy - 1), 24, bold=True, width=width - 40 - disc)
    if part.total is not None:
        canvas.disc((pill.right - 30, pill.cy), 19, palette.GOLD, palette.INK, 1.5)
        canvas.text(
            brush.words.say(part.total), (pill.right - 30, pill.cy - 1), 24, palette.INK, True, "centre", 32
        )
