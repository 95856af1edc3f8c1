"""A match's score sheet as a page to print."""

from html import escape

from compendium.book.printing import STYLE
from compendium.layout import Cell, Sheet
from compendium.message import Text
from compendium.text.translate import Words


def printed_sheet(title: str, sheet: Sheet, words: Words) -> str:
    def cell(given: Cell | Text) -> str:
        shown = given if isinstance(given, Cell) else Cell(given)
        tag = "th" if shown.style == "bold" else "td"
        return f"<{tag}>{escape('' if shown.text is None else words.say(shown.text))}</{tag}>"

    columns = "".join(f'<col style="width: {width / sum(sheet.columns):.0%}">' for width in sheet.columns)
    rows = "".join(f"<tr>{''.join(map(cell, row.cells))}</tr>\n" for row in sheet.rows)
    return (
        f'<!doctype html>\n<html lang="{words.lang}"><head><meta charset="utf-8">'
        f"<title>{escape(title)}</title><style>{STYLE.read_text('utf-8')}</style></head>"
        f'<body><div id="sheets"><h2>{escape(title)}</h2><table>{columns}\n{rows}</table></div>'
        "</body></html>\n"
    )
