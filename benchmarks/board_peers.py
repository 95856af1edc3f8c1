"""Compares the legal moves with those of independent libraries: `py-draughts` and `open_spiel`."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from random import Random
from typing import Any

from compendium.games.boards.draughts.moves import DraughtsRules
from compendium.games.boards.grid import Grid
from compendium.games.boards.mill.moves import MillRules
from compendium.games.boards.positions import EMPTY, Move, Position, Rules

DRAUGHTS = DraughtsRules(Grid(10), most_pieces=True, flying=True)
MILL = MillRules(Grid(7), "full", flying=True)
AGREED, DIFFERENT = "positions that agree", "positions that DIFFER"
_PIECE_CODES = {0: EMPTY, -1: "w", -2: "W", 1: "b", 2: "B"}


def reading_order(rules: Rules) -> list[int]:
    """Both peers number the places like the words on a page."""
    grid = rules.grid
    return sorted(filter(rules.in_play, grid.squares), key=lambda s: (-grid.rank(s), grid.file(s)))


def played_positions(rng: Random) -> Iterator[Position]:
    position = DRAUGHTS.opening()
    for _ in range(150):
        yield position
        if not (moves := DRAUGHTS.moves(position)):
            return
        position = DRAUGHTS.after(position, rng.choice(moves))


def scattered_position(rng: Random) -> Position:
    """Play seldom leads to several kings among many men, where the long captures are."""
    cells = [EMPTY for _ in DRAUGHTS.grid.squares]
    for square in rng.sample(reading_order(DRAUGHTS), rng.randint(4, 26)):
        piece = rng.choice("wwwWbbbB")
        crowned = (piece, DRAUGHTS.grid.rank(square)) in (("w", 9), ("b", 0))
        cells[square] = piece.upper() if crowned else piece
    return Position("".join(cells), rng.randrange(2))


def peers_draughts_moves(position: Position) -> dict[Move, str]:
    """Each move, and the board that it leaves."""
    squares = reading_order(DRAUGHTS)
    pieces = [(position.cells[square], number) for number, square in enumerate(squares, 1)]
    white, black = (
        ",".join(
            f"K{number}" if piece.isupper() else str(number) for piece, number in pieces if piece in side
        )
        for side in DRAUGHTS.sides
    )
    board = import_module("draughts").StandardBoard.from_fen(f"{'WB'[position.mover]}:W{white}:B{black}")
    found = {}
    for move in list(board.legal_moves):
        board.push(move)
        standing = dict(zip(squares, board.position, strict=True))
        board.pop()
        path, takes = (
            tuple(squares[n] for n in numbers) for numbers in (move.square_list, move.captured_list)
        )
        found[Move(path, takes)] = "".join(_PIECE_CODES[standing.get(s, 0)] for s in DRAUGHTS.grid.squares)
    return found


def effects(moves: dict[Move, str]) -> set[tuple[int, int, frozenset[int], str]]:
    return {(m.path[0], m.path[-1], frozenset(m.takes), board) for m, board in moves.items()}


def compare_draughts(games: int, rng: Random) -> Counter[str]:
    counts: Counter[str] = Counter()
    played = [position for _ in range(games) for position in played_positions(rng)]
    for position in played + [scattered_position(rng) for _ in played]:
        ours = {move: DRAUGHTS.after(position, move).cells for move in DRAUGHTS.moves(position)}
        theirs = peers_draughts_moves(position)
        counts["moves"] += len(ours)
        if ours == theirs:
            counts[AGREED] += 1
        elif effects(ours) == effects(theirs) and theirs.keys() < ours.keys():
            counts["positions that agree, but that the peer lists one route of several alike"] += 1
        else:
            counts[DIFFERENT] += 1
            print(position)
    return counts


def peers_mill_turns(state: Any) -> dict[Move, Any]:
    """Each whole turn and the state after it. The peer asks for a removal as a move of its own."""
    points = reading_order(MILL)
    turns: dict[Move, Any] = {}
    for action in state.legal_actions():
        numbers = divmod(action - len(points), len(points)) if action >= len(points) else (action,)
        path, after = tuple(points[number] for number in numbers), state.child(action)
        if after.current_player() == state.current_player():
            turns |= {Move(path, (points[victim],)): after.child(victim) for victim in after.legal_actions()}
        else:
            turns[Move(path)] = after
    return turns


def compare_mill(games: int, rng: Random) -> Counter[str]:
    counts: Counter[str] = Counter()
    game = import_module("pyspiel").load_game("nine_mens_morris")
    for _ in range(games):
        state, position = game.new_initial_state(), MILL.opening()
        # The peer calls a draw at its 200th turn, which is no rule here.
        for _ in range(190):
            ours, theirs = MILL.moves(position), peers_mill_turns(state)
            same = set(ours) == theirs.keys() and (bool(ours) or state.returns()[MILL.winner(position)] == 1)
            counts.update({"moves": len(ours), AGREED if same else DIFFERENT: 1})
            if not same:
                print(position, state, sep="\n")
            if not ours or not same:
                break
            move = rng.choice(ours)
            state, position = theirs[move], MILL.after(position, move)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games, differences = parser.parse_args().games, 0
    for name, compare in (("International draughts", compare_draughts), ("Mill with flying", compare_mill)):
        counts = compare(games, Random(0))
        differences += counts[DIFFERENT]
        print(name, *(f"{count:>8} {what}" for what, count in counts.items()), sep="\n")
    sys.exit(differences > 0)


if __name__ == "__main__":
    main()
