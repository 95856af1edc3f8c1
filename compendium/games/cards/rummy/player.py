"""Rummy: lay down all that can be laid, and keep the cards that are nearest to another meld."""

from collections.abc import Sequence
from itertools import combinations

from compendium.engine import HIDDEN, hand
from compendium.games.cards.melds import Meld, best_melds, extensions, hand_value, meld_value
from compendium.games.cards.player_melds import BIT, bits, completing, use_to_rival
from compendium.games.cards.rummy.deal import DISCARDS, HAND_SIZE
from compendium.games.cards.rummy.player_opening import Ways
from compendium.games.cards.rummy.rules import DRAW, GOING_OUT, TAKE, Rummy
from compendium.games.packs import JOKER
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

_MELDED = 10
"""What a card is worth once it is in a meld; a hope of one is worth `_OUT` for each card that fulfils it."""
_OUT = 2.5


def advise(situation: Situation[Rummy]) -> Advice:
    if TAKE in situation.moves:
        return _draw(situation)
    if _waits_for_a_stroke(situation):
        return Advice(_discard(situation).move, msg("hint.stroke"))
    return _lay(situation) or _discard(situation)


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
    return in_time and bool(game.playable_melds()) and sum(map(len, best_melds(game.held()))) < HAND_SIZE


def _draw(situation: Situation[Rummy]) -> Advice:
    game = situation.game
    cards, offered = game.held(), game.table[DISCARDS][-1]
    if situation.slips():
        return Advice(DRAW, msg("hint.try-stock"))
    if offered == JOKER or any(extensions(meld, offered) for meld in game.open_to_me().values()):
        return Advice(TAKE, msg("hint.joker" if offered == JOKER else "hint.fits"))
    if _plans_its_opening(situation):
        without, with_it = (
            Ways(held, situation.knowledge.unseen, game.minimum) for held in (cards, [*cards, offered])
        )
        if max(map(with_it.without, cards)) > 1.25 * without.after_drawing():
            return Advice(TAKE, msg("hint.nearer"))
        return Advice(DRAW, msg("hint.try-stock"))
    melded = [card for meld in best_melds([*cards, offered]) for card in meld]
    if offered in melded and len(melded) > sum(map(len, best_melds(cards))):
        return Advice(TAKE, msg("hint.completes"))
    return Advice(DRAW, msg("hint.no-use"))


def _plans_its_opening(situation: Situation[Rummy]) -> bool:
    game = situation.game
    return situation.level == "sharp" and game.minimum > 0 and game.turn not in game.opened


def _lay(situation: Situation[Rummy]) -> Advice | None:
    game, moves = situation.game, situation.moves
    if swap := next((move for move in moves if move.startswith("swap")), None):
        return Advice(swap, msg("hint.swap"))
    if melds := game.playable_melds():
        best = best_melds(game.held())
        meld = max(melds, key=lambda meld: (meld in best, len(meld), meld_value(meld)))
        return Advice(" ".join(("meld", *meld)), msg("hint.meld" if game.open_to_me() else "hint.open"))
    lay_offs = game.lay_offs()
    if lay_offs and not situation.slips():
        # The joker goes last: it fits anywhere, and until then it may bridge to another card.
        move = max(lay_offs, key=lambda move: (JOKER not in move, _leads_on(game, lay_offs[move])))
        if JOKER not in move or len(game.held()) <= 2 or _leads_on(game, lay_offs[move]) or _is_late(game):
            return Advice(move, msg("hint.lay-off"))
    return None


def _leads_on(game: Rummy, meld: Meld) -> bool:
    return any(extensions(meld, card) for card in game.held() if card not in meld)


def _is_late(game: Rummy) -> bool:
    return any(len(game.table[hand(seat)]) <= 2 for seat in game.round_from(game.turn)[1:])


def _discard(situation: Situation[Rummy]) -> Advice:
    game = situation.game
    choices = [move for move in situation.moves if move in game.pack]
    if situation.slips(0.25):
        melded = {JOKER, *(card for meld in best_melds(game.held()) for card in meld)}
        return Advice(
            situation.rng.choice([c for c in choices if c not in melded] or choices), msg("hint.any")
        )
    # The gentle level forgets the discards; only the sharp one minds what the next player collects.
    sharp, follower = situation.level == "sharp", game.left_of(game.turn)
    in_sight = {
        *game.held(),
        *game.table[DISCARDS][-1:],
        *(c for meld in game.melds().values() for c in meld),
    }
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
        return Advice(
            max(choices, key=lambda card: ways.without(card) * (1 - danger(card) + hand_value([card]) / 60)),
            msg("hint.discard"),
        )

    def left_with(card: str) -> float:
        return _promise(game, [kept for kept in game.held() if kept != card], unseen) - _MELDED * danger(card)

    return Advice(max(choices, key=left_with), msg("hint.discard"))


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
