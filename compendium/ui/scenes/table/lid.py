"""The lid that hides the table while the computer changes hands."""

from collections.abc import Sequence

from compendium.drawing import ornaments, palette
from compendium.drawing.attire import worn
from compendium.drawing.dice import die
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import token
from compendium.engine.game import Event
from compendium.layout import CARD_ASPECT, Box
from compendium.message import Text
from compendium.ui.controls import Action, Controls
from compendium.ui.parts.brush import eased
from compendium.ui.parts.piles import card_art
from compendium.ui.widgets.buttons import button, draw_icon

_SLIDE = 320
_DEAF = 500
"""So that a double click reveals nothing."""
_ROOMY_TOKENS = (0, 1, 3, 5)
"""The shapes with room for an initial."""
_NOTE_ROW, _PICTURE_ROW = 52, 76


class Lid:
    def __init__(self, seat: int, shut: float = 0) -> None:
        self.seat = seat
        self.shut = shut
        self._age = 0.0

    @property
    def listens(self) -> bool:
        return self._age >= _DEAF

    def update(self, elapsed: float, pace: float) -> bool:
        """True if there is something new to draw."""
        before = self.shut, self.listens
        self._age += elapsed
        self.shut = min(1, self.shut + elapsed / (_SLIDE * pace)) if pace else 1
        return (self.shut, self.listens) != before

    def draw(
        self, ui: Controls, felt: Box, news: Sequence[Event], reminder: Text | None, kind: str, lift: Action
    ) -> None:
        canvas, words = ui.canvas, ui.words
        board = felt.inset(10).moved(0, -felt.h * (1 - eased(self.shut)))
        with canvas.clipped(felt):
            canvas.put(art(ornaments.lid, board.w / board.h), board.centre, board.w)
            x, top = board.cx - 216, board.cy - 320
            canvas.put(art(ornaments.wreath), (x, top + 163), 212)
            canvas.put(art(token, self.seat), (x, top + 163), 136, shadow=Shadow.RESTING)
            name = words.name(self.seat)
            if worn().shapes[self.seat] in _ROOMY_TOKENS and not worn().animals[self.seat]:
                canvas.growing(1).text(name[0].upper(), (x, top + 161), 52, palette.WHITE, True, "centre")
            canvas.text(
                words("lid.next"), (x, top + 313 - 14 * canvas.growth), 22, palette.CHOSEN, align="centre"
            )
            canvas.text(name, (x, top + 348 + 8 * canvas.growth), 56, bold=True, align="centre", width=370)
            action = lift if self.listens else lambda: None
            place = Box(x - 156, top + 409, 312, 68)
            button(ui, "lid", place, words(f"lid.show-{kind}"), action, "gold", "eye", 24)
            ui.on_space = "lid"
            canvas.text(words("lid.look-away"), (x, top + 501), 18, palette.CHOSEN, align="centre", width=370)
            canvas.put(art(ornaments.flourish), (x, top + 565), 266)
            _draw_note(ui, Box(board.cx - 2, top + 51, 396, 532), news, reminder)


def _draw_note(ui: Controls, note: Box, news: Sequence[Event], reminder: Text | None) -> None:
    canvas, words, growth = ui.canvas, ui.words, ui.canvas.growth
    canvas.panel(note, palette.CARD, 6, shadow=Shadow.RAISED)
    canvas.put(art(ornaments.pin), (note.cx, note.y + 14), 22, shadow=Shadow.RESTING)
    inner = note.inset(26, 18)
    canvas.text(words("lid.since"), (inner.x, note.y + 42), 24, bold=True, width=inner.w)
    canvas.text(
        words("lid.public"), (inner.x, note.y + 60 + 12 * growth), 17, palette.SOFT_INK, width=inner.w
    )
    bottom = inner.bottom
    if reminder is not None:
        plaque = Box(inner.x - 6, bottom - 46, inner.w + 12, 46)
        canvas.panel(plaque, palette.SAND, 10)
        draw_icon(canvas, "flag", (plaque.x + 24, plaque.cy), 22, palette.SOFT_INK)
        canvas.text(words.say(reminder), (plaque.x + 46, plaque.cy), 17, bold=True, width=plaque.w - 58)
        bottom -= 52

    y = note.y + 76 + 20 * growth
    shown: list[Event] = []
    for event in reversed(news):
        if growth * sum(map(_height, [event, *shown])) > bottom - y:
            break
        shown.insert(0, event)
    canvas.fill(Box(inner.x, y, inner.w, 1), palette.HAIRLINE)
    if not shown:
        canvas.text(words("lid.nothing"), (inner.x, y + 34), 18, palette.SOFT_INK, width=inner.w)
    for event in shown:
        _draw_news(ui, Box(inner.x, y, inner.w, growth * _height(event)), event, last=event is shown[-1])
        y += growth * _height(event)


def _pictured(event: Event) -> tuple[Sequence[str], Sequence[int]]:
    card, cards = event.message.get("card"), event.message.get("cards", ())
    listed = [card] if card else cards if isinstance(cards, tuple) else ()
    return listed, event.message.get("dice", ())


def _height(event: Event) -> float:
    return _PICTURE_ROW if _pictured(event)[0] else _NOTE_ROW


def _draw_news(ui: Controls, row: Box, event: Event, last: bool) -> None:
    canvas, (cards, dice) = ui.canvas, _pictured(event)
    if not last:
        canvas.fill(Box(row.x + 40, row.bottom, row.w - 40, 1), palette.HAIRLINE)
    if event.seat is not None:
        canvas.put(art(token, event.seat), (row.x + 14, row.cy), 27)
    width = (_PICTURE_ROW - 12) * CARD_ASPECT
    step = min(width + 4, 90 / max(1, len(cards) - 1))
    taken = (width + step * (len(cards) - 1) if cards else 0) + 32 * len(dice)
    for index, card in enumerate(cards):
        centre = (row.right - taken + width / 2 + index * step, row.cy)
        canvas.put(card_art(card, width, ui.words), centre, width, shadow=Shadow.CONTACT)
    for index, face in enumerate(dice):
        canvas.put(art(die, face), (row.right - taken + 16 + 32 * index, row.cy), 32, shadow=Shadow.CONTACT)
    canvas.beside(
        ui.words.say(event.message), Box(row.x + 40, row.y, row.w - 48 - taken, row.h), 18, bold=True
    )
