"""Gathers clicks on spots into moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from compendium.engine import HIDDEN, THROW
from compendium.layout import Board, Cell, Dice, Figure, Gesture, Layout, Paper, Part, Pile, card_of

Picked = tuple[str, ...]
DIE = "die "
"""How the spot of a die that can be set aside begins."""
_MOST_BUTTONS = 12
DECLINING = ("pass", "stop", "stand", "fold", "refuse", "leave")
"""In every game these buttons stand first, so that none comes up where one that plays on has just been."""


@dataclass(frozen=True)
class Click:
    """What a click came to."""

    picked: Picked = ()
    moves: tuple[str, ...] = ()
    """One move to make, or several to choose among."""
    refused: str | None = None
    """What was attempted, to ask the rules why not."""


def spots_of(part: Part) -> Iterator[str]:
    if isinstance(part, Pile | Dice | Figure) and part.spot:
        yield part.spot
    if isinstance(part, Pile) and part.live and not part.face_down:
        yield from (spot for spot, card in zip(part.card_spots, part.cards, strict=True) if card != HIDDEN)
    elif isinstance(part, Dice) and part.live:
        yield from (f"{DIE}{index}" for index in range(len(part.faces)))
    elif isinstance(part, Board):
        yield from (place for place in part.places if place not in part.scenery)
    elif isinstance(part, Paper):
        cells = (cell for row in part.sheet.rows for cell in row.cells)
        yield from (cell.spot for cell in cells if isinstance(cell, Cell) and cell.spot)


class Gestures:
    """The ways to make the legal moves on one layout."""

    def __init__(self, layout: Layout, moves: Sequence[str]) -> None:
        legal = set(moves)
        spots = {spot for part in layout.parts for spot in spots_of(part)}
        self.all = [gesture for gesture in layout.gestures if gesture.move in legal]
        described = {gesture.move for gesture in self.all}
        copies = _copies(spots)
        named = spots | set(copies)
        self.all += [Gesture(move, [move]) for move in moves if move in named and move not in described]
        if copies:
            self.all = [way for gesture in self.all for way in _with_each_copy(gesture, copies)]

        # A tray or a cup can be clicked to throw, but nobody would know it without the button.
        trays = {part.spot for part in layout.parts if isinstance(part, Dice)} | (spots & {THROW})
        on_the_table = {gesture.move for gesture in self.all} - trays
        on_the_table = (on_the_table | set(layout.corrections)) - set(layout.buttons)
        self.buttons = [move for move in moves if move not in on_the_table]
        self.buttons.sort(key=lambda move: move not in DECLINING)

        self.numbers = _run_of_numbers(self.buttons)
        """Too many moves for buttons, such as `limit 30` to `limit 50`, by their number."""
        self.buttons = [move for move in self.buttons if move not in self.numbers.values()]

        self.selectable = {spot for g in self.all if g.any_order for spot in g.spots[:-1]}
        if self.selectable:
            # Any cards may be selected, so that the rules can say what is wrong with them.
            hands = (part for part in layout.parts if isinstance(part, Pile) and part.hand)
            self.selectable.update(spot for part in hands for spot in spots_of(part))

    def offered(self, picked: Picked) -> set[str]:
        """The spots that lead on towards a legal move."""
        return {spot for gesture in self.all for spot in _next_spots(gesture, picked)}

    def spots_for(self, move: str) -> Sequence[str]:
        return next((gesture.spots for gesture in self.all if gesture.move == move), ())

    def spot_numbered(self, number: int, picked: Picked) -> str | None:
        """The die in that place, counted from 1, or else the one spot on offer with that number."""
        if (die := f"{DIE}{number - 1}") in {*self.offered(picked), *picked}:
            return die
        return _only_with(number, [spot for spot in self.offered(picked) if not spot.startswith(DIE)])

    def button_numbered(self, number: int) -> str | None:
        return _only_with(number, self.buttons)

    def click(self, picked: Picked, spot: str) -> Click:
        leading = [gesture for gesture in self.all if spot in _next_spots(gesture, picked)]
        if complete := [g.move for g in leading if len(g.spots) == len(picked) + 1]:
            return Click(picked, tuple(dict.fromkeys(complete)))
        if leading or (spot in self.selectable and spot not in picked):
            return Click((*picked, spot))
        if spot in picked:
            dropped = tuple(other for other in picked if other != spot)
            return Click(dropped if spot in self.selectable else picked[: picked.index(spot)])
        selecting = bool(self.selectable)
        if picked and spot in self.offered(()) and not selecting:
            return self.click((), spot)
        return Click(picked if selecting else (), refused=attempt(*picked, spot))


def attempt(*spots: str) -> str:
    """What the rules are asked to explain. They know nothing of copies."""
    return " ".join(map(card_of, spots))


def _copies(spots: set[str]) -> dict[str, list[str]]:
    copies: dict[str, list[str]] = {}
    for spot in sorted(spots):
        if card_of(spot) != spot:
            copies.setdefault(card_of(spot), []).append(spot)
    return copies


def _with_each_copy(gesture: Gesture, copies: dict[str, list[str]]) -> Iterator[Gesture]:
    """A card that is named twice is two copies in a selection, and otherwise the same one."""
    for spots in product(*(copies.get(spot, [spot]) for spot in gesture.spots)):
        if len(set(spots)) == len(gesture.spots if gesture.any_order else set(gesture.spots)):
            yield replace(gesture, spots=spots)


def _only_with(number: int, names: Sequence[str]) -> str | None:
    found = [name for name in names if name.endswith(f" {number}")]
    return found[0] if len(found) == 1 else None


def _run_of_numbers(moves: Sequence[str]) -> dict[int, str]:
    numbered = {int(move.split()[-1]): move for move in moves if move.split()[-1].isdecimal()}
    alike = len({move.rpartition(" ")[0] for move in numbered.values()}) == 1
    return numbered if alike and len(numbered) > _MOST_BUTTONS else {}


def _next_spots(gesture: Gesture, picked: Picked) -> Sequence[str]:
    spots = tuple(gesture.spots)
    if not gesture.any_order:
        return spots[len(picked) : len(picked) + 1] if spots[: len(picked)] == picked else ()
    if not set(picked) <= set(spots[:-1]):
        return ()
    return [spot for spot in spots[:-1] if spot not in picked] or spots[-1:]
