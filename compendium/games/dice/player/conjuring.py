"""A magician works from the announced number alone; a gentle one now and then miscounts."""

from compendium.games.dice.rules.conjuring import ConjuringTrick
from compendium.message import Msg, msg
from compendium.search.judgement import CHANCE, Judgement, on_a_whim
from compendium.search.situation import Situation


def answer(situation: Situation[ConjuringTrick], right: str, reason: Msg) -> Judgement:
    if situation.slips(0.1):
        place = situation.moves.index(right)
        return on_a_whim(situation.moves[place - 1 if place else 1])
    return Judgement({move: 1 if move == right else 0 for move in situation.moves}, CHANCE, lambda _: reason)


def answer_sum(situation: Situation[ConjuringTrick], worked: str, result: int) -> Judgement:
    return answer(situation, f"answer {result}", msg("hint.sum", sum=worked, n=result))
