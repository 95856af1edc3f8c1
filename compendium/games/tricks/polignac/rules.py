"""Polignac: keep the jacks out of your tricks, and above all the jack of spades."""

from typing import Literal

from compendium.engine import Stage
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import msg

POLIGNAC, GENERAL = "JS", 5
PENALTIES = {"JD": 1, "JC": 1, "JH": 1, POLIGNAC: 2}


class PolignacOptions(TrickOptions, kw_only=True):
    general: Literal["penalised", "rewarded"]


class Polignac(TrickGame):
    options: PolignacOptions
    lowest_wins = True

    def card_value(self, card: str) -> int:
        return PENALTIES.get(card, 0)

    def jacks(self, seat: int) -> list[str]:
        return [jack for jack in PENALTIES if jack in self.captured(seat)]

    def start(self) -> Stage:
        yield from self.deal_cards(len(self.pack) // self.players)
        return self.lead

    def general(self) -> int | None:
        """Whoever has taken every trick."""
        return self.turn if self.taken(self.turn) == self.trick_count else None

    def score_deal(self) -> Stage:
        seats, general = range(self.players), self.general()
        if general is None:
            gains = [self.points(self.jacks(seat)) for seat in seats]
            caught = [seat for seat in seats if POLIGNAC in self.jacks(seat)]
            verdict = msg("title.caught", who=caught) if caught else msg("title.escaped")
        else:
            others = [seat for seat in seats if seat != general]
            penalised = others if self.options.general == "rewarded" else [general]
            gains = [GENERAL if seat in penalised else 0 for seat in seats]
            verdict = msg("title.general", who=general)
        yield from self.book(verdict, gains, msg("played"))
        return self.next_deal
