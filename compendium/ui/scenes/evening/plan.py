"""The three questions before an evening."""

from functools import partial

from compendium.drawing import palette
from compendium.geometry import Box
from compendium.storage.household import Person
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.evening.contest import AGES, Contest
from compendium.ui.widgets.buttons import draw_icon
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.people import NewcomerField, people_chips

_QUESTIONS = {
    "evening.youngest": ("youngest", {age: str(age) for age in AGES} | {AGES[-1]: f"{AGES[-1]}+"}),
    "evening.how-long": ("minutes", {30: "½ h", 60: "1 h", 90: "1½ h", 120: "2 h", 180: "3 h"}),
}


class PlanForm:
    def __init__(self, app: App, contest: Contest) -> None:
        self._app, self._contest = app, contest
        self._newcomer = NewcomerField(app.household, self._welcome)

    def draw(self, ui: Controls, x: float, top: float, width: float) -> float:
        """Return the height."""
        contest, y = self._contest, top

        def heading(key: str) -> float:
            ui.canvas.text(ui.words(key), (x + 2, y + 36), 22, palette.CREAM, True, width=width)
            return 52 + 12 * ui.canvas.growth

        y += heading("evening.who")
        here = [person.id for person in contest.people]
        y += people_chips(ui, Box(x, y, width, 0), self._app.household.now.present, here, self._toggle)
        self._newcomer.draw(ui, Box(x, y + 4, width, 52))
        y += 62 + self._newcomer.draw_refusal(ui, Box(x, y + 62, width, 90))

        for key, (name, labels) in _QUESTIONS.items():
            y += heading(key) + 58
            choices, choose = [Choice(*choice) for choice in labels.items()], partial(self._answer, name)
            segments(ui, name, Box(x, y - 58, width, 52), choices, getattr(contest.plan, name), choose)
        draw_icon(ui.canvas, "trophy", (x + 26, y + 54), 46, palette.GOLD)
        scoring = Box(x + 64, y + 28, width - 64, 200)
        return (
            scoring.y
            + 16
            + ui.canvas.paragraph(ui.words("evening.scoring"), scoring, 19, palette.SOFT_CREAM)
            - top
        )

    def _answer(self, name: str, value: int) -> None:
        self._contest.set(**{name: value})

    def _toggle(self, person: Person) -> None:
        here = [each.id for each in self._contest.people]
        self._contest.set_people(
            [m for m in here if m != person.id] if person.id in here else [*here, person.id]
        )

    def _welcome(self, person: Person) -> None:
        self._contest.set_people([*(each.id for each in self._contest.people), person.id])
