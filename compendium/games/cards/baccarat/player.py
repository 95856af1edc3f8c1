"""Baccarat: draws to a count of five or less."""

from compendium.engine import hand
from compendium.games.cards.baccarat.rules import DRAW, STAND, Baccarat, worth
from compendium.message import msg
from compendium.search.situation import Advice, Situation


def advise(situation: Situation[Baccarat]) -> Advice:
    if STAND not in situation.moves:
        return Advice("stake 2", msg("hint.stake"))
    if worth(situation.game.table[hand(situation.seat)]) <= 5:
        return Advice(DRAW, msg("hint.draw"))
    return Advice(STAND, msg("hint.stand"))
