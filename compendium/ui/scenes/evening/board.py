"""The standings between games, and the podium after the last."""

from functools import partial

from compendium.drawing import palette
from compendium.drawing.kit import Shadow, art
from compendium.drawing.ornaments import confetti
from compendium.drawing.tokens import medal
from compendium.evening import Standing
from compendium.geometry import Box
from compendium.storage.household import Person
from compendium.text.translate import Words
from compendium.ui.controls import Controls
from compendium.ui.scenes.evening.contest import Contest
from compendium.ui.scenes.saved import verdict
from compendium.ui.widgets.people import draw_marker
from compendium.ui.widgets.scrolling import scrolling_rows

_STEPS = {1: 170, 2: 128, 3: 96}


def draw_standings(ui: Controls, box: Box, contest: Contest) -> None:
    canvas, played = ui.canvas, sum(map(bool, contest.finished))
    title = ui.words("evening.standings", n=played) if played else ui.words("evening.who")
    canvas.text(title, (box.x + 6, box.y + 20), 26, palette.CREAM, True, width=box.w)
    foot = 50 * min(canvas.growth, 1.5) ** 2
    canvas.beside(
        ui.words("evening.scoring"),
        Box(box.x + 6, box.bottom - foot, box.w - 12, foot),
        17,
        palette.SOFT_CREAM,
    )
    _draw_rows(ui, Box(box.x, box.y + 52, box.w, box.h - 56 - foot), contest, contest.standings)


def _draw_rows(ui: Controls, view: Box, contest: Contest, rows: list[tuple[Person, Standing]]) -> None:
    pitch = max(24 + 30 * ui.canvas.growth, min(96, view.h / max(1, len(rows))))
    scrolling_rows(ui, "standings", view, rows, pitch, partial(_draw_row, ui, contest), reading=True)


def _draw_row(ui: Controls, contest: Contest, row: Box, entry: tuple[Person, Standing]) -> None:
    canvas, card, (person, standing) = ui.canvas, row.inset(5, 4), entry
    leads = standing.place == 1 and standing.points > 0
    canvas.panel(card, palette.PALE_GOLD if leads else palette.PAPER, 14, shadow=Shadow.RESTING)
    if standing.points:
        canvas.text(f"{standing.place}.", (card.x + 28, card.cy - 1), 24, palette.SOFT_INK, True, "centre")
    draw_marker(canvas, person, (card.x + 80, card.cy), min(52, card.h - 10))
    total = canvas.text(str(standing.points), (card.right - 20, card.cy - 1), 32, bold=True, align="right")
    games = [str(game[person.id]) for game in contest.points if person.id in game]
    x, room = card.x + 118, card.w - 150 - total
    spread = 13 * canvas.growth if len(games) > 1 and card.h > 50 * canvas.growth else 0
    canvas.text(person.name, (x, card.cy - 1 - spread), 24, bold=True, width=room)
    if spread:
        canvas.text(" + ".join(games), (x, card.cy + spread + 2), 17, palette.SOFT_INK, width=room)


def draw_podium(ui: Controls, felt: Box, contest: Contest) -> None:
    canvas, table = ui.canvas, contest.standings
    canvas.put(art(confetti, felt.w / felt.h, len(contest.rounds)), felt.centre, felt.w - 16)
    winners = tuple(
        number for number, (_, standing) in enumerate(table) if standing.place == 1 and standing.points
    )
    headline = verdict(Words(ui.words.lang, names=[person.name for person, _ in table]), winners, len(table))
    banner = Box(felt.x + 30, felt.y + 28, felt.w - 60, 92)
    canvas.panel(banner, palette.PAPER, 16, palette.GOLD, 3, Shadow.RAISED)
    canvas.beside(headline, banner.inset(16, 4), 32, bold=True, align="centre")

    on_top = [entry for entry in table if entry[1].place in _STEPS][:5]
    floor = felt.bottom - 90 if len(on_top) == len(table) else felt.y + 460
    # The winner stands in the middle, with the others to either side in turn.
    order = [*reversed(on_top[1::2]), *on_top[::2]]
    width = min(164, (felt.w - 60) / len(order))
    for index, (person, standing) in enumerate(order):
        height = _STEPS[standing.place]
        step = Box(felt.cx + (index - len(order) / 2) * width, floor - height, width - 6, height)
        canvas.panel(step, palette.MAPLE, 10, palette.FIELD_EDGE, 2, Shadow.RAISED)
        canvas.put(art(medal, standing.place), (step.cx, step.y + 31), 54, shadow=Shadow.CONTACT)
        points = ui.words("points", n=standing.points)
        canvas.text(points, (step.cx, step.y + 76), 20, bold=True, align="centre", width=step.w - 12)
        draw_marker(canvas, person, (step.cx, step.y - 48), min(96, step.w))
        name = Box.around((step.cx, step.y - 122), step.w, 40)
        canvas.panel(name, palette.PAPER, 20, shadow=Shadow.RESTING)
        canvas.text(person.name, (name.cx, name.cy - 1), 21, bold=True, align="centre", width=name.w - 16)
    _draw_rows(
        ui, Box(felt.x + 30, floor + 14, felt.w - 60, felt.bottom - floor - 40), contest, table[len(on_top) :]
    )
