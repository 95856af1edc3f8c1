"""Anti-Chicago: the call with the better prospect, and then as in any game of hands."""

from compendium.games.dice.anti_chicago.rules import CALLS, AntiChicago
from compendium.games.dice.player.hands import best_of, choices_in, improve
from compendium.message import msg
from compendium.search.judgement import CHANCE, Judgement
from compendium.search.situation import Situation


def judge(situation: Situation[AntiChicago]) -> Judgement:
    game = situation.game
    if game.call:
        return improve(situation)
    prospects = {}
    for move, call in CALLS.items():
        game.call = call
        choices = choices_in(game)
        prospects[move] = choices[best_of(choices)]
    game.call = None
    values = {move: prospect.prize for move, prospect in prospects.items()}
    return Judgement(values, CHANCE, lambda move: msg(f"hint.{CALLS[move]}", n=prospects[move].percent))
