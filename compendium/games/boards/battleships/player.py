"""Sea Battle: fire where the ships that are left can lie in the most ways. It reads only the answers."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from compendium.games.boards.battleships.fleet import SEA, Sea, squares_in
from compendium.games.boards.battleships.rules import Battleships
from compendium.games.boards.grid import STRAIGHTS, neighbours
from compendium.message import Msg, msg
from compendium.search.judgement import Advice, Judgement, Scale, by_habit
from compendium.search.situation import Situation

# How much likelier a ship's place is for each hit that it would explain.
_EXPLAINS = 40
_OVERLOOKS_A_HIT = 0.6
_SCALE = Scale(equal=0.05, costly=0.9)
"""The likeliest square is worth 1. Only a shot that is all but wasted is costly."""


def _ways(sea: Sea) -> Counter[int]:
    """By square, the weighted number of places of the ships afloat that cover it."""
    ways: Counter[int] = Counter()
    for length, count in Counter(sea.afloat).items():
        for ship in sea.possible(length):
            weight = count * _EXPLAINS ** (ship.body & sea.burning).bit_count()
            for square in ship.squares:
                ways[square] += weight
    return ways


def _beside_a_hit(sea: Sea) -> set[int]:
    return {near for hit in squares_in(sea.burning) for near in neighbours(SEA.size, STRAIGHTS)[hit]}


def _target(game: Battleships) -> Sea:
    return game.seas[game.left_of(game.turn)]


def judge(situation: Situation[Battleships]) -> Judgement:
    game, rng = situation.game, situation.rng
    if game.placing:
        # No place for a ship is better than another.
        places = dict.fromkeys([rng.choice(situation.moves), *situation.moves], 1)
        return Judgement(places, _SCALE, lambda _: msg("hint.place", n=len(situation.moves)))
    sea = _target(game)
    unshaded = squares_in(~(sea.ruled_out | sea.burning))
    if situation.level == "gentle":
        beside = sorted(_beside_a_hit(sea).intersection(unshaded))
        return _at_random(sea, beside if beside and not situation.slips(_OVERLOOKS_A_HIT) else unshaded, rng)
    if situation.level == "steady" and not sea.burning:
        return _at_random(sea, unshaded, rng)
    ways, open_squares = _ways(sea), squares_in(~sea.fired_at)
    most = max(ways[square] for square in open_squares)
    chosen = rng.choice([square for square in open_squares if ways[square] == most])
    values = {SEA.name(square): ways[square] / most for square in (chosen, *open_squares)}
    return Judgement(values, _SCALE, lambda move: _reason(sea, *SEA.read(move)))


def _at_random(sea: Sea, squares: Sequence[int], rng: Random) -> Judgement:
    square = rng.choice(squares)
    return by_habit(Advice(SEA.name(square), _reason(sea, square)))


def _reason(sea: Sea, square: int) -> Msg:
    name = SEA.name(square)
    covering = [ship for length in set(sea.afloat) for ship in sea.possible(length) if square in ship.squares]
    if square in _beside_a_hit(sea):
        in_line = any((ship.body & sea.burning).bit_count() > 1 for ship in covering)
        return msg("hint.in-line" if in_line else "hint.beside", square=name)
    return msg("hint.room", square=name, n=len(covering))
