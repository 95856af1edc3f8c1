"""Shedding a hand into rows that grow outwards from one rank: Good Riddance, and a deal of No Hearts."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial

from compendium.engine import Game, hand
from compendium.games.packs import SUITS
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation
from compendium.search.trials import try_moves

Payoff = Callable[[list[int], list[int]], float]
"""From the seats that went out, in order, and how many cards each seat has left."""

_TRIES, _COMPARED_TRIES = 700, 1_400


class Rows:
    """Cards are bits here, so that a deal can be played out quickly."""

    def __init__(self, ranks: str, spine: str) -> None:
        pack = [rank + suit for suit in SUITS for rank in ranks]
        self.bit = {card: 1 << place for place, card in enumerate(pack)}
        self.spine = self.bits([spine + suit for suit in SUITS])
        self.beyond: dict[int, int] = {}
        self.opens: dict[int, int] = {}
        for card, bit in self.bit.items():
            below, above = ranks.split(card[0])
            ways = [way for way in (below[::-1], above) if spine not in way]
            self.beyond[bit] = self.bits([rank + card[1] for way in ways for rank in way])
            self.opens[bit] = self.bits([way[0] + card[1] for way in ways if way])

    def bits(self, cards: Collection[str]) -> int:
        return sum(map(self.bit.__getitem__, cards))

    def merit(self, card: int, held: int) -> int:
        """The cards that wait behind this one: each of its own counts for it, any other against."""
        return 4 * (self.beyond[card] & held).bit_count() - self.beyond[card].bit_count()

    def played_out(self, hands: list[int], free: int, seat: int, card: int, places: int) -> list[int]:
        """The next seats to go out. `free` are the cards that may be laid, and `card` is laid first."""
        out: list[int] = []
        while len(out) < places:
            if not card and (choices := hands[seat] & free):
                most = -99
                while choices:
                    each = choices & -choices
                    choices ^= each
                    if (merit := self.merit(each, hands[seat])) > most:
                        card, most = each, merit
            if card:
                hands[seat] ^= card
                free |= self.opens[card]
                if not hands[seat]:
                    out.append(seat)
            seat, card = (seat + 1) % len(hands), 0
        return out


rows_from = cache(Rows)


def lay(
    situation: Situation[Game],
    ranks: str,
    laid: Sequence[str],
    spine: str | None,
    places: int,
    payoff: Payoff,
    scale: Scale,
) -> Judgement:
    """Where there is no `spine` yet, the card that is laid sets it."""
    game, seat, moves = situation.game, situation.seat, situation.moves
    rows = {move: rows_from(ranks, spine or move[0]) for move in moves}
    some = rows[moves[0]]
    if situation.slips(0.6):
        return on_a_whim(situation.rng.choice(moves))
    mine = some.bits(game.table[hand(seat)])
    usual = max(moves, key=lambda move: rows[move].merit(some.bit[move], mine))
    reason = partial(_reason, rows, game.table[hand(seat)])
    if situation.level != "sharp":
        return Judgement({usual: 0}, scale, reason)
    unseen = [some.bit[card] for card in situation.knowledge.unseen]
    sizes = [len(game.table[hand(other)]) for other in range(game.players)]
    opened = sum(some.opens[some.bit[card]] for card in laid)

    def trial(cards: Sequence[str]) -> Iterator[float]:
        situation.rng.shuffle(unseen)
        pack = iter(unseen)
        hands = [mine if s == seat else sum(next(pack) for _ in range(size)) for s, size in enumerate(sizes)]
        for card in cards:
            left = list(hands)
            out = rows[card].played_out(left, rows[card].spine | opened, seat, some.bit[card], places)
            yield payoff(out, [held.bit_count() for held in left])

    tries = _COMPARED_TRIES if situation.compared else _TRIES
    return try_moves(situation, usual, moves, trial, tries).judged(scale, reason)


def _reason(rows: Mapping[str, Rows], held: Sequence[str], card: str) -> Msg:
    """`rows` are those that each legal card would lie in."""
    bit = rows[card].bit
    mine = rows[card].bits(held)

    def others_behind(each: str) -> int:
        return (rows[each].beyond[bit[each]] & ~mine).bit_count()

    beyond, opens = rows[card].beyond[bit[card]], rows[card].opens[bit[card]]
    if not beyond:
        return msg("hint.row-ends")
    if next_ones := [each for each in held if bit[each] & opens]:
        return msg("hint.row-opens", cards=next_ones)
    if beyond & mine:
        return msg("hint.row-leads-to", n=(beyond & mine).bit_count())
    kept = max((each for each in rows if each != card), key=others_behind)
    if others_behind(kept) > others_behind(card):
        return msg("hint.row-blocks", kept=kept, n=others_behind(kept))
    return msg("hint.row-gives", n=others_behind(card))
