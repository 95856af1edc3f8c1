"""Why Rummy refuses a move, or a series of clicks."""

from collections import Counter
from collections.abc import Sequence

from compendium.games.cards.melds import Meld, is_set, joker_stands_for, meld_value, melds_in
from compendium.games.cards.rummy.deal import RummyDeal
from compendium.games.packs import JOKER
from compendium.message import Msg, msg


class RummyRefusals(RummyDeal):
    def why_not_draw(self, attempt: str) -> Msg:
        return msg("why.draw-first")

    def why_not_play(self, attempt: str) -> Msg:
        words = attempt.split()
        cards = [word for word in words if word in self.pack]
        target = next((meld for number, meld in self.melds().items() if str(number) in words), None)
        if {"draw", "take"} & set(words):
            return msg("why.drawn")
        if Counter(cards) - Counter(self.held()):
            return msg("why.not-your-card")
        if self.must_meld():
            return self.why_meld_on()
        if not cards:
            return msg("why.select")
        if target and self.turn not in self.opened:
            return msg("why.open-first")
        if target:
            return (
                msg("why.add-one")
                if len(cards) > 1
                else self.why_not_added(cards[0], target, "swap" in words)
            )
        if "meld" in words or (len(cards) > 1 and not {"discard", "discards"} & set(words)):
            return msg("why.three-cards") if len(cards) < 3 else self.why_no_meld(cards)
        if len(cards) > 1:
            return msg("why.discard-one")
        return msg("why.just-taken" if cards == [self.taken] else "why.not-now")

    def why_meld_on(self) -> Msg:
        """In the middle of an opening."""
        return msg("why.second-meld", n=self.minimum - meld_value(self.half_open))

    def why_not_added(self, card: str, meld: Meld, swapping: bool) -> Msg:
        swapping |= not is_set(meld) and [card] == joker_stands_for(meld)
        if swapping and not self.options.joker_swap:
            return msg("why.joker-stays")
        if is_set(meld):
            return msg("why.set-full" if len(meld) == 4 else "why.set-rank")
        return msg("why.ace-low" if card[0] == "A" and meld[-1] == "K" + card[1] else "why.run-ends")

    def why_no_meld(self, cards: Sequence[str]) -> Msg:
        melds = [meld for meld in melds_in(cards) if len(meld) == len(cards)]
        if set(melds) & set(self.playable_melds()):
            return msg("why.order", cards=next(meld for meld in self.playable_melds() if meld in melds))
        if melds:
            return msg("why.too-little", n=max(map(meld_value, melds)), minimum=self.minimum)
        naturals = [card for card in cards if card != JOKER]
        ranks, suits = ({card[side] for card in naturals} for side in (0, 1))
        if len(ranks) == 1:
            return msg("why.set-full")
        if len(suits) == 1 and "A" in ranks and ranks & set("QK"):
            return msg("why.ace-low")
        return msg("why.one-at-a-time" if len(cards) > 5 and melds_in(cards) else "why.no-meld")
