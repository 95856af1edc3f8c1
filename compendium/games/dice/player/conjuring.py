"""A magician works from the announced number alone; a gentle one now and then miscounts."""

from compendium.games.dice.player import on_a_whim
from compendium.games.dice.rules.conjuring import ConjuringTrick
from compendium.message import Msg, msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def answer(situation: Situation[ConjuringTrick], move: str, reason: Msg) -> Advice:
    if not situation.slips(0.1):
        return Advice(move, reason)
    place = situation.moves.index(move)
    return on_a_whim(situation.moves[place - 1 if place else 1])


def answer_sum(situation: Situation[ConjuringTrick], worked: str, result: int) -> Advice:
    return answer(situation, f"answer {result}", msg("hint.sum", sum=worked, n=result))
