"""The form that seats the players and chooses the house rules."""

from functools import partial

import msgspec

from compendium.book.reading import value_name
from compendium.catalogue import GameInfo
from compendium.geometry import Box
from compendium.match import Match
from compendium.record import LEVELS, Seat
from compendium.storage.settings import Place, Settings, SetUp
from compendium.ui.app import App
from compendium.ui.art import palette
from compendium.ui.art.kit import Shadow, art
from compendium.ui.art.tokens import token
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.choices import Choice, dropdown, segments, switch
from compendium.ui.widgets.field import Field, text_field

_LONGEST_NAME = 20
_OPTION_ROW = 56


class SetUpForm:
    def __init__(self, app: App, info: GameInfo) -> None:
        self._app, self._info = app, info
        remembered = app.settings.now.set_ups
        last = remembered.get(info.id)
        self._options = None if last is None else last.options
        if last:
            places, count = last.seats, len(last.seats)
        else:
            # The people who played last are likely still here.
            latest = next(reversed(remembered.values()), SetUp([Place()]))
            places = [place for place in latest.seats if place.person] or [Place()]
            count = max(info.usual_players, len(places))
        self.count = max(info.players[0], min(count, info.players[-1]))
        spare = [Place(person=False)] * info.players[-1]
        self.places = [msgspec.structs.replace(place) for place in [*places, *spare][: info.players[-1]]]

    @property
    def options(self) -> dict[str, str]:
        if self._options is None:
            return self._preset(self._info.preselect.get(self._app.lang, "box"))
        allowed = self._info.options
        return self._info.complete({k: v for k, v in self._options.items() if v in allowed.get(k, ())})

    def start_match(self) -> Match:
        """Remember the set-up, and begin."""
        places = self.places[: self.count]

        def remember(settings: Settings) -> None:
            settings.set_ups.pop(self._info.id, None)
            settings.set_ups[self._info.id] = SetUp(places, self._options)

        self._app.settings.change(remember)
        seats = [
            Seat(
                place.name.strip() or ("" if place.person else self._computer_name(seat)),
                place.person,
                place.level,
            )
            for seat, place in enumerate(places)
        ]
        return Match.new(self._info.id, self.count, self.options, seats=seats)

    def draw(self, ui: Controls, x: float, top: float, width: float) -> float:
        """Return the height."""
        ui.canvas.text(ui.words("who-plays"), (x + 4, top + 27), 22, palette.CREAM, True)
        self._draw_count(ui, x + width, top + 27)
        y = top + 54
        for seat in range(self.count):
            draw_seat = self._draw_seat_card if self.count <= 2 else self._draw_seat_row
            y += draw_seat(ui, seat, x, y, width) + (10 if self.count <= 2 else 6)
        if self._info.options:
            y += self._draw_house_rules(ui, x, y, width)
        return y - top + 8

    def _computer_name(self, seat: int) -> str:
        taken = {place.name for place in self.places}
        names = self._info.words(self._app.lang)("computer-names").split(", ")
        free = [name for name in names if name not in taken] or names
        return free[(seat - 1) % len(free)]

    def _preset(self, name: str) -> dict[str, str]:
        return self._info.complete(self._info.presets.get(name, {}))

    def _draw_count(self, ui: Controls, right: float, y: float) -> None:
        counts = self._info.players
        if len(counts) == 1:
            return
        place = counts.index(self.count)
        for sign, to, x in (("minus", place - 1, right - 132), ("plus", place + 1, right - 46)):
            action = partial(setattr, self, "count", counts[max(0, min(to, len(counts) - 1))])
            button(
                ui,
                sign,
                Box(x, y - 22, 46, 44),
                "",
                action if 0 <= to < len(counts) else None,
                "paper",
                sign,
                18,
            )
        ui.canvas.text(str(self.count), (right - 66, y - 1), 24, palette.CREAM, True, "centre")

    def _draw_name(self, ui: Controls, seat: int, row: Box) -> None:
        place = self.places[seat]
        ui.canvas.put(art(token, seat), (row.x + 20, row.cy), 38, shadow=Shadow.CONTACT)
        placeholder = ui.words.name(seat) if place.person else self._computer_name(seat)
        field = Field(
            f"name {seat}", place.name, placeholder, partial(setattr, place, "name"), _LONGEST_NAME, True
        )
        text_field(ui, field, Box(row.x + 48, row.y, row.w - 48, row.h), "pencil")

    def _draw_seat_card(self, ui: Controls, seat: int, x: float, y: float, width: float) -> float:
        place, words = self.places[seat], ui.words
        has_level = not place.person and bool(self._info.levels)
        card = Box(x, y, width, 122 + 52 * has_level)
        ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
        row = Box(x + 14, y + 12, width - 28, 46)
        self._draw_name(ui, seat, row)
        kinds = [Choice(True, words("person"), "person"), Choice(False, words("computer"), "computer")]
        row = Box(row.x, y + 66, row.w, 44)
        segments(ui, f"kind {seat}", row, kinds, place.person, partial(setattr, place, "person"))
        if has_level:
            levels = [Choice(level, words(f"level.{level}")) for level in self._info.levels]
            level = self._info.level_for(place.level)
            segments(ui, f"level {seat}", row.moved(0, 52), levels, level, partial(setattr, place, "level"))
        return card.h

    def _draw_seat_row(self, ui: Controls, seat: int, x: float, y: float, width: float) -> float:
        place, words = self.places[seat], ui.words

        def choose(kind: str) -> None:
            place.person = kind == "person"
            if kind in LEVELS:
                msgspec.structs.force_setattr(place, "level", kind)

        card = Box(x, y, width, 60)
        ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
        self._draw_name(ui, seat, Box(x + 7, y + 8, width - 166, 44))
        level = self._info.level_for(place.level)
        levels = [(offered, f"level.{offered}") for offered in self._info.levels] or [(level, "computer")]
        kinds = [
            Choice("person", words("person"), "person"),
            *(Choice(v, words(k), "computer") for v, k in levels),
        ]
        current = "person" if place.person else level
        dropdown(ui, f"kind {seat}", Box(card.right - 153, y + 8, 145, 44), kinds, current, choose)
        return card.h

    def _draw_house_rules(self, ui: Controls, x: float, top: float, width: float) -> float:
        words, info, options = ui.words, self._info, self.options

        def set_option(name: str, value: str) -> None:
            self._options = options | {name: value}

        def set_preset(name: str) -> None:
            self._options = self._preset(name)

        ui.canvas.text(words("house-rules"), (x + 4, top + 26), 22, palette.CREAM, True, width=width - 206)
        presets = [Choice(name, words(f"preset.{name}")) for name in ("box", *info.presets)]
        current = next((choice.value for choice in presets if self._preset(choice.value) == options), "")
        place = Box(x + width - 196, top + 4, 196, 44)
        dropdown(ui, "preset", place, [*presets, Choice("", words("preset.own"))], current, set_preset)

        card = Box(x, top + 56, width, _OPTION_ROW * len(options))
        ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
        for (name, values), row in zip(
            info.options.items(), card.inset(14, 0).rows(len(options)), strict=True
        ):
            if row.y > card.y:
                ui.canvas.fill(Box(row.x, row.y, row.w, 1), palette.HAIRLINE)
            label, on = words(f"option.{name}"), options[name] == "on"
            if set(values) == {"on", "off"}:
                switch(ui, f"option {name}", row, label, on, partial(set_option, name, "off" if on else "on"))
            else:
                ordered = sorted(values, key=lambda v: int(v) if v.isdecimal() else 10**6)
                choices = [Choice(value, value_name(words, name, value)) for value in ordered]
                _labelled_dropdown(ui, name, row, label, choices, options[name], partial(set_option, name))
        return card.bottom - top


def _labelled_dropdown(
    ui: Controls, name: str, row: Box, label: str, choices: list[Choice], current: str, choose: partial[None]
) -> None:
    widest = max(ui.canvas.measure(choice.label, 17) for choice in choices)
    width = min(max(widest + 50, 84), max(200, row.w - 12 - ui.canvas.measure(label, 17)))
    ui.canvas.beside(label, Box(row.x, row.y, row.w - width - 8, row.h), 17)
    dropdown(ui, f"option {name}", Box(row.right - width, row.cy - 22, width, 44), choices, current, choose)
