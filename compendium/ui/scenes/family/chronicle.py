"""A year of the family: its evenings at the left, and at the right its table and the pairs' scores."""

from datetime import date
from functools import partial
from random import Random

from compendium import catalogue
from compendium.drawing import palette
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import medal
from compendium.evening import standings
from compendium.geometry import Box
from compendium.storage import chronicle
from compendium.storage.chronicle import Line, Rivalry
from compendium.storage.household import Podium
from compendium.storage.results import Results
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.evening.contest import Contest
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.people import draw_marker
from compendium.ui.widgets.scrolling import scrolling
from compendium.ui.widgets.surfaces import draw_remark, lay_felt

_COLUMNS = {"played": 0.53, "won": 0.68, "evenings": 0.99}
_MEDALS = 3


class ChronicleTab:
    def __init__(self, app: App, results: Results) -> None:
        self._app, self._results = app, results
        self._year: int | None = None
        if (evening := app.household.now.evening) and evening.begun:
            # Its last game may have ended with nobody going back to look at the podium.
            Contest(app, Random()).keep_podium()

    def refresh(self) -> None:
        """It opens at the latest year in which anything was played."""
        household = self._app.household.now
        meetings = self._results.meetings(household)
        years = {meeting.year for meeting in meetings} | {podium.day.year for podium in household.podiums}
        self._years = sorted(years or {date.today().year})
        self._year = self._year if self._year in self._years else self._years[-1]
        meetings = [meeting for meeting in meetings if meeting.year == self._year]
        podiums = [podium for podium in reversed(household.podiums) if podium.day.year == self._year]
        self.podiums = sorted(podiums, key=lambda podium: podium.day, reverse=True)
        self.table = chronicle.table(household, meetings, self.podiums)
        self.rivalries = chronicle.rivalries(household, meetings)

    def draw(self, ui: Controls, page: Box) -> None:
        canvas = ui.canvas
        felt = Box(page.x, page.y, page.w * 0.42, page.h)
        lay_felt(canvas, felt, "board")
        title = ui.words("chronicle.evenings")
        canvas.text(title, (felt.x + 22, felt.y + 40), 26, palette.CREAM, True, width=felt.w - 44)
        view = Box(felt.x + 10, felt.y + 74, felt.w - 24, felt.h - 84)
        if self.podiums:
            scrolling(ui, "evenings", view, partial(self._draw_evenings, ui, view), reading=True)
        else:
            canvas.paragraph(ui.words("chronicle.no-evenings"), view.inset(12, 4), 19, palette.SOFT_CREAM)

        paper = Box(felt.right + 16, page.y, page.w - felt.w - 16, page.h)
        canvas.panel(paper, palette.PAPER, 16)
        self._draw_year(ui, Box(paper.x + 26, paper.y + 14, paper.w - 46, 52))
        view = Box(paper.x + 26, paper.y + 74, paper.w - 52, paper.h - 84)
        if self.table:
            scrolling(ui, "year", view, partial(self._draw_figures, ui, view), reading=True)
        else:
            draw_remark(ui, view, ui.words("chronicle.nothing"))

    def _draw_year(self, ui: Controls, row: Box) -> None:
        title = ui.words("chronicle.year", year=str(self._year))
        ui.canvas.text(title, (row.x, row.cy), 26, bold=True, width=row.w - 120)
        if len(self._years) > 1:
            place = self._years.index(self._year or 0)
            for sign, to, x in (("back", place - 1, row.right - 112), ("forward", place + 1, row.right - 52)):
                turn = partial(self._turn_to, self._years[to]) if 0 <= to < len(self._years) else None
                button(ui, f"year-{sign}", Box(x, row.y, 52, row.h), "", turn, "paper", sign)

    def _turn_to(self, year: int) -> None:
        self._year = year
        self.refresh()

    def _draw_evenings(self, ui: Controls, view: Box, top: float) -> float:
        y = top
        for podium in self.podiums:
            y += self._draw_evening(ui, podium, Box(view.x + 6, y + 2, view.w - 12, 0)) + 12
        return y - top

    def _draw_evening(self, ui: Controls, podium: Podium, place: Box) -> float:
        """Its day, its games, and everyone's place; return the height."""
        canvas, household, line = ui.canvas, self._app.household.now, 24 * ui.canvas.growth
        points = chronicle.points_of(podium, household)
        table, pitch = standings(list(points), [points]), line + 18
        names = ", ".join(info.name(ui.words.lang) for info in map(catalogue.find, podium.games) if info)
        lines = canvas.wrap(names, 16, place.w - 32)
        card = place._replace(h=28 + line * (1 + len(lines)) + pitch * len(table))
        if ui.inside and not card.overlaps(ui.inside.box):
            return card.h
        canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
        day = ui.words("date", day=podium.day.day, month=str(podium.day.month), year=podium.day.year)
        canvas.text(day, (card.x + 16, card.y + 10 + line / 2), 20, bold=True, width=card.w - 32)
        y = card.y + 12 + line
        for text in lines:
            canvas.text(text, (card.x + 16, y + line / 2), 16, palette.SOFT_INK)
            y += line
        for number, standing in enumerate(table):
            middle, person = y + 6 + (number + 0.5) * pitch, household.get(standing.member)
            assert person is not None
            if standing.place <= _MEDALS:
                canvas.put(art(medal, standing.place), (card.x + 32, middle), 36)
            draw_marker(canvas, person, (card.x + 74, middle), 34)
            score = ui.words("points", n=standing.points)
            taken = canvas.text(score, (card.right - 16, middle), 18, palette.SOFT_INK, align="right")
            canvas.text(
                person.name, (card.x + 100, middle), 19, bold=standing.place == 1, width=card.w - 128 - taken
            )
        return card.h

    def _draw_figures(self, ui: Controls, view: Box, top: float) -> float:
        canvas, head = ui.canvas, 32 * ui.canvas.growth
        for key, share in _COLUMNS.items():
            at = view.x + view.w * share, top + head / 2
            canvas.text(
                ui.words(f"tally.{key}"), at, 16, palette.SOFT_INK, align="right", width=view.w * 0.28
            )
        row = Box(view.x, top + head, view.w, head + 20)
        for line in self.table:
            self._draw_line(ui, row, line)
            row = row.moved(0, row.h)
        if self.rivalries:
            canvas.text(ui.words("chronicle.pairs"), (row.x, row.cy + 14), 22, bold=True, width=row.w)
            row = row.moved(0, row.h + 14)
        for rivalry in self.rivalries:
            _draw_rivalry(ui, row, rivalry)
            row = row.moved(0, row.h)
        return row.y - top

    def _draw_line(self, ui: Controls, row: Box, line: Line) -> None:
        canvas = ui.canvas
        canvas.fill(row._replace(h=1), palette.HAIRLINE)
        if line.won == self.table[0].won > 0:
            canvas.panel(row.inset(0, 3), palette.PALE_GOLD, 10)
        draw_marker(canvas, line.person, (row.x + 26, row.cy), 40)
        canvas.text(line.person.name, (row.x + 56, row.cy), 20, bold=True, width=row.w * 0.45 - 56)
        for key, share in _COLUMNS.items():
            at = row.x + row.w * share - 4, row.cy
            canvas.text(str(getattr(line, key)), at, 21, bold=key == "won", align="right")


def _draw_rivalry(ui: Controls, row: Box, rivalry: Rivalry) -> None:
    canvas, (one, other, ahead, behind) = ui.canvas, rivalry
    canvas.fill(row._replace(h=1), palette.HAIRLINE)
    room = (row.w - canvas.text(f"{ahead} : {behind}", row.centre, 22, bold=True, align="centre")) / 2 - 68
    draw_marker(canvas, one, (row.x + 26, row.cy), 40)
    canvas.text(one.name, (row.x + 56, row.cy), 20, bold=ahead > behind, width=room)
    draw_marker(canvas, other, (row.right - 26, row.cy), 40)
    canvas.text(other.name, (row.right - 56, row.cy), 20, align="right", width=room)
