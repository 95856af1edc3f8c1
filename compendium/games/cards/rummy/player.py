"""Rummy: lay down all that can be laid, and keep the cards that are nearest to another meld."""

from collections.abc import Sequence
from itertools import combinations

from compendium.engine import HIDDEN, hand
from compendium.games.cards.melds import Meld, best_melds, cards_in, extensions, hand_value, meld_value
from compendium.games.cards.player_melds import BIT, bits, completing, use_to_rival, why_discarded
from compendium.games.cards.rummy.deal import DISCARDS, HAND_SIZE
from compendium.games.cards.rummy.player_opening import Ways
from compendium.games.cards.rummy.rules import DRAW, GOING_OUT, TAKE, Rummy
from compendium.games.packs import JOKER
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation

_MELDED = 10
"""What a card is worth once it is in a meld; a hope of one is worth `_OUT` for each card that fulfils it."""
_OUT = 2.5


_SCALE = Scale(equal=0.3, costly=1.5 * _MELDED)
_FIRST = 0.01
"""Only puts in order the things that will all be laid in this turn."""


def judge(situation: Situation[Rummy]) -> Judgement:
    if TAKE in situation.moves:
        return _draw(situation)
    game, waits = situation.game, _waits_for_a_stroke(situation)
    laying = None if waits else _to_lay(situation)
    if laying is None and situation.slips(0.25):
        return on_a_whim(_any_loose_card(situation))
    values = _discards(situation) if laying is None or situation.compared else {}
    if laying:
        values[laying] = _worth_of_laying(game) + _FIRST
    for move in situation.compared:
        values.setdefault(move, _worth_of_laying(game) if laying else -_MELDED / 2)

    def reason(move: str) -> Msg:
        if waits:
            return msg("hint.stroke", n=len(_melded(game.held())))
        if move == laying:
            return _why_laid(game, move)
        return why_discarded(move, game.held(), _melded(game.held()), situation.knowledge.unseen)

    return Judgement(values, _SCALE, reason)


def _melded(cards: Sequence[str]) -> list[str]:
    return cards_in(best_melds(cards))


def _worth_of_laying(game: Rummy) -> float:
    """Beside the best discard. To hold cards back is a fair tactic, unless one could go out."""
    held = game.held()
    if game.playable_melds():
        goes_out = len(held) - len(_melded(held)) <= 1
    else:
        goes_out = len(held) <= 2 and bool(game.lay_offs())
    return 4 * _MELDED if goes_out else _MELDED


def _why_laid(game: Rummy, move: str) -> Msg:
    word, *cards = move.split()
    if word != "meld":
        return msg("hint.swap" if word == "swap" else "hint.lay-off", card=cards[0])
    if game.open_to_me():
        return msg("hint.meld", n=hand_value(cards))
    return msg("hint.open", n=meld_value(tuple(cards)))


def _waits_for_a_stroke(situation: Situation[Rummy]) -> bool:
    """Going out in the turn of opening pays three times as much, and melds on the table help the rivals."""
    game = situation.game
    if not _plans_its_opening(situation) or game.opened or game.half_open or game.players > 3:
        return False
    rivals = [game.totals[seat] for seat in game.round_from(game.turn)[1:]]
    if game.deal_number == game.deals and game.totals[game.turn] + GOING_OUT < min(rivals):
        # Going out in any way wins the match.
        return False
    in_time = game.turns_left > 4 * game.players
    return in_time and bool(game.playable_melds()) and len(_melded(game.held())) < HAND_SIZE


def _draw(situation: Situation[Rummy]) -> Judgement:
    game = situation.game
    cards, offered = game.held(), game.table[DISCARDS][-1]
    if situation.slips():
        return on_a_whim(DRAW)
    gain: float
    if offered == JOKER:
        gain, key = 3 * _MELDED, "hint.joker"
    elif any(extensions(meld, offered) for meld in game.open_to_me().values()):
        gain, key = _MELDED, "hint.fits"
    elif _plans_its_opening(situation):
        without, with_it = (
            Ways(held, situation.knowledge.unseen, game.minimum) for held in (cards, [*cards, offered])
        )
        taking, drawing = max(map(with_it.without, cards)), 1.25 * without.after_drawing()
        gain = 2 * _MELDED * (taking - drawing) / ((taking + drawing) or 1)
        key = "hint.nearer" if gain > 0 else "hint.try-stock"
    else:
        melded = _melded([*cards, offered])
        more = len(melded) - len(_melded(cards)) if offered in melded else 0
        gain, key = (more * _MELDED, "hint.completes") if more > 0 else (-_MELDED / 2, "hint.no-use")
    return Judgement({DRAW: 0, TAKE: gain}, _SCALE, lambda _: msg(key, card=offered))


