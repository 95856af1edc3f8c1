"""Writes the tables of JSON that the project keeps."""

import json
from collections.abc import Mapping
from pathlib import Path

import msgspec


def write_by_game(path: Path, table: Mapping[str, object], separators: tuple[str, str] = (",", ":")) -> None:
    """A line for each game, so that a change to one game is a change to one line."""
    plain = msgspec.to_builtins(table)
    lines = (f'"{game}": {json.dumps(plain[game], separators=separators)}' for game in sorted(plain))
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
