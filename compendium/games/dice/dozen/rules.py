"""Dozen: Ten with a bank that goes round the table."""

from compendium.games.dice.ten.rules import Ten


class Dozen(Ten):
    def next_coup(self) -> None:
        self.pass_turn()

    def is_broken(self) -> bool:
        return len(self.purses.solvent(range(self.players))) < 2
