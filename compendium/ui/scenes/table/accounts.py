"""The sheets that lie over the felt: the account of a deal, and the result."""

from dataclasses import replace

from compendium.drawing import palette
from compendium.drawing.kit import Shadow, art
from compendium.drawing.ornaments import confetti
from compendium.drawing.tokens import medal, token
from compendium.layout import Box, Sheet
from compendium.match import Match
from compendium.record import END_EARLY
from compendium.sitting.rematch import running_score
from compendium.text.translate import Words
from compendium.ui.controls import Action, Controls
from compendium.ui.parts.brush import Brush
from compendium.ui.parts.sheets import ROW, draw_sheet, sheet_height
from compendium.ui.scenes import saved
from compendium.ui.widgets.buttons import button, button_width, draw_icon
from compendium.ui.widgets.scrolling import scrolling

_LEAST_ROW, _FOOT = 27, 62


def sheet_size(ui: Controls, sheet: Sheet) -> tuple[float, float]:
    """The width of its paper, and the height that its rows would like."""
    growth = ui.canvas.growth
    return min(872, 640 * growth if len(sheet.columns) < 6 else 820 * growth), sheet_height(
        sheet, ROW * growth**0.5
    )


def fit_sheet(ui: Controls, name: str, sheet: Sheet, box: Box) -> None:
    """Draw a sheet within the box: tighter if need be, and scrolling if that is not enough."""
    height = max(sheet_height(sheet, _LEAST_ROW * ui.canvas.growth), min(box.h, sheet_size(ui, sheet)[1]))

    def draw(top: float) -> float:
        draw_sheet(Brush(ui.canvas, ui.words, growth=ui.canvas.growth), sheet, Box(box.x, top, box.w, height))
        return height

    scrolling(ui, name, box, draw, reading=True)


def _shade(ui: Controls, felt: Box) -> None:
    ui.canvas.panel(felt, palette.SHADOW, 18, opacity=0.45)


def _draw_review_button(ui: Controls, paper: Box, review: Action) -> None:
    label = ui.words("review")
    width = min(paper.w - 40, button_width(ui.canvas.growing(1.7), label, "search", 19))
    place = Box(paper.cx - width / 2, paper.bottom - _FOOT - 4, width, 52)
    button(ui, "review", place, label, review, "paper", "search", 19)


def draw_account(ui: Controls, felt: Box, sheet: Sheet, review: Action | None = None) -> None:
    _shade(ui, felt)
    body = replace(sheet, title=None)
    head = 52 if sheet.title is not None else 0
    width, height = sheet_size(ui, body)
    foot = _FOOT if review else 0
    paper = Box.around(felt.centre, width, min(felt.h - 40, head + height + 36 + foot))
    ui.canvas.panel(paper, palette.PAPER, 16, shadow=Shadow.HEAVY)
    inner = paper.inset(20, 18)
    if sheet.title is not None:
        title = ui.words.say(sheet.title)
        ui.canvas.text(title, (inner.x + 8, inner.y + 22), 28, bold=True, width=inner.w - 16)
    fit_sheet(ui, "account", body, Box(inner.x, inner.y + head, inner.w, inner.h - head - foot))
    if review:
        _draw_review_button(ui, paper, review)


def verdict(match: Match, words: Words) -> str:
    assert match.result is not None
    return saved.verdict(words, match.result.winners, match.players)


def how_it_ended(match: Match, words: Words) -> str:
    if score := running_score(match):
        return words.say(score)
    if match.played and match.played[-1].move == END_EARLY:
        return words("result.ended-early")
    return latest_news(match, words, len(match.events))


def latest_news(match: Match, words: Words, events: int) -> str:
    """The last of the first so many events that everyone saw."""
    public = (match.events[i] for i in reversed(range(events)) if match.events[i].is_news)
    return next((words.say(event.message) for event in public), "")


def draw_result(ui: Controls, felt: Box, match: Match, account: Sheet, review: Action | None) -> None:
    canvas, result = ui.canvas, match.result
    assert result is not None
    _shade(ui, felt)
    if result.winners:
        canvas.put(art(confetti, felt.w / felt.h, match.seed % 97), felt.centre, felt.w - 16)
    podium, foot = 104 if match.players > 1 else 0, _FOOT if review else 0
    width, height = sheet_size(ui, account)
    width = max(width, 104 * match.players + 40)
    paper = Box.around(felt.centre, min(felt.w - 32, width), min(felt.h - 32, 112 + podium + height + foot))
    canvas.panel(paper, palette.PAPER, 16, shadow=Shadow.HEAVY)

    headline = verdict(match, ui.words)
    sign = {"won": "trophy", "drawn": "handshake", "lost": "flag"}[result.outcome]
    taken = min(canvas.measure(headline, 34, True), paper.w - 120)
    x = paper.cx - (taken + 66) / 2
    canvas.disc(
        (x + 27, paper.y + 46), 27, palette.GOLD if result.winners else palette.SAND, palette.INK, 1.5
    )
    draw_icon(canvas, sign, (x + 27, paper.y + 46), 32)
    canvas.text(headline, (x + 66, paper.y + 45), 34, bold=True, width=taken + 1)
    if podium:
        _draw_places(
            ui,
            Box.around((paper.cx, paper.y + 134), min(paper.w - 40, 170 * canvas.growth * match.players), 92),
            match,
        )
    top = paper.y + 92 + podium
    fit_sheet(ui, "account", account, Box(paper.x + 20, top, paper.w - 40, paper.bottom - 18 - foot - top))
    if review:
        _draw_review_button(ui, paper, review)


def _draw_places(ui: Controls, row: Box, match: Match) -> None:
    canvas, result = ui.canvas, match.result
    assert result is not None
    order = sorted(range(match.players), key=result.places.__getitem__)
    for seat, box in zip(order, row.columns(match.players, 6), strict=True):
        won, score, place = seat in result.winners, result.scores[seat], result.places[seat]
        canvas.panel(box, palette.PALE_GOLD if won else palette.SAND, 12, palette.GOLD if won else None, 2)
        text = "" if score is None else ui.words.say(score)
        x = box.cx - (40 + (canvas.measure(text, 24, True) + 4 if text else 0)) / 2
        canvas.put(art(token, seat), (x + 20, box.y + 34), 38, shadow=Shadow.CONTACT)
        canvas.text(text, (x + 44, box.y + 33), 24, bold=True, width=box.right - x - 46)
        canvas.text(ui.words.name(seat), (box.cx, box.y + 72), 18, palette.INK, True, "centre", box.w - 10)
        if result.winners and place <= 3 and (won or place < max(result.places)):
            canvas.put(art(medal, place), (box.x + 10, box.y + 8), 34, shadow=Shadow.CONTACT)
