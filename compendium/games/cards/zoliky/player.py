"""Žolíky: open as soon as one can, lay all that can be laid, and keep the cards nearest to a meld."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from compendium.engine import hand
from compendium.games.cards.melds import Meld, cards_in
from compendium.games.cards.rummy.deal import DISCARDS
from compendium.games.cards.rummy.rules import DRAW, TAKE
from compendium.games.cards.zoliky.melds import (
    best_melds,
    card_value,
    extensions,
    is_clean_run,
    meld_value,
    melds_in,
    without,
)
from compendium.games.cards.zoliky.rules import TAKE_BOTTOM, Zoliky
from compendium.games.packs import ACE_LOW, JOKER, SUITS
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation

# Beside the best discard, or a card from the stock.
_CLOSING, _OPENING, _LAYING = 60, 20, 10
# The order of laying. All will be laid in the same turn, so each step is worth only `_SOONER`.
_SWAP, _MELD, _LAY_OFF, _SOONER = 60, 20, 10, 0.01
_SCALE = Scale(equal=0.7, costly=18)
# What it costs to part with a card: a melded one, one that fits on the table, and for each card it waits for.
_MELDED, _FITS, _OUT = 20, 6, 1
_RUN_BEFORE_OPENING = 2
_FEEDS = 5
# With so few cards a rival may close at once.
_DANGER = 3
_LINE = ACE_LOW + "A"


def _melded(cards: Sequence[str]) -> list[str]:
    return cards_in(best_melds(cards))


def _fits(game: Zoliky, card: str) -> bool:
    return any(extensions(meld, card) or card in game.stand_ins(meld) for meld in game.melds().values())


def _is_late(game: Zoliky) -> bool:
    return any(len(game.table[hand(seat)]) <= _DANGER for seat in game.round_from(game.turn)[1:])


def _values(situation: Situation[Zoliky]) -> dict[str, float]:
    """By rule of thumb: above 0 for what is worth taking or laying, and 0 for the best discard."""
    game = situation.game
    if not game.drawn:
        return {move: _as_source(game, move) for move in situation.moves}
    discards = _Discards(situation)
    costs = {move: discards.cost(move) for move in situation.moves if " " not in move}
    least = min(costs.values(), default=0)
    return {
        move: least - costs[move] if move in costs else _as_laying(game, move) for move in situation.moves
    }


def _as_source(game: Zoliky, move: str) -> float:
    if move == DRAW:
        return 0
    if game.turn not in game.opened:
        return _CLOSING if move == TAKE_BOTTOM else _OPENING
    held, offered = game.held(), game.table[DISCARDS][-1]
    # A meld of the whole hand could not be laid.
    completes = len(held) > 2 and len(_melded([*held, offered])) > len(_melded(held))
    if offered == JOKER:
        return 2 * _LAYING
    return _LAYING if completes or _fits(game, offered) else -1


def _as_laying(game: Zoliky, move: str) -> float:
    # A joker may still make a meld of two others, so it is kept until the end is near.
    if move.split()[:2] == ["add", JOKER] and len(game.held()) > 3 and not _is_late(game):
        return -_LAYING / 2
    return (_LAYING if game.turn in game.opened else _OPENING) + _SOONER * _urgency(game, move)


def _urgency(game: Zoliky, move: str) -> float:
    held, (word, *cards) = game.held(), move.split()
    if word == "swap":
        return _SWAP
    if word == "meld":
        rest = without(held, cards) or ()
        return _MELD + len(cards) + min(len(_melded(rest)), len(rest) - 1) - cards.count(JOKER) / 10
    return _LAY_OFF - 1 if cards[0] == JOKER else _LAY_OFF


def outs(card: str, held: Sequence[str]) -> tuple[set[str], set[str]]:
    """The cards that would make a set, and those that would make a run, with this one and one of these."""
    alike = {other for other in held if other[0] == card[0]} | {card}
    for_set = {card[0] + suit for suit in SUITS} - alike if len(alike) > 1 else set()
    for_run = set()
    for low in range(len(_LINE) - 2):
        three = {rank + card[1] for rank in _LINE[low : low + 3]}
        if card in three and len(lacking := three - {card, *held}) == 1:
            for_run |= lacking
    return for_set, for_run


class _Discards:
    """Sharp counts the cards that are gone, and minds the next player; the others do neither."""

    def __init__(self, situation: Situation[Zoliky]) -> None:
        self._game = game = situation.game
        self._sharp = situation.level == "sharp"
        self._unseen = Counter(situation.knowledge.unseen if self._sharp else game.pack)
        self._plan = best_melds(game.held())
        self._loose = without(game.held(), _melded(game.held())) or ()
        self._is_open = game.turn in game.opened
        self._needs_run = not self._is_open and not any(map(is_clean_run, melds_in(game.held())))

    def cost(self, card: str) -> float:
        game = self._game
        if card == JOKER:
            return 3 * _MELDED
        fits = _fits(game, card)
        feeds = _FEEDS if self._sharp and fits and game.left_of(game.turn) in game.opened else 0
        cost = 1 + feeds + (_FITS if fits else 0) + self._hope(card)
        if card not in self._loose:
            return cost + _MELDED
        if self._is_open:
            return cost + (10 - card_value(card)) / (3 if self._sharp and _is_late(game) else 12)
        return cost + (card_value(card) / 8 if sum(map(meld_value, self._plan)) < game.minimum else 0)

    def _hope(self, card: str) -> float:
        held = self._game.held()
        if held.count(card) > 1:
            return 0
        # Until there is a clean run, any meld is broken up for one.
        for_set, for_run = outs(card, self._loose)[0], outs(card, held if self._needs_run else self._loose)[1]
        weight = _RUN_BEFORE_OPENING if self._needs_run else 1
        return _OUT * (
            sum(self._unseen[out] for out in for_set) + weight * sum(self._unseen[out] for out in for_run)
        )


def judge(situation: Situation[Zoliky]) -> Judgement:
    game = situation.game
    judgement = Judgement(_values(situation), _SCALE, partial(_reason, game))
    if situation.slips(0.5):
        # Gentle overlooks the discard and what could be laid off, and throws any card that is in no meld.
        discards = _Discards(situation)
        loose = [card for card in situation.moves if card in game.held() and discards.cost(card) < _MELDED]
        if not game.drawn:
            return on_a_whim(DRAW)
        if loose and not judgement.best.startswith("meld"):
            return on_a_whim(situation.rng.choice(loose))
    return judgement


def _reason(game: Zoliky, move: str) -> Msg:
    word, *cards = move.split()
    is_open = game.turn in game.opened
    if move == DRAW:
        return msg("hint.no-use", card=game.table[DISCARDS][-1])
    if move == TAKE_BOTTOM:
        return msg("hint.bottom")
    if move == TAKE:
        card = game.table[DISCARDS][-1]
        use = "joker" if card == JOKER else "fits" if _fits(game, card) else "completes"
        return msg(f"hint.{use}" if is_open else "hint.take-to-open", card=card)
    if word == "meld":
        meld: Meld = tuple(cards)
        return msg("hint.meld", n=game.hand_value(meld)) if is_open else msg("hint.open", n=meld_value(meld))
    if cards:
        return msg(f"hint.{word}", card=cards[0])
    return _why_discarded(game, move)


def _why_discarded(game: Zoliky, card: str) -> Msg:
    held = game.held()
    if len(held) == 1:
        return msg("hint.close")
    if card != JOKER and held.count(card) > 1:
        return msg("hint.twin", card=card)
    if card in _melded(held) or card == JOKER:
        return msg("hint.least-missed", card=card)
    return msg("hint.far" if any(outs(card, held)) else "hint.alone", card=card)
