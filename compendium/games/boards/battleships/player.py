"""Sea Battle: fire where the ships that are left can lie in the most ways. It reads only the answers."""

from collections import Counter

from compendium.games.boards.battleships.fleet import SEA, Sea, squares_in
from compendium.games.boards.battleships.rules import Battleships
from compendium.games.boards.grid import STRAIGHTS, neighbours
from compendium.message import Msg, msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

# How much likelier a ship's place is for each hit that it would explain.
_EXPLAINS = 40
_OVERLOOKS_A_HIT = 0.6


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


def values(situation: Situation[Battleships]) -> dict[str, float]:
    """From 0 to 1 for the likeliest square. No place for a ship is better than another."""
    if situation.game.placing:
        return dict.fromkeys(situation.moves, 1)
    sea = _target(situation.game)
    ways = _ways(sea)
    worth = {SEA.name(square): ways[square] for square in squares_in(~sea.fired_at)}
    most = max(worth.values())
    return {move: count / most for move, count in worth.items()}


def advise(situation: Situation[Battleships]) -> Advice:
    game, rng = situation.game, situation.rng
    if game.placing:
        return Advice(rng.choice(situation.moves), msg("hint.place", n=len(situation.moves)))
    sea = _target(game)
    unshaded = squares_in(~(sea.ruled_out | sea.burning))
    if situation.level == "gentle":
        beside = sorted(_beside_a_hit(sea).intersection(unshaded))
        square = rng.choice(beside if beside and not situation.slips(_OVERLOOKS_A_HIT) else unshaded)
    elif situation.level == "steady" and not sea.burning:
        square = rng.choice(unshaded)
    else:
        worth = values(situation)
        (square,) = SEA.read(rng.choice([move for move in worth if worth[move] == 1]))
    return Advice(SEA.name(square), _reason(sea, square))


def _reason(sea: Sea, square: int) -> Msg:
    name = SEA.name(square)
    covering = [ship for length in set(sea.afloat) for ship in sea.possible(length) if square in ship.squares]
    if square in _beside_a_hit(sea):
        in_line = any((ship.body & sea.burning).bit_count() > 1 for ship in covering)
        return msg("hint.in-line" if in_line else "hint.beside", square=name)
    return msg("hint.room", square=name, n=len(covering))
