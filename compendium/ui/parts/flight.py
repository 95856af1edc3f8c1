"""Animation as the difference between two layouts: which sprite went where, and when."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from math import pi, sin

import pygame

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import art
from compendium.drawing.tokens import TALLEST_STACK, chip_stack
from compendium.layout import Chips, Point
from compendium.ui.parts.brush import Sprite, between, eased

_SHIFT, _FLIP, _PLAY, _SWEEP, _STAGGER, _LONGEST_DEAL = 140, 180, 240, 300, 45, 800
# A hand that closes up turns each card by so few degrees that it is enough to slide them.
_UNSEEN_TURN = 3
# From the surest sign that two sprites are the same thing, to the least sure.
_LIKENESSES: tuple[Callable[[Sprite], Hashable], ...] = (
    lambda sprite: (sprite.kin, sprite.look, sprite.home),
    lambda sprite: (sprite.kin, sprite.look) if sprite.look != "??" else id(sprite),
    lambda sprite: (sprite.kin, sprite.home),
    lambda sprite: sprite.kin,
)


@dataclass(frozen=True)
class Flight:
    start: Sprite
    end: Sprite
    duration: float
    delay: float = 0
    path: Sequence[Point] = ()

    @property
    def arrival(self) -> float:
        return self.delay + self.duration

    @property
    def airborne(self) -> bool:
        """It passes over the other things, rather than shifting among them."""
        return self.start.home != self.end.home or bool(self.path)

    def prepare(self, canvas: Canvas) -> None:
        """Make its pictures now, so that no frame of the flight has to wait for one."""
        for sprite in (self.start, self.end) if self.start.look != self.end.look else (self.end,):
            canvas.render(sprite.picture, sprite.width, sprite.angle, sprite.shadow)

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        start, end, progress = self.start, self.end, (elapsed - self.delay) / self.duration
        if progress <= 0:
            draw_sprite(canvas, start)
            return
        share, turns_over = eased(progress), end.kin == "card" and start.look != end.look
        shown = start if start.look != end.look and (share < 0.5 or not turns_over) else end
        image = canvas.render(shown.picture, shown.width, shown.angle, shown.shadow)
        zoom = (start.width + (end.width - start.width) * share) / shown.width
        turn = start.angle + (end.angle - start.angle) * share - shown.angle
        if abs(turn) > (0.6 if self.airborne else _UNSEEN_TURN):
            image = pygame.transform.rotozoom(image, -turn, zoom)
        elif abs(zoom - 1) > 0.01:
            image = pygame.transform.smoothscale_by(image, zoom)
        if turns_over:
            image = pygame.transform.scale(image, (max(1, image.width * abs(1 - 2 * share)), image.height))
        canvas.blit(image, self._place(progress))

    def _place(self, progress: float) -> Point:
        if not self.path:
            return between(self.start.centre, self.end.centre, eased(progress))
        hop, share = divmod(min(progress, 0.9999) * (len(self.path) - 1), 1)
        x, y = between(self.path[int(hop)], self.path[int(hop) + 1], share * share * (3 - 2 * share))
        return x, y - self.end.width * 0.22 * sin(pi * share)


def draw_sprite(canvas: Canvas, sprite: Sprite) -> None:
    if not sprite.buried:
        canvas.put(sprite.picture, sprite.centre, sprite.width, sprite.angle, sprite.shadow, sprite.opacity)


def _pair_up(old: Sequence[Sprite], new: Sequence[Sprite]) -> dict[int, Sprite]:
    """For each new sprite, by index, the old one that it is taken to be."""
    origins: dict[int, Sprite] = {}
    left = list(old)
    for likeness in _LIKENESSES:
        waiting: defaultdict[Hashable, deque[Sprite]] = defaultdict(deque)
        for sprite in left:
            waiting[likeness(sprite)].append(sprite)
        for index, sprite in enumerate(new):
            if index not in origins and waiting[likeness(sprite)]:
                origins[index] = waiting[likeness(sprite)].popleft()
        taken = {id(sprite) for sprite in origins.values()}
        left = [sprite for sprite in left if id(sprite) not in taken]
    return origins


def plan(
    old: Sequence[Sprite], new: Sequence[Sprite], source: Point, follow_trail: bool
) -> dict[int, Flight]:
    """The flight of each new sprite that has one, by its index."""
    origins, flights = _pair_up(old, new), {}
    for index, end in enumerate(new):
        start = origins.get(index)
        if start is None:
            if not end.buried:
                unseen = replace(end, centre=source, home="", buried=True, width=end.width * 0.7, angle=0)
                flights[index] = Flight(unseen, end, _PLAY)
        elif end.via and follow_trail:
            path = (start.centre, *end.via[1:]) if start.home != end.home else end.via
            flights[index] = Flight(start, end, end.hop * (len(path) - 1), path=path)
        elif start.home != end.home:
            if not (start.buried and end.buried):
                flights[index] = Flight(start, end, _PLAY if start.look == end.look else _SWEEP)
        elif start.look != end.look:
            flights[index] = Flight(start, end, _FLIP)
        elif (start.centre, start.angle, start.width) != (
            end.centre,
            end.angle,
            end.width,
        ) and not end.buried:
            flights[index] = Flight(start, end, _SHIFT)
    return _in_turn(flights)


def _in_turn(flights: dict[int, Flight]) -> dict[int, Flight]:
    """Captured pieces wait for the one that takes them, and cards are dealt one after another."""
    wait = max((flight.duration for flight in flights.values() if flight.path), default=0)
    leaving = [index for index, flight in flights.items() if flight.airborne and not flight.path]
    dealt = len(leaving) > 4 and len({flights[index].end.home for index in leaving}) > 1
    gap = min(_STAGGER, _LONGEST_DEAL / len(leaving)) if dealt else 0
    for turn, index in enumerate(leaving):
        flights[index] = replace(flights[index], delay=wait + turn * gap)
    return flights


def payments(old: Sequence[Chips], new: Sequence[Chips]) -> list[Flight]:
    """Tokens fly from the heaps that shrank to those that grew."""
    before, after = ({heap.name: heap for heap in heaps} for heaps in (old, new))
    heaps = {**before, **after}
    gains = {
        name: (after[name].count if name in after else 0) - (before[name].count if name in before else 0)
        for name in heaps
    }
    flights = []
    for payer in heaps:
        for payee in heaps:
            if (amount := min(-gains[payer], gains[payee])) > 0:
                gains[payer] += amount
                gains[payee] -= amount
                picture = art(chip_stack, min(TALLEST_STACK, amount), heaps[payer].seat)
                start, end = (
                    Sprite(picture, (h.at[0], h.at[1] - h.size * 0.75), h.size, h.name, "chips", "chips")
                    for h in (heaps[payer], heaps[payee])
                )
                flights.append(Flight(start, end, _SWEEP))
    return flights
