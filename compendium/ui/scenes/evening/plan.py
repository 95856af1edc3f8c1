"""The three questions before an evening."""

from compendium.geometry import Box
from compendium.storage.household import Person
from compendium.ui.app import App
from compendium.ui.art import palette
from compendium.ui.controls import Controls
from compendium.ui.scenes.evening.contest import Contest
from compendium.ui.widgets.buttons import draw_icon
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.people import NewcomerField, people_chips

_AGES = (4, 5, 6, 7, 8, 10, 12, 14)
_MINUTES = {30: "½", 60: "1", 90: "1½", 120: "2", 180: "3"}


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

        y += heading("evening.youngest")
        ages = [Choice(age, f"{age}+" if age == _AGES[-1] else str(age)) for age in _AGES]
        segments(
            ui,
            "youngest",
            Box(x, y, width, 52),
            ages,
            contest.plan.youngest,
            lambda n: contest.set(youngest=n),
        )
        y += 58
        y += heading("evening.how-long")
        lengths = [Choice(minutes, f"{hours} h") for minutes, hours in _MINUTES.items()]
        segments(
            ui,
            "minutes",
            Box(x, y, width, 52),
            lengths,
            contest.plan.minutes,
            lambda n: contest.set(minutes=n),
        )
        draw_icon(ui.canvas, "trophy", (x + 26, y + 112), 46, palette.GOLD)
        scoring = Box(x + 64, y + 86, width - 64, 200)
        return (
            scoring.y
            + 16
            + ui.canvas.paragraph(ui.words("evening.scoring"), scoring, 19, palette.SOFT_CREAM)
            - top
        )

    def _toggle(self, person: Person) -> None:
        here = [each.id for each in self._contest.people]
        self._contest.set(
            members=[m for m in here if m != person.id] if person.id in here else [*here, person.id]
        )

    def _welcome(self, person: Person) -> None:
        self._contest.set(members=[*(each.id for each in self._contest.people), person.id])
