"""Turns in which one press makes several throws of one die, each applied before the next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from compendium.engine import Step
from compendium.games.dice.rules import ROLLED, DiceGame, DiceOptions, Faces
from compendium.message import msg


class BurstOptions(DiceOptions):
    throws_per_turn: int


class Bursts:
    def __init__(self, game: DiceGame) -> None:
        self.game = game
        self.thrown = [0] * game.players
        """How often each seat has thrown."""
        self.latest: Faces = ()
        """The faces of the burst that the open die belongs to."""
        self.clear()

    def clear(self) -> None:
        self.faces: list[list[int]] = [[] for _ in range(self.game.players)]
        """Of each seat's latest turn."""

    def play(
        self,
        allowed: int,
        apply: Callable[[int], None] | None = None,
        goes_on: Callable[[Faces], bool] | None = None,
    ) -> Step[None]:
        """A turn of `allowed` throws, or for as long as `goes_on` says. It ends at once with a win."""
        game = self.game
        seat = game.turn
        before = game.points[seat]
        yield game.ask_to_throw(msg("ask.burst", n=allowed))
        faces = self.faces[seat] = []
        while True:
            faces += yield from game.roll(1)
            self.latest = tuple(faces)
            self.thrown[seat] += 1
            if apply:
                apply(faces[-1])
            more = goes_on(self.latest) if goes_on else len(faces) < allowed
            if game.has_won() or not more:
                break
            yield ROLLED
        game.tell("turn", seat, dice=faces, n=game.points[seat] - before, total=game.points[seat])


class Term(NamedTuple):
    before: int
    sign: int
    face: int


class SignedSums(Bursts):
    """Bursts in which every throw has its sign, 1 or -1."""

    def __init__(self, game: DiceGame, signs: Sequence[int]) -> None:
        super().__init__(game)
        self.signs = signs
        self.term: Term | None = None
        """The latest."""

    def add_up(self, stop_below_zero: bool = False) -> Step[None]:
        def goes_on(faces: Faces) -> bool:
            has_fallen = stop_below_zero and self.game.points[self.game.turn] < 0
            return len(faces) < len(self.signs) and not has_fallen

        yield from self.play(len(self.signs), self._add, goes_on)

    def _add(self, face: int) -> None:
        seat = self.game.turn
        sign = self.signs[len(self.faces[seat]) - 1]
        self.term = Term(self.game.points[seat], sign, face)
        self.game.gain(seat, sign * face)
