"""The hint: the sharp level's move and reason, and whether another move would do as well."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from compendium.match import Match
from compendium.message import Msg, msg
from compendium.players import Question
from compendium.search.judgement import Judgement

_MOST_COMPARED = 3
_SHARE_OF_EFFORT = 0.5


class Tip(NamedTuple):
    move: str
    reason: Msg
    sequel: Sequence[str] = ()


@dataclass(frozen=True)
class Hint:
    question: Question
    moves: Sequence[str]
    cards: Sequence[str]
    """Those of the moves that are cards, and so have a short name."""
    length: ClassVar[int] = 1

    @classmethod
    def about(cls, match: Match, seed: int = 0) -> "Hint":
        question = Question.about(match, "sharp", seed)
        assert match.ask is not None
        on_the_table = set(match.game.table.cards())
        return cls(question, match.ask.moves, [move for move in match.ask.moves if move in on_the_table])

    def answer(self) -> Tip:
        judgement = self.question.judgement()
        move, reason = judgement.advice
        if equals := self._equals(judgement):
            reason = self._with_equals(reason, equals)
        return Tip(move, reason, judgement.sequel)

    def answers(self) -> Iterator[Tip]:
        yield self.answer()

    def _equals(self, judgement: Judgement) -> list[str]:
        """The first look gives only ceilings and rough guesses for the moves that lost, so it looks again."""
        best, *others = judgement.ranked
        near = [move for move in others if judgement.lead(best, move) <= judgement.scale.equal]
        if not (near := near[:_MOST_COMPARED]):
            return []
        closer = self.question.comparison(best, *near, share=_SHARE_OF_EFFORT)
        return [m for m in near if abs(closer.lead(best, m)) + closer.noise(best, m) <= closer.scale.equal]

    def _with_equals(self, reason: Msg, equals: Sequence[str]) -> Msg:
        if len(equals) == len(self.moves) - 1 > 1:
            return msg("hint.all-equal", reason=reason)
        if set(equals) <= set(self.cards):
            cards = tuple(msg("hint.card", card=card) for card in equals)
            return msg("hint.equal-cards", reason=reason, cards=cards, n=len(cards))
        if len(self.moves) == 2:
            return msg("hint.close-call", reason=reason)
        return msg("hint.equal-moves", reason=reason, n=len(equals))


def hint(match: Match, lang: str = "en", seed: int = 0) -> tuple[str, str]:
    """The move that the Hint button shows to the seat to act, and its reason."""
    tip = Hint.about(match, seed).answer()
    return tip.move, match.words(lang).say(tip.reason)
