"""Draws a layout's parts, and the change from one set of parts to the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from compendium.drawing.attire import worn
from compendium.drawing.contrast import deepen
from compendium.drawing.kit import Shadow
from compendium.layout import (
    CARD_ASPECT,
    Board,
    Box,
    Chips,
    Dice,
    Figure,
    Label,
    Paper,
    Part,
    Pile,
    Point,
    Token,
)
from compendium.text.translate import Words
from compendium.ui.parts.board import BoardRenderer
from compendium.ui.parts.brush import Brush, Marks, Renderer, Sprite
from compendium.ui.parts.dice import DiceRenderer, tumbles
from compendium.ui.parts.flight import Flight, draw_sprite, payments, plan
from compendium.ui.parts.labels import LabelRenderer, enlarged
from compendium.ui.parts.piles import PileRenderer, extent
from compendium.ui.parts.pointers import draw_ways
from compendium.ui.parts.sheets import PaperRenderer
from compendium.ui.parts.small import ChipsRenderer, FigureRenderer, TokenRenderer

_RENDERERS: dict[type, Renderer[Any]] = {
    Board: BoardRenderer(),
    Chips: ChipsRenderer(),
    Dice: DiceRenderer(),
    Figure: FigureRenderer(),
    Label: LabelRenderer(),
    Paper: PaperRenderer(),
    Pile: PileRenderer(),
    Token: TokenRenderer(),
}


def _key(part: Part) -> Any:
    own = _RENDERERS[type(part)].key(part)
    return id(part) if own is None else (type(part), own)


def _goes_along(sprite: Sprite, part: Part, held: str, marks: Marks, lifted: Sequence[Sprite]) -> bool:
    """What is held, whatever is selected with it, and in a column the cards that lie on it."""
    if sprite.handle is None:
        return False
    if marks.selecting and held in marks.picked:
        return sprite.handle in marks.picked
    if not lifted:
        return sprite.handle == held
    return isinstance(part, Pile) and part.spread == "column" and sprite.centre[0] == lifted[0].centre[0]


class Tableau:
    """Parts as they are to be drawn, arriving from the tableau `before` over `duration` milliseconds."""

    def __init__(
        self,
        parts: Sequence[Part],
        words: Words,
        marks: Marks,
        before: "Tableau | None" = None,
        source: Point = (0, 0),
        backwards: bool = False,
    ) -> None:
        self.parts, self.words, self.marks = parts, words, marks
        self._sprites = [_RENDERERS[type(part)].sprites(part, words, marks) for part in parts]
        earlier = {_key(part): part for part in before.parts} if before else {}
        self._earlier = [earlier.get(_key(part), part) for part in parts]
        self._durations = [
            _RENDERERS[type(part)].duration(part, was) for part, was in zip(parts, self._earlier, strict=True)
        ]
        self._grown: dict[float, Sequence[Part]] = {1: parts}
        self._flights: dict[int, Flight] = {}
        self._payments: list[Flight] = []
        self._is_prepared = False
        if before:
            new_trail = not backwards and self._trails() != before._trails()
            self._flights = plan(before._all_sprites(), self._all_sprites(), source, new_trail)
            self._payments = payments(before._heaps(), self._heaps())
        arrivals = (flight.arrival for flight in (*self._flights.values(), *self._payments))
        self.duration = max((*self._durations, *arrivals), default=0)

    @property
    def sound(self) -> tuple[str, float] | None:
        """What is heard of the change, and after how many milliseconds."""
        if any(
            isinstance(p, Dice) and isinstance(was, Dice) and tumbles(p, was)
            for p, was in zip(self.parts, self._earlier, strict=True)
        ):
            return "dice", 0
        sprites = self._all_sprites()
        moved = [(sprites[index].kin, flight) for index, flight in self._flights.items() if flight.airborne]
        if cards := sum(kin == "card" for kin, _ in moved):
            return "deal" if cards > 4 else "card", 0
        if moved:
            return "piece", min(flight.arrival for _, flight in moved)
        for part, duration in zip(self.parts, self._durations, strict=True):
            if isinstance(part, Figure) and part.knock is not None and duration:
                return "piece", part.knock
        return ("tokens", self._payments[0].arrival) if self._payments else None

    @property
    def handles(self) -> set[str]:
        """The spots by which something can be carried."""
        return {sprite.handle for sprite in self._all_sprites() if sprite.handle}

    def draw(self, brush: Brush, elapsed: float = float("inf")) -> None:
        index, airborne = 0, [flight for flight in self._payments if elapsed < flight.arrival]
        if not self._is_prepared and elapsed < self.duration:
            self._is_prepared = True
            for coming in (*self._flights.values(), *self._payments):
                coming.prepare(brush.canvas)
        lifted: list[Sprite] = []
        first_board = next((part for part in self.parts if isinstance(part, Board) and part.deepened), None)
        layers = zip(self._parts_for(brush), self._earlier, self._durations, self._sprites, strict=True)
        for part, earlier, duration, sprites in layers:
            if part is first_board and worn().bold:
                deepen(brush.canvas.surface)
            progress = min(1, elapsed / duration) if duration else 1
            _RENDERERS[type(part)].under(brush, part, earlier, progress)
            for sprite in sprites:
                flight, index = self._flights.get(index), index + 1
                touched = sprite.touch(brush, sprite) if sprite.touch else sprite
                if brush.carried and _goes_along(sprite, part, brush.carried[0], self.marks, lifted):
                    lifted.append(sprite)
                elif flight is None or elapsed >= flight.arrival:
                    draw_sprite(brush.canvas, touched)
                elif flight.airborne:
                    airborne.append(flight)
                else:
                    flight.draw(brush.canvas, elapsed)
        for flight in sorted(airborne, key=lambda flight: (elapsed > flight.delay, bool(flight.path))):
            flight.draw(brush.canvas, elapsed)
        if elapsed >= self.duration:
            for part in self.parts:
                _RENDERERS[type(part)].over(brush, part)
            draw_ways(brush)
        for sprite in lifted:
            (x, y), (dx, dy) = sprite.centre, brush.carried[1] if brush.carried else (0, 0)
            draw_sprite(brush.canvas, replace(sprite, centre=(x + dx, y + dy), shadow=Shadow.RESTING))

    def _parts_for(self, brush: Brush) -> Sequence[Part]:
        if brush.growth not in self._grown:
            taken = [
                Box.around(s.centre, s.width, s.width / CARD_ASPECT if s.kin == "card" else s.width)
                for s in self._all_sprites()
            ]
            taken += [part.box for part in self.parts if isinstance(part, Dice | Figure | Paper)]
            boards = [p for p in self.parts if isinstance(p, Board)]
            taken += [Box.around(at, p.size, p.size) for p in boards for at in p.places.values()]
            # An empty place, and the corners of a fan's slanted cards.
            piles = [p for p in self.parts if isinstance(p, Pile) and (p.cards or p.outline is not None)]
            taken += [extent(p).inset(-0.2 * p.width if p.spread == "fan" else 0, 0) for p in piles]
            taken += [Box.around(p.at, 2.6 * p.size, 2 * p.size) for p in self.parts if isinstance(p, Chips)]
            taken += [Box.around(p.at, p.size, p.size) for p in self.parts if isinstance(p, Token)]
            labels = iter(enlarged(brush, [part for part in self.parts if isinstance(part, Label)], taken))
            self._grown[brush.growth] = [next(labels) if isinstance(p, Label) else p for p in self.parts]
        return self._grown[brush.growth]

    def _all_sprites(self) -> list[Sprite]:
        return [sprite for sprites in self._sprites for sprite in sprites]

    def _heaps(self) -> list[Chips]:
        return [part for part in self.parts if isinstance(part, Chips)]

    def _trails(self) -> list[Sequence[str]]:
        return [tuple(part.trail) for part in self.parts if isinstance(part, Board)]


def with_thrown_dice(parts: Sequence[Part], coming: Sequence[Part]) -> list[Part] | None:
    """The parts with only their dice thrown, if the coming ones have a throw: its effect follows it."""
    thrown = {part.name: part for part in coming if isinstance(part, Dice)}
    dice = [part for part in parts if isinstance(part, Dice) and part.name in thrown]
    if not any(tumbles(thrown[part.name], part) for part in dice):
        return None
    return [thrown.get(part.name, part) if isinstance(part, Dice) else part for part in parts]
