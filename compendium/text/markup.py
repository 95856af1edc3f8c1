"""The little Markdown of the rule book. See docs/rule-book.md."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

# A search reads every page, and has no time to parse them.
_ONLY_FOR_THE_BOX = re.compile(r"^```toml\n.*?^```$\n*|^!\[[^\n]*\]\(\S+\)$\n*", re.M | re.S)
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()\s]+\)")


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


class Span(NamedTuple):
    """A stretch of text in one style."""

    text: str
    bold: bool = False
    link: str = ""


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # All else, such as HTML or a lone star, is plain text.
    return MarkdownIt("zero").enable(["heading", "list", "table", "fence", "emphasis", "link", "image"])


def blocks(source: str) -> list[Block]:
    from markdown_it.tree import SyntaxTreeNode

    found: list[Block] = []
    for node in SyntaxTreeNode(_parser().parse(source)).children:
        found += map(_item, node.children) if node.type.endswith("_list") else [_block(node, source)]
    return found


def _block(node: "SyntaxTreeNode", source: str) -> Block:
    assert node.map is not None
    if node.type == "fence":
        if node.info != "toml" or source.splitlines()[node.map[1] - 1] != node.markup:
            raise MarkupError("a script must stand between a line ```toml and a line ```")
        return Block("script", node.content)
    if node.type == "table":
        return _table(node, source.splitlines()[slice(*node.map)])
    if node.type == "heading":
        return Block("heading", _text(node), level=len(node.markup))
    first, *others = node.children[0].children
    if first.type == "image" and not others:
        return Block("picture", first.content, marker=str(first.attrs["src"]))
    if _text(node).startswith("|"):
        raise MarkupError(f"the rows differ in the table that begins {_text(node)[:60]!r}")
    return Block("paragraph", _text(node))


def _item(node: "SyntaxTreeNode") -> Block:
    return Block("item", " ".join(map(_text, node.children)), marker=f"{node.info}." if node.info else "•")


def _table(node: "SyntaxTreeNode", lines: Sequence[str]) -> Block:
    # Markdown would drop or add cells without a word.
    if len({line.count("|") for line in lines}) != 1:
        raise MarkupError(f"the rows differ in the table that begins {lines[0][:60]!r}")
    return Block(
        "table",
        rows=[[_text(cell) for cell in row.children] for part in node.children for row in part.children],
    )


def _text(node: "SyntaxTreeNode") -> str:
    """On one line, and still with its bold and its links marked."""
    text = " ".join(" ".join(part.content for part in node.walk() if part.type == "inline").split())
    if text.count("**") % 2:
        raise MarkupError(f"the bold is never closed in {text[:60]!r}")
    return text


@lru_cache(maxsize=512)
def spans(text: str) -> Sequence[Span]:
    """The pieces of a text: plain, **bold** or [linked](target)."""
    found: list[Span] = []
    bold, link = False, ""
    for token in _parser().parseInline(text)[0].children or ():
        if token.tag == "strong":
            bold = token.nesting > 0
        elif token.tag == "a":
            link = str(token.attrs.get("href", ""))
        elif token.content:
            found.append(Span(token.content, bold, link))
    return tuple(found)


def marked_up(pieces: Sequence[Span]) -> str:
    """The reverse of `spans`."""
    marked = ""
    for bold, stretch in groupby(pieces, lambda span: span.bold):
        text = "".join(f"[{span.text}]({span.link})" if span.link else span.text for span in stretch)
        marked += f"**{text}**" if bold else text
    return marked


def plain(text: str) -> str:
    return "".join(span.text for span in spans(text))


def for_reading(source: str) -> str:
    """The Markdown without what only the box can draw or follow."""
    return _LINK.sub(r"\1", _ONLY_FOR_THE_BOX.sub("", source))


def under_headings(found: Sequence[Block], level: int) -> list[tuple[str, list[Block]]]:
    """Each heading of this level with what follows it. What comes before the first is left out."""
    sections: list[tuple[str, list[Block]]] = []
    for block in found:
        if block.kind == "heading" and block.level == level:
            sections.append((block.text, []))
        elif sections:
            sections[-1][1].append(block)
    return sections
