"""The three levels of the games that fill a board."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from compendium.games.boards.filling import FillingGame
from compendium.message import Msg
from compendium.search.alpha_beta import DECIDED
from compendium.search.judgement import Advice
from compendium.search.lookahead import Lookahead, P, Tree
from compendium.search.situation import Situation

G = TypeVar("G", bound=FillingGame[Any])
_ALL_THE_WAY = 64


class Player(Tree[P], Generic[G, P]):
    """Thinks about one move of a game. Its positions may hold more than those of the rules."""

    oversights: ClassVar[float]
    """How often the gentle level gives no thought to the rival."""
    blur: ClassVar[float]
    """By how much it misjudges a move."""
    steady_turns: ClassVar[int] = 2
    steady_blur: ClassVar[float] = 0
    """Where moves are seldom judged alike, this keeps the steady level from repeating its games."""
    sharp_positions: ClassVar[int]

    def __init__(self, situation: Situation[G]) -> None:
        self.situation, self.game = situation, situation.game
        self.root = self.studied()

    def studied(self) -> P:
        """The game's position, with what the search keeps at hand."""
        position: P = self.game.position
        return position

    @abstractmethod
    def first_look(self, move: int, careless: bool) -> float:
        """How much a beginner likes the move."""

    @abstractmethod
    def reason(self, move: int, value: float) -> Msg:
        """A true fact about the move that is advised."""

    def considered(self) -> Sequence[int]:
        return self.game.moves(self.game.position)

    def weigh(self, moves: Sequence[int]) -> dict[int, float]:
        """At the steady and sharp levels."""
        if self.situation.level == "steady":
            found = {
                move: Lookahead(self).values(self.root, [move], self.steady_turns)[move] for move in moves
            }
            return {move: found[move] + self._misjudged(found[move]) for move in moves}
        positions = self.situation.budget(self.sharp_positions)
        return Lookahead(self).values(self.root, moves, _ALL_THE_WAY, positions)

    def _misjudged(self, value: float) -> float:
        return 0 if abs(value) > DECIDED else self.situation.rng.gauss(0, self.steady_blur)

    def values(self) -> dict[str, float]:
        """What this level thinks of each move that it considers, the best first."""
        rng = self.situation.rng
        if self.situation.level == "gentle":
            careless = self.situation.slips(self.oversights)
            moves = self.game.moves(self.game.position)
            found = {move: self.first_look(move, careless) + rng.gauss(0, self.blur) for move in moves}
        else:
            moves = self.considered()
            found = self.weigh(rng.sample(moves, len(moves)))
        return {self.game.notation(move): found[move] for move in sorted(found, key=lambda m: -found[m])}

    def advise(self) -> Advice:
        text, value = next(iter(self.values().items()))
        return Advice(text, self.reason(self.game.legal()[text], value))
