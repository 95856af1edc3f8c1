"""For the games of few cards, where a hand is judged by the tricks that it is likely to take."""

from collections.abc import Sequence

from compendium.games.tricks.player.outlook import Outlook, outstanding
from compendium.games.tricks.ranking import TRUMPS
from compendium.games.tricks.rules import TrickGame
from compendium.message import Msg, msg


def chances(game: TrickGame, seat: int, cards: Sequence[str], rivals: int) -> dict[str, float]:
    """How likely each card of a hand is to take a trick against so many other hands, roughly."""
    ranking, unseen = game.ranking, outstanding(game, seat)
    absent = max(0.15, 1 - rivals * len(cards) / len(unseen))

    def chance(card: str) -> float:
        higher = sum(other[1] == card[1] and ranking.beats(other, card) for other in unseen)
        if ranking.suit(card) != TRUMPS:
            return float(absent**higher * 0.78 * 0.84 ** (rivals - 1))
        ruff = 0.72 * 0.8 ** (rivals - 1)
        return float(ruff + (1 - ruff) * absent**higher)

    return {card: chance(card) for card in cards}


def likely_tricks(game: TrickGame, seat: int) -> float:
    return sum(chances(game, seat, game.held(seat), game.players - 1).values())


def spare_cards(game: TrickGame, seat: int) -> list[str]:
    """The cards worth less than a fresh one, worst first: all but trumps and the two top ranks."""
    plain = [card for card in game.held(seat) if card not in game.ranking.trumps]
    return sorted((card for card in plain if card[0] not in game.ranks[:2]), key=game.ranking.strength)


def exchange(game: TrickGame, seat: int, moves: Sequence[str]) -> str:
    """The next move of an exchange."""
    if spare := [card for card in spare_cards(game, seat) if card in moves]:
        return spare[0]
    if "done" in moves:
        return "done"
    return min(moves, key=game.ranking.strength)


def why_first_trick(look: Outlook, card: str) -> Msg | None:
    """Where taking no trick has a penalty."""
    wins = not look.trick or look.ranking.beats(card, look.best)
    return msg("hint.first-trick") if wins and look.is_sure(card) and not look.game.taken(look.seat) else None
