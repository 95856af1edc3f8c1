"""The buttons that every page has at its top."""

from functools import partial

from compendium.geometry import Box
from compendium.text.translate import Words, next_language
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.settings import SettingsDialog
from compendium.ui.widgets.buttons import button


def draw_corner_buttons(ui: Controls, app: App, y: float = 20) -> float:
    """The other language and the settings, at the top right; return where they begin."""
    other = next_language(app.lang)
    left, switch_over = ui.box.right - 188, partial(app.set_language, other)
    button(ui, "other-language", Box(left, y, 104, 56), Words(other)("language"), switch_over, size=19)
    button(
        ui, "settings", Box(left + 112, y, 56, 56), "", lambda: app.open(SettingsDialog(app)), sign="sliders"
    )
    return left


def draw_page_header(ui: Controls, app: App) -> Box:
    """The way back and the corner buttons; return the room between them."""
    button(ui, "back", Box(20, 20, 188, 56), ui.words("all-games"), app.home, sign="back", size=19)
    return Box(224, 20, draw_corner_buttons(ui, app) - 240, 56)
