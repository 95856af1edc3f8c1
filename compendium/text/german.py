"""Says a text in the words of the German-suited pack. `german-pack.toml` lists each word's counterpart."""

import re
from functools import cache

import tomli

from compendium.resources import LOCALES


@cache
def _counterparts(lang: str) -> tuple[re.Pattern[str], dict[str, str]]:
    table: dict[str, str] = tomli.loads((LOCALES / lang / "german-pack.toml").read_text("utf-8"))
    table |= {_capital(word): _capital(other) for word, other in table.items()}
    # The longest first, so that a phrase whose adjective must agree is found before its noun.
    choices = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
    # The target of a link is matched only to be left as it is.
    return re.compile(rf"\]\([^)]*\)|(?<!\w)(?:{choices})(?!\w)"), table


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def in_german_suits(text: str, lang: str) -> str:
    pattern, table = _counterparts(lang)
    return pattern.sub(lambda found: table.get(found[0], found[0]), text)