def _plans_its_opening(situation: Situation[Rummy]) -> bool:
    game = situation.game
    return situation.level == "sharp" and game.minimum > 0 and game.turn not in game.opened


def _to_lay(situation: Situation[Rummy]) -> str | None:
    game, moves = situation.game, situation.moves
    if swap := next((move for move in moves if move.startswith("swap")), None):
        return swap
    if melds := game.playable_melds():
        best = best_melds(game.held())
        meld = max(melds, key=lambda meld: (meld in best, len(meld), meld_value(meld)))
        return " ".join(("meld", *meld))
    lay_offs = game.lay_offs()
    if lay_offs and not situation.slips():
        # The joker goes last: it fits anywhere, and until then it may bridge to another card.
        move = max(lay_offs, key=lambda move: (JOKER not in move, _leads_on(game, lay_offs[move])))
        if JOKER not in move or len(game.held()) <= 2 or _leads_on(game, lay_offs[move]) or _is_late(game):
            return move
    return None


def _leads_on(game: Rummy, meld: Meld) -> bool:
    return any(extensions(meld, card) for card in game.held() if card not in meld)


def _is_late(game: Rummy) -> bool:
    return any(len(game.table[hand(seat)]) <= 2 for seat in game.round_from(game.turn)[1:])


def _any_loose_card(situation: Situation[Rummy]) -> str:
    choices, kept = situation.game.discardable(), (JOKER, *_melded(situation.game.held()))
    return situation.rng.choice([card for card in choices if card not in kept] or choices)


def _discards(situation: Situation[Rummy]) -> dict[str, float]:
    """The best is worth 0."""
    game = situation.game
    choices = [move for move in situation.moves if move in game.pack]
    if not choices:
        return {}
    # The gentle level forgets the discards; only the sharp one minds what the next player collects.
    sharp, follower = situation.level == "sharp", game.left_of(game.turn)
    in_sight = {*game.held(), *game.table[DISCARDS][-1:], *cards_in(game.melds().values())}
    unseen = set(game.pack) - in_sight if situation.level == "gentle" else set(situation.knowledge.unseen)
    known = bits(card for card in game.table.known(hand(follower), game.turn) if card != HIDDEN)

    def danger(card: str) -> float:
        if not sharp or card == JOKER:
            return 0
        if follower in game.opened:
            return any(extensions(meld, card) for meld in game.melds().values())
        return use_to_rival(BIT[card], known, bits(unseen)) / 3

    if _plans_its_opening(situation):
        ways = Ways(game.held(), situation.knowledge.unseen, game.minimum)
        left = {card: ways.without(card) * (1 - danger(card) + hand_value([card]) / 60) for card in choices}
        most = max(left.values()) or 1
        return {card: 2 * _MELDED * (worth / most - 1) for card, worth in left.items()}

    def left_with(card: str) -> float:
        return _promise(game, [kept for kept in game.held() if kept != card], unseen) - _MELDED * danger(card)

    left = {card: left_with(card) for card in choices}
    return {card: worth - max(left.values()) for card, worth in left.items()}


def _promise(game: Rummy, cards: Sequence[str], unseen: set[str]) -> float:
    """How near these cards are to being laid down."""
    melds = best_melds(cards)
    loose = [card for card in cards if card != JOKER and not any(card in meld for meld in melds)]
    fitting = [card for card in loose if any(extensions(meld, card) for meld in game.melds().values())]
    needs_points = game.minimum > 0 and game.turn not in game.opened
    hopes = [
        len(completing(a, b) & unseen) * _OUT * (0.6 + hand_value((a, b)) / 30 if needs_points else 1)
        for a, b in combinations(loose, 2)
    ]
    worth = _MELDED * (sum(map(len, melds)) + (3 if JOKER in cards else 0)) + len(fitting) * _MELDED / 3
    # There is room for two melds at most, so hopes beyond the best few are idle.
    worth += sum(hope / (1 + place) for place, hope in enumerate(sorted(hopes, reverse=True)))
    if needs_points:
        return worth + sum(map(meld_value, melds)) / 5 + hand_value(loose) / 50
    return worth - hand_value(loose) / (4 if _is_late(game) else 12)
