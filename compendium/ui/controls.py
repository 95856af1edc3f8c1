"""Screens are drawn afresh whenever something changes, and name what can be clicked as they go."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from compendium.drawing.canvas import Canvas
from compendium.geometry import Box, Point
from compendium.text.translate import Words
from compendium.ui.arrow_keys import nearest
from compendium.ui.targets import Scroll, Target, topmost

if TYPE_CHECKING:
    from compendium.ui.widgets.editor import LineEditor

Action = Callable[[], object]


class Touch(NamedTuple):
    """How a target is to be drawn."""

    hovered: bool = False
    pressed: bool = False
    focused: bool = False


@dataclass(eq=False, repr=False)
class Controls:
    """The canvas, the targets of the latest drawing, and what the pointer and keyboard are on."""

    canvas: Canvas
    box: Box
    words: Words
    targets: list[Target] = field(default_factory=list)
    scrolls: dict[str, Scroll] = field(default_factory=dict)
    showing: list[Scroll] = field(default_factory=list)
    inside: Scroll | None = None
    """The scrolling area being drawn."""
    hover: str | None = None
    pressed: str | None = None
    carried: Point | None = None
    """How far the pressed target has been carried."""
    chosen: str | None = None
    """Where the keyboard was last put."""
    focus: str | None = None
    """Where it is: the chosen target while that exists, else the screen's default."""
    by_keyboard: bool = False
    by_touch: bool = False
    double_click: bool = False
    """The latest press was the second of two quick ones."""
    keys_in_use: bool = False
    """The latest press was of a key, whether or not the ring shows."""
    default: str | None = None
    gold: str | None = None
    """The button that Enter and Space press even while the ring does not show."""
    on_space: str | None = None
    """What Space presses wherever the ring is."""
    by_habit: bool = False
    """The latest key pressed the gold button, and the next may come without a look at the screen."""
    popup: str | None = None
    on_top: list[Action] = field(default_factory=list)
    editor: LineEditor | None = None
    to_read: Sequence[str] = ()
    """What the screen has to say, for those who have it read aloud. It is never a secret."""

    def begin(self) -> None:
        self.on_top = []
        self.cover()

    def cover(self) -> None:
        """What was drawn so far can no longer be used."""
        self.targets, self.showing, self.to_read = [], [], ()
        self.default = self.gold = self.on_space = None

    def end(self) -> bool:
        """Finish a drawing. True if the focus ring was drawn in the wrong place."""
        for draw in self.on_top:
            draw()
        before, chosen = self.focus, self.find(self.chosen)
        self.focus = chosen.id if chosen and chosen.focusable else self.default
        if self.by_keyboard and self.by_habit and self.focus not in (None, self.gold):
            # The ring never falls by itself onto a move that one more press would make.
            self.by_keyboard = self.by_habit = False
            return True
        return self.by_keyboard and self.focus != before

    def add(
        self,
        name: str,
        box: Box,
        action: Action,
        *,
        angle: float = 0,
        focusable: bool = True,
        default: bool = False,
        drag: Callable[[Point], None] | None = None,
        drop: Action | None = None,
        carry: Callable[[Point], None] | None = None,
        takes_text: bool = False,
        label: str = "",
    ) -> Touch:
        target = Target(
            name, box, action, angle, focusable, self.inside, drag, drop, carry, takes_text, label
        )
        self.targets.append(target)
        if default and self.default is None:
            self.default = name
        return Touch(self.hover == name, self.pressed == name, self.by_keyboard and self.focus == name)

    def find(self, name: str | None) -> Target | None:
        return next((target for target in reversed(self.targets) if target.id == name), None)

    def at(self, point: Point) -> Target | None:
        return topmost(self.targets, point)

    def scroll_at(self, point: Point | None) -> Scroll | None:
        under = (scroll for scroll in reversed(self.showing) if point and scroll.box.holds(point))
        return next(under, self.showing[0] if self.showing else None)

    def tab(self, step: int) -> None:
        names = list(dict.fromkeys(target.id for target in self.targets if target.focusable))
        if names:
            place = names.index(self.focus) + step if self.focus in names else min(0, step)
            self._choose(self.focus if self.focus and not self.by_keyboard else names[place % len(names)])

    def arrow(self, dx: int, dy: int) -> None:
        """Move the focus to the nearest target that way."""
        here = self.find(self.focus)
        if here is None or not self.by_keyboard:
            self.tab(1)
            return
        if target := nearest(here, [each for each in self.targets if each.focusable], dx, dy):
            self._choose(target.id)

    def _choose(self, name: str) -> None:
        self.chosen = self.focus = name
        self.by_keyboard, self.by_habit = True, False
        if (target := self.find(name)) and target.scroll:
            target.scroll.reveal(target.box)
