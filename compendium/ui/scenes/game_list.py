"""Games to choose from, by name."""

from collections.abc import Callable, Sequence
from functools import partial

from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.geometry import Box
from compendium.text.search import alphabetical
from compendium.ui.controls import Controls
from compendium.ui.scenes.tiles import KIND_SIGNS
from compendium.ui.widgets.buttons import draw_icon, focus_ring
from compendium.ui.widgets.scrolling import scrolling_rows


def draw_game_list(
    ui: Controls,
    name: str,
    view: Box,
    games: Sequence[GameInfo],
    choose: Callable[[GameInfo], object],
    minutes: Callable[[GameInfo], int],
) -> None:
    canvas, lang = ui.canvas, ui.words.lang
    ordered = sorted(games, key=lambda info: alphabetical(info.name(lang), lang))
    across = max(1, int(view.w // (330 * canvas.growth)))

    def draw_row(row: Box, first: int) -> None:
        for info, place in zip(
            ordered[first : first + across], row.inset(6, 4).columns(across, 8), strict=False
        ):
            touch = ui.add(f"game:{info.id}", place, partial(choose, info), label=info.name(ui.words.lang))
            canvas.panel(place, palette.PALE_GOLD if touch.hovered else palette.CARD, 10, palette.HAIRLINE)
            draw_icon(canvas, KIND_SIGNS[info.kind], (place.x + 24, place.cy), 24, palette.FELTS[info.kind])
            taken = canvas.text(
                f"{minutes(info)} min", (place.right - 12, place.cy), 16, palette.SOFT_INK, align="right"
            )
            canvas.text(
                info.name(lang), (place.x + 46, place.cy - 1), 18, bold=True, width=place.w - 66 - taken
            )
            if touch.focused:
                focus_ring(canvas, place.inset(2), 8)

    scrolling_rows(ui, name, view, range(0, len(ordered), across), 30 + 24 * canvas.growth, draw_row)
