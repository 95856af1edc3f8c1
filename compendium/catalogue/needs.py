"""What it takes to play a game with real things."""

from collections.abc import Mapping
from functools import cache

from compendium.text.search import fold
from compendium.text.translate import LANGUAGES, Words

MOST_DICE = 6


def suffices(at_hand: Mapping[str, int], needs: Mapping[str, int]) -> bool:
    """Tokens are not counted, as beans will do. A pack of 52 holds one of 32."""
    have = {**at_hand, "pack-32": at_hand.get("pack-32", 0) + at_hand.get("pack-52", 0)}
    return all(have.get(thing, 0) >= (1 if thing == "tokens" else count) for thing, count in needs.items())


def in_words(needs: Mapping[str, int], words: Words) -> str:
    return words.listed([words(f"need.{thing}", n=count) for thing, count in needs.items()])


def dice_asked_for(query: str) -> int | None:
    """How many dice a search such as "two dice" names."""
    return _dice_phrases().get(fold(query)) if " " in query.strip() else None


@cache
def _dice_phrases() -> dict[str, int]:
    return {
        fold(phrase): count
        for words in map(Words, LANGUAGES)
        for count in range(1, MOST_DICE + 1)
        for phrase in (words("need.dice", n=count), words("so-many-dice").split(", ")[count - 1])
    }
