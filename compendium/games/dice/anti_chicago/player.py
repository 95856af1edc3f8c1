"""Anti-Chicago: the call with the better prospect, and then as in any game of hands."""

from compendium.games.dice.anti_chicago.rules import CALLS, AntiChicago
from compendium.games.dice.player.hands import best_choice, improve
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise(situation: Situation[AntiChicago]) -> Advice:
    game = situation.game
    if game.call:
        return improve(situation)
    prospects = {}
    for move, call in CALLS.items():
        game.call = call
        prospects[move], _ = best_choice(game)
    game.call = None
    move = max(prospects, key=prospects.__getitem__)
    return Advice(move, msg(f"hint.{CALLS[move]}", n=prospects[move].percent))
