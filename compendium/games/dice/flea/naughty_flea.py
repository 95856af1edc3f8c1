"""Naughty Flea: Flea, in which whoever lands on a round ten is bitten."""

from compendium.games.dice.flea.rules import Flea


class NaughtyFlea(Flea):
    bites = (10, 20, 30, 40)
