"""Which card to play, judged from one's own hand and the cards that have fallen."""

from collections.abc import Callable, Sequence

from compendium.games.tricks.player.outlook import Outlook


def as_a_beginner(look: Outlook, avoids: bool) -> str:
    """Thinks neither of the cards that have fallen nor of those to come: high to win, and otherwise low."""
    strength = look.ranking.strength
    higher = [card for card in look.cards if not look.trick or look.ranking.beats(card, look.best)]
    return max(higher, key=strength) if higher and not avoids else min(look.cards, key=look.value)


def to_win(look: Outlook, draws_trumps: bool = False) -> str:
    """Play for tricks and the points in them."""
    cheapest = min(look.cards, key=look.loss)
    if not look.trick:
        return _lead(look, draws_trumps) or cheapest
    if look.partner_is_sure() or (look.ours and look.holds_up(look.best)):
        return max(look.cards, key=lambda card: _as_gift(look, card))
    game, higher = look.game, [card for card in look.cards if look.ranking.beats(card, look.best)]
    sure = [card for card in higher if look.holds_up(card)]
    wastes_a_trump = (
        not look.is_trump(cheapest) and all(map(look.is_trump, sure)) and game.points(look.trick) < 3
    )
    if sure and not (wastes_a_trump and game.card_points):
        return max(sure, key=lambda each: _as_winner(look, each))
    partner_to_come = any(seat not in (*game.trick_seats, *game.out, game.turn) for seat in look.side)
    if (
        higher
        and not game.card_points
        and not partner_to_come
        and not (look.ours and look.is_trump(higher[0]))
    ):
        return (min if look.is_trump(higher[0]) else max)(higher, key=look.value)
    return cheapest


def _as_gift(look: Outlook, card: str) -> tuple[bool, int, bool, int]:
    """Never a trump if anything else will do; the most points, but the best trump is saved."""
    trump, points = look.is_trump(card), look.game.card_value(card)
    saved = trump and look.is_top(card) and look.ranking.beats(card, look.best)
    return not trump, -1 if saved else points, not look.is_top(card), -look.ranking.strength(card)


def _as_winner(look: Outlook, card: str) -> tuple[int, int]:
    """Points are brought home while they can be; the best trump will bring its own at any time."""
    safe = look.is_trump(card) and look.is_top(card)
    return 0 if safe else look.game.card_value(card), -look.ranking.strength(card)


def _lead(look: Outlook, draws_trumps: bool) -> str | None:
    trumps = [card for card in look.cards if look.is_trump(card)]
    plain = [card for card in look.cards if card not in trumps]
    against = len(look.trumps(look.against))
    tops = [card for card in trumps if look.is_top(card)]
    if tops and against and not plain:
        return tops[0]
    if draws_trumps and against and (len(trumps) >= against or len(trumps) > 2):
        return tops[0] if tops else min(trumps, key=look.value)
    if winners := [card for card in plain if look.holds_up(card)]:
        return max(winners, key=look.value)
    if plain and not look.game.card_points:
        suit = max((card[1] for card in plain), key=[card[1] for card in plain].count)
        # With few cards dealt the higher ones are probably not in play, so the best has a chance.
        pick = max if look.game.trick_count <= 5 else min
        return pick((card for card in plain if card[1] == suit), key=look.value)
    return None


def to_lose(look: Outlook, cost: Callable[[str], int] = lambda _: 0) -> str:
    """Keep out of tricks, and be rid of the cards that `cost` their taker something."""
    ranking = look.ranking
    if look.trick:
        if under := [card for card in look.cards if not ranking.beats(card, look.best)]:
            return max(under, key=lambda card: (cost(card), ranking.strength(card)))
        if not look.rivals_behind:
            return max(look.cards, key=lambda c: (-cost(c), ranking.strength(c)))

    def risk(card: str) -> tuple[float, int]:
        others = look.rivals_in_suit(card)
        below = sum(ranking.beats(card, other) for other in others)
        return (below / len(others) if others else 2) * (1 + cost(card)), ranking.strength(card)

    return min(look.cards, key=risk)


def tops(cards: Sequence[str], first: str, second: str) -> float:
    """Top cards, and second cards, which are worth more under their own top card."""
    seconds = (card for card in cards if card[0] == second)
    return sum(card[0] == first for card in cards) + sum(
        0.7 if first + c[1] in cards else 0.25 for c in seconds
    )
