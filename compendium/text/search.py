"""Matching that copes with Czech."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower case, without accents or punctuation: "Člověče, nezlob se" is "clovece nezlob se"."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", bare)))
