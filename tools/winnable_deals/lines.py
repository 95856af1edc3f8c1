"""The lines that win: where they are kept, and how one is checked."""

import lzma
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from compendium import catalogue
from compendium.catalogue import deals
from compendium.engine.run import Run
from tools.playing import uncopied_run
from tools.tables import write_by_game

_FOLDER = Path(__file__).resolve().parents[2] / "tests" / "games" / "patience" / "lines"
Lines = dict[str, dict[int, list[str]]]
"""By house rules, and by the number of the deal."""


def strictest(rules: str) -> dict[str, str]:
    """A line that wins under the first of an option's values also does under the others."""
    return {name: values[0] for name, values in deals.conditions(rules).items()}


def dealt(game: str, options: Mapping[str, str], number: int) -> Run:
    return uncopied_run(catalogue.get(game).unbegun(1, options), number)


def wins(run: Run, line: Sequence[str]) -> bool:
    for move in line:
        if run.ask is None or move not in run.ask.moves:
            return False
        run.answer(move)
    return run.game.result is not None and run.game.result.outcome == "won"


def read(game: str) -> Lines:
    return msgspec.json.decode(lzma.decompress((_FOLDER / f"{game}.json.xz").read_bytes()), type=Lines)


def write(game: str, lines: Lines) -> None:
    _FOLDER.mkdir(exist_ok=True)
    (_FOLDER / f"{game}.json.xz").write_bytes(lzma.compress(msgspec.json.encode(lines)))
    table = msgspec.json.decode(deals.TABLE.read_bytes())
    table[game] = {rules: list(won) for rules, won in lines.items()}
    write_by_game(deals.TABLE, table)
