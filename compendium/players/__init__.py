"""Asks a game's computer player, a module with `advise(situation)`, from what one seat has seen."""

from dataclasses import dataclass
from importlib import import_module
from random import Random

from compendium.engine.run import FACE_MOVES, Knowledge
from compendium.match import Match
from compendium.message import msg
from compendium.record import LEVELS
from compendium.search.situation import Advice, Situation


@dataclass(frozen=True)
class Question:
    """All that is needed to choose a move, in a form that can be sent to another process."""

    player: str | None
    knowledge: Knowledge
    level: str
    seed: str
    effort: float = 1
    """Scales the searches of the sharp level, so that a benchmark can afford many matches."""

    @classmethod
    def about(cls, match: Match, level: str, seed: int) -> "Question":
        if not isinstance(match, Match):
            raise ValueError(f"a move is suggested for a Match, not for {type(match).__name__}")
        if level not in LEVELS:
            raise ValueError(f"the level is one of {', '.join(LEVELS)}, not {level!r}")
        # The move number keeps one seed from making the same gamble at every turn.
        return cls(match.info.player, match.knowledge(), level, f"{seed}/{len(match.played)}")

    def answer(self) -> Advice:
        rng = Random(self.seed)
        world = self.knowledge.imagine(rng)
        assert world.ask is not None
        moves = world.ask.moves
        if len(moves) == 1:
            return Advice(moves[0], msg("hint.only-move"))
        if self.player is None or moves == FACE_MOVES:
            return Advice(rng.choice(moves), msg("hint.luck"))
        situation = Situation(world.game, world.ask.seat, moves, self.level, rng, self.knowledge, self.effort)
        advice: Advice = import_module(f"compendium.games.{self.player}").advise(situation)
        return advice


def suggest(match: Match, level: str = "steady", seed: int = 0) -> str:
    """A legal move for the seat to act, chosen from what that seat has seen."""
    return Question.about(match, level, seed).answer().move


def hint(match: Match, lang: str = "en", seed: int = 0) -> tuple[str, str]:
    """The move that the Hint button shows to the seat to act, and its reason."""
    advice = Question.about(match, "sharp", seed).answer()
    return advice.move, match.words(lang).say(advice.reason)
