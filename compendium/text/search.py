"""Matching that copes with Czech."""

import re
import unicodedata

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
    """A key to sort by. In Czech č, ř, š and ž are letters of their own, and ch follows h."""
    if lang == "cs":
        text = re.sub("[čřšž]", r"\g<0>zz", text.casefold()).replace("ch", "hzz")
    return fold(text)
