"""Adds a save, and a note of its position, for each game that has none kept: python -m tools.keep_saves"""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from compendium import Match, catalogue, record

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


def new_matches() -> Iterator[tuple[str, Match]]:
    """Of each game and each way of keeping its score, by the name of its file."""
    yield "score-pad", Match.new("score-pad", seed=1)
    for info in catalogue.games():
        yield info.id, Match.new(info.id, seed=1)
        if info.real_cards:
            yield f"{info.id}.real-cards", Match.new(info.id, seed=1, real_cards=True)


def main() -> None:
    positions = json.loads(POSITIONS.read_text("utf-8")) if POSITIONS.exists() else {}
    for name, match in new_matches():
        path = KEPT / f"{name}.json"
        if not path.exists():
            rng = Random(1)
            while match.result is None and len(match.played) < 40:
                match.play(rng.choice(match.legal_moves()))
            path.write_text(match.to_record(), "utf-8")
        positions.setdefault(name, position(Match.from_record(path.read_text("utf-8"))))
    lines = (f"{json.dumps(game)}: {json.dumps(positions[game])}" for game in sorted(positions))
    POSITIONS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
