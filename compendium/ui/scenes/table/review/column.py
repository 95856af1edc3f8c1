"""The review's list of remarks, under its progress."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.drawing import palette
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import token
from compendium.geometry import Box
from compendium.sitting.looking_back import LookingBack
from compendium.ui.controls import Action, Controls
from compendium.ui.widgets.buttons import button, draw_icon, focus_ring
from compendium.ui.widgets.scrolling import scrolling
from compendium.ui.widgets.surfaces import carved_title

_DETAIL, _FOOT = 15, 58


class Entry(NamedTuple):
    name: str
    sign: str
    title: str
    detail: str
    open: Action
    is_open: bool
    seat: int | None = None
    """Whose remarks it stands among."""


def draw_column(ui: Controls, box: Box, look: LookingBack, entries: Sequence[Entry], close: Action) -> None:
    canvas, words = ui.canvas.growing(1.5), ui.words
    carved_title(canvas, words("review"), (box.x + 4, box.y + 19), 30, box.w - 8)
    name = look.match.name(words.lang)
    canvas.text(name, (box.x + 5, box.y + 36 + 16 * canvas.growth), 17, palette.SOFT_CREAM, width=box.w - 8)
    top = box.y + 52 + 24 * canvas.growth
    paper = Box(box.x, top, box.w, box.bottom - _FOOT - 14 - top)
    canvas.panel(paper, palette.PAPER, 14, shadow=Shadow.RESTING)
    view = Box(paper.x + 4, paper.y + 6, paper.w - 18, paper.h - 12)
    if look.progress < 1:
        view = view._replace(h=view.h - 60)
        _draw_progress(ui, Box(paper.x + 14, paper.bottom - 58, paper.w - 24, 48), look)

    def draw_entries(y: float) -> float:
        start, y = y, y + 4
        for seat in (None, *look.seats):
            own = [entry for entry in entries if entry.seat == seat]
            if seat is not None:
                y += _draw_name(ui, Box(view.x + 8, y, view.w - 12, 0), seat, bool(own) or look.progress < 1)
            for entry in own:
                y += _draw_entry(ui, Box(view.x + 7, y + 2, view.w - 12, 0), entry) + 8
        return y - start

    scrolling(ui, "remarks", view, draw_entries)
    foot = Box(box.x, box.bottom - _FOOT, box.w, _FOOT)
    button(ui, "close", foot, words("tool.close"), close, sign="close")


def _draw_progress(ui: Controls, row: Box, look: LookingBack) -> None:
    track = Box(row.x, row.bottom - 16, row.w - (116 if look.is_running else 4), 12)
    label = ui.words("review.progress" if look.is_running else "review.stopped", n=round(100 * look.progress))
    ui.canvas.growing(1.3).text(label, (row.x, row.y + 14), 16, palette.SOFT_INK, width=track.w)
    ui.canvas.panel(track, palette.HAIRLINE, 6)
    ui.canvas.panel(track._replace(w=max(12, round(track.w * look.progress))), palette.GREEN, 6)
    if look.is_running:
        place = Box(row.right - 106, row.y, 106, row.h)
        button(ui, "stop", place, ui.words("review.stop"), look.stop, "paper", size=17)


def _draw_name(ui: Controls, row: Box, seat: int, has_more: bool) -> float:
    canvas, height = ui.canvas, 22 + 20 * ui.canvas.growth
    canvas.put(art(token, seat), (row.x + 15, row.y + height / 2), 28, shadow=Shadow.CONTACT)
    canvas.text(ui.words.name(seat), (row.x + 38, row.y + height / 2), 20, bold=True, width=row.w - 38)
    if has_more:
        return height
    below = Box(row.x + 2, row.y + height, row.w - 4, 400)
    return height + 8 + canvas.paragraph(ui.words("review.sound"), below, _DETAIL, palette.SOFT_INK)


def _draw_entry(ui: Controls, row: Box, entry: Entry) -> float:
    canvas, width = ui.canvas, row.w - 54
    titles = canvas.wrap(entry.title, 17, width, bold=True)
    details = canvas.wrap(entry.detail, _DETAIL, width) if entry.detail else []
    heights = [len(lines) * size * 1.38 * canvas.growth for lines, size in ((titles, 17), (details, _DETAIL))]
    box = row._replace(h=round(sum(heights)) + 22)
    touch = ui.add(entry.name, box, entry.open, default=entry.is_open, label=f"{entry.title}. {entry.detail}")
    fill = palette.PALE_GOLD if entry.is_open else palette.CARD if touch.hovered else palette.SAND
    canvas.panel(box, fill, 10, palette.GOLD if entry.is_open else None, 2.5)
    colour = {"star": palette.GREEN, "hint": palette.LAST_ARROW}.get(entry.sign, palette.INK)
    draw_icon(canvas, entry.sign, (box.x + 23, box.y + 11 + 12 * canvas.growth), 24, colour)
    text = Box(box.x + 46, box.y + 11, width, box.h)
    canvas.paragraph(entry.title, text, 17, bold=True)
    canvas.paragraph(entry.detail, text.moved(0, heights[0]), _DETAIL, palette.SOFT_INK)
    if touch.focused:
        focus_ring(canvas, box, 10)
    return box.h
