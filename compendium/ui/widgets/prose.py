"""Sets the blocks of a rules page. Only the lines in view are drawn."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from compendium.geometry import Box
from compendium.text.markup import Block, runs
from compendium.ui.art import lettering, palette
from compendium.ui.canvas import Canvas

_SIZE, _PITCH = 18, 26
_Line = list[tuple[str, bool]]


@lru_cache(maxsize=512)
def _lines(text: str, size: int, width: int) -> list[_Line]:
    letters = [(letter, bold) for piece, bold in runs(lettering.tied(text)) for letter in piece]
    words = [list(word) for space, word in groupby(letters, lambda pair: pair[0] == " ") if not space]
    lines: list[_Line] = []
    for word in words:
        longer = _joined([*lines[-1], (" ", word[0][1]), *word]) if lines else None
        if longer and sum(lettering.measure(piece, size, bold) for piece, bold in longer) <= width:
            lines[-1] = longer
        else:
            lines.append(_joined(word))
    return lines


def _joined(pieces: _Line) -> _Line:
    return [("".join(p for p, _ in same), bold) for bold, same in groupby(pieces, lambda pair: pair[1])]


def _text(canvas: Canvas, text: str, x: float, y: float, width: float, view: Box) -> float:
    lines = _lines(text, canvas.px(_SIZE), canvas.px(width))
    for index, line in enumerate(lines):
        left, middle = x, y + (index + 0.5) * _PITCH
        if view.y - _PITCH < middle < view.bottom + _PITCH:
            for piece, bold in line:
                left += canvas.text(piece, (left, middle), _SIZE, bold=bold)
    return len(lines) * _PITCH


def _table(canvas: Canvas, rows: Sequence[Sequence[str]], y: float, view: Box) -> float:
    # Long columns give way first: each gets the square root of its share.
    wants = [
        max(canvas.measure(cell, _SIZE, True) for cell in column) + 24 for column in zip(*rows, strict=True)
    ]
    if sum(wants) > view.w:
        wants = [view.w * want**0.6 / sum(other**0.6 for other in wants) for want in wants]
    top = y
    for index, row in enumerate(rows):
        x, height = view.x, 0.0
        for cell, width in zip(row, wants, strict=True):
            shown = f"**{cell}**" if index == 0 else cell
            height = max(height, _text(canvas, shown, x + 8, y + 5, width - 16, view))
            x += width
        y += height + 10
        canvas.fill(Box(view.x, y, sum(wants), 1), palette.FIELD_EDGE if index == 0 else palette.HAIRLINE)
    return y - top + 6


def draw_blocks(canvas: Canvas, blocks: Sequence[Block], top: float, view: Box) -> float:
    """Return the height of it all."""
    y = top
    for block in blocks:
        if block.kind == "heading":
            y += 12 * (y > top)
            canvas.text(block.text, (view.x, y + 15), 22, bold=True, width=view.w)
            y += 34
        elif block.kind == "table":
            y += _table(canvas, block.rows, y, view) + 10
        elif block.kind == "item":
            canvas.text(block.marker, (view.x + 20, y + _PITCH / 2), _SIZE, palette.SOFT_INK, True, "right")
            y += _text(canvas, block.text, view.x + 30, y, view.w - 30, view) + 6
        else:
            y += _text(canvas, block.text, view.x, y, view.w, view) + 10
    return y - top
