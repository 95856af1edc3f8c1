"""Bridge Belote: an auction over six contracts, each with its multiplier."""

from collections.abc import Mapping

from compendium.engine import Stage, name_of_move
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.belote.count import FOURS, TRUMP_RANKS
from compendium.games.tricks.belote.rules import Belote
from compendium.games.tricks.deal import NO_TRUMPS
from compendium.games.tricks.ranking import FOLLOW_SUIT, Duties, Ranking
from compendium.games.tricks.turn_up import TRUMPS_ARE_MADE
from compendium.message import Msg, msg

FOURS_AT_NO_TRUMPS = {"A": 200, "T": 150, "K": 100, "Q": 100, "J": 100}
ALL_TRUMPS = "all trumps"
CONTRACTS = ("clubs", "diamonds", "hearts", "spades", NO_TRUMPS, ALL_TRUMPS)
"""From the lowest; the first multiplies by one and the last by six."""
REDOUBLED = 4
_DUTIES = {NO_TRUMPS: FOLLOW_SUIT, ALL_TRUMPS: Duties(beat="always")}


class BridgeBelote(Belote):
    def clear_deal(self) -> None:
        super().clear_deal()
        self.contract = ""
        self.doubling = 1
        self.bidders: dict[str, int] = {}
        self.spoken = 0

    @property
    def multiplier(self) -> int:
        return CONTRACTS.index(self.contract) + 1 if self.contract else 0

    def calls(self) -> list[str]:
        if self.maker is None:
            opening = (
                call
                for call in CONTRACTS
                if self.second_round or SUIT_MOVES.get(call) in (None, self.offered)
            )
            return ["pass", *opening]
        ours = self.maker in self.team(self.turn)
        calls = ["pass", *CONTRACTS[self.multiplier :]]
        if self.doubling == 1 and not ours:
            calls.append("double")
        if self.doubling == 2 and ours:
            calls.append("redouble")
        return calls

    def speak(self) -> Stage:
        seat = self.turn = (self.eldest + self.spoken) % self.players
        opening = "ask.open-any" if self.second_round else "ask.open"
        prompt = msg("ask.overcall" if self.contract else opening)
        move = yield from self.choose(seat, self.calls(), prompt, self.why_not_called)
        self.say(seat, name_of_move(move))
        self.spoken += 1
        self.passes = self.passes + 1 if move == "pass" else 0
        if move in CONTRACTS:
            self.contract, self.doubling = move, 1
            self.maker = self.bidders[move] = seat
        elif move != "pass":
            self.doubling *= 2
        if not self.contract:
            if self.passes == self.players:
                self.turn_down()
            return self.all_passed if self.passes == 2 * self.players else self.speak
        if self.passes < self.players - 1 and self.doubling < REDOUBLED:
            return self.speak
        self.set_trumps(SUIT_MOVES.get(self.contract))
        if self.contract == ALL_TRUMPS:
            self.ranking = Ranking(TRUMP_RANKS)
        yield TRUMPS_ARE_MADE
        return self.trumps_made(move)

    def why_not_called(self, move: str) -> Msg | None:
        if move in CONTRACTS:
            return msg("why.bid-higher" if self.contract else "why.opening", suit=self.offered)
        return msg(f"why.{move}") if move in ("double", "redouble") else None

    def counts_as_trump(self, card: str) -> bool:
        return self.contract == ALL_TRUMPS or super().counts_as_trump(card)

    def duties_now(self) -> Duties:
        return _DUTIES.get(self.contract, self.duties)

    def fours(self) -> Mapping[str, int]:
        return FOURS_AT_NO_TRUMPS if self.contract == NO_TRUMPS else FOURS

    def card_factor(self) -> int:
        return 2 if self.contract == NO_TRUMPS else 1

    def factors(self) -> tuple[int, int]:
        return self.multiplier, self.doubling

    def contract_name(self) -> Msg:
        return name_of_move(self.contract)
