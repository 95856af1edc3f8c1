"""Strength in Unity: Ludo for two pairs of partners."""

from compendium.games.race.ludo.rules import Ludo


class TeamLudo(Ludo):
    has_partners = True
