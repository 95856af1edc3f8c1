"""Three-Round Poker: two exchanges, with betting before, between and after."""

from compendium.games.cards.poker.rules import Poker


class ThreeRoundPoker(Poker):
    phases = ("betting", "exchange", "betting", "exchange", "betting", "showdown")
