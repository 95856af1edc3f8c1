"""Euchre: makes trumps on a count of bowers, trumps and aces."""

from collections.abc import Sequence

from compendium.games.tricks.euchre import Euchre
from compendium.message import msg
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import Outlook, decide, to_win

_TRUMP_WORTH = (3.0, 2.6, 2.2, 1.9, 1.7, 1.5, 1.4)
_ENOUGH = {4: 6.4, 3: 7.0}


def advise(situation: Situation[Euchre]) -> Advice:
    return decide(situation, rule)


def strength(game: Euchre, cards: Sequence[str], suit: str) -> float:
    trumps = game.ranking_for(suit).trumps
    plain = [card for card in cards if card not in trumps]
    voids = (3 - len({card[1] for card in plain})) * (len(cards) - len(plain) >= 2)
    worth = sum(_TRUMP_WORTH[trumps.index(card)] for card in cards if card in trumps)
    return worth + sum({"A": 1.2, "K": 0.3}.get(card[0], 0) for card in plain) + 0.35 * voids


def rule(game: Euchre, seat: int, moves: Sequence[str]) -> Advice:
    held = game.held(seat)
    if game.playing:
        return to_win(Outlook(game, seat, moves), draws_trumps=game.maker in game.side(seat))
    if game.trump is None:
        return _call(game, seat, held, moves)
    if "look" in moves:
        sure = strength(game, held, game.trump) >= 11
        return Advice("play", msg("hint.play")) if sure else Advice("look", msg("hint.look"))
    trump = game.trump
    spare = max(reversed(moves), key=lambda card: strength(game, [c for c in held if c != card], trump))
    return Advice(spare, msg("hint.cheapest"))


def _call(game: Euchre, seat: int, held: list[str], moves: Sequence[str]) -> Advice:
    def worth(move: str) -> float:
        suit = game.suit_called(move)
        if game.second_round or game.turned is None:
            return strength(game, held, suit)
        if seat == game.dealer:
            return max(strength(game, [game.turned, *(c for c in held if c != away)], suit) for away in held)
        gift = strength(game, [game.turned], suit) / 2.5
        return strength(game, held, suit) + (gift if game.dealer in game.team(seat) else -gift)

    best = max((move for move in moves if move != "pass" and "alone" not in move), key=worth)
    if worth(best) < _ENOUGH[game.players] and "pass" in moves:
        return Advice("pass", msg("hint.too-few-trumps"))
    if game.players == 4 and worth(best) >= (10 if game.options["scoring"] == "standard" else 11.4):
        return Advice(f"{best} alone", msg("hint.alone"))
    return Advice(best, msg("hint.best-suit"))
