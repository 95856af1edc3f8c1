"""Žolíky with real cards."""

from compendium.games.cards.rummy.real_cards import RummyKeeper
from compendium.games.cards.zoliky.rules import Zoliky, ZolikyOptions


class ZolikyKeeper(RummyKeeper):
    options: ZolikyOptions
    rules = Zoliky
    instead_of_a_count = ("unopened",)
