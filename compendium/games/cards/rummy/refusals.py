"""Why Rummy refuses a move, or a series of clicks."""

from compendium.games.cards.melds import Meld, is_set, joker_stands_for, meld_value, melds_in
from compendium.games.cards.rummy.deal import RummyDeal
from compendium.games.packs import JOKER, PACK_52
from compendium.message import Msg, msg


def why_not_draw(attempt: str) -> Msg:
    return msg("why.draw-first")


def why_not_play(game: RummyDeal, attempt: str) -> Msg:
    words = attempt.split()
    cards = [word for word in words if word in (*PACK_52, JOKER)]
    target = next((meld for number, meld in game.melds().items() if str(number) in words), None)
    if {"draw", "take"} & set(words):
        return msg("why.drawn")
    if not set(cards) <= set(game.held()):
        return msg("why.not-your-card")
    if game.half_open:
        return msg("why.second-meld", n=game.minimum - meld_value(game.half_open))
    if not cards:
        return msg("why.select")
    if target:
        return _why_not_on(game, cards, target, swapping="swap" in words)
    if "meld" in words or (len(cards) > 1 and not {"discard", "discards"} & set(words)):
        return _why_no_meld(game, cards)
    if len(cards) > 1:
        return msg("why.discard-one")
    return msg("why.just-taken" if cards == [game.taken] else "why.not-now")


def _why_not_on(game: RummyDeal, cards: list[str], meld: Meld, swapping: bool) -> Msg:
    if game.turn not in game.opened:
        return msg("why.open-first")
    if len(cards) > 1:
        return msg("why.add-one")
    swapping |= not is_set(meld) and cards == joker_stands_for(meld)
    if swapping and not game.options.joker_swap:
        return msg("why.joker-stays")
    if is_set(meld):
        return msg("why.set-full" if len(meld) == 4 else "why.set-rank")
    return msg("why.ace-low" if cards[0][0] == "A" and meld[-1] == "K" + cards[0][1] else "why.run-ends")


def _why_no_meld(game: RummyDeal, cards: list[str]) -> Msg:
    if len(cards) < 3:
        return msg("why.three-cards")
    melds = [meld for meld in melds_in(cards) if len(meld) == len(cards)]
    if set(melds) & set(game.playable_melds()):
        return msg("why.order", cards=next(meld for meld in game.playable_melds() if meld in melds))
    if melds:
        return msg("why.too-little", n=max(map(meld_value, melds)), minimum=game.minimum)
    naturals = [card for card in cards if card != JOKER]
    ranks, suits = ({card[side] for card in naturals} for side in (0, 1))
    if len(ranks) == 1:
        return msg("why.set-full")
    if len(suits) == 1 and "A" in ranks and ranks & set("QK"):
        return msg("why.ace-low")
    return msg("why.one-at-a-time" if len(cards) > 5 and melds_in(cards) else "why.no-meld")
