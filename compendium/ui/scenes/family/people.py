"""The household's people: a list at the left, and the chosen person's page at the right."""

from functools import partial

from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.storage.household import Person
from compendium.storage.results import Results
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.family.person import PersonPage
from compendium.ui.widgets.buttons import focus_ring
from compendium.ui.widgets.people import NewcomerField, draw_marker
from compendium.ui.widgets.scrolling import scrolling_rows
from compendium.ui.widgets.surfaces import draw_remark, lay_felt


class PeopleTab:
    def __init__(self, app: App, results: Results) -> None:
        self._app, self._results = app, results
        self._newcomer = NewcomerField(app.household, self._choose)
        self._page: PersonPage | None = None

    def refresh(self) -> None:
        household = self._app.household.now
        self._tallies = self._results.tallies(household)
        chosen = household.get(self._page.member) if self._page else None
        self._choose(chosen or next(iter(household.present), None))

    def draw(self, ui: Controls, page: Box) -> None:
        felt = Box(page.x, page.y, 280 + 120 * ui.canvas.growth, page.h)
        lay_felt(ui.canvas, felt, "cards")
        self._newcomer.draw(ui, Box(felt.x + 16, felt.y + 16, felt.w - 32, 52))
        household = self._app.household.now
        listed = [person for person in household.people if household.get(person.id) is person]
        people = sorted(listed, key=lambda person: person.removed)
        top = felt.y + 78 + self._newcomer.draw_refusal(ui, Box(felt.x + 16, felt.y + 76, felt.w - 32, 90))
        view = Box(felt.x + 10, top, felt.w - 24, felt.bottom - top - 8)
        scrolling_rows(ui, "people", view, people, 48 + 34 * ui.canvas.growth, partial(self._draw_person, ui))

        paper = Box(felt.right + 16, page.y, page.w - felt.w - 16, page.h)
        ui.canvas.panel(paper, palette.PAPER, 16)
        if self._page:
            self._page.draw(ui, paper.inset(26, 20))
        else:
            draw_remark(ui, paper.inset(90), ui.words("people.none"))

    def _choose(self, person: Person | None) -> None:
        if person and self._page and self._page.member == person.id:
            self._page.refresh(self._tallies.get(person.id, []))
        else:
            self._page = (
                PersonPage(self._app, self._results, person.id, self._tallies.get(person.id, []))
                if person
                else None
            )

    def _draw_person(self, ui: Controls, row: Box, person: Person) -> None:
        canvas = ui.canvas
        card = row.inset(6, 5)
        chosen = self._page is not None and self._page.member == person.id
        touch = ui.add(f"person:{person.id}", card, partial(self._choose, person), label=person.name)
        fill = palette.CARD if chosen or touch.hovered else palette.SAND
        canvas.panel(card, fill, 14, palette.GOLD if chosen else None, 4, Shadow.RESTING)
        draw_marker(canvas, person, (card.x + 38, card.cy), 46, 0.4 if person.removed else 1)
        tallies, x, spread = self._tallies.get(person.id, []), card.x + 74, 3 + 10 * canvas.growth
        played, won = sum(tally.played for tally in tallies), sum(tally.won for tally in tallies)
        detail = (
            ui.words("person.removed") if person.removed else ui.words("person.tally", played=played, won=won)
        )
        canvas.text(person.name, (x, card.cy - spread), 21, bold=True, width=card.right - x - 12)
        canvas.text(detail, (x, card.cy + spread), 16, palette.SOFT_INK, width=card.right - x - 12)
        if touch.focused:
            focus_ring(canvas, card.inset(2), 12)
