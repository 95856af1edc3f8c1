from compendium import Match


def begun(game, cards, players=1, **options):
    return Match.new(game, players, options, packs=[cards.split()], seed=1)


def row(match):
    return [match.view(0).piles[name][-1] for name in match.game.row]


def lying(game, cards):
    return Match.new(game, 1, {"rounds": "1"}, position={"row": cards.split()})
