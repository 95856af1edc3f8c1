"""Matching and sorting that cope with Czech."""

import re
import unicodedata

_ALPHABET = [*" 0123456789abcčdefgh", "ch", *"ijklmnopqrřsštuvwxyzž"]
_PLACE = {letter: place for place, letter in enumerate(_ALPHABET)}


def fold(text: str) -> str:
    """Lower case, without accents or punctuation: "Člověče, nezlob se" is "clovece nezlob se"."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", bare)))


def sort_key(text: str, lang: str) -> list[int]:
    """In Czech, č, ř, š and ž are letters of their own, and ch follows h."""
    letters = re.findall("ch|.", text.casefold()) if lang == "cs" else fold(text)
    return [_PLACE.get(letter, _PLACE.get(fold(letter), -1)) for letter in letters]
