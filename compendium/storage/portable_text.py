"""The text that PGN and PDN share: tags, then moves among comments and variations, then a result."""

import re
import textwrap
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from compendium import limits
from compendium.message import msg
from compendium.record import RecordError

UNFINISHED = "*"
_LINE = 79
_TOKEN = re.compile(
    r"""
    \[ \s* (?P<tag>\w+) \s* " (?P<value>(?:\\.|[^\\\n]){0,2000}?) " \s* \]
    | (?P<remark> \{[^}]*\} | ;.* | ^%.* | \$[0-9]* | [0-9]+ \s? [.…]+ | e\.p\. )
    | (?P<bracket>[][{}()])
    # Draughts programs pad a square's number with a space.
    | (?P<word> (?:[^][{}();$\s\ufeff] | (?<=[0-9][-x])\ (?=[0-9]))+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
# Judgements such as +- and N, and a move's number without its dot. Two dashes are a turn that was passed.
_NO_MOVE = re.compile(r"(?!--)\W*|[0-9]+|[ND]|TN")


@dataclass
class Written:
    """One game of a file."""

    tags: dict[str, str] = field(default_factory=dict)
    """By their names in small letters."""
    moves: list[str] = field(default_factory=list)
    result: str = UNFINISHED


def games_in(text: str, results: Collection[str]) -> Iterator[Written]:
    """The main lines. Raises RecordError where the text cannot be followed any further."""
    game, opened = Written(), list[int]()

    def broken(key: str, place: int) -> RecordError:
        line = text.count("\n", 0, place) + 1
        return RecordError(f"{key} on line {line}", msg(key, line=line, n=limits.VARIATIONS_DEEP))

    for token in _TOKEN.finditer(text):
        if token["bracket"] == "(":
            opened.append(token.start())
            if len(opened) > limits.VARIATIONS_DEEP:
                raise broken("portable.too-deep", token.start())
        elif token["bracket"] == ")" and opened:
            opened.pop()
        elif token["bracket"]:
            raise broken("portable.bracket", token.start())
        elif token["tag"]:
            if opened:
                raise broken("portable.bracket", opened[0])
            if game.moves or token["tag"].lower() in game.tags:
                yield game
                game = Written()
            game.tags[token["tag"].lower()] = re.sub(r'\\(["\\])', r"\1", token["value"])
        elif token["word"] and not opened:
            word = token["word"].replace(" ", "").replace("–", "-")
            if word == UNFINISHED or word in results:
                if game.tags or game.moves:
                    game.result = word
                    yield game
                game = Written()
            elif not _NO_MOVE.fullmatch(word):
                game.moves.append(re.sub(r"^\.+|(?<=\w)\W+$", "", word))
    if opened:
        raise broken("portable.bracket", opened[0])
    if game.tags or game.moves:
        yield game


def text_of(tags: Mapping[str, str], movetext: Sequence[str]) -> str:
    quoted = {name: re.sub(r'(["\\])', r"\\\1", value) for name, value in tags.items()}
    head = "".join(f'[{name} "{value}"]\n' for name, value in quoted.items())
    return f"{head}\n{textwrap.fill(' '.join(movetext), _LINE, break_on_hyphens=False)}\n"
