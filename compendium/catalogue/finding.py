"""Finding games by their names, and by the words of their rules."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from compendium.catalogue.entries import SCORE_PAD, GameInfo, games, get
from compendium.catalogue.needs import dice_asked_for
from compendium.text.search import fold, mentions
from compendium.text.translate import Words

_SHORTEST_IN_RULES = 3


def find(name: str) -> GameInfo | None:
    """The game with this id, or else this name in any language, whatever the case and accents."""
    entries = (*games(), get(SCORE_PAD))
    return (
        next((info for info in entries if info.id == name), None)
        or next((info for info in entries if fold(name) in info.aliases), None)
        or next((info for info in games() if fold(name) in info.other_names), None)
    )


def named(query: str, lang: str = "en") -> list[GameInfo]:
    """The games one of whose names holds every word of the query. The one that `find` gives leads."""
    wanted = fold(query).split()
    if not wanted:
        return games(lang)

    def fits(names: Sequence[str]) -> bool:
        return any(all(word in name for word in wanted) for name in names)

    whole = find(query)
    found = [info for info in games(lang) if fits(info.aliases) or fits(info.other_names)]
    return sorted(found, key=lambda info: (info is not whole, not fits(info.aliases)))


def search(query: str, lang: str = "en") -> list[GameInfo]:
    """The games so `named`, and then those whose rules have every word, the most often first.

    A number of dice finds the games that need just so many.
    """
    if dice := dice_asked_for(query):
        return [info for info in games(lang) if info.needs.get("dice") == dice]
    found, wanted = named(query, lang), fold(query).split()
    found += [info for info in _keeping_score(fold(query), lang) if info not in found]
    if max(map(len, wanted), default=0) < _SHORTEST_IN_RULES:
        return found
    hits = {info: min(mentions(_folded_rules(info, lang), word) for word in wanted) for info in games()}
    return found + sorted((g for g in hits if hits[g] and g not in found), key=lambda info: -hits[info])


def _keeping_score(wanted: str, lang: str) -> list[GameInfo]:
    """What a search for one of the score pad's names finds."""
    pad = get(SCORE_PAD)
    if len(wanted) > _SHORTEST_IN_RULES and any(
        name.startswith(wanted) for name in (*pad.aliases, *pad.other_names)
    ):
        return [pad, *(info for info in games(lang) if info.real_cards)]
    return []


@cache
def _folded_rules(info: GameInfo, lang: str) -> str:
    return " " + fold(info.rules(lang).partition(f"### {Words(lang)('section.related')}")[0])


def near_misses(name: str) -> list[GameInfo]:
    from difflib import get_close_matches

    by_alias = {alias: info for info in games() for alias in info.aliases}
    close = [by_alias[alias] for alias in get_close_matches(fold(name), by_alias, n=5)]
    return list(dict.fromkeys([*(named(name) if fold(name) else []), *close]))[:3]


class Suggestion(NamedTuple):
    lacking: str | None
    """The game that was asked for, if it is one that we know of."""
    games: list[GameInfo]


def suggestion(query: str, lang: str) -> Suggestion | None:
    """For a game that the box lacks, the nearest that it has; for a search that finds nothing, like names."""
    wanted = fold(query)
    may_be_unfinished = len(wanted) >= _SHORTEST_IN_RULES and not named(query)
    for info in games():
        for name in info.stands_in_for:
            if fold(name) == wanted or (may_be_unfinished and fold(name).startswith(wanted)):
                return Suggestion(name, [info])
    if wanted and not search(query, lang) and (alike := near_misses(query)):
        return Suggestion(None, alike)
    return None
