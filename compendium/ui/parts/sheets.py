"""Sheets: on the felt, and in the dialogs that show an account."""

from dataclasses import replace
from itertools import takewhile

from compendium.drawing import palette
from compendium.drawing.dice import die
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import token
from compendium.layout import CARD_ASPECT, DOMINO_ASPECT, Box, Cell, Paper, Point, Row, Sheet
from compendium.ui.parts.brush import Brush, Renderer
from compendium.ui.parts.piles import card_art
from compendium.ui.parts.pointers import bulb
from compendium.ui.widgets.buttons import focus_ring

ROW = 40
_COLOURS = {"plain": palette.INK, "bold": palette.INK, "soft": palette.SOFT_INK, "pen": palette.PEN}
_SHARE = {"l": 0.0, "c": 0.5, "r": 1.0}


class PaperRenderer(Renderer[Paper]):
    def under(self, brush: Brush, part: Paper, before: Paper, progress: float) -> None:
        brush.canvas.panel(part.box, palette.PAPER, 14, shadow=Shadow.RESTING)
        draw_sheet(brush, part.sheet, part.box.inset(10, 8))


def _heading(sheet: Sheet) -> float:
    return (38 if sheet.title is not None else 0) + (26 if sheet.note is not None else 0)


def sheet_height(sheet: Sheet, row: float = ROW) -> float:
    return _heading(sheet) + row * sum(each.height for each in sheet.rows)


def draw_sheet(brush: Brush, sheet: Sheet, box: Box) -> None:
    """Fill the box with the sheet."""
    canvas = replace(brush.canvas, growth=min(brush.growth, 1.3))
    say = brush.words.say
    y = box.y + _heading(sheet)
    if sheet.title is not None:
        canvas.text(say(sheet.title), (box.x + 8, box.y + 19), 19, bold=True, width=box.w - 16)
    if sheet.note is not None:
        canvas.text(say(sheet.note), (box.x + 8, y - 15), 16, palette.SOFT_INK, width=box.w - 16)
    unit = (box.bottom - y) / (sum(row.height for row in sheet.rows) or 1)
    size = min(18, max(13, unit * 0.66))
    grown = replace(canvas, growth=brush.growth)
    for index, row in enumerate(sheet.rows):
        line = Box(box.x, y, box.w, unit * row.height)
        if row.lit and not (index and sheet.rows[index - 1].lit):
            lit = unit * sum(each.height for each in takewhile(lambda each: each.lit, sheet.rows[index:]))
            canvas.panel(Box(box.x, y + 1, box.w, lit - 2), palette.PALE_GOLD, 8)
        if row.ruled or (sheet.grid and index):
            canvas.fill(Box(box.x, y, box.w, 1), palette.FIELD_EDGE if row.ruled else palette.HAIRLINE)
        fitting = grown.growing(min(unit, line.h) * 0.7 / size)
        _draw_row(replace(brush, canvas=fitting), sheet, row, line, size)
        y = line.bottom


def _draw_row(brush: Brush, sheet: Sheet, row: Row, line: Box, size: float) -> None:
    x = line.x
    for column, given in enumerate(row.cells):
        last = column == len(row.cells) - 1
        width = line.right - x if last else line.w * sheet.columns[column] / sum(sheet.columns)
        box, cell = Box(x, line.y, width, line.h), given if isinstance(given, Cell) else Cell(given)
        if sheet.grid and column:
            brush.canvas.fill(Box(x, line.y, 1, line.h), palette.HAIRLINE)
        _mark_cell(brush, cell, box)
        align = _SHARE[sheet.align[min(column, len(sheet.align) - 1)]]
        _draw_cell(brush, cell, box.inset(min(8, width * 0.06), 0), align, size, row.lit)
        if cell.spot in brush.marks.hinted:
            bulb(brush.canvas, (box.x, box.cy))
        x += width


def _mark_cell(brush: Brush, cell: Cell, box: Box) -> None:
    inner = box.inset(3, 2.5)
    touch = brush.spot(cell.spot, box) if cell.spot else None
    if touch and cell.spot in brush.marks.offered:
        fill = palette.GOLD if touch.hovered or touch.focused else palette.PALE_GOLD
        brush.canvas.panel(inner, fill, 7, palette.FIELD_EDGE)
    elif cell.lit:
        brush.canvas.panel(inner, palette.PALE_GOLD, 7)
    if touch and touch.focused:
        focus_ring(brush.canvas, inner.inset(3), 4)
    if cell.meter:
        filled = Box(inner.x, inner.y, inner.w * min(1, cell.meter[0] / cell.meter[1]), inner.h)
        brush.canvas.panel(inner, palette.SAND, 7, palette.HAIRLINE)
        if filled.w > 3:
            brush.canvas.panel(filled, "#A9D3A4", 7)


def _draw_cell(brush: Brush, cell: Cell, box: Box, align: float, size: float, lit: bool) -> None:
    canvas, text = brush.canvas, "" if cell.text is None else brush.words.say(cell.text)
    bold = cell.style in ("bold", "pen") or (lit and cell.style == "plain")
    small = min(30 if box.h < 64 or len(cell.dice) > 2 else 44, box.h - 5)
    card = min(68, (box.h - 6) * (DOMINO_ASPECT if brush.words.has_dominoes else CARD_ASPECT))
    marker, dots = min(22, small), cell.dots or (0, 0)
    before = (marker + 6 if cell.seat is not None else 0) + (small + 10 if cell.disc is not None else 0)
    pictures = (small + 2) * len(cell.dice) + 16 * dots[1]
    wanted = canvas.measure(text, size, bold) + (6 if text and (pictures or cell.cards) else 0)
    room = box.w - before - pictures
    card_step = min(card + 3, (room - min(wanted, room / 2) - card) / max(1, len(cell.cards) - 1))
    cards = card + card_step * (len(cell.cards) - 1) if cell.cards else 0
    x = box.x + align * max(0, room - cards - wanted)

    if cell.seat is not None:
        canvas.put(art(token, cell.seat), (x + marker / 2, box.cy), marker)
        x += marker + 6
    if cell.disc is not None:
        _draw_disc(brush, brush.words.say(cell.disc), Box(x, box.cy - small / 2, small, small), size, lit)
        x += small + 10
    for face in cell.dice:
        canvas.put(art(die, face), (x + small / 2, box.cy), small, shadow=Shadow.CONTACT)
        x += small + 2
    for index, code in enumerate(cell.cards):
        centre = (x + card / 2 + index * card_step, box.cy)
        canvas.put(card_art(code, card, brush.words), centre, card, shadow=Shadow.CONTACT)
    x += cards
    _draw_dots(brush, (x + 8, box.cy), *dots)
    x += 16 * dots[1]
    if text:
        x += 6 if pictures or cards else 0
        canvas.text(text, (x, box.cy - 1), size, _COLOURS[cell.style], bold, width=box.right - x + 2)


def _draw_disc(brush: Brush, text: str, box: Box, size: float, lit: bool) -> None:
    fill, edge = (palette.GOLD, palette.INK) if lit else (palette.SAND, palette.FIELD_EDGE)
    brush.canvas.disc(box.centre, box.w / 2, fill, edge, 1.3)
    brush.canvas.text(text, box.centre, size, bold=True, align="centre", width=box.w - 4)


def _draw_dots(brush: Brush, first: Point, full: int, count: int) -> None:
    for index in range(count):
        fill, edge = (palette.PLAYER_COLOURS[2], None) if index < full else (None, palette.FIELD_EDGE)
        brush.canvas.disc((first[0] + 16 * index, first[1]), 6.5, fill, edge, 1.5)
