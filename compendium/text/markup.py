"""The little Markdown of the rules pages: headings, paragraphs, lists, tables and **bold**."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "table"]
    text: str = ""
    level: int = 0
    """Of a heading."""
    marker: str = ""
    """An item's number or bullet."""
    rows: Sequence[Sequence[str]] = ()


@dataclass(frozen=True)
class RulesPage:
    """Under its title a page has two chapters: the rules in short, and in full."""

    headline: tuple[str, str]
    steps: Sequence[tuple[str, str]]
    notes: Sequence[tuple[str, str]]
    full: Sequence[Block]


def blocks(source: str) -> list[Block]:
    found: list[Block] = []
    for chunk in re.split(r"\n\s*\n|\n(?=#|- |\d+\. )", source.strip()):
        if heading := re.match(r"(#+) (.*)\n?", chunk):
            found.append(Block("heading", heading[2], level=len(heading[1])))
            chunk = chunk[heading.end() :]
        text = " ".join(chunk.split())
        if text.startswith("|"):
            lines = [line for line in chunk.strip().splitlines() if set(line) - set("|-: ")]
            rows = [[cell.strip() for cell in line.strip()[1:-1].split("|")] for line in lines]
            found.append(Block("table", rows=rows))
        elif item := re.match(r"(-|\d+\.) (.*)", text):
            found.append(Block("item", item[2], marker="•" if item[1] == "-" else item[1]))
        elif text:
            found.append(Block("paragraph", text))
    return found


def runs(text: str) -> list[tuple[str, bool]]:
    """The pieces of a text, and whether each is bold."""
    return [(piece, index % 2 == 1) for index, piece in enumerate(text.split("**")) if piece]


def _lead_and_rest(text: str) -> tuple[str, str]:
    (lead, _), *rest = runs(text)
    return lead, "".join(piece for piece, _ in rest).strip()


def rules_page(source: str) -> RulesPage:
    page = blocks(source)
    short_at, full_at = (i for i, block in enumerate(page) if block.kind == "heading" and block.level == 2)
    short = page[short_at + 1 : full_at]
    return RulesPage(
        headline=_lead_and_rest(short[0].text),
        steps=[_lead_and_rest(block.text) for block in short if block.kind == "item"],
        notes=[(block.text, short[i + 1].text) for i, block in enumerate(short) if block.kind == "heading"],
        full=page[full_at + 1 :],
    )
