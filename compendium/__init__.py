"""A family box of board, dice and card games. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from compendium import catalogue
    from compendium.match import IllegalMove, Match
    from compendium.players import suggest
    from compendium.players.hints import hint
    from compendium.players.review import review
    from compendium.record import RecordError, Seat

__all__ = ["IllegalMove", "Match", "RecordError", "Seat", "catalogue", "hint", "review", "suggest"]

# Loaded on first use, so that the catalogue is on screen before the engine is read.
_HOMES = {
    "IllegalMove": "match",
    "Match": "match",
    "RecordError": "record",
    "Seat": "record",
    "hint": "players.hints",
    "review": "players.review",
    "suggest": "players",
}


def __getattr__(name: str) -> Any:
    if name == "catalogue":
        return import_module("compendium.catalogue")
    if name in _HOMES:
        return getattr(import_module(f"compendium.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'compendium' has no attribute {name!r}")
