"""The facts about a hand that explain a bid or a discard."""

from collections.abc import Sequence

from compendium.games.packs import RANKS, SUITS
from compendium.games.tricks.ranking import Ranking
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.turn_up import TurnUpGame
from compendium.message import Msg, msg


def holding(cards: Sequence[str], ranking: Ranking) -> Msg:
    """Its trumps, and the top cards of its other suits."""
    trumps = sum(card in ranking.trumps for card in cards)
    tops = [
        card for card in ranking.sorted(cards) if card not in ranking.trumps and card[0] == ranking.ranks[0]
    ]
    if trumps:
        return msg("hint.trumps-and-tops" if tops else "hint.trumps-alone", n=trumps, tops=tops)
    return msg("hint.tops-alone" if tops else "hint.nothing-high", n=0, tops=tops)


def longest_suit(cards: Sequence[str], but: str = "") -> str:
    return max((suit for suit in SUITS if suit != but), key=[card[1] for card in cards].count)


def why_trumps(key: str, game: TrickGame, held: Sequence[str], suit: str) -> Msg:
    """What the hand would hold with this suit as trumps."""
    return msg(key, suit=suit, holding=holding(held, game.ranking_for(suit)))


def why_no_trumps(held: Sequence[str], ranking: Ranking) -> Msg:
    """For a contract in which no suit beats another."""
    high = [card for card in ranking.sorted(held) if card[0] in ranking.ranks[:2]]
    return msg("hint.high-cards", n=len(high))


def why_turned(game: TurnUpGame, seat: int, move: str) -> Msg:
    """For making trumps, or passing, where the suit of a turned card has the first chance."""
    held = game.held(seat)
    if move != "pass":
        return why_trumps("hint.make", game, held, game.suit_called(move))
    if not game.second_round:
        return why_trumps("hint.pass", game, held, game.offered)
    return why_trumps("hint.pass", game, held, longest_suit(held, but=game.offered))


def why_put_away(card: str, held: Sequence[str], ranking: Ranking, out: Sequence[str], draws: bool) -> Msg:
    """From a hand that wants tricks. `out` are the cards that others may hold."""
    suit, rest = ranking.suit(card), [each for each in held if each != card]
    suits_left = set(map(ranking.suit, rest))
    if not draws and suit not in suits_left and any(each in ranking.trumps for each in rest):
        return msg("hint.voids", suit=suit)
    higher = sum(ranking.suit(each) == suit and ranking.beats(each, card) for each in out)
    if higher > 1:
        return msg("hint.throws-loser", n=higher)
    return msg("hint.can-spare", holding=holding(rest, ranking))


def why_shed(card: str, held: Sequence[str], out: Sequence[str]) -> Msg:
    """From a hand that wants no tricks, where the cards rank in their natural order."""
    left = sum(each[1] == card[1] for each in held) - 1
    if not left:
        return msg("hint.throws-last", suit=card[1])
    beaten = sum(each[1] == card[1] and RANKS.index(each[0]) < RANKS.index(card[0]) for each in out)
    return msg("hint.throws-high", n=beaten) if beaten else msg("hint.shortens", n=left)
