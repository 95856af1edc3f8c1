"""Who sits where: the household's people, guests and the computer."""

from collections.abc import Mapping, Sequence
from functools import partial

import msgspec

from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.attire import Attire
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import marker
from compendium.geometry import Box, Point
from compendium.record import LEVELS, Seat, printable
from compendium.storage.household import LONGEST_NAME, Person
from compendium.storage.settings import Place
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import button, draw_icon, focus_ring
from compendium.ui.widgets.choices import Choice, dropdown, segments
from compendium.ui.widgets.field import text_field
from compendium.ui.widgets.people import people_chips
from compendium.ui.widgets.text_line import Field


class Seating:
    def __init__(self, app: App, info: GameInfo, places: Sequence[Place], count: int) -> None:
        self._app, self._info, self.count = app, info, count
        spare = [self._vacant()] * info.players[-1]
        self.places = [self._today(place) for place in [*places, *spare][: info.players[-1]]]

    @property
    def taken(self) -> list[Place]:
        return self.places[: self.count]

    def at_another_table(self, info: GameInfo) -> "Seating":
        """The same people with real cards or without, and anyone else who is here and now finds a seat."""
        seated = {place.member for place in self.taken}
        waiting = [
            Place(each.name, member=each.id)
            for each in self._app.household.now.company
            if each.id not in seated
        ]
        people = [place for place in self.taken if place.person and (place.name or place is self.taken[0])]
        if len(self.taken) == self._info.players[-1] < info.players[-1]:
            people += waiting
        return Seating(self._app, info, people, min(max(self.count, len(people)), info.players[-1]))

    def take_seats(self) -> list[Seat]:
        """Someone who has typed a name becomes one of the household, or is recognised."""
        for place in self.taken:
            if place.person and printable(place.name) and not place.member:
                person = self._app.household.welcome(place.name)
                place.member = person.id if all(other.member != person.id for other in self.taken) else ""
        return self._seats()

    def toggle(self, person: Person) -> None:
        """Seat the person where it disturbs least, or give their seat up."""
        info, taken, counts = self._info, self.taken, self._info.players
        own = next((seat for seat, place in enumerate(taken) if place.member == person.id), None)
        if own is not None:
            if self.count > info.usual_players and self.count - 1 in counts:
                self.places.append(self.places.pop(own))
                own, self.count = -1, self.count - 1
            others_stay = any(p.person for p in self.taken if p.member != person.id)
            self.places[own] = self._vacant() if others_stay else Place()
            return
        empty = [seat for seat, place in enumerate(taken) if place.person and not place.name]
        empty += [seat for seat, place in enumerate(taken) if not place.person]
        seat = empty[0] if empty else min(self.count, counts[-1] - 1)
        self.count = next(count for count in counts if count > seat and count >= self.count)
        self.places = [self._vacant() if place.member == person.id else place for place in self.places]
        self.places[seat] = Place(person.name, member=person.id)

    def draw(self, ui: Controls, x: float, top: float, width: float, options: Mapping[str, str]) -> float:
        """Return the height."""
        room = width - (140 if len(self._info.players) > 1 else 0)
        ui.canvas.text(ui.words("who-plays"), (x + 4, top + 27), 22, palette.CREAM, True, width=room)
        self._draw_count(ui, x + width, top + 27)
        seated, people = [place.member for place in self.taken], self._app.household.now.present
        y = top + 54 + people_chips(ui, Box(x, top + 54, width, 0), people, seated, self.toggle)
        roomy = (self.count <= 2 or ui.canvas.growth > 1) and not self._info.keeps_score
        gaps = []
        for seat in range(self.count):
            y += (self._draw_seat_card if roomy else self._draw_seat_row)(ui, seat, x, y, width) + 6
            gaps.append(y - 3)
        for seat, gap in enumerate(gaps[:-1]):
            self._draw_swap(ui, seat, (x + (34 if roomy else 27), gap))
        return y + self._draw_sides(ui, Box(x + 4, y + 2, width - 8, 200), options) - top

    def names(self, words: Words) -> list[str]:
        return [seat.name or words.name(number) for number, seat in enumerate(self._seats())]

    def swap(self, seat: int) -> None:
        """With the next seat."""
        self.places[seat : seat + 2] = reversed(self.places[seat : seat + 2])

    def _draw_swap(self, ui: Controls, seat: int, at: Point) -> None:
        box = Box.around(at, 44, 44)
        touch = ui.add(f"swap {seat}", box, partial(self.swap, seat), label=ui.words("spoken.icon.turn"))
        ui.canvas.disc(at, 14, palette.PALE_GOLD if touch.hovered else palette.SAND, palette.FIELD_EDGE)
        draw_icon(ui.canvas, "turn", at, 17)
        if touch.focused:
            focus_ring(ui.canvas, box.inset(8), 14)

    def _draw_sides(self, ui: Controls, box: Box, options: Mapping[str, str]) -> float:
        """In a game of partners, who plays with whom."""
        sides, names = self._info.unbegun(self.count, options).teams(), self.names(ui.words)
        if len(sides) == self.count:
            return 0
        one, other = (ui.words.listed([names[seat] for seat in side]) for side in sides)
        return ui.canvas.paragraph(ui.words("sides", one=one, other=other), box, 18, palette.CREAM, True) + 12

    def _vacant(self) -> Place:
        """The computer's, unless the game is played at a real table."""
        return Place(person=self._info.keeps_score)

    def _today(self, place: Place) -> Place:
        if self._info.keeps_score and not place.person:
            return Place()
        person = self._app.household.now.get(place.member)
        if person is None:
            return msgspec.structs.replace(place, name=printable(place.name)[:LONGEST_NAME], member="")
        return (
            Place() if person.removed else msgspec.structs.replace(place, name=person.name, member=person.id)
        )

    def _seats(self) -> list[Seat]:
        seats = [
            Seat(
                place.name.strip() or ("" if place.person else self._computer_name(seat)),
                place.person,
                place.level,
                place.member,
            )
            for seat, place in enumerate(self.taken)
        ]
        return self._app.household.now.up_to_date(seats)

    def _computer_name(self, seat: int) -> str:
        taken = {place.name for place in self.places}
        names = self._info.words(self._app.lang)("computer-names").split(", ")
        free = [name for name in names if name not in taken] or names
        return free[(seat - 1) % len(free)]

    def _set_kind(self, place: Place, person: bool) -> None:
        place.person = person
        if place.member and not person:
            place.name = place.member = ""

    def _type_name(self, place: Place, name: str) -> None:
        """Whoever names the computer's seat means a person to sit there, and can still say otherwise."""
        if name != place.name:
            place.person |= not place.name
            place.name, place.member = name, ""

    def _draw_count(self, ui: Controls, right: float, y: float) -> None:
        counts = self._info.players
        if len(counts) == 1:
            return
        place = counts.index(self.count)
        for sign, to, x in (("minus", place - 1, right - 132), ("plus", place + 1, right - 46)):
            action = partial(setattr, self, "count", counts[to]) if 0 <= to < len(counts) else None
            button(ui, sign, Box(x, y - 22, 46, 44), "", action, "paper", sign, 18)
        ui.canvas.text(str(self.count), (right - 66, y - 1), 24, palette.CREAM, True, "centre")

    def _draw_name(self, ui: Controls, seat: int, row: Box) -> None:
        place, attire = self.places[seat], Attire.of(self._seats())
        look = art(marker, *attire.marker(seat))
        ui.canvas.put(look, (row.x + 20, row.cy), 38, shadow=Shadow.CONTACT)
        placeholder = ui.words.name(seat) if place.person else self._computer_name(seat)
        field = Field(
            f"name {seat}", place.name, placeholder, partial(self._type_name, place), LONGEST_NAME, True
        )
        text_field(ui, field, Box(row.x + 48, row.y, row.w - 48, row.h), "pencil")

    def _draw_seat_card(self, ui: Controls, seat: int, x: float, y: float, width: float) -> float:
        place, words = self.places[seat], ui.words
        has_level = not place.person and bool(self._info.levels)
        card = Box(x, y, width, 122 + (52 if has_level else 0))
        ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
        row = Box(x + 14, y + 12, width - 28, 46)
        self._draw_name(ui, seat, row)
        kinds = [Choice(True, words("person"), "person"), Choice(False, words("computer"), "computer")]
        row = Box(row.x, y + 66, row.w, 44)
        segments(ui, f"kind {seat}", row, kinds, place.person, partial(self._set_kind, place))
        if has_level:
            levels = [Choice(level, words(f"level.{level}")) for level in self._info.levels]
            level = self._info.level_for(place.level)
            segments(ui, f"level {seat}", row.moved(0, 52), levels, level, partial(setattr, place, "level"))
        return card.h

    def _draw_seat_row(self, ui: Controls, seat: int, x: float, y: float, width: float) -> float:
        place, words = self.places[seat], ui.words

        def choose(kind: str) -> None:
            self._set_kind(place, kind == "person")
            if kind in LEVELS:
                msgspec.structs.force_setattr(place, "level", kind)

        card = Box(x, y, width, 60)
        ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
        if self._info.keeps_score:
            self._draw_name(ui, seat, card.inset(7, 8))
            return card.h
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
