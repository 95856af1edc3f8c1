"""The turn strip: who acts and what to do, with the buttons for it at the right end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from compendium.drawing import palette
from compendium.drawing.dice import die
from compendium.drawing.figures import piece_art
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import token
from compendium.layout import Box, Piece
from compendium.ui.controls import Action, Controls
from compendium.ui.parts.pointers import bulb
from compendium.ui.widgets.buttons import Style, button, button_width, caption, draw_icon

_GAP, _HEIGHT, _SIZE = 8, 58, 20
_LEAST_TEXT = 400
_PIECE_ROOM = 36
_TONES = {"warning": palette.RED, "hint": palette.LAST_ARROW, None: palette.SOFT_INK}
_USUAL_ROOM = 420
"""What the buttons have in the narrowest strip. A table keeps a place on the felt for more."""
_UPRIGHT_WIDTH, _LEAST_UPRIGHT_TEXT = 450, 170


@dataclass(frozen=True)
class Button:
    name: str
    label: str
    action: Action | None
    sign: str | None = None
    style: Style = "paper"
    hinted: bool = False
    default: bool = False
    on_felt: bool = False
    face: int = 0
    """It shows this face of a die instead of words."""
    piece: Piece | None = None
    """It stands before the words."""
    group: int = 0
    """Buttons of different groups never share a row on the felt."""
    deliberate: bool = False
    """Though it is gold, no key presses it until the ring has been put on it."""


@dataclass(frozen=True)
class Saying:
    seat: int | None
    sentence: str
    detail: str = ""
    tone: str | None = None
    """`warning` or `hint`: the icon before the second line."""


def _widths(ui: Controls, buttons: Sequence[Button]) -> list[float]:
    return [
        button_width(ui.canvas, each.label, each.sign, _SIZE) + (_PIECE_ROOM if each.piece else 0)
        for each in buttons
    ]


def _span(ui: Controls, buttons: Sequence[Button]) -> float:
    return sum(_widths(ui, buttons)) + _GAP * len(buttons)


def _draw_row(ui: Controls, buttons: Sequence[Button], x: float, y: float, stretch: float = 1) -> None:
    for each, natural in zip(buttons, _widths(ui, buttons), strict=True):
        width = round(natural * stretch)
        box = Box(x, y, width, _HEIGHT)
        label = "" if each.piece else each.label
        button(ui, each.name, box, label, each.action, each.style, each.sign, _SIZE, each.default)
        if each.piece:
            ui.canvas.put(piece_art(each.piece.look, each.piece.seat), (x + 29, box.cy - 2), 50)
            beside = Box(x + _PIECE_ROOM, y, width - _PIECE_ROOM, _HEIGHT)
            caption(ui.canvas, beside, each.label, None, _SIZE, palette.INK)
        if each.face:
            ui.canvas.put(art(die, each.face), (box.cx, box.cy - 1), 50)
        if each.deliberate:
            ui.gold = None
        elif each.style == "gold" and each.action:
            ui.on_space = each.name
        if each.hinted:
            bulb(ui.canvas, (box.x + 6, box.y))
        x += width + _GAP


def draw_strip(
    ui: Controls,
    strip: Box,
    saying: Saying,
    moves: Sequence[Button] = (),
    extras: Sequence[Button] = (),
    overflow: Box | None = None,
) -> None:
    """Moves that do not fit go to `overflow`, on the felt; extras that do not fit lose their words."""
    canvas, room = ui.canvas, strip.w - 84 - _LEAST_TEXT
    canvas.panel(strip, palette.PAPER, 16, shadow=Shadow.RESTING)
    if strip.w < _UPRIGHT_WIDTH:
        _draw_upright(ui, strip, saying, moves, extras, overflow)
        return
    # A table leaves room for its buttons as they are, so their words grow only as far as that allows.
    for growth in (1.5, 1.25, 1):
        ui.canvas = canvas.growing(growth)
        if _span(ui, [*extras, *moves]) <= room - 100 * (growth - 1):
            break
    bare = [replace(each, label="") for each in extras]
    staying = [each for each in moves if not each.on_felt]
    if overflow and _span(ui, [*bare, *staying]) > room:
        staying = []
    on_felt, moves = [each for each in moves if each not in staying], staying
    buttons = [*(extras if _span(ui, [*extras, *moves]) <= room + 50 else bare), *moves]
    end = strip.right - 6 - _span(ui, buttons)
    _draw_row(ui, buttons, end, strip.cy - _HEIGHT / 2)
    if overflow and on_felt:
        _draw_overflow(ui, on_felt, overflow)
    ui.canvas = canvas
    _draw_saying(ui, Box(strip.x, strip.y, end - 12 - strip.x, strip.h), saying)


def _draw_upright(
    ui: Controls,
    strip: Box,
    saying: Saying,
    moves: Sequence[Button],
    extras: Sequence[Button],
    overflow: Box | None,
) -> None:
    """Beside a large table the words wrap, and the buttons are stacked under them."""
    canvas, inner = ui.canvas, strip.inset(10)
    ui.canvas = canvas.growing(1)
    staying = [each for each in moves if not each.on_felt]
    if overflow and _span(ui, staying) > _USUAL_ROOM:
        staying = []
    if overflow and (on_felt := [each for each in moves if each not in staying]):
        # Their words grow as far as that takes no more rows, and leaves the ends of the place free.
        plain = len(_tray_rows(ui, on_felt, overflow.w))
        for most in (1.8, 1.5, 1.25, 1):
            ui.canvas = canvas.growing(most)
            if len(_tray_rows(ui, on_felt, 0.85 * overflow.w)) <= plain:
                break
        _draw_overflow(ui, on_felt, overflow)
    bare = [replace(each, label="") for each in extras]
    ui.canvas = canvas.growing(1)
    spare = (inner.h - _LEAST_UPRIGHT_TEXT * canvas.growth**0.5) // (_HEIGHT + _GAP)
    most_rows = max(spare, len(_flowed(ui, [*bare, *staying], inner.w)))
    for shown, growth in ((extras, 2), (extras, 1.5), (extras, 1.25), (bare, 1.6), (bare, 1.25), (bare, 1)):
        ui.canvas = canvas.growing(growth)
        rows = _flowed(ui, [*shown, *staying], inner.w)
        if len(rows) <= most_rows:
            break
    top = inner.bottom + _GAP - len(rows) * (_HEIGHT + _GAP)
    for index, row in enumerate(rows):
        stretch = (inner.w - _GAP * (len(row) - 1)) / sum(_widths(ui, row))
        _draw_row(ui, row, inner.x, top + index * (_HEIGHT + _GAP), stretch)
    ui.canvas = canvas
    _draw_upright_saying(ui, Box(inner.x + 4, inner.y + 8, inner.w - 8, top - inner.y - 16), saying)


def _flowed(ui: Controls, buttons: Sequence[Button], width: float) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for each in buttons:
        if rows and _span(ui, [*rows[-1], each]) - _GAP <= width:
            rows[-1].append(each)
        else:
            rows.append([each])
    return rows


def _draw_upright_saying(ui: Controls, box: Box, saying: Saying) -> None:
    canvas, colour = ui.canvas, _TONES[saying.tone]
    if saying.seat is not None:
        canvas.put(art(token, saying.seat), (box.x + 18, box.y - 15), 34, shadow=Shadow.CONTACT)
    if saying.tone:
        canvas.disc((box.right - 18, box.y - 15), 17, palette.PAPER, colour, 2)
        draw_icon(canvas, saying.tone, (box.right - 18, box.y - 15), 22, colour)
    # A refusal or a hint is what must be read, so it gets more of the room.
    share = 0.35 if saying.tone else 0.6 if saying.detail else 1
    taken = canvas.paragraph(saying.sentence, box._replace(h=box.h * share), 22, bold=True) + 4
    rest = Box(box.x, box.y + taken, box.w, box.h - taken)
    canvas.paragraph(saying.detail, rest, 17, colour, bool(saying.tone))


def _draw_saying(ui: Controls, box: Box, saying: Saying) -> None:
    canvas = ui.canvas.growing(box.h / 64)
    x, growth = box.x + 24, canvas.growth
    if saying.seat is not None:
        canvas.put(art(token, saying.seat), (box.x + 44, box.cy), 50, shadow=Shadow.CONTACT)
        x = box.x + 84
    inset = 26 if saying.tone else 0
    width, bold = box.right - x, bool(saying.tone)
    two_lines = canvas.measure(saying.detail, 15.5, bold) > width - inset
    y = box.y + box.h * (0.235 if two_lines else 0.333 if saying.detail else 0.5)
    canvas.text(saying.sentence, (x, y), 24, bold=True, width=width)
    colour = _TONES[saying.tone]
    lower = Box(x + inset, box.y + box.h * 0.44, width - inset, box.h * 0.53)
    if saying.tone:
        draw_icon(canvas, saying.tone, (x + 10, lower.cy), 20 * growth**0.5, colour)
    if two_lines:
        canvas.beside(saying.detail, lower, 15, colour, bold)
    else:
        canvas.text(saying.detail, (lower.x, lower.cy), 17, colour, bold, width=lower.w)


def _in_rows(ui: Controls, buttons: list[Button], width: float) -> list[list[Button]]:
    """As few even rows as will fit."""
    for per_row in dict.fromkeys(ceil(len(buttons) / count) for count in range(1, len(buttons) + 1)):
        rows = [buttons[start : start + per_row] for start in range(0, len(buttons), per_row)]
        if all(_span(ui, row) + 12 <= width for row in rows):
            break
    return rows


def _tray_rows(ui: Controls, buttons: Sequence[Button], width: float) -> list[list[Button]]:
    groups = (list(group) for _, group in groupby(buttons, lambda each: each.group))
    return [row for group in groups for row in _in_rows(ui, group, width)]


def _draw_overflow(ui: Controls, buttons: Sequence[Button], area: Box) -> None:
    rows = _tray_rows(ui, buttons, area.w)
    width, height = max(_span(ui, row) for row in rows) + 12, len(rows) * (_HEIGHT + _GAP) + 12
    # A tray that is too tall grows upwards, away from the hand, unless it would leave the table.
    tray = Box.around((area.cx, min(area.cy, max(area.bottom - height / 2, height / 2 + 30))), width, height)
    ui.canvas.panel(tray, palette.SUNK, 20, palette.FIELD_EDGE, shadow=Shadow.RAISED)
    for index, row in enumerate(rows):
        _draw_row(ui, row, area.cx - (_span(ui, row) - _GAP) / 2, tray.y + 10 + index * (_HEIGHT + _GAP))
