"""A game's presets and options."""

from collections.abc import Callable
from functools import partial

from compendium.book.reading import value_name
from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.ui.controls import Controls
from compendium.ui.widgets.choices import Choice, Choose, dropdown, switch

_ROW = 56


def row_height(ui: Controls) -> float:
    return _ROW + (44 * ui.canvas.growth if ui.canvas.growth > 1 else 0)


def draw_house_rules(
    ui: Controls,
    area: Box,
    info: GameInfo,
    options: dict[str, str],
    choose: Callable[[dict[str, str]], object],
) -> float:
    """From the top of `area`; return the height. With larger text each label has a line to itself."""
    words, stacked = ui.words, ui.canvas.growth > 1
    title_room = area.w if stacked else area.w - 206
    ui.canvas.text(words("house-rules"), (area.x + 4, area.y + 26), 22, palette.CREAM, True, width=title_room)
    presets = [Choice(name, words(f"preset.{name}")) for name in ("box", *info.presets)]
    place = (
        Box(area.x, area.y + 34 + 12 * ui.canvas.growth, area.w, 48)
        if stacked
        else Box(area.right - 196, area.y + 4, 196, 44)
    )
    choices = [*presets, Choice("", words("preset.own"))]
    dropdown(
        ui, "preset", place, choices, info.preset_of(options) or "", lambda name: choose(info.preset(name))
    )

    def set_option(name: str, value: str) -> None:
        choose(options | {name: value})

    card = Box(area.x, place.bottom + 8, area.w, len(options) * row_height(ui))
    ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
    for (name, values), row in zip(info.options.items(), card.inset(14, 0).rows(len(options)), strict=True):
        if row.y > card.y:
            ui.canvas.fill(Box(row.x, row.y, row.w, 1), palette.HAIRLINE)
        label, on = words(f"option.{name}"), options[name] == "on"
        if set(values) == {"on", "off"}:
            switch(ui, f"option {name}", row, label, on, partial(set_option, name, "off" if on else "on"))
        else:
            ordered = sorted(values, key=lambda value: int(value) if value.isdecimal() else 10**6)
            choices = [Choice(value, value_name(words, name, value)) for value in ordered]
            labelled_dropdown(
                ui, f"option {name}", row, label, choices, options[name], partial(set_option, name)
            )
    return card.bottom - area.y


def labelled_dropdown(
    ui: Controls, name: str, row: Box, label: str, choices: list[Choice], current: object, choose: Choose
) -> None:
    if ui.canvas.growth > 1:
        words, place = Box(row.x, row.y, row.w, row.h - 58), Box(row.x, row.bottom - 58, row.w, 48)
    else:
        widest = max(ui.canvas.measure(choice.label, 17) for choice in choices)
        width = min(max(widest + 50, 84), max(200, row.w - 12 - ui.canvas.measure(label, 17)))
        words = Box(row.x, row.y, row.w - width - 8, row.h)
        place = Box(row.right - width, row.cy - 22, width, 44)
    ui.canvas.beside(label, words, 17)
    dropdown(ui, name, place, choices, current, choose)
