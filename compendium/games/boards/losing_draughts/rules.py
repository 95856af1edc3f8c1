"""Losing Draughts: the first to have no move wins."""

from dataclasses import replace

from compendium.games.boards.draughts.moves import DraughtsRules
from compendium.games.boards.draughts.rules import Draughts
from compendium.games.boards.positions import Position


class LosingRules(DraughtsRules):
    def winner(self, position: Position) -> int:
        return position.mover

    def quiet_limit(self, position: Position) -> int:
        return 50


class LosingDraughts(Draughts):
    def chosen_rules(self) -> DraughtsRules:
        return replace(LosingRules(**self.house_rules()), most_pieces=self.options.rules != "czech")
