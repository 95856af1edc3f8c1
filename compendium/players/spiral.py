"""Spiral."""

from collections.abc import Sequence

from compendium.games.patience.spiral import Spiral
from compendium.message import msg
from compendium.players.situation import Advice, Situation


def advise(situation: Situation[Spiral]) -> Advice:
    return _spiral(situation.game, situation.moves)


def _spiral(game: Spiral, moves: Sequence[str]) -> Advice:
    turned = [game.ranks.index(code[0]) for code in game.table[f"turned {game.turn}"]]

    def follows(move: str) -> bool:
        ways = {"low": [-1], "igh": [1]}.get(move[-3:], [-1, 1])
        return any((game.ranks.index(move[0]) + way) % len(game.ranks) in turned for way in ways)

    move = max(moves, key=follows)
    return Advice(move, msg("hint.follows" if follows(move) else "hint.allowed"))
