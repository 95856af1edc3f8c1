"""Žolíky: Rummy with two packs, in which one opens with a clean run and closes with a last discard."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from compendium.engine import Next, Stage, hand, read_position
from compendium.games.cards.melds import Meld, is_set
from compendium.games.cards.rummy.deal import DISCARDS, STOCK, RummyOptions
from compendium.games.cards.rummy.rules import DRAW, TAKE, Position, Rummy
from compendium.games.cards.zoliky import melds
from compendium.games.cards.zoliky.opening import Opening
from compendium.games.packs import JOKER, PACK_52
from compendium.message import Msg, msg

TAKE_BOTTOM = "take bottom"
FIRST_MELDING_ROUND = 4
NEVER_OPENED = 100


class ZolikyOptions(RummyOptions, kw_only=True):
    wait: Literal["three-turns", "none"]
    deals: int
    joker: int
    bottom_card: bool
    joker_swap: bool = True


class ZolikyPosition(Position):
    round: int = FIRST_MELDING_ROUND


class Zoliky(Rummy):
    options: ZolikyOptions
    pack = (*PACK_52, JOKER, JOKER) * 2
    hand_size = 14
    turns_each = 30

    def prepare(self) -> None:
        super().prepare()
        self.deals = self.options.deals

    def begin_deal(self) -> None:
        super().begin_deal()
        self.begun: Opening | None = None
        """What is left of the opening to which the seat to move is bound."""
        self.bottom_shows = False

    def after_dealing(self) -> Next:
        self.table.draw(STOCK, hand(self.turn))
        self.tell("new-deal", self.turn, n=self.deal_number)
        self.turn_up_bottom()
        self.drawn = True
        return self.play

    def turn_up_bottom(self) -> None:
        if self.options.bottom_card and self.table[STOCK]:
            self.bottom_shows = True
            self.table.show_cards(STOCK, self.table[STOCK][:1])

    def arrange(self, position: Any) -> Next:
        given = read_position(position, ZolikyPosition)
        if not 1 <= given.round <= self.turns_each:
            raise ValueError(f"the round is from 1 to {self.turns_each}")
        stage = self.set_out(given)
        self.turns_left = (self.turns_each + 1 - given.round) * self.players
        self.turn_up_bottom()
        return stage

    # What may be laid

    @property
    def round(self) -> int:
        """The number of this turn among those of the seat to move."""
        return self.turns_each - (self.turns_left - 1) // self.players

    def may_meld(self) -> bool:
        if self.options.wait == "none":
            return self.turns_left < self.turns_each * self.players
        return self.round >= FIRST_MELDING_ROUND

    def is_meld(self, cards: Meld) -> bool:
        return melds.is_meld(cards)

    def stand_ins(self, meld: Meld) -> list[str]:
        return melds.stand_ins(meld)

    def extensions(self, meld: Meld, card: str) -> list[Meld]:
        return melds.extensions(meld, card) if len(self.table[hand(self.turn)]) > 1 else []

    def hand_value(self, cards: Iterable[str]) -> int:
        return sum(self.options.joker if card == JOKER else melds.card_value(card) for card in cards)

    def must_meld(self) -> bool:
        return self.begun is not None

    def playable_melds(self) -> list[Meld]:
        held = self.held()
        found = melds.melds_in(held) if self.may_meld() else ()
        if self.turn in self.opened:
            return [meld for meld in found if len(meld) < len(held)]
        opening = self.begun or Opening(self.minimum)
        return [meld for meld in found if opening.allows(meld, held)] if opening.is_possible(held) else []

    def opening_with(self, move: str) -> Opening:
        """What a seat that has not opened binds itself to by taking a card."""
        if move == TAKE:
            return Opening(self.minimum, card=self.table[DISCARDS][-1])
        return Opening(self.minimum, closing=True)

    # A turn

    def draw(self) -> Stage:
        self.bottom_shows = self.bottom_shows and bool(self.table[STOCK])
        return (yield from super().draw())

    def sources(self) -> list[str]:
        if self.turn in self.opened:
            return super().sources()
        offers = {TAKE: self.table[DISCARDS][-1]}
        if self.bottom_shows:
            offers[TAKE_BOTTOM] = self.table[STOCK][0]
        held = self.held()
        usable = (move for move, card in offers.items() if self.opening_with(move).is_possible([*held, card]))
        return [DRAW, *usable] if self.may_meld() else [DRAW]

    def take_card(self, move: str) -> None:
        if move != DRAW and self.turn not in self.opened:
            self.begun = self.opening_with(move)
        if move == TAKE_BOTTOM:
            card, self.bottom_shows = self.table[STOCK][0], False
            self.table.move(card, STOCK, hand(self.turn))
            self.tell("takes-bottom", self.turn, card=card)
        else:
            super().take_card(move)

    def count_towards_opening(self, meld: Meld) -> bool:
        opening = (self.begun or Opening(self.minimum)).after(meld)
        self.begun = None if opening.is_complete(len(self.held())) else opening
        return self.begun is None

    def penalties_for(self, left: Sequence[int], out: int | None) -> Sequence[int]:
        times = 2 if self.just_opened and out is not None else 1
        return [times * (points if seat in self.opened else NEVER_OPENED) for seat, points in enumerate(left)]

    # Prompts and refusals

    def draw_prompt(self) -> Msg:
        return msg("ask.draw" if TAKE in self.sources() else "ask.draw-only")

    def why_not_draw(self, attempt: str) -> Msg:
        if attempt == TAKE_BOTTOM:
            return msg("why.bottom")
        if attempt == TAKE:
            return msg("why.take-to-open") if self.may_meld() else self._why_wait()
        return super().why_not_draw(attempt)

    def why_no_meld(self, cards: Sequence[str]) -> Msg:
        found = [meld for meld in melds.melds_in(cards) if len(meld) == len(cards)]
        if not found:
            return msg("why.jokers" if cards.count(JOKER) > 1 else "why.no-meld")
        if not self.may_meld():
            return self._why_wait()
        if playable := [meld for meld in found if meld in self.playable_melds()]:
            return msg("why.order", cards=playable[0])
        if self.turn in self.opened:
            return msg("why.keep-one")
        if self.begun or self.playable_melds():
            return msg("why.spoils-opening")
        has_clean_run = any(map(melds.is_clean_run, melds.melds_in(self.held())))
        return msg("why.too-little" if has_clean_run else "why.no-clean-run", minimum=self.minimum)

    def _why_wait(self) -> Msg:
        return (
            msg("why.first-discard")
            if self.options.wait == "none"
            else msg("why.wait", n=FIRST_MELDING_ROUND)
        )

    def why_meld_on(self) -> Msg:
        return msg("why.finish-opening")

    def why_not_added(self, card: str, meld: Meld, swapping: bool) -> Msg:
        if melds.extensions(meld, card) and not swapping:
            return msg("why.keep-one" if len(self.held()) == 1 else "why.name-the-end")
        if swapping:
            return msg("why.no-swap")
        if card == JOKER:
            return msg("why.jokers")
        if is_set(meld):
            return msg("why.set-full" if len(meld) == 4 else "why.set-rank")
        return msg("why.run-ends")
