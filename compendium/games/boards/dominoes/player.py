"""Dominoes: shed heavy tiles and keep a choice; the sharp level plays out guesses at the other hands."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from compendium.games.boards.dominoes.rules import LEFT, RIGHT, STOCK, Dominoes, is_double, other_half, pips
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation
from compendium.search.trials import try_evenly

_TRIES = 2400
# In pips: what it is worth to be rid of a double, to hold a tile for an open end, and to win a hand.
_DOUBLE, _FOLLOWER, _WIN = 5, 3, 30
_SCALE = Scale(equal=1, costly=9)


def _ends_after(game: Dominoes, move: str) -> dict[str, str]:
    tile, side = move.split()
    return game.ends() | {side: other_half(tile, game.ends()[side])}


def _followers(game: Dominoes, move: str) -> int:
    """How many of the other tiles in the hand would fit the ends that the move leaves."""
    ends = _ends_after(game, move).values()
    return sum(any(end in tile for end in ends) for tile in game.held(game.turn) if tile != move[:2])


def _burden(tile: str) -> int:
    return pips([tile]) + (_DOUBLE if is_double(tile) else 0)


def _guess(game: Dominoes, rng: Random) -> tuple[list[list[str]], list[str]]:
    """The hands and the stock. As far as can be, nobody gets a number that they have shown to lack."""
    others = sorted(game.round_from(game.turn)[1:], key=lambda seat: -len(game.lacks[seat]))
    hands = [game.held(seat) for seat in range(game.players)]
    unseen = sorted([*game.table[STOCK], *(tile for seat in others for tile in hands[seat])])
    for seat in others:
        rng.shuffle(unseen)
        unseen.sort(key=game.lacks[seat].isdisjoint, reverse=True)
        count = len(hands[seat])
        hands[seat], unseen = unseen[:count], unseen[count:]
    rng.shuffle(unseen)
    return hands, unseen if game.may_draw() else []


def _played_out(game: Dominoes, move: str, hands: list[list[str]], stock: list[str]) -> float:
    """What the hand brings the mover, if everyone goes on with their heaviest tile."""
    seat, passes, after = game.turn, 0, _ends_after(game, move)
    left, right = after[LEFT], after[RIGHT]
    hands[seat].remove(move[:2])
    while hands[seat] and passes < game.players:
        seat = game.left_of(seat)
        fitting = [tile for tile in hands[seat] if left in tile or right in tile]
        while stock and not fitting:
            hands[seat].append(tile := stock.pop())
            fitting = [tile] if left in tile or right in tile else []
            if game.options.drawing == "one":
                break
        passes = 0 if fitting or stock else passes + 1
        if fitting:
            hands[seat].remove(tile := max(fitting, key=_burden))
            left, right = (other_half(tile, left), right) if left in tile else (left, other_half(tile, right))
    held = [pips(tiles) for tiles in hands]
    winner = held.index(min(held)) if hands[seat] else seat
    worth = _WIN + sum(held) - held[winner]
    return worth if winner == game.turn else -worth / (game.players - 1)


def _trial(game: Dominoes, rng: Random, moves: Sequence[str]) -> Iterator[float]:
    hands, stock = _guess(game, rng)
    return (_played_out(game, move, [list(tiles) for tiles in hands], list(stock)) for move in moves)


def judge(situation: Situation[Dominoes]) -> Judgement:
    game, moves = situation.game, situation.compared or situation.moves
    reason = partial(_reason, game)
    if situation.level == "gentle":
        return on_a_whim(situation.rng.choice(moves))
    if situation.level == "steady":
        values = {move: _burden(move[:2]) + _FOLLOWER * _followers(game, move) for move in moves}
        return Judgement(values, _SCALE, reason)
    tried = try_evenly(moves, partial(_trial, game, situation.rng), situation.budget(_TRIES))
    return tried.judged(_SCALE, reason)


def _reason(game: Dominoes, move: str) -> Msg:
    tile, following = move[:2], game.left_of(game.turn)
    if len(game.held(game.turn)) == 1:
        return msg("hint.last")
    if game.lacks[following].issuperset(_ends_after(game, move).values()):
        return msg("hint.blocks", who=following, card=tile)
    if is_double(tile):
        return msg("hint.double", card=tile)
    if followers := _followers(game, move):
        return msg("hint.follow", card=tile, n=followers)
    return msg("hint.pips", card=tile, n=pips([tile]))
