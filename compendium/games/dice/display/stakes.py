"""Tables on which stakes stand."""

from abc import abstractmethod
from dataclasses import replace

from compendium.games.dice.display import G
from compendium.games.dice.display.illustrated import PANEL
from compendium.games.dice.display.purses import PursesDisplay
from compendium.games.dice.rules.stakes import Stakes
from compendium.layout import Chips, Layout, Part, Point, SeatNote
from compendium.message import msg


class StakesDisplay(PursesDisplay[G]):
    chip_size = 40

    @property
    @abstractmethod
    def stakes(self) -> Stakes:
        """The game's."""

    def place_of(self, bet: str, seat: int) -> Point:
        """Where on the picture a stake stands: side by side, unless the game knows better."""
        players = self.game.players
        return 256 + (seat - (players - 1) / 2) * min(130, 488 / players), 420

    def props(self) -> list[Part]:
        parts = super().props()
        for (bet, seat), tokens in self.stakes.placed.items():
            x, y = self.place_of(bet, seat)
            parts.append(Chips(f"{bet} {seat}", tokens, (PANEL.x + x, PANEL.y + y), self.chip_size, seat))
        return parts

    def note(self, seat: int) -> SeatNote:
        return replace(super().note(seat), role=msg("banker") if seat == self.stakes.banker else None)

    def scene(self) -> Layout:
        return replace(super().scene(), preselected=self.stakes.habits.get((self.stakes.bet, self.game.turn)))
