"""The little Markdown of the rule book. See docs/rule-book.md."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

_SCRIPT = re.compile(r"^```toml\n(.*?)^```$\n*", re.M | re.S)
_PICTURE = re.compile(r"^!\[(.*)\]\((\S+)\)$\n*", re.M)
_LINK = re.compile(r"\[([^\[\]]+)\]\(([^()\s]+)\)")


class MarkupError(ValueError):
    """A text of the rule book is not in its form."""


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "table", "picture", "script"]
    text: str = ""
    level: int = 0
    """Of a heading."""
    marker: str = ""
    """An item's number or bullet, or what a picture shows."""
    rows: Sequence[Sequence[str]] = ()


class Run(NamedTuple):
    text: str
    bold: bool = False
    link: str = ""


def blocks(source: str) -> list[Block]:
    found: list[Block] = []
    for index, piece in enumerate(_SCRIPT.split(source)):
        found += [Block("script", piece)] if index % 2 else _prose(piece)
    return found


def _prose(source: str) -> list[Block]:
    if "```" in source:
        raise MarkupError("a script must stand between a line ```toml and a line ```")
    found: list[Block] = []
    for chunk in re.split(r"\n\s*\n|\n(?=#|- |\d+\. )", source.strip()):
        if heading := re.match(r"(#+) (.*)\n?", chunk):
            found.append(Block("heading", heading[2].strip(), level=len(heading[1])))
            chunk = chunk[heading.end() :]
        text = " ".join(chunk.split())
        if text.count("**") % 2:
            raise MarkupError(f"the bold is never closed in {text[:60]!r}")
        if text.startswith("|"):
            found.append(_table(chunk))
        elif picture := _PICTURE.fullmatch(text):
            found.append(Block("picture", picture[1], marker=picture[2]))
        elif item := re.match(r"(-|\d+\.) (.*)", text):
            found.append(Block("item", item[2], marker="•" if item[1] == "-" else item[1]))
        elif text:
            found.append(Block("paragraph", text))
    return found


def _table(chunk: str) -> Block:
    lines = [line.strip() for line in chunk.strip().splitlines() if not re.fullmatch(r"[|: ]*-[-|: ]*", line)]
    rows = [[cell.strip() for cell in line[1:-1].split("|")] for line in lines]
    if len({len(row) for row in rows}) != 1 or not all(line.endswith("|") for line in lines):
        raise MarkupError(f"the rows differ in the table that begins {chunk.strip()[:60]!r}")
    return Block("table", rows=rows)


def runs(text: str) -> list[Run]:
    """The pieces of a text: plain, **bold** or [linked](target)."""
    found: list[Run] = []
    for index, piece in enumerate(text.split("**")):
        bold, (first, *rest) = index % 2 == 1, _LINK.split(piece)
        found.append(Run(first, bold))
        for label, target, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            found += [Run(label, bold, target), Run(after, bold)]
    return [run for run in found if run.text]


def marked_up(pieces: Sequence[Run]) -> str:
    """The reverse of `runs`."""
    linked = (f"[{run.text}]({run.link})" if run.link else run.text for run in pieces)
    return "".join(f"**{text}**" if run.bold else text for run, text in zip(pieces, linked, strict=True))


def plain(text: str) -> str:
    return "".join(run.text for run in runs(text))


def for_reading(source: str) -> str:
    """The Markdown without what only the box can draw or follow."""
    return _LINK.sub(r"\1", _PICTURE.sub("", _SCRIPT.sub("", source)))


def under_headings(found: Sequence[Block], level: int) -> list[tuple[str, list[Block]]]:
    """Each heading of this level with what follows it. What comes before the first is left out."""
    sections: list[tuple[str, list[Block]]] = []
    for block in found:
        if block.kind == "heading" and block.level == level:
            sections.append((block.text, []))
        elif sections:
            sections[-1][1].append(block)
    return sections
