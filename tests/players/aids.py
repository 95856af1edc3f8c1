from dataclasses import replace
from random import Random

from compendium import Match, suggest
from compendium.players import Question
from tests.helpers import THOROUGH, set_ups


def hint(match, level="sharp"):
    return Question.about(match, level, 0).answer()


def computers_play(match, level, seed=0):
    while match.result is None:
        match.play(suggest(match, level, seed))
    return match


THINKING = ("steady", "sharp")


def hinted_positions(game, share=0.2):
    """The match, Sharp's move at a glance, and its reason, here and there in matches of half-random moves."""
    for set_up in [*set_ups(game)][: 2 * THOROUGH - 1]:
        match, rng = Match.new(game, **set_up), Random(set_up["seed"])
        while match.ask and len(match.played) < 150:
            move = rng.choice(match.ask.moves)
            if len(match.ask.moves) > 1 and (rng.random() < share or len(match.played) < 8):
                move, reason = replace(Question.about(match, "sharp", 0), effort=0.004).answer()
                assert all(len(match.words(lang).say(reason)) <= 95 for lang in ("en", "cs")), reason
                yield match, move, reason
            match.play(move)
