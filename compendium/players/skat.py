"""Skat: bids by counting trumps, jacks and aces, and plays as the other trick games do."""

from collections.abc import Sequence
from itertools import combinations
from math import exp

from compendium.games.packs import SUITS
from compendium.games.tricks.skat import SKAT, Skat
from compendium.games.tricks.skat_value import BASES, JACKS, NULL_VALUES, SUIT_GAMES, matadors
from compendium.message import msg
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import Outlook, decide, to_lose, to_win

_NULL_ORDER = "789TJQKA"
# A strength of 0 is a game that is won about as often as it must be; the skat adds about this much.
_SKAT_HELPS = 1.0


def advise(situation: Situation[Skat]) -> Advice:
    return decide(situation, rule_of_thumb)


def rule_of_thumb(game: Skat, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        return _card(game, seat, moves)
    held = game.held(seat)
    if game.declarer is None:
        return _auction(game, held, moves)
    if "pick up" in moves:
        return Advice("pick up", msg("hint.pick-up"))
    if len(held) > 10:
        return _discard(game, held)
    if "grand" in moves:
        return Advice(
            _best_game(game, held, game.table[SKAT] if not game.contract.hand else ())[1], msg("hint.game")
        )
    if "kontra" in moves and strength(held, game.contract.game) > 0:
        return Advice("kontra", msg("hint.kontra"))
    return Advice(moves[0], msg("hint.no-more"))


def strength(cards: Sequence[str], game: str) -> float:
    """How far ten cards are above what a game needs."""
    suits = {
        suit: [c[0] for c in cards if c[1] == suit and (game == "null" or c[0] != "J")] for suit in SUITS
    }
    if game == "null":
        places = [sorted(map(_NULL_ORDER.index, ranks)) for ranks in suits.values()]
        return 0.5 - 1.5 * sum(place > 2 * index for suit in places for index, place in enumerate(suit))
    jacks = [jack for jack in JACKS if jack in cards]
    trump, top_jacks = SUIT_GAMES.get(game), 0.3 * ("JC" in jacks) + 0.2 * ("JS" in jacks)
    sides = [ranks for suit, ranks in suits.items() if suit != trump]
    winners = sum(("A" in r) + ("T" in r) * (0.9 if "A" in r else 0.4 * (len(r) > 1)) for r in sides)
    if trump is None:
        long_suits = sum(0.5 * (len(ranks) - 3) for ranks in sides if "A" in ranks and len(ranks) > 3)
        return 1.5 * (1.3 * len(jacks) + top_jacks + winners + long_suits - 7) - (len(jacks) < 2)
    trumps = suits[trump]
    tops = 0.5 * (("A" in trumps) + ("T" in trumps))
    return 1.6 * len(jacks) + top_jacks + 1.2 * len(trumps) + tops + winners + 0.5 * sides.count([]) - 9.6


def _worth(game: Skat, cards: Sequence[str], name: str) -> int:
    if name == "null":
        return NULL_VALUES[game.contract.hand, False]
    return BASES[name] * (abs(matadors(cards, name, game.international)) + 1 + game.contract.hand)


def _auction(game: Skat, held: Sequence[str], moves: Sequence[str]) -> Advice:
    playable = [name for name in (*BASES, "null") if strength(held, name) + _SKAT_HELPS >= 0]
    limit = max((_worth(game, held, name) for name in playable), default=0)
    move = game.follow_order(limit, moves) or "pass"
    return Advice(move, msg("hint.limit", n=limit) if limit else msg("hint.weak"))


def _best_game(game: Skat, held: Sequence[str], skat: Sequence[str]) -> tuple[float, str]:
    def merit(name: str) -> float:
        """The score to expect. A loss counts double, and only schneider can save an overbid game."""
        worth, bid = _worth(game, [*held, *skat], name), game.contract.bid
        if worth < bid and name == "null":
            return -9999
        margin = strength(held, name) + game.points(skat) / 25 * (name != "null") - 4 * (worth < bid)
        chance = 1 / (1 + exp(-0.95 - 1.1 * margin))
        return max(worth, bid) * (3 * chance - 2)

    return max((merit(name), name) for name in (*BASES, "null"))


def _discard(game: Skat, held: Sequence[str]) -> Advice:
    def merit(away: tuple[str, ...]) -> float:
        kept = [card for card in held if card not in away]
        return _best_game(game, kept, [*game.table[SKAT], *away])[0]

    return Advice(max(combinations(held, len(held) - 10), key=merit)[0], msg("hint.discard"))


def _card(game: Skat, seat: int, cards: Sequence[str]) -> Advice:
    look = Outlook(game, seat, cards)
    if game.declarer is None:
        return to_lose(look, game.card_value)
    if game.contract.game == "null":
        return to_lose(look)
    return to_win(look, draws_trumps=seat == game.declarer)
