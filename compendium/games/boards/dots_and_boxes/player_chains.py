"""Which lines are worth a thought: boxes with two sides drawn form chains, which fall as a whole."""

from compendium.games.boards.dots_and_boxes.rules import Lattice
from compendium.games.boards.filling import bits_of

_FEW_SAFE_LINES = 4
"""With more left, it is too early to tell whether a sacrifice pays."""


def _first(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


class Chains:
    """What one set of drawn lines offers."""

    def __init__(self, lattice: Lattice, lines: int) -> None:
        self._lattice, self._free = lattice, lattice.lines ^ lines
        lower, upper, left, right = lattice.with_sides(lines)
        both_across, both_up, one_across, one_up = lower & upper, left & right, lower ^ upper, left ^ right
        self.ripe = both_across & one_up | both_up & one_across
        """The boxes with three sides."""
        self._links = one_across & one_up | both_across & ~(left | right) | both_up & ~(lower | upper)
        self.safe = self._free & ~lattice.sides_of(self._links | self.ripe)
        """The lines that neither take a box nor give one."""

    def choices(self) -> list[int]:
        """The plainest first."""
        early = self.safe.bit_count() > _FEW_SAFE_LINES
        if self.ripe:
            return [self.taking()] if early else self._taking_or_leaving()
        return [*bits_of(self.safe), *([] if early else self.openings())]

    def taking(self) -> int:
        return _first(self._open_sides(self.ripe))

    def openings(self) -> list[int]:
        """A line of each chain, the cheapest to give away first."""
        found, left = [], self._links
        while left:
            chain, grown = 0, left & -left
            while grown != chain:
                chain = grown
                for line in bits_of(self._open_sides(chain)):
                    grown |= self._lattice.beside[line] & self._links
            left ^= chain
            sides, length = self._open_sides(chain), chain.bit_count()
            # Two boxes that are opened between them cannot be handed back.
            line = max(bits_of(sides), key=lambda line: (self._lattice.beside[line] & chain).bit_count())
            is_loop = sides.bit_count() == length
            found.append((length - 1.5 if is_loop else length, line))
        return [line for _, line in sorted(found)]

    def _open_sides(self, boxes: int) -> int:
        return self._lattice.sides_of(boxes) & self._free

    def _taking_or_leaving(self) -> list[int]:
        """Only the very last two boxes of a chain, or four of a loop, are ever worth leaving."""
        leavings: dict[int, tuple[int, int]] = {}
        for box in bits_of(self.ripe):
            take = _first(self._open_sides(1 << box))
            if (leaving := self._leaving(take)) is None:
                return [take]
            line, cost = leaving
            leavings[line] = cost, take
        _, take = max(leavings.values())
        return [take] if len(leavings) > 1 else [take, *leavings]

    def _leaving(self, take: int) -> tuple[int, int] | None:
        """The line that hands over the end of the chain behind this one, and how many boxes that is."""
        beside = self._lattice.beside
        if not (second := beside[take] & self._links):
            return None
        line = _first(self._open_sides(second) ^ 1 << take)
        third = beside[line] ^ second
        if not third & (self._links | self.ripe):
            return line, 2
        if third & self._links and beside[_first(self._open_sides(third) ^ 1 << line)] & self.ripe:
            return line, 4
        return None


def to_be_taken(lattice: Lattice, lines: int) -> int:
    """How many boxes the mover can take one after another."""
    before = lattice.closed(lines)
    while (chains := Chains(lattice, lines)).ripe:
        lines |= 1 << chains.taking()
    return (lattice.closed(lines) ^ before).bit_count()
