"""Narrowing the catalogue down, by who is here and by what they wish."""

from collections.abc import Callable, Container
from functools import partial

import msgspec

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.catalogue.needs import suffices
from compendium.drawing import palette
from compendium.geometry import Box
from compendium.storage.household import Person, youngest_of
from compendium.storage.settings import MANY_PLAYERS, Narrowing
from compendium.ui.app import App
from compendium.ui.controls import Action, Controls
from compendium.ui.scenes.at_hand import AtHandDialog
from compendium.ui.scenes.offer import offer_for
from compendium.ui.scenes.tiles import KIND_SIGNS
from compendium.ui.widgets.buttons import button, button_width
from compendium.ui.widgets.choices import Choice, dropdown, segments
from compendium.ui.widgets.people import people_chips

_GAP = 8
_LUCKS = {"any": ("all", "some", "none"), "all": ("all",), "choices": ("some", "none"), "none": ("none",)}
_Control = tuple[float, Callable[[Box], object]]
"""Its width, and what draws it."""


class Filters:
    """The text searched for lasts until it is rubbed out; the rest is remembered from run to run."""

    def __init__(self, app: App, add_people: Action) -> None:
        self._app, self._settings, self._add_people = app, app.settings, add_people
        self.query = ""

    @property
    def now(self) -> Narrowing:
        return self._settings.now.filters

    def widen(self) -> None:
        if self.now != Narrowing():
            self._settings.set(filters=Narrowing())

    def apply(self, lang: str) -> list[GameInfo]:
        """The games that pass, favourites first. One that is searched for need not suit those here."""
        favourites, company = self._settings.now.favourites, self._app.household.now.company
        people, youngest, wishes = len(company), youngest_of(company), self.now
        if company:
            wishes = msgspec.structs.replace(wishes, players=0, age=wishes.age if youngest is None else 0)
        searched = catalogue.search(self.query, lang)
        if catalogue.SCORE_PAD in favourites and not self.query:
            searched.append(catalogue.get(catalogue.SCORE_PAD))
        found = [
            info
            for info in searched
            if (self.query or info.suits(people, youngest)) and self._passes(info, wishes, favourites)
        ]
        return sorted(found, key=lambda info: info.id not in favourites)

    def _passes(self, info: GameInfo, wishes: Narrowing, favourites: Container[str]) -> bool:
        return (
            (wishes.kind in ("all", info.kind) or (wishes.kind == "favourite" and info.id in favourites))
            and (not wishes.players or wishes.players in (min(count, MANY_PLAYERS) for count in info.players))
            and (not wishes.minutes or offer_for(self._app, info, wishes).minutes <= wishes.minutes)
            and (not wishes.age or info.age <= wishes.age)
            and info.luck in _LUCKS[wishes.luck]
            and (not wishes.at_hand or suffices(wishes.at_hand, info.needs))
        )

    def _choose(self, name: str, value: object) -> None:
        self._settings.set(filters=msgspec.structs.replace(self.now, **{name: value}))

    def _toggle(self, person: Person) -> None:
        here = {each.id for each in self._app.household.now.company}
        self._app.set_company(sorted(here ^ {person.id}))

    def draw(self, ui: Controls, row: Box, left: int) -> float:
        """Who is here and how many games are `left`, and under that the filters; return the height."""
        canvas, controls = ui.canvas, self._controls(ui)
        count = ui.words("filter.left", n=left)
        canvas.text(count, (row.right, row.cy), 18, palette.SOFT_INK, True, "right")
        room = row.w - canvas.measure(ui.words("filter.left", n=100), 18, True) - 2 * _GAP
        while canvas.growth == 1 and sum(width + _GAP for width, _ in controls) > row.w:
            width, draw = controls.pop()
            draw(Box(row.x + room - width, row.y, width, row.h))
            room -= width + _GAP
        x, y = row.x, row.y + self._draw_company(ui, Box(row.x, row.y, room, row.h))
        for width, draw in controls:
            if x > row.x and x + width > row.right:
                x, y = row.x, y + row.h + _GAP
            draw(Box(x, y, min(width, row.w), row.h))
            x += width + _GAP
        return y + row.h - row.y

    def _draw_company(self, ui: Controls, row: Box) -> float:
        """Return the height."""
        household = self._app.household.now
        if not household.present:
            label = ui.words("who-is-here.invite")
            place = row._replace(w=min(row.w, button_width(ui.canvas, label, "people", 17)))
            button(ui, "invite", place, label, self._add_people, "paper", "people", 17)
            return row.h + _GAP
        taken = ui.canvas.text(ui.words("who-is-here"), (row.x, row.cy), 18, bold=True) + 12
        area = Box(row.x + taken, row.y, row.w - taken, 0)
        return people_chips(ui, area, household.present, household.here, self._toggle, on_paper=True)

    def _controls(self, ui: Controls) -> list[_Control]:
        """Nothing is asked that follows from who is here."""
        words, growth, company = ui.words, ui.canvas.growth, self._app.household.now.company

        def control(widget: Callable[..., None], name: str, width: float, choices: list[Choice]) -> _Control:
            current, choose = getattr(self.now, name), partial(self._choose, name)
            return width * growth, lambda box: widget(ui, name, box, choices, current, choose)

        kinds = [
            Choice("all", words("filter.all")),
            *(Choice(kind, words(f"kind.{kind}"), KIND_SIGNS[kind]) for kind in catalogue.KINDS),
            Choice("favourite", "", "star"),
        ]
        controls = [control(segments, "kind", 452, kinds)]
        if not company:
            counts = [
                Choice(0, words("filter.all")),
                *(Choice(n, str(n)) for n in range(1, MANY_PLAYERS)),
                Choice(MANY_PLAYERS, f"{MANY_PLAYERS}+"),
            ]
            label = words("filter.players")
            indent = ui.canvas.measure(label, 17) + 2 * _GAP
            width, draw = control(segments, "players", 264, counts)

            def draw_labelled(box: Box) -> None:
                ui.canvas.text(label, (box.x + _GAP, box.cy), 17, palette.SOFT_INK)
                draw(Box(box.x + indent, box.y, box.w - indent, box.h))

            controls.append((indent + width, draw_labelled))
        lengths = [Choice(0, words("filter.any-length"), "clock")]
        lengths += [Choice(n, words("filter.within", n=n), "clock") for n in (10, 20, 30)]
        controls.append(control(dropdown, "minutes", 194, lengths))
        if youngest_of(company) is None:
            ages = [Choice(0, words("filter.any-age"), "cake")]
            ages += [Choice(n, words("filter.aged", n=n), "cake") for n in (4, 5, 6, 7, 8, 10)]
            controls.append(control(dropdown, "age", 180, ages))
        signs = {"any": "die", "all": "die", "choices": "hint", "none": "hint"}
        lucks = [Choice(luck, words(f"luck.{luck}"), sign) for luck, sign in signs.items()]
        return [*controls, control(dropdown, "luck", 212, lucks), self._at_hand(ui)]

    def _at_hand(self, ui: Controls) -> _Control:
        label, sign = ui.words("at-hand"), "tick" if self.now.at_hand else "hand"
        dialog = AtHandDialog(
            self._app, partial(self._choose, "at_hand"), lambda: len(self.apply(self._app.lang))
        )
        ask = partial(self._app.open, dialog)
        return button_width(ui.canvas, label, sign, 17), lambda box: button(
            ui, "at-hand", box, label, ask, "paper", sign, 17
        )
