"""The bar above a felt that has the whole window: the game, how it stands, and who plays."""

from compendium.drawing import palette
from compendium.drawing.kit import art
from compendium.drawing.tokens import token
from compendium.layout import Box, SeatNote
from compendium.match import Match
from compendium.sitting import Frame
from compendium.ui.controls import Action, Controls
from compendium.ui.widgets.buttons import link
from compendium.ui.widgets.surfaces import carved_title

_WIDEST_TITLE, _WIDEST_STATUS, _WIDEST_PLAYER = 220, 260, 210
_LEAST_NAME = 0.55
"""A name that would be squeezed to less than this is left to its token."""


def draw_bar(ui: Controls, bar: Box, match: Match, frame: Frame, open_log: Action) -> None:
    """A player alone needs neither a name nor a log."""
    canvas, words, layout = ui.canvas.growing(1.5), ui.words, frame.layout
    name = match.name(words.lang)
    title = min(_WIDEST_TITLE, canvas.growing(1.2).measure(name, 24, True) + 1)
    carved_title(canvas.growing(1.2), name, (bar.x, bar.cy - 1), 24, title)
    x, status = bar.x + title + 18, words.say(layout.status)
    if match.players == 1:
        note = layout.seats[0]
        score = " ".join(words.say(each) for each in (note.score, note.unit) if each is not None)
        status = " · ".join(filter(None, (status, score, "" if note.role is None else words.say(note.role))))
        canvas.text(status, (x, bar.cy), 17, palette.CREAM, width=bar.right - x)
        return
    x += canvas.text(status, (x, bar.cy), 17, palette.SOFT_CREAM, width=_WIDEST_STATUS) + 16
    log = words("log.title")
    link(ui, "tool:log", (bar.right, bar.cy), log, open_log, palette.SOFT_CREAM, True)
    right = bar.right - canvas.measure(log, 16) - 38
    width = min(right - x, _WIDEST_PLAYER * match.players)
    for seat, place in enumerate(Box(right - width, bar.y, width, bar.h).columns(match.players, 6)):
        _draw_player(ui, place, seat, layout.seats[seat], seat == frame.active)


def _draw_player(ui: Controls, box: Box, seat: int, note: SeatNote, active: bool) -> None:
    canvas = ui.canvas.growing(1.2)
    canvas.panel(box, palette.CARD if active else palette.SAND, 10, palette.GOLD if active else None, 3)
    canvas.put(art(token, seat), (box.x + 18, box.cy), 22)
    score, room = "" if note.score is None else ui.words.say(note.score), box.w - 42
    room -= canvas.text(score, (box.right - 9, box.cy - 1), 18, palette.INK, True, "right", room)
    name = ui.words.name(seat)
    if room - 6 >= _LEAST_NAME * canvas.growing(1).measure(name, 16, active):
        canvas.text(name, (box.x + 34, box.cy - 1), 16, bold=active, width=room - 6)
