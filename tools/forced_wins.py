"""Finds the forced wins of `tests/players/forced_wins.json`, and proves them by trying every move.

The proofs use the rules alone, and nothing of the computer's own search.
"""

import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

from compendium import Match, suggest
from compendium.games.boards.positions import Move, Position, Rules
from compendium.games.boards.rules import BoardGame

FILE = Path(__file__).parents[1] / "tests" / "players" / "forced_wins.json"
SETS = [
    ("draughts", {}, 5),
    ("draughts", {"rules": "czech"}, 7),
    ("draughts", {"rules": "czech", "king": "short"}, 7),
    ("mill", {}, 5),
    ("mill", {}, 7),
    ("wolves-and-sheep", {}, 5),
    ("wolves-and-sheep", {"rules": "classic"}, 7),
]
"""The game, its options, and in how many turns of both sides the win comes."""
EACH = 4


def wins_by(rules: Rules, position: Position, move: Move, turns: int) -> bool:
    after = rules.after(position, move)
    if not (replies := rules.moves(after)):
        return rules.winner(after) == position.mover
    return turns > 1 and all(wins(rules, rules.after(after, reply), turns - 2) for reply in replies)


def wins(rules: Rules, position: Position, turns: int) -> bool:
    moves = sorted(rules.moves(position), key=lambda move: -len(move.takes))
    return (
        any(wins_by(rules, position, m, turns) for m in moves)
        if moves
        else rules.winner(position) == position.mover
    )


def given(rules: Rules, position: Position) -> dict[str, Any]:
    def pieces(letter: str) -> list[str]:
        crowned = len(rules.sides[0]) > 1
        held = {
            rules.grid.name(square): piece
            for square, piece in enumerate(position.cells)
            if piece.lower() == letter
        }
        return [f"K{square}" if crowned and piece.isupper() else square for square, piece in held.items()]

    return {"white": pieces("w"), "black": pieces("b"), "to_move": position.mover, "tally": position.tally}


def puzzles(game: str, options: dict[str, str], turns: int) -> Iterator[dict[str, Any]]:
    """From near the end of beginners' games: no quicker win, and at most a third of the moves win so soon."""
    for seed in count():
        match, positions = Match.new(game, options=options, seed=seed), []
        board = match.game
        assert isinstance(board, BoardGame)
        while match.result is None:
            positions.append(board.position)
            match.play(suggest(match, "gentle", seed))
        rules = board.rules
        for position in positions[-turns : -turns - 7 : -2] if match.result.winners else ():
            moves = rules.moves(position)
            if 3 <= len(moves) <= 16 and not wins(rules, position, turns - 2):
                winning = [rules.notation(move) for move in moves if wins_by(rules, position, move, turns)]
                if 0 < 3 * len(winning) <= len(moves):
                    start = {"game": game, "options": options, "position": given(rules, position)}
                    yield start | {"turns": turns, "moves": winning}
                    break


def main() -> None:
    found = [json.dumps(puzzle) for kind in SETS for puzzle in islice(puzzles(*kind), EACH)]
    FILE.write_text("[\n" + ",\n".join(found) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
