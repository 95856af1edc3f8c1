"""What a mark would make of one line of the sheet."""

from enum import IntEnum
from functools import cache, lru_cache

from compendium.games.boards.gomoku.rules import MARKS, marked
from compendium.games.boards.positions import EMPTY


class Shape(IntEnum):
    """One more mark makes a shape two steps higher. An open four can be completed in two places."""

    NONE = 0
    TWO = 1
    OPEN_TWO = 2
    THREE = 3
    OPEN_THREE = 4
    FOUR = 5
    OPEN_FOUR = 6
    FIVE = 7


def shape_at(line: str, index: int, mark: str, needed: int, exactly: bool) -> Shape:
    """Only the stretch counts that is near enough, and free of the rival's marks."""
    rival = MARKS.replace(mark, "")
    before = line[max(0, index - needed) : index].rpartition(rival)[2]
    beyond = line[index + 1 : index + 1 + needed].partition(rival)[0]
    return _shape(f"{before}{mark}{beyond}".replace(mark, "x"), len(before), needed, exactly)


@cache
def _shape(stretch: str, index: int, needed: int, exactly: bool) -> Shape:
    run = len(stretch[:index].rpartition(EMPTY)[2]) + len(stretch[index:].partition(EMPTY)[0])
    if run >= needed:
        return Shape.NONE if exactly and run > needed else Shape.FIVE
    next_shapes = [
        _shape(marked(stretch, other, "x"), index, needed, exactly)
        for other, mark in enumerate(stretch)
        if mark == EMPTY and abs(other - index) < needed
    ]
    if fives := next_shapes.count(Shape.FIVE):
        return Shape.OPEN_FOUR if fives > 1 else Shape.FOUR
    return Shape(max(0, max(next_shapes, default=0) - 2))


@lru_cache(maxsize=20_000)
def shapes_in(line: str, mark: str, needed: int, exactly: bool) -> tuple[tuple[int, Shape], ...]:
    """The empty squares on which the mark would make something, by their index in the line."""
    empty = (index for index, each in enumerate(line) if each == EMPTY)
    found = ((index, shape_at(line, index, mark, needed, exactly)) for index in empty)
    return tuple((index, shape) for index, shape in found if shape)
