"""What games there are."""

from compendium.catalogue.entries import KINDS, SCORE_PAD, GameInfo, games, get
from compendium.catalogue.finding import find, named, near_misses, search, suggestion

__all__ = [
    "KINDS",
    "SCORE_PAD",
    "GameInfo",
    "find",
    "games",
    "get",
    "named",
    "near_misses",
    "search",
    "suggestion",
]
