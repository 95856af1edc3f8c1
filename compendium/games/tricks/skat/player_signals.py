"""What the bids and the cards played say about each hand in Skat, by the usual conventions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from compendium.games.packs import PACK_32
from compendium.games.tricks.ranking import TRUMPS
from compendium.games.tricks.skat.rules import Skat
from compendium.games.tricks.skat.value import BASES, JACKS, LADDER, SUIT_GAMES

Sign = tuple[Iterable[str], float]
"""Cards, and how much likelier they have become with a seat. None is ruled out, as people bluff and err."""

_RICH = 10


def read(game: Skat) -> dict[tuple[int | None, str], float]:
    """For a suit game or a grand: how much likelier than by chance a seat is to hold a card."""
    odds: dict[tuple[int | None, str], float] = defaultdict(lambda: 1)
    for seat, (cards, factor) in (*_from_bids(game), *_from_play(game)):
        for card in cards:
            odds[seat, card] *= factor
    return dict(odds)


def last_bids(game: Skat) -> dict[int, int]:
    """The highest value that each seat bid or held."""
    bids: dict[int, int] = {}
    step = -1
    for seat in game.has_bid:
        if not bids or seat == game.dealer or (seat != game.eldest and game.dealer not in bids):
            step += 1
        bids[seat] = LADDER[step]
    return bids


def _from_bids(game: Skat) -> Iterator[tuple[int, Sign]]:
    """A defender who bid has jacks, and length in a suit of which the last bid is a multiple."""
    bids = last_bids(game)
    for seat in game.side(game.left_of(game.soloist)):
        yield seat, (JACKS, 1.6 if seat in bids else 0.8)
        for name, suit in SUIT_GAMES.items():
            if bids.get(seat, 0) > LADDER[0] and bids[seat] % BASES[name] == 0:
                yield seat, (_suit(game, suit), 1.5)


def _from_play(game: Skat) -> Iterator[tuple[int, Sign]]:
    opened: set[str] = set()
    for seats, cards in game.all_tricks():
        for place, (seat, card) in enumerate(zip(seats, cards, strict=True)):
            if place:
                yield from ((seat, sign) for sign in _followed(game, seats[: place + 1], cards[: place + 1]))
            elif card not in game.ranking.trumps and card[1] not in opened:
                yield from ((seat, sign) for sign in _opened(game, seat, card))
            opened.add(game.ranking.suit(card))


def _suit(game: Skat, suit: str) -> list[str]:
    return [card for card in PACK_32 if game.ranking.suit(card) == suit]


def _opened(game: Skat, seat: int, card: str) -> Iterator[Sign]:
    """Nobody leads from under an ace. A defender opens a long suit through the declarer, else a short one."""
    suit = card[1]
    yield [f"A{suit}"], 0.3
    if seat != game.declarer:
        yield [rank + suit for rank in "KQ987"], 1.3 if game.left_of(seat) == game.declarer else 1 / 1.3
        if not game.card_value(card):
            yield [f"T{suit}"], 0.6


def _followed(game: Skat, seats: Sequence[int], cards: Sequence[str]) -> Iterator[Sign]:
    ranking, seat, card, is_last = game.ranking, seats[-1], cards[-1], len(cards) == 3
    place = ranking.winner(cards)
    if seats[place] == seat:
        return
    suit, best, points = ranking.suit(card), cards[place], game.card_value(card)
    follows, own = suit == ranking.suit(cards[0]), _suit(game, suit)
    fat = [each for each in own if game.card_value(each) >= _RICH]
    if seats[place] in game.side(seat):
        # Whoever can smear on the partner's trick does.
        if is_last and points < _RICH:
            yield (
                fat if follows else [ten for ten in PACK_32 if ten[0] == "T" and ten not in ranking.trumps],
                0.25,
            )
        return
    if follows and (is_last or seat == game.declarer):
        yield [each for each in own if each not in JACKS and game.card_value(each) < points], 0.15
    if not follows and seat != game.declarer:
        # A discard on the declarer's trick is from a weak suit.
        yield fat, 0.6
    is_rich = game.points(cards[:-1]) >= _RICH
    if is_last and (follows or is_rich):
        takers = [each for each in (own if follows else _suit(game, TRUMPS)) if ranking.beats(each, best)]
        yield [each for each in takers if is_rich or each not in JACKS], 0.3
