"""docs/moves.md gives the form of every field of every position."""

import json
import re
from pathlib import Path

import msgspec
import pytest

from compendium import Match, catalogue

PAGE = (Path(__file__).parents[1] / "docs" / "moves.md").read_text("utf-8")
FAMILIES = {"Boards for two": "boards", "Trick-taking games": "tricks"}


def documented(info):
    """The example of each field."""
    examples, ours = {}, False
    for row in re.findall(r"^\|(.*)\|$", PAGE.partition("## Position fields")[2], re.M)[2:]:
        games, fields, example, _ = map(str.strip, row.split("|"))
        if games:
            games, _, excepted = games.partition(" but ")
            ours = f"`{info.id}`" in games or FAMILIES.get(games) in info.families
            ours = ours and f"`{info.id}`" not in excepted
        if ours:
            examples |= dict.fromkeys(re.findall(r"\w+", fields), json.loads(example.strip("`")))
    return examples


def test_every_field_has_an_example_of_its_form(monkeypatch):
    nonsense, convert, forms = "no position", msgspec.convert, {}

    def noting(value, form, **more):
        if value == nonsense:
            forms[info] = form
        return convert(value, form, **more)

    monkeypatch.setattr(msgspec, "convert", noting)
    for info in catalogue.games():
        with pytest.raises(ValueError, match="position"):
            Match.new(info.id, position=nonsense)
    with_fields = {info: form for info, form in forms.items() if hasattr(form, "__struct_fields__")}
    assert {"rummy", "klondike", "draughts", "skat", "sun"} <= {info.id for info in with_fields}
    for info, form in with_fields.items():
        assert documented(info).keys() == set(form.__struct_fields__), info.id
        convert(documented(info), form)
