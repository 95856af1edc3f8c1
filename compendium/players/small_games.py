"""Rules of thumb for the patiences and the simpler card games."""

from collections import Counter
from collections.abc import Sequence

from compendium.engine import (
    Game,
    hand,
)
from compendium.games.cards.baccarat import DRAW, STAND, Baccarat, worth
from compendium.games.cards.good_riddance import ROWS, GoodRiddance
from compendium.games.cards.swelling import TRICK, Swelling
from compendium.games.packs import ACE_LOW, RANKS
from compendium.games.patience.alliance import RowPatience
from compendium.games.patience.six_piles import SixPiles, gap
from compendium.games.patience.spiral import Spiral
from compendium.message import msg
from compendium.players.situation import Advice, Situation


def advise(situation: Situation[Game]) -> Advice:
    game, moves, seat = situation.game, situation.moves, situation.seat
    if situation.slips(0.15):
        return Advice(situation.rng.choice(moves), msg("hint.allowed"))
    if isinstance(game, SixPiles):
        return _six_piles(game)
    if isinstance(game, RowPatience):
        return _shortest_row(situation)
    if isinstance(game, Spiral):
        return _spiral(game, moves)
    if isinstance(game, GoodRiddance):
        return _good_riddance(game, seat, moves)
    if isinstance(game, Swelling):
        return _swelling(game, seat, moves)
    assert isinstance(game, Baccarat)
    if STAND not in moves:
        return Advice("stake 2", msg("hint.stake"))
    return (
        Advice(DRAW, msg("hint.draw"))
        if worth(game.table[hand(seat)]) <= 5
        else Advice(STAND, msg("hint.stand"))
    )


def _six_piles(game: SixPiles) -> Advice:
    """Moving cards onto a nearer rank zips two piles of a suit together, and cannot go on for ever."""
    legal = game.legal()

    def merit(move: str) -> tuple[int, int]:
        source, index, target = legal[move]
        run, onto = game.face_up(source), game.face_up(target)
        if not onto:
            return (1 if index == 0 else -1), game.down[source]
        nearer = index == 0 or gap(onto[-1], run[index]) < gap(run[index - 1], run[index])
        return (2 + (index == 0) if nearer else -2), RANKS.index(run[index][0])

    move = max(legal, key=merit)
    return Advice(
        move, msg({1: "hint.uncover", 2: "hint.nearer", 3: "hint.whole"}.get(merit(move)[0], "hint.allowed"))
    )


def _shortest_row(situation: Situation[Game]) -> Advice:
    def left_after(line: tuple[str, ...], depth: int) -> int:
        run = situation.imagine(0)
        game = run.game
        assert isinstance(game, RowPatience)
        played = len(game.results[situation.seat])
        for move in line:
            run.answer(move)
        if len(game.results[situation.seat]) > played:
            return game.results[situation.seat][-1]
        return min(
            (left_after((*line, move), depth - 1) for move in game.leaps() if depth), default=game.left()
        )

    return Advice(min(situation.moves, key=lambda move: left_after((move,), 3)), msg("hint.shortest"))


def _spiral(game: Spiral, moves: Sequence[str]) -> Advice:
    turned = [game.ranks.index(code[0]) for code in game.table[f"turned {game.turn}"]]

    def follows(move: str) -> bool:
        ways = {"low": [-1], "igh": [1]}.get(move[-3:], [-1, 1])
        return any((game.ranks.index(move[0]) + way) % len(game.ranks) in turned for way in ways)

    move = max(moves, key=follows)
    return Advice(move, msg("hint.follows" if follows(move) else "hint.allowed"))


def _good_riddance(game: GoodRiddance, seat: int, moves: Sequence[str]) -> Advice:
    held, laid = game.table[hand(seat)], game.table[ROWS]

    def merit(code: str) -> float:
        """Own cards that it opens the way for, less the others'."""
        place, spine = ACE_LOW.index(code[0]), ACE_LOW.index((laid or [code])[0][0])
        beyond = [
            rank + code[1]
            for at, rank in enumerate(ACE_LOW)
            if at != place and (at - place) * (place - spine) >= 0
        ]
        return sum(abs(ACE_LOW.index(other[0]) - place) if other in held else -0.5 for other in beyond)

    return Advice(max(moves, key=merit), msg("hint.own-way"))


def _swelling(game: Swelling, seat: int, moves: Sequence[str]) -> Advice:
    suits = Counter(code[1] for code in game.table[hand(seat)])
    if game.table[TRICK]:
        return Advice(min(moves, key=lambda code: ACE_LOW.index(code[0])), msg("hint.low"))
    return Advice(
        max(moves, key=lambda code: (suits[code[1]], -ACE_LOW.index(code[0]))), msg("hint.long-suit")
    )
