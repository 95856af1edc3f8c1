"""The column beside the felt, with the players and the log, and the tools."""

from collections.abc import Callable, Sequence

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.scenery import badge
from compendium.drawing.tokens import token
from compendium.engine.game import Event
from compendium.layout import Box, SeatNote
from compendium.match import Match
from compendium.sitting import Frame
from compendium.sitting.rematch import wins
from compendium.ui.controls import Action, Controls
from compendium.ui.widgets.buttons import button, draw_icon, link, tool
from compendium.ui.widgets.surfaces import carved_title

_LOG_ROW, _LOG_HEAD, _LEAST_LOG = 50, 50, 124
_LEAST_CAPTION = 350
_TWO_ROWS = 100


Tool = tuple[str, str, Action | None]
"""Its word's key, its icon, and what it does if it is available."""


def draw_column(
    ui: Controls,
    box: Box,
    match: Match,
    frame: Frame,
    open_log: Action,
    caption: Callable[[Box], None] | None = None,
) -> None:
    """A `caption` is drawn in the place of the log, and gets more room."""
    canvas = ui.canvas.growing(1.5)
    carved_title(canvas, match.name(ui.words.lang), (box.x + 4, box.y + 19), 30, box.w - 8)
    status = ui.words.say(frame.layout.status)
    canvas.text(status, (box.x + 5, box.y + 36 + 16 * canvas.growth), 17, palette.SOFT_CREAM, width=box.w - 8)

    top, bottom = box.y + 52 + 24 * canvas.growth, box.bottom
    pitch = min(
        36 + 40 * canvas.growth,
        (bottom - top - (_LEAST_CAPTION if caption else _LEAST_LOG) - 8) / match.players,
    )
    _draw_players(ui, Box(box.x, top, box.w, match.players * pitch), match, frame)
    top += match.players * pitch + 8
    latest = (match.events[index] for index in reversed(range(min(frame.events, len(match.events)))))
    public = (event for event in latest if event.is_news)
    if caption:
        caption(Box(box.x, top, box.w, bottom - top))
    else:
        _draw_log(ui, Box(box.x, top, box.w, bottom - top), lambda: next(public, None), open_log)


def draw_side(ui: Controls, box: Box, match: Match, frame: Frame, open_log: Action) -> None:
    """Beside a large table the log is only a button."""
    status = ui.words.say(frame.layout.status) or match.name(ui.words.lang)
    ui.canvas.beside(status, Box(box.x + 2, box.y - 4, box.w - 58, 46), 17, palette.CREAM, True)
    place = Box(box.right - 50, box.y, 50, 40)
    button(ui, "tool:log", place, "", open_log, sign="list", spoken=ui.words("log.title"))
    _draw_players(ui, Box(box.x, box.y + 46, box.w, box.h - 44), match, frame)


