"""Sets the blocks of a rules page. Only the lines in view are drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby

from compendium.drawing import lettering, palette
from compendium.drawing.kit import Art, Shadow
from compendium.geometry import Box
from compendium.layout import FELT
from compendium.text.markup import Block, Span, plain, spans
from compendium.text.translate import tied
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import focus_ring

_USUAL_SIZE = 18
_LEADING = 26 / _USUAL_SIZE
_PICTURE_WIDTH = 560
_Line = list[Span]


@lru_cache(maxsize=512)
def _lines(text: str, size: int, width: int) -> list[_Line]:
    letters = [span._replace(text=letter) for span in spans(tied(text)) for letter in span.text]
    lines: list[_Line] = []
    gap: _Line = []
    for is_space, group in groupby(letters, lambda letter: letter.text == " "):
        word = list(group)
        if is_space:
            gap = word
            continue
        longer = _joined([*lines[-1], *gap, *word]) if lines else None
        if longer and sum(lettering.measure(span.text, size, span.bold) for span in longer) <= width:
            lines[-1] = longer
        else:
            lines.append(_joined(word))
    return lines


def _joined(pieces: _Line) -> _Line:
    alike = groupby(pieces, lambda span: (span.bold, span.link))
    return [Span("".join(span.text for span in same), *style) for style, same in alike]


@dataclass(frozen=True)
class Prose:
    """A method that draws is given where to begin, and returns the height that it took."""

    ui: Controls
    view: Box
    follow: Callable[[str], object] = lambda target: None
    picture: Callable[[str], Art] | None = None
    size: float = _USUAL_SIZE
    felt: Box = FELT
    """The shape of the pictures."""

    @property
    def pitch(self) -> float:
        return self.size * _LEADING * self.ui.canvas.growth

    def height(self, text: str, width: float) -> float:
        return len(self._wrapped(text, width)) * self.pitch

    def _wrapped(self, text: str, width: float) -> list[_Line]:
        canvas = self.ui.canvas
        # Its two ends are rounded to pixels apart from each other, which can cost a line one of them.
        room = canvas.px(width) - 1
        return _lines(self.ui.words.in_pack(text), canvas.px(canvas.grown(self.size)), room)

    def text(self, text: str, x: float, y: float, width: float, colour: str = palette.INK) -> float:
        canvas, lines = self.ui.canvas, self._wrapped(text, width)
        for index, line in enumerate(lines):
            left, top = x, y + index * self.pitch
            for span in line:
                box = Box(left, top, canvas.measure(span.text, self.size, span.bold), self.pitch)
                if span.link:
                    self._link(span.link, box)
                if self._shows(box):
                    canvas.text(
                        span.text, (left, box.cy), self.size, palette.PEN if span.link else colour, span.bold
                    )
                left = box.right
        return len(lines) * self.pitch

    def blocks(self, blocks: Sequence[Block], top: float) -> float:
        canvas, view, y = self.ui.canvas, self.view, top
        scale = self.size / _USUAL_SIZE
        for block in blocks:
            if block.kind == "heading":
                y += 12 if y > top else 0
                canvas.text(
                    self.ui.words.in_pack(block.text),
                    (view.x, y + 15 * scale * canvas.growth),
                    22 * scale,
                    bold=True,
                    width=view.w,
                )
                y += 34 * scale * canvas.growth
            elif block.kind == "table":
                y += self._table(block.rows, y) + 10
            elif block.kind == "picture":
                y += self._picture(block, y) + 12
            elif block.kind == "item":
                indent = 30 * scale * canvas.growth
                at = (view.x + indent - 8, y + self.pitch / 2)
                canvas.text(block.marker, at, self.size, palette.SOFT_INK, True, "right")
                y += self.text(block.text, view.x + indent, y, view.w - indent) + 6
            else:
                y += self.text(block.text, view.x, y, view.w) + 10
        return y - top

    def _shows(self, box: Box) -> bool:
        return box.bottom > self.view.y and box.y < self.view.bottom

    def _link(self, target: str, box: Box) -> None:
        # Also when out of view, so that the keyboard can go there.
        touch = self.ui.add(f"link:{target}", box.inset(-4, -6), partial(self.follow, target))
        self.ui.canvas.fill(Box(box.x, box.bottom - 3, box.w, 2 if touch.hovered else 1), palette.PEN)
        if touch.focused:
            focus_ring(self.ui.canvas, box, 4)

    def _picture(self, block: Block, y: float) -> float:
        width = min(_PICTURE_WIDTH, self.view.w - 20)
        box = Box(self.view.cx - width / 2, y + 4, width, width * self.felt.h / self.felt.w)
        if self.picture and self._shows(box):
            self.ui.canvas.put(self.picture(block.marker), box.centre, width, shadow=Shadow.RESTING)
        return box.h + 10 + self.text(block.text, box.x, box.bottom + 8, width, palette.SOFT_INK)

    def _table(self, rows: Sequence[Sequence[str]], y: float) -> float:
        canvas, view, top = self.ui.canvas, self.view, y

        def room(texts: Sequence[str]) -> float:
            return (
                max(canvas.measure(plain(self.ui.words.in_pack(text)), self.size, True) for text in texts)
                + 20
            )

        # Every column gets its longest word, and the rest goes by how much more each would like.
        least = [room(" ".join(column).split(" ")) for column in zip(*rows, strict=True)]
        more = [room(column) - low for column, low in zip(zip(*rows, strict=True), least, strict=True)]
        share = max(0, min(1, (view.w - sum(least)) / max(1, sum(more))))
        widths = [low + extra * share for low, extra in zip(least, more, strict=True)]
        for index, row in enumerate(rows):
            x, height = view.x, 0.0
            for cell, width in zip(row, widths, strict=True):
                height = max(height, self.text(cell if index else f"**{cell}**", x + 8, y + 5, width - 16))
                x += width
            y += height + 10
            canvas.fill(Box(view.x, y, sum(widths), 1), palette.HAIRLINE if index else palette.FIELD_EDGE)
        return y - top + 6
