"""Adds a save, and a note of its position, for each game that has none kept: python -m tools.keep_saves"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from compendium import Match, Seat, catalogue, record
from compendium.drawing.animals import ANIMALS
from tools.playing import played_at_random
from tools.tables import write_by_game

KEPT = Path(__file__).resolve().parents[1] / "tests" / "saves" / f"format-{record.FORMAT}"
POSITIONS = KEPT.parent / f"positions-{record.FORMAT}.json"


def position(match: Match) -> Any:
    """What the seat to move can see and do, as JSON holds it."""
    view = match.view(match.to_move)
    shown = {
        "to_move": match.to_move,
        "moves": len(match.legal_moves()),
        "dice": view.dice,
        "scores": view.scores,
    }
    piles = {name: " ".join(cards) for name, cards in view.piles.items() if cards}
    return json.loads(json.dumps(shown | {"board": dict(view.board), "piles": piles}))


def _modes() -> Iterator[tuple[str, Match]]:
    child = Seat("Žofie", member="zofie", look=(2, 3), picture=ANIMALS[0])
    start = catalogue.get("chess").unbegun(2, {}).head_start(0)
    yield "chess.head-start", Match.new("chess", seed=1, position=start, seats=[child, Seat("Emil", False)])
    ending = {"fen": "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"}
    yield "chess.set-up", Match.new("chess", seed=1, position=ending)
    timed = Match.new("klondike", options={"winnable": "on"}, seed=1)
    timed.seconds = 75
    yield "klondike.winnable", timed
    again = Match.new("skat", seed=1)
    again.wins_before, again.arranged = [1, 0, 2], {0: sorted(again.view(0).piles["hand 0"])}
    yield "skat.played-again", again
    yield "skat.tried-again", played_at_random(Match.new("skat", seed=1), 12, seed=1).branch(10)


def new_matches() -> Iterator[tuple[str, Match]]:
    """Of each game and each way of playing it or keeping its score, by the name of its file."""
    yield "score-pad", Match.new("score-pad", seed=1)
    yield from _modes()
    for info in catalogue.games():
        yield info.id, Match.new(info.id, seed=1)
        if info.real_cards:
            yield f"{info.id}.real-cards", Match.new(info.id, seed=1, real_cards=True)


def main() -> None:
    positions = json.loads(POSITIONS.read_text("utf-8")) if POSITIONS.exists() else {}
    for name, match in new_matches():
        path = KEPT / f"{name}.json"
        if not path.exists():
            path.write_text(played_at_random(match, 40, seed=1).to_record(), "utf-8")
        positions.setdefault(name, position(Match.from_record(path.read_text("utf-8"))))
    # With these spaces, the lines that are kept already stay as they are.
    write_by_game(POSITIONS, positions, separators=(", ", ": "))


if __name__ == "__main__":
    main()
