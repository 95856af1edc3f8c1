"""Makes a page say what holds under the chosen house rules. See docs/rule-book.md."""

import re
from collections.abc import Mapping

from compendium.text.markup import MarkupError
from compendium.text.translate import Words

# A script's own braces have a space after them. A mark may hold others, which hold none.
_MARK = re.compile(r"(?P<before>(?:\b\w )|[ \n]|)\{(?P<body>[a-z](?:[^{}]|\{[^{}]*\})*)\}")
_BETWEEN_BRANCHES = re.compile(r"\|\|(?![^{}]*\})")
_CONDITIONS = re.compile(r"((?:[a-z-]+=[\w,-]+ ?)+):")
_VALUE = re.compile(r"([a-z-]+)(?::([\w.-]+))?")


def following(source: str, options: Mapping[str, str], lang: str) -> str:
    """The text with each mark replaced by what it says for these options."""

    def value_of(name: str) -> str:
        if name not in options:
            raise MarkupError(f"the game has no option {name!r}")
        return options[name]

    def holds(condition: str) -> bool:
        name, _, values = condition.partition("=")
        return value_of(name) in values.split(",")

    def chosen(branches: str) -> str:
        for branch in map(str.strip, _BETWEEN_BRANCHES.split(branches)):
            conditions = _CONDITIONS.match(branch)
            if conditions is None:
                return branch
            if all(map(holds, conditions[1].split())):
                return branch[conditions.end() :].strip()
        return ""

    def replaced(mark: re.Match[str]) -> str:
        before, body = mark["before"], mark["body"]
        if wanted := _VALUE.fullmatch(body):
            value = value_of(wanted[1])
            return Words(lang).joined(before, int(value) if value.isdecimal() else value, wanted[2] or "")
        if not _CONDITIONS.match(body):
            raise MarkupError(f"a mark is an option or begins with a condition, unlike {body[:60]!r}")
        text = chosen(body)
        # What is left out takes its space or its line with it.
        return _MARK.sub(replaced, before + text) if text else before.rstrip()

    return re.sub(r"\n{3,}", "\n\n", _MARK.sub(replaced, source))
