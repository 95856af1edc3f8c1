"""The three levels of the games that fill a board."""

from abc import abstractmethod
from collections.abc import Sequence
from math import copysign
from typing import Any, ClassVar, Generic, TypeVar

from compendium.games.boards.filling import FillingGame
from compendium.games.boards.player.chances import judged
from compendium.message import Msg
from compendium.search.alpha_beta import DECIDED
from compendium.search.judgement import Judgement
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
    spread: ClassVar[float]
    """The lead that wins seven games in eight."""

    def __init__(self, situation: Situation[G]) -> None:
        self.situation, self.game = situation, situation.game
        self.root = self.studied()
        self.prospect: float | None = None
        """How the sharp level thinks that it stands."""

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
                move: Lookahead(self, self.root).values([move], self.steady_turns)[move] for move in moves
            }
            return {move: found[move] + self._misjudged(found[move]) for move in moves}
        search, positions = Lookahead(self, self.root), self.situation.budget(self.sharp_positions)
        found = search.values(moves, _ALL_THE_WAY, positions, exact=bool(self.situation.compared))
        self.prospect = search.prospect(max(found.values()))
        return found

    def _misjudged(self, value: float) -> float:
        return 0 if abs(value) > DECIDED else self.situation.rng.gauss(0, self.steady_blur)

    def from_here(self, value: float) -> float:
        """A value of the tree as one that is 0 in a level game, and counts a win's turns from now."""
        return value

    def judgement(self) -> Judgement:
        situation, rng = self.situation, self.situation.rng
        if situation.level == "gentle":
            careless = situation.slips(self.oversights)
            moves = self.game.moves(self.game.position)
            found = {move: self.first_look(move, careless) + rng.gauss(0, self.blur) for move in moves}
        else:
            moves = [self.game.legal()[text] for text in situation.compared] or self.considered()
            found = self.weigh(rng.sample(moves, len(moves)))
        leads = {move: self.from_here(value) for move, value in found.items()}
        prospect = None if self.prospect is None else self.from_here(self.prospect)
        return judged(leads, self.game.notation, self.reason, self.spread, situation.seat, prospect)


def counted_from(marks: int, value: float) -> float:
    """For a tree in which a win is worth `WIN` less the marks on the board, of which so many are made."""
    return value + copysign(marks, value) if abs(value) > DECIDED else value
