"""Compares chess with the `chess` package in random games: the moves, their notation and the endings."""

import argparse
import os
import sys
from collections import Counter
from importlib import import_module
from io import StringIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from compendium import Match, catalogue
from compendium.storage import portable, saves
from tools.playing import uncopied_run


def ending(board: Any) -> str | None:
    """By the peer, with each draw that could be claimed taken at once."""
    verdicts = {
        "end.mate": board.is_checkmate(),
        "end.stalemate": board.is_stalemate(),
        "end.material": board.is_insufficient_material(),
        "end.repetition": board.is_repetition(3),
        "end.quiet": board.halfmove_clock >= 100,
    }
    return next((key for key, holds in verdicts.items() if holds), None)


def compare(seed: int, counts: Counter[str]) -> None:
    info, board, rng = catalogue.get("chess"), import_module("chess").Board(), Random(seed)
    game: Any = info.unbegun(2, {})
    run, words = uncopied_run(game, seed), info.words("en")
    while not (end := ending(board)):
        moves = sorted(run.ask.moves if run.ask else ())
        if moves != sorted(move.uci() for move in board.legal_moves):
            sys.exit(f"The moves differ in {board.fen()}")
        move = rng.choice(moves)
        written = board.san_and_push(board.parse_uci(move))
        run.answer(move)
        if words.say(run.take_events()[0].message.get("move")) != written:
            sys.exit(f"{written} is written differently before {board.fen()}")
        counts.update(positions=1, moves=len(moves))
    winners = [int(board.turn)] if end == "end.mate" else []
    if not game.result or game.ending.key != end or list(game.result.winners) != winners:
        sys.exit(f"The ending differs in {board.fen()}")
    counts[end] += 1


def compare_files(seed: int, folder: Path) -> None:
    """Each reads the PGN that the other wrote."""
    pgn, match, rng = import_module("chess.pgn"), Match.new("chess"), Random(seed)
    while match.result is None:
        match.play(rng.choice(match.legal_moves()))
    theirs = pgn.read_game(StringIO(portable.write(match)))
    if theirs.errors or [move.uci() for move in theirs.mainline_moves()] != match.history:
        sys.exit(f"The peer reads game {seed} differently")
    if theirs.headers["Result"] != theirs.end().board().result(claim_draw=True):
        sys.exit(f"The result of game {seed} is written wrongly")
    (path := folder / "theirs.pgn").write_text(str(theirs), "utf-8")
    (kept,) = portable.take_in(path, match.info).paths
    if saves.open_match(kept)[0].history != match.history:
        sys.exit(f"We read game {seed} differently")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--files", type=int, default=20, help="how many further games go through PGN")
    args, counts = parser.parse_args(), Counter[str]()
    for seed in range(args.games):
        compare(seed, counts)
    with TemporaryDirectory() as home:
        os.environ["COMPENDIUM_HOME"] = home
        for seed in range(args.files):
            compare_files(seed, Path(home))
            counts["files"] += 1
    print("No difference:", dict(counts))


if __name__ == "__main__":
    main()
