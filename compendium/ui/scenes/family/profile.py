"""What a person looks like at the table, and how the box speaks to them. All of it may be left as it is."""

import time
from collections.abc import Sequence
from functools import partial

import msgspec

from compendium.drawing import palette
from compendium.drawing.animals import ANIMALS
from compendium.geometry import Box
from compendium.record import LOOKS
from compendium.storage.household import LONGEST_NAME, Person
from compendium.storage.settings import TEXT_SIZES
from compendium.text.translate import LANGUAGES, Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import focus_ring
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.field import text_field
from compendium.ui.widgets.people import draw_marker
from compendium.ui.widgets.text_line import Field

_OLDEST = 120


class Profile:
    def __init__(self, app: App) -> None:
        self._app = app
        self._typed: dict[str, str] = {}
        """What stands in the field being edited, which may not be a year yet."""
        self._y = 0.0

    def draw(self, ui: Controls, person: Person, area: Box) -> float:
        """From the top of `area`; return the height."""
        words, alter = ui.words, partial(self._app.household.alter, person)
        row, self._y = partial(self._row, ui, area), area.y + 4
        self._typed = {
            name: text for name, text in self._typed.items() if ui.editor and ui.editor.field == name
        }

        self._draw_looks(ui, row("picture", lines=3), person, "picture", ["", *ANIMALS])
        self._draw_looks(ui, row("colour"), person, "colour", range(LOOKS))
        if not person.picture:
            self._draw_looks(ui, row("shape"), person, "shape", range(LOOKS))
        year = self._typed.get("born", str(person.born or ""))
        born = Field("born", year, words("person.born.example"), partial(self._type_year, person), 4)
        text_field(ui, born, row("born", "person.born.wrong" if year and not person.born else ""), "cake")

        usual = words("person.as-family")
        languages = [Choice("", usual), *(Choice(lang, Words(lang)("language")) for lang in LANGUAGES)]
        segments(
            ui, "own-language", row("language"), languages, person.language, lambda to: alter(language=to)
        )
        sizes = [Choice(0, usual), *(Choice(size, words("percent", n=size)) for size in TEXT_SIZES[1:])]
        segments(ui, "own-size", row("text-size"), sizes, person.text_size, lambda to: alter(text_size=to))
        ways = [Choice(False, words("person.silently"), "mute"), Choice(True, words("person.aloud"), "sound")]
        segments(ui, "aloud", row("read-aloud"), ways, person.read_aloud, partial(self._set_aloud, person))
        if (person.language or self._app.lang) == "cs":
            typed, change = self._typed.get("address", person.address), partial(self._type_address, person)
            address = Field("address", typed, words("person.address.example"), change, LONGEST_NAME)
            text_field(ui, address, row("address"), "pencil")
        return self._y - area.y

    def _row(self, ui: Controls, area: Box, name: str, warning: str = "", lines: int = 1) -> Box:
        """Write the label, and return the place for its control: beside it, or in large text under it."""
        growth, label = ui.canvas.growth, ui.words(warning or f"person.{name}")
        beside, height = 0 if growth > 1 else 170, 30 + 18 * growth
        words = Box(area.x, self._y, beside - 10 if beside else area.w, height if beside else 30 * growth)
        ui.canvas.beside(label, words, 18, palette.RED if warning else palette.SOFT_INK)
        place = Box(
            area.x + beside + 6, self._y if beside else words.bottom, area.w - beside - 14, lines * height
        )
        self._y = place.bottom + 12
        return place

    def _draw_looks(self, ui: Controls, row: Box, person: Person, part: str, looks: Sequence[object]) -> None:
        for look, tile in zip(looks, row.tiles(len(looks), 1, 4), strict=True):
            label = ui.words(f"animal.{look or 'none'}") if part == "picture" else ""
            choose = partial(self._app.household.alter, person, **{part: look})
            touch = ui.add(f"{part}:{look}", tile, choose, label=label)
            if look == getattr(person, part):
                ui.canvas.panel(tile, palette.PALE_GOLD, 12, palette.INK, 2)
            trying = msgspec.structs.replace(person, **{part: look})
            draw_marker(ui.canvas, trying, tile.centre, tile.w * (0.94 if touch.hovered else 0.86))
            if touch.focused:
                focus_ring(ui.canvas, tile.inset(2), 10)

    def _type_year(self, person: Person, text: str) -> None:
        self._typed["born"], now = text, time.localtime().tm_year
        year = int(text) if text.isdecimal() and now - _OLDEST <= int(text) <= now else None
        if year != person.born:
            self._app.household.alter(person, born=year)

    def _type_address(self, person: Person, text: str) -> None:
        self._typed["address"] = text
        if text != person.address:
            self._app.household.alter(person, address=text)

    def _set_aloud(self, person: Person, wanted: bool) -> None:
        self._app.household.alter(person, read_aloud=wanted)
        if wanted:
            self._app.voice.try_out(person.language or self._app.lang)
