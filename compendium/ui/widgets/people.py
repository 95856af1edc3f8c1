"""A person's marker, a row of people to pick from, and the field that adds one."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import marker
from compendium.geometry import Box, Point
from compendium.message import Msg
from compendium.storage.household import LONGEST_NAME, HouseholdFile, Person
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import button, draw_icon, focus_ring
from compendium.ui.widgets.field import edit, text_field
from compendium.ui.widgets.text_line import Field

_GAP = 7
# The letters, the rim and the fill under the pointer of a chip that is not ticked.
_ON_FELT = palette.CREAM, palette.SOFT_CREAM, palette.CHOSEN
_ON_PAPER = palette.INK, palette.HAIRLINE, palette.SAND


def draw_marker(canvas: Canvas, person: Person, centre: Point, size: float, opacity: float = 1) -> None:
    canvas.put(
        art(marker, person.colour, person.shape, person.picture),
        centre,
        size,
        shadow=Shadow.CONTACT,
        opacity=opacity,
    )


def people_chips(
    ui: Controls,
    area: Box,
    people: Sequence[Person],
    chosen: Container[str],
    toggle: Callable[[Person], object],
    on_paper: bool = False,
) -> float:
    """Flowing down from the top of `area`; return the height."""
    canvas, x, y, height = ui.canvas, area.x, area.y, round(32 + 12 * ui.canvas.growth)
    plain, rim, lit = _ON_PAPER if on_paper else _ON_FELT
    for person in people:
        width = min(area.w, round(canvas.measure(person.name, 18, True) + height + 31))
        if x + width > area.right:
            x, y = area.x, y + height + _GAP
        box, ticked = Box(x, y, width, height), person.id in chosen
        touch = ui.add(f"chip:{person.id}", box, partial(toggle, person), label=person.name)
        colour, edge = (palette.INK, plain if on_paper else None) if ticked else (plain, rim)
        fill = palette.PALE_GOLD if ticked else lit if touch.hovered else None
        canvas.panel(box, fill, height / 2, edge, 1.5)
        draw_marker(canvas, person, (x + height / 2, box.cy), height - 4)
        canvas.text(person.name, (x + height + 3, box.cy - 1), 18, colour, True, width=width - height - 30)
        draw_icon(canvas, "tick" if ticked else "plus", (box.right - 17, box.cy), 17, colour)
        if touch.focused:
            focus_ring(canvas, box.inset(2), height / 2)
        x = box.right + _GAP
    return y - area.y + height + _GAP if people else 0


class NewcomerField:
    def __init__(self, household: HouseholdFile, welcomed: Callable[[Person], object]) -> None:
        self._household, self._welcomed = household, welcomed
        self._name = ""
        self._refusal: Msg | None = None

    def draw(self, ui: Controls, box: Box) -> None:
        def add() -> None:
            self._refusal = self._household.now.refusal(self._name)
            if self._refusal is None:
                self._welcomed(self._household.welcome(self._name))
                self._name = ""

        def add_and_go_on() -> None:
            """Names are usually typed one after another, and an empty one ends that."""
            if self._name:
                add()
                edit(ui, field())

        def field() -> Field:
            return Field(
                "newcomer", self._name, ui.words("people.add"), self._type, LONGEST_NAME, True, add_and_go_on
            )

        text_field(ui, field(), Box(box.x, box.y, box.w - box.h - 8, box.h), "pencil")
        place = Box(box.right - box.h, box.y, box.h, box.h)
        button(ui, "add", place, "", lambda: add() if self._name else edit(ui, field()), "paper", "plus")

    def draw_refusal(self, ui: Controls, box: Box) -> float:
        """On felt; return the height."""
        if self._refusal is None:
            return 0
        return 6 + ui.canvas.paragraph(ui.words.say(self._refusal), box, 17, palette.GOLD, True)

    def _type(self, name: str) -> None:
        self._name, self._refusal = name, self._refusal if name == self._name else None
