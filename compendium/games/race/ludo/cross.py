"""The cross-shaped board of Ludo: four quarters, each with a yard, a stretch of track and a stable."""

from dataclasses import dataclass

QUARTERS = range(4)
YARD, CENTRE = "yard", "centre"
_LETTERS = "RGBY"


@dataclass(frozen=True)
class Cross:
    """Quarter 0 is the top left, and the others follow clockwise."""

    arm: int
    """The squares from the centre to the end of an arm."""
    left_out: tuple[int, ...] = ()
    """The quarters whose stretch of track is leapt over."""

    @property
    def lap(self) -> int:
        return 8 * self.arm

    def track(self, quarter: int) -> list[str]:
        """The squares from this quarter's start round to its gate."""
        unused = {square for other in self.left_out for square in self.painted(other)}
        return [square for square in self._squares(quarter, range(self.lap)) if square not in unused]

    def _squares(self, quarter: int, steps: range) -> list[str]:
        return [str((2 * self.arm * quarter + step) % self.lap) for step in steps]

    def stable(self, quarter: int) -> list[str]:
        return [f"{_LETTERS[quarter]}{step}" for step in range(1, self.arm)]

    def painted(self, quarter: int) -> list[str]:
        """The track squares in this quarter's colour: its gate, its start, and on round its yard."""
        return self._squares(quarter, range(-1, 2 * self.arm - 1))
