"""Matching and sorting that cope with accents and endings."""

import re
import unicodedata

from compendium.text.writing import own_letters

_DROPPED = re.compile("[\u0300-\u036f'’]")
# Czech changes a word's ending, so a longer word is looked for without its last vowels.
_ENDING = re.compile(r"(?<=\w{4})[aeiouy]+$")


def fold(text: str) -> str:
    """Lower case, without accents or punctuation: "Člověče, nezlob se" is "clovece nezlob se"."""
    return " ".join(re.findall(r"[^\W_]+", _DROPPED.sub("", unicodedata.normalize("NFKD", text.casefold()))))


def mentions(folded_text: str, word: str) -> int:
    """How many words of the text begin like this one."""
    return folded_text.count(" " + _ENDING.sub("", word))


def alphabetical(text: str, lang: str) -> str:
    """A key to sort by. A letter with a place of its own comes after every word in the letter before it."""
    text = text.casefold()
    for letter, follows in own_letters(lang).items():
        text = text.replace(letter, f"{follows}zz")
    return fold(text)
