from compendium import suggest
from compendium.players import Question


def hint(match, level="sharp"):
    return Question.about(match, level, 0).answer()


def computers_play(match, level, seed=0):
    while match.result is None:
        match.play(suggest(match, level, seed))
    return match


THINKING = ("steady", "sharp")
