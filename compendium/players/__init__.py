"""Asks a game's computer player, a module with `judge(situation)`, from what one seat has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import ClassVar

from compendium.engine.run import FACE_MOVES, Knowledge
from compendium.match import Match
from compendium.message import msg
from compendium.record import LEVELS
from compendium.search.judgement import Advice, Judgement, by_habit, on_a_whim
from compendium.search.situation import Situation


@dataclass(frozen=True)
class Question:
    """All that is needed to judge the moves, in a form that can be sent to another process."""

    player: str | None
    knowledge: Knowledge
    level: str
    seed: str
    effort: float = 1
    """Scales the searches of the sharp level."""
    length: ClassVar[int] = 1

    @classmethod
    def about(cls, match: Match, level: str, seed: int) -> "Question":
        if not isinstance(match, Match):
            raise ValueError(f"a move is suggested for a Match, not for {type(match).__name__}")
        if level not in LEVELS:
            raise ValueError(f"the level is one of {', '.join(LEVELS)}, not {level!r}")
        # The move number keeps one seed from making the same gamble at every turn.
        return cls(match.info.player, match.knowledge(), level, f"{seed}/{len(match.played)}")

    def judgement(self) -> Judgement:
        return self._judged(Random(self.seed), self.effort)

    def comparison(self, *moves: str, share: float = 1) -> Judgement:
        """Of these moves alone, with a share of the effort. Its guesses are fresh, so no fluke returns."""
        return self._judged(Random(f"{self.seed}/{self.effort}/compared"), self.effort * share, moves)

    def answer(self) -> Advice:
        return self.judgement().advice

    def answers(self) -> Iterator[str]:
        """For the thinker: the move."""
        yield self.judgement().best

    def _judged(self, rng: Random, effort: float, compared: tuple[str, ...] = ()) -> Judgement:
        world = self.knowledge.imagine(rng)
        assert world.ask is not None
        seat, moves = world.ask.seat, world.ask.moves
        if len(moves) == 1:
            return by_habit(Advice(moves[0], msg("hint.only-move")))
        if self.player is None or moves == FACE_MOVES:
            return on_a_whim(rng.choice(moves))
        situation = Situation(world.game, seat, moves, self.level, rng, self.knowledge, effort, compared)
        judgement: Judgement = import_module(f"compendium.games.{self.player}").judge(situation)
        return judgement


def suggest(match: Match, level: str = "steady", seed: int = 0) -> str:
    """A legal move for the seat to act, chosen from what that seat has seen."""
    return Question.about(match, level, seed).judgement().best
