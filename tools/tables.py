"""Writes the tables of JSON that the project keeps."""

from collections.abc import Mapping
from pathlib import Path

import msgspec


def write_by_game(path: Path, table: Mapping[str, object]) -> None:
    """A line for each game, so that a change to one game is a change to one line."""
    lines = (f'"{game}": {msgspec.json.encode(table[game]).decode()}' for game in sorted(table))
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
