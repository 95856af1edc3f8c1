"""A game's rules, in short with pictures or in full."""

from collections.abc import Mapping
from functools import lru_cache, partial

from pygame import Surface

from compendium.catalogue import GameInfo
from compendium.geometry import Box
from compendium.text.markup import Block, RulesPage, rules_page
from compendium.text.translate import Words
from compendium.ui import pictures
from compendium.ui.art import palette
from compendium.ui.art.kit import Shadow, art
from compendium.ui.art.materials import rounded
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import draw_icon
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.prose import draw_blocks
from compendium.ui.widgets.scrolling import scrolling


@lru_cache(maxsize=4)
def _page(info: GameInfo, lang: str) -> RulesPage:
    return rules_page(info.rules(lang))


def _diagram(width: int, info: GameInfo, step: int, lang: str) -> Surface:
    return rounded(pictures.picture(width, info, step, lang), width * 0.05)


def value_name(words: Words, option: str, value: str) -> str:
    key = f"option.{option}.{value}"
    return words(key) if words.knows(key) else value if value.isdecimal() else words(value)


class RulesPaper:
    def __init__(self, info: GameInfo, in_force: Mapping[str, str] | None = None) -> None:
        self._info, self._in_force = info, in_force
        self._full = False

    def draw(self, ui: Controls, box: Box) -> None:
        words, page = ui.words, _page(self._info, ui.words.lang)
        lead, rest = page.headline
        ui.canvas.text(lead, (box.x, box.y + 20), 28, bold=True, width=box.w - 240)
        ui.canvas.text(rest, (box.x, box.y + 60), 19, palette.SOFT_INK, width=box.w)
        tabs = [Choice(False, words("rules.short")), Choice(True, words("rules.full"))]
        place = Box(box.right - 224, box.y, 224, 44)
        segments(ui, "rules", place, tabs, self._full, partial(setattr, self, "_full"))
        body = Box(box.x, box.y + 88, box.w, box.h - 88)
        if self._full:
            blocks = [*self._house_rules(words.lang), *page.full]
            draw = partial(draw_blocks, ui.canvas, blocks, view=body)
            scrolling(ui, f"rules of {self._info.id}", body, draw, reading=True)
        else:
            self._draw_short(ui, page, body)

    def _house_rules(self, lang: str) -> list[Block]:
        if not self._in_force:
            return []
        words = self._info.words(lang)
        chosen = [
            Block("item", f"{words(f'option.{name}')}: **{value_name(words, name, value)}**", marker="•")
            for name, value in self._in_force.items()
        ]
        return [Block("heading", words("rules.in-force"), level=3), *chosen]

    def _draw_short(self, ui: Controls, page: RulesPage, box: Box) -> None:
        canvas, columns = ui.canvas, box.columns(len(page.steps), 20)
        side = round(min(columns[0].w, box.h - 320))
        y = box.y + side + 34
        for index, ((title, text), column) in enumerate(zip(page.steps, columns, strict=True)):
            picture = art(_diagram, self._info, index, ui.words.lang)
            canvas.put(picture, (column.x + side / 2, box.y + side / 2), side, shadow=Shadow.RESTING)
            canvas.disc((column.x + 16, y), 16, palette.CHOSEN)
            canvas.text(str(index + 1), (column.x + 16, y - 1), 18, palette.CREAM, True, "centre")
            canvas.text(title, (column.x + 40, y - 1), 22, bold=True, width=column.w - 40)
            canvas.paragraph(text, Box(column.x, y + 24, column.w, 104), 18)
        y += 138
        canvas.fill(Box(box.x, y, box.w, 1), palette.HAIRLINE)
        for (title, text), sign, column in zip(page.notes, ("flag", "hint"), box.columns(2, 28), strict=True):
            draw_icon(canvas, sign, (column.x + 12, y + 30), 24)
            canvas.text(title, (column.x + 33, y + 29), 20, bold=True, width=column.w - 33)
            canvas.paragraph(text, Box(column.x, y + 48, column.w, box.bottom - y - 48), 18)
