"""What a language's `writing.toml` says of its alphabet, and of its words before numbers."""

import re
from functools import cache
from typing import Any

import tomli

from compendium.resources import LOCALES


@cache
def _writing(lang: str) -> dict[str, Any]:
    return tomli.loads((LOCALES / lang / "writing.toml").read_text("utf-8"))


def own_letters(lang: str) -> dict[str, str]:
    """Each letter that has its own place in the alphabet, with the plain letter that it follows."""
    letters: dict[str, str] = _writing(lang)["follows"]
    return letters


def before_number(text: str, number: int, lang: str) -> str:
    """The text, with its last word in the form that it takes before this number: "z " is "ze " before 3."""
    word = re.search(r"\b(\w) $", text)
    rule = word and _writing(lang)["before-numbers"].get(word[1].lower())
    if rule and any(least <= number <= most for least, most in rule["numbers"]):
        return f"{text[:-1]}{rule['adds']} "
    return text