def draw_tools(ui: Controls, box: Box, tools: Sequence[Tool]) -> None:
    """In two rows where there is the height."""
    if box.h < _TWO_ROWS:
        for (key, sign, action), place in zip(tools, box.columns(len(tools), 8), strict=True):
            tool(ui, f"tool:{key}", place, ui.words(f"tool.{key}"), sign, action)
        return
    upper, lower = box.rows(2, 6)
    places = [*upper.columns(len(tools) - len(tools) // 2, 6), *lower.columns(len(tools) // 2, 6)]
    for (key, sign, action), place in zip(tools, places, strict=True):
        button(ui, f"tool:{key}", place, ui.words(f"tool.{key}"), action, sign=sign, size=17)


def _draw_players(ui: Controls, box: Box, match: Match, frame: Frame) -> None:
    for seat, (note, row) in enumerate(zip(frame.layout.seats, box.rows(match.players), strict=True)):
        card = row._replace(h=row.h - (8 if row.h > 60 else 5))
        _draw_player(ui, card, match, seat, note, seat == frame.active)


def _pointer(width: int) -> Surface:
    return svg(width, (14, 26), f'<path d="M14 0V26L1 14Q0 13 1 12Z" fill="{palette.GOLD}"/>')


def _draw_player(ui: Controls, row: Box, match: Match, seat: int, note: SeatNote, active: bool) -> None:
    words, roomy = ui.words, row.h > 48
    canvas = ui.canvas.growing(row.h / 56 if roomy else row.h / 24)
    if active:
        canvas.put(art(_pointer), (row.x - 5, row.cy), 14)
    fill, edge = (palette.CARD, palette.GOLD) if active else (palette.SAND, None)
    canvas.panel(row, fill, 14 if roomy else 10, edge, 4, Shadow.RESTING)
    marker = min(42, row.h - 12)
    canvas.put(art(token, seat), (row.x + 15 + marker / 2, row.cy), marker, shadow=Shadow.CONTACT)

    if won := wins(match)[seat] if any(match.wins_before) else 0:
        badge(canvas.growing(1), won, (row.x + 13 + marker, row.y + 14), 11, palette.GOLD)

    spread = min(12 * canvas.growth, row.h * 0.19)
    upper, lower, right = row.cy - (spread if roomy else 0) - 1, row.cy + spread + 2, row.right - 17
    score = unit = 0.0
    if note.score is not None:
        size = 28 if row.h > 60 else 22
        y = upper + 1 if note.unit is not None else row.cy - 1
        score = canvas.text(words.say(note.score), (right, y), size, palette.INK, True, "right", 100)
    if note.unit is not None and roomy:
        unit = canvas.text(
            words.say(note.unit), (right, lower + 2), 15, palette.SOFT_INK, False, "right", 100
        )

    sitter, x = match.seats[seat], row.x + marker + 26
    details = [] if note.role is None else [words.say(note.role)]
    if not sitter.person:
        level = f"level.{match.info.level_for(sitter.level)}"
        details.append(words(level if match.info.levels else "computer").lower())
    elif active and not details:
        details.append(words("to-move"))
    # With nothing under it the name is in the middle, where it meets the unit too.
    room = right - x - (score if details else max(score, unit)) - 8 - (0 if sitter.person else 30)
    y = upper if details else row.cy - 1
    taken = canvas.text(words.name(seat), (x, y), 21 if row.h > 60 else 19, bold=True, width=room)
    if not sitter.person:
        draw_icon(canvas, "computer", (x + taken + 17, y + 1), 22, palette.SOFT_INK)
    if roomy:
        room = right - x - (unit or score) - 8
        canvas.text(" · ".join(details), (x, lower), 16, palette.SOFT_INK, width=room)


def _draw_log(ui: Controls, box: Box, earlier: Callable[[], Event | None], open_log: Action) -> None:
    canvas = ui.canvas
    canvas.panel(box, palette.PAPER, 14, shadow=Shadow.RESTING)
    canvas.text(ui.words("log.title"), (box.x + 18, box.y + 26), 18, bold=True, width=box.w - 110)
    link(ui, "tool:log", (box.right - 16, box.y + 26), ui.words("log.all"), open_log, palette.SOFT_INK, True)
    lines = Box(box.x + 18, box.y + _LOG_HEAD, box.w - 36, box.h - _LOG_HEAD - 4)
    for index, row in enumerate(lines.rows(max(1, round(lines.h / _LOG_ROW / canvas.growth**1.5)))):
        event = earlier()
        if event is None:
            break
        draw_event(canvas, row, event.seat, ui.words.say(event.message), newest=index == 0)


def draw_event(canvas: Canvas, row: Box, seat: int | None, text: str, newest: bool) -> None:
    canvas.fill(Box(row.x, row.y, row.w, 1), palette.HAIRLINE)
    if seat is not None:
        canvas.put(art(token, seat), (row.x + 11, row.cy), 20)
    colour, room = palette.INK if newest else palette.SOFT_INK, row.w - 32
    if canvas.measure(text, 16, newest) <= room:
        canvas.text(text, (row.x + 32, row.cy), 17, colour, newest, width=room)
    else:
        canvas.beside(text, Box(row.x + 32, row.y + 2, room, row.h - 3), 15, colour, newest)
