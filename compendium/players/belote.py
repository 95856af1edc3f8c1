"""The Belotes and Manille: a contract is judged by its top cards and its length."""

from collections.abc import Sequence

from compendium.games.tricks.belote import Belote
from compendium.games.tricks.belote_bridge import BridgeBelote
from compendium.games.tricks.belote_count import ALL_TRUMPS, CONTRACTS, NO_TRUMPS
from compendium.games.tricks.family import SUIT_MOVES, TrickGame
from compendium.message import msg
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import Outlook, decide, to_win

_TRUMP_WORTH = {"J": 4.0, "9": 2.7, "A": 1.8, "T": 1.4}
_ENOUGH = {2: 6.2, 3: 6.6, 4: 7.0}


def advise(situation: Situation[TrickGame]) -> Advice:
    return decide(situation, rule)


def rule(game: TrickGame, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        chose = game.dealer if game.maker is None else game.maker
        return to_win(Outlook(game, seat, moves), draws_trumps=chose in game.side(seat))
    return _bid(game, seat, moves) if isinstance(game, Belote) else _name_trumps(game.held(seat), moves)


def _tops(cards: Sequence[str], first: str, second: str) -> float:
    """Top cards, and second cards, which are worth more under their own top card."""
    seconds = (card for card in cards if card[0] == second)
    return sum(card[0] == first for card in cards) + sum(
        0.7 if first + c[1] in cards else 0.25 for c in seconds
    )


def strength(cards: Sequence[str], contract: str) -> float:
    if contract in (NO_TRUMPS, ALL_TRUMPS):
        return 2.3 * _tops(cards, *("AT" if contract == NO_TRUMPS else "J9"))
    suit = SUIT_MOVES.get(contract, contract)
    trumps, plain = (
        [card[0] for card in cards if card[1] == suit],
        [card for card in cards if card[1] != suit],
    )
    return (
        sum(_TRUMP_WORTH.get(rank, 1.2) for rank in trumps)
        + ({"K", "Q"} <= set(trumps))
        + 1.3 * _tops(plain, "A", "T")
    )


def _bid(game: Belote, seat: int, moves: Sequence[str]) -> Advice:
    held, enough = game.held(seat), _ENOUGH[game.players]
    cards = [*held, game.turned] if game.players == 4 and game.turned else held

    def worth(move: str) -> float:
        return strength(cards, move if move in CONTRACTS else game.offered)

    if isinstance(game, BridgeBelote) and "double" in moves and strength(held, game.contract) >= enough:
        return Advice("double", msg("hint.double"))
    best = max((move for move in moves if move in (*CONTRACTS, game.accept)), key=worth, default=None)
    if best and worth(best) >= enough + 2.5 * (game.maker in game.team(seat)):
        return Advice(best, msg("hint.best-suit"))
    return Advice("pass", msg("hint.too-few-trumps"))


def _name_trumps(held: Sequence[str], moves: Sequence[str]) -> Advice:
    def worth(move: str) -> float:
        return sum({"T": 1.8, "A": 1.4, "K": 1.2}.get(c[0], 1) for c in held if c[1] == SUIT_MOVES[move])

    best = max(SUIT_MOVES, key=worth)
    if _tops(held, "T", "A") >= 3.9:
        return Advice(NO_TRUMPS, msg("hint.no-trumps"))
    if worth(best) < 3.7 and "leave" in moves:
        return Advice("leave", msg("hint.leave"))
    return Advice(best, msg("hint.best-suit"))
