"""Looks back over the decisions of a match, each by what its player had seen then."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

from compendium.engine.run import FACE_MOVES, Knowledge
from compendium.match import Match
from compendium.players import Question
from compendium.players.hints import Tip
from compendium.record import is_stop
from compendium.search.judgement import Judgement
from compendium.text.translate import LANGUAGES, checked

# Every decision gets this share of the sharp level's effort, and only a suspect gets all of it.
_GLANCE = 0.1
# A move is suspect if, at a glance, it loses this share of what is costly.
_SUSPECT = 0.5
# A loss is noise unless it is so many standard errors.
_SURE = 3
# Of two good moves, the one that saved more is the finer, up to so many costly mistakes.
_MOST_MERIT = 2


class Verdict(NamedTuple):
    index_played: int
    seat: int
    played: str
    better: Tip
    """For a move that is praised, that move itself."""
    weight: float
    """How much was lost, or how fine the move was, where 1 is just costly."""

    @property
    def is_praise(self) -> bool:
        return self.better.move == self.played


@dataclass(frozen=True)
class Decision:
    index: int
    seat: int
    played: str
    question: Question
    length: ClassVar[int] = 1

    @classmethod
    def about(cls, match: Match, move: str) -> "Decision":
        """One that is yet to be made."""
        question = Question.about(match, "sharp", 0)
        return cls(len(match.played), match.to_move or 0, move, question)

    def glance(self) -> Judgement:
        return replace(self.question, effort=self.question.effort * _GLANCE).judgement()

    def fault(self, glance: Judgement) -> Verdict | None:
        if not self._is_suspect(glance):
            return None
        tip = self._tip()
        if (better := tip.move) == self.played:
            return None
        closer = self.question.comparison(better, self.played, share=0.5)
        loss = closer.lead(better, self.played)
        if loss < max(closer.scale.costly, _SURE * closer.noise(better, self.played)):
            return None
        return Verdict(self.index, self.seat, self.played, tip, loss / closer.scale.costly)

    def praise(self, glance: Judgement, to_beat: float) -> Verdict | None:
        """For the best move, where another was clearly worse; doubly so if Steady would make that one."""
        if glance.best != self.played or len(glance.values) == 1:
            return None
        usual = replace(self.question, level="steady").judgement().best
        other = glance.ranked[1] if usual == self.played else usual
        both = self.question.comparison(self.played, other, share=_GLANCE)
        lead = both.lead(self.played, other) - both.noise(self.played, other)
        merit = min(lead / both.scale.costly, _MOST_MERIT) * (2 if other == usual else 1)
        if lead <= both.scale.equal or merit <= to_beat:
            return None
        tip = self._tip()
        return Verdict(self.index, self.seat, self.played, tip, merit) if tip.move == self.played else None

    def answers(self) -> Iterator[Verdict | None]:
        """For the thinker, when the coach is asked about a move before it is made."""
        yield self.fault(self.glance())

    def _tip(self) -> Tip:
        judgement = self.question.judgement()
        return Tip(*judgement.advice, judgement.sequel)

    def _is_suspect(self, glance: Judgement) -> bool:
        if glance.best == self.played:
            return False
        if self.played in glance.values and glance.lead(glance.best, self.played) >= glance.scale.costly:
            return True
        both = self.question.comparison(glance.best, self.played, share=_GLANCE)
        most = both.lead(glance.best, self.played) + both.noise(glance.best, self.played)
        return most >= _SUSPECT * both.scale.costly


def decisions(match: Match, seed: int = 0, moves: range | None = None) -> list[Decision]:
    """Those among these places in the history, or in all of it."""
    if match.info.player is None or match.real_cards:
        return []
    found = []
    for index in range(len(match.played)) if moves is None else moves:
        played = match.played[index]
        is_move = not is_stop(played.move) and played.move not in FACE_MOVES
        if played.seat is not None and played.decision and is_move:
            knowledge = Knowledge.of(played.seat, played.before, match.real_dice)
            question = Question(match.info.player, knowledge, "sharp", f"{seed}/{index}")
            found.append(Decision(index, played.seat, played.move, question))
    return found


class Finding(NamedTuple):
    index_played: int
    chances: Sequence[float]
    """Before the move."""
    verdict: Verdict | None


@dataclass(frozen=True)
class Review:
    decisions: Sequence[Decision]
    seats: Collection[int]
    """Whose moves get verdicts. The others' are looked at last, and only for the chances."""

    @property
    def length(self) -> int:
        return len(self.decisions)

    def answers(self) -> Iterator[Finding]:
        """One for each decision. A seat's praise is outdone by any that comes later."""
        merits = dict.fromkeys(self.seats, 0.0)
        for decision in sorted(self.decisions, key=lambda each: each.seat not in self.seats):
            glance, verdict = decision.glance(), None
            if decision.seat in self.seats:
                verdict = decision.fault(glance) or decision.praise(glance, merits[decision.seat])
            if verdict and verdict.is_praise:
                merits[decision.seat] = verdict.weight
            yield Finding(decision.index, glance.chances, verdict)


@dataclass(frozen=True)
class Remark:
    index: int
    seat: int
    played: str
    better: str
    _reasons: Mapping[str, str] = field(repr=False, hash=False)

    def reason(self, lang: str = "en") -> str:
        return self._reasons[checked(lang)]


def review(match: Match, seed: int = 0) -> list[Remark]:
    """Remarks on the moves so far, the costliest first."""
    if not isinstance(match, Match):
        raise ValueError(f"a review is of a Match, not of {type(match).__name__}")
    faults = filter(None, (decision.fault(decision.glance()) for decision in decisions(match, seed)))
    remarks = []
    for index, seat, played, better, _ in sorted(faults, key=lambda fault: -fault.weight):
        reasons = {lang: match.words(lang).say(better.reason) for lang in LANGUAGES}
        remarks.append(Remark(index, seat, played, better.move, reasons))
    return remarks
