"""A saved match in a line or two."""

from compendium import catalogue
from compendium.drawing import palette
from compendium.drawing.attire import Attire
from compendium.drawing.kit import art
from compendium.drawing.tokens import marker
from compendium.geometry import Box
from compendium.record import shown_title
from compendium.storage.saves import Saved
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.tiles import TILE_SIZE, thumbnail
from compendium.ui.widgets.buttons import draw_icon

_MOST_NAMED = 4


def draw_saved(ui: Controls, app: App, card: Box, saved: Saved, room: float, more: str = "") -> None:
    """A match's picture and two lines on a card, taking no more than `room`."""
    canvas, record, lang = ui.canvas.growing(card.h / 50), saved.record, ui.words.lang
    spread = 8 + 7 * canvas.growth
    picture, x, upper, lower = (card.x + 39, card.cy), card.x + 84, card.cy - spread, card.cy + spread
    if record is None:
        draw_icon(canvas, "warning", picture, 40, palette.RED)
        canvas.text(ui.words("record.unopenable"), (x, upper), 20, bold=True, width=room - 84)
        canvas.text(saved.path.name, (x, lower), 16, palette.SOFT_INK, width=room - 84)
        return
    info, seats = catalogue.get(record.game), app.household.now.up_to_date(record.seats)
    canvas.put(art(thumbnail, info, lang, canvas.px(TILE_SIZE[0])), picture, 64)
    canvas.text(shown_title(record.title) or info.name(lang), (x, upper), 20, bold=True, width=room - 84)
    words, attire = Words(lang, names=[seat.name for seat in seats]), Attire.of(seats)
    if record.result:
        shown, line = record.result.winners[:3], verdict(words, record.result.winners, len(seats))
    elif record.to_move is not None and 0 <= record.to_move < len(seats):
        shown, line = (record.to_move,), words("playing-short", who=record.to_move)
    else:
        return
    for seat in shown:
        canvas.put(art(marker, *attire.marker(seat)), (x + 9, lower + 1), 18)
        x += 24
    canvas.text(line + more, (x, lower), 17, palette.SOFT_INK, width=card.x + room - x)


def verdict(words: Words, winners: tuple[int, ...], players: int) -> str:
    if players == 1:
        return words("result.alone" if winners else "result.lost")
    if not winners:
        return words("result.drawn")
    if len(winners) > _MOST_NAMED:
        return words("result.crowd", n=len(winners))
    return words("result.won" if len(winners) == 1 else "result.shared", seats=winners)
