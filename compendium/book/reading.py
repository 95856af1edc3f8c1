"""A page's full rules as they are set, on the screen and on paper."""

from collections.abc import Mapping
from functools import lru_cache

from compendium.catalogue import GameInfo
from compendium.text.glossary import with_terms
from compendium.text.markup import Block
from compendium.text.pages import page
from compendium.text.translate import Words


def full_rules(info: GameInfo, lang: str, options: Mapping[str, str]) -> list[Block]:
    return _full_rules(info, lang, **options)


@lru_cache(maxsize=2)
def _full_rules(info: GameInfo, lang: str, /, **options: str) -> list[Block]:
    rules, words = page(info.id, lang, options), Words(lang)
    found = with_terms(rules.full, lang, {info.id, info.kind, *info.families})
    if rules.example and departures(info, lang, info.complete(rules.example.plot.options), options):
        heading = found.index(Block("heading", words("section.example"), 3))
        found.insert(heading + 1, Block("paragraph", words("example.usual-rules")))
    return found


def departures(
    info: GameInfo, lang: str, played: Mapping[str, str], chosen: Mapping[str, str]
) -> dict[str, str]:
    """The rules that a sample plays by in the place of house rules that were chosen."""
    usual = info.usual_options(lang)
    return {
        name: played[name]
        for name, value in chosen.items()
        if name != "first" and value not in (played[name], usual[name])
    }


def value_name(words: Words, option: str, value: str) -> str:
    key = f"option.{option}.{value}"
    return words(key) if words.knows(key) else value if value.isdecimal() else words(value)


def in_force(info: GameInfo, lang: str, options: Mapping[str, str]) -> list[str]:
    """A line for each house rule of a match."""
    words = info.words(lang)
    return [f"{words(f'option.{name}')}: **{value_name(words, name, options[name])}**" for name in options]


def head_count(info: GameInfo, words: Words) -> str:
    fewest, most = info.players[0], info.players[-1]
    return words("players", n=most) if fewest == most else words("players-range", least=fewest, n=most)
