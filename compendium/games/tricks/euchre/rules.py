"""Euchre: five tricks, with two jacks on top."""

from typing import Literal

from compendium.engine import Next, Stage, hand
from compendium.games.packs import PACK_52
from compendium.games.tricks.deal import STOCK, TRICK, TURN_UP
from compendium.games.tricks.ranking import NATURAL, Ranking
from compendium.games.tricks.scoring import TrickOptions
from compendium.games.tricks.turn_up import TurnUpGame
from compendium.message import Msg, msg

_SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


class EuchreOptions(TrickOptions, kw_only=True):
    scoring: Literal["leaflet", "standard"] = "leaflet"
    stick_the_dealer: bool


class Euchre(TurnUpGame):
    options: EuchreOptions
    pack = tuple(card for card in PACK_52 if card[0] in "9TJQKA")
    partners = True
    accept = "order"

    def ranking_for(self, suit: str | None) -> Ranking:
        if suit is None:
            return Ranking(NATURAL)
        return Ranking(NATURAL, (f"J{suit}", f"J{_SAME_COLOUR[suit]}", *(rank + suit for rank in "AKQT9")))

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.set_aside()
        self.turn_up(gives_trumps=False)
        return self.speak

    def set_aside(self) -> None:
        """What leaves the kitty before its top card is turned."""

    def calls(self) -> list[str]:
        passing, *suits = super().calls()
        if self.players == 4:
            suits += [f"{call} alone" for call in suits]
        dealer_is_stuck = self.options.stick_the_dealer and self.passes == 2 * self.players - 1
        return suits if dealer_is_stuck else [passing, *suits]

    def why_not_called(self, move: str) -> Msg | None:
        return msg("why.stuck") if move == "pass" else super().why_not_called(move)

    def turn_down(self) -> None:
        self.table.lift(TURN_UP, STOCK)
        super().turn_down()

    def trumps_made(self, move: str) -> Next:
        if move.endswith("alone"):
            self.out = [seat for seat in self.team(self.turn) if seat != self.turn]
        if self.second_round or self.dealer in self.out:
            return self.after_exchange
        self.tell("picks-up", self.dealer, card=self.table.draw(TURN_UP, hand(self.dealer))[0])
        return self.begin_exchange(self.dealer, 1, 1, draws=False, kept=self.turned)

    def why_not_played(self, card: str, duty: str) -> Msg:
        led = self.table[TRICK][0]
        if card == self.ranking.trumps[1] and card[1] == led[1]:
            return msg("why.left-bower", suit=led[1], card=card)
        return super().why_not_played(card, duty)

    def makers_score(self, tricks: int) -> int:
        """Nothing means that the defenders score 2."""
        standard = self.options.scoring == "standard"
        if tricks == 5:
            return 4 if self.out else 2 if standard else 1
        return 1 if tricks >= 3 and (standard or not self.out) else 0

    def score_deal(self) -> Stage:
        assert self.maker is not None
        yield from self.book(self.award_tricks(self.taken(*self.side(self.maker))))
        return self.next_deal

    def award_tricks(self, tricks: int) -> Msg:
        """Score for the makers' tricks, and return the verdict."""
        assert self.maker is not None
        if points := self.makers_score(tricks):
            self.award(self.maker, points, msg("for.march" if tricks == 5 else "for.made"))
        else:
            for team in self.teams():
                if self.maker not in team:
                    self.award(team[0], 2, msg("for.euchre" if tricks < 3 else "for.short"))
        who = tuple(seat for seat in self.side(self.maker) if seat not in self.out)
        return msg("title.made" if points else "title.failed", who=who, n=tricks)
