from compendium import Match
from compendium.engine.script import dealt


def begun(game, *hands, then="", **options):
    options = {name.replace("_", "-"): value for name, value in options.items()}
    return Match.new(game, len(hands), options, packs=[dealt(*hands, then=then)], seed=1)


def holding(game, *hands):
    return Match.new(game, len(hands), position=[hand.split() for hand in hands], seed=1)
