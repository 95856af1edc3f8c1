"""Language, speed of animation, and full screen."""

from functools import partial

from compendium.geometry import Box
from compendium.text.translate import LANGUAGES, Words
from compendium.ui.app import PACES, App
from compendium.ui.art import palette
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.choices import Choice, segments, switch


class SettingsDialog(Dialog):
    def draw(self, ui: Controls) -> None:
        app, words, now = self.app, ui.words, self.app.settings.now
        inner = self.draw_paper(ui, words("menu.settings"), 600, 530)
        x, y, width = inner.x, inner.y, inner.w

        ui.canvas.text(words("settings.language"), (x, y + 12), 20, bold=True)
        languages = [Choice(lang, Words(lang)("language")) for lang in LANGUAGES]
        segments(ui, "language", Box(x, y + 32, width, 48), languages, app.lang, app.set_language)

        ui.canvas.text(words("settings.speed"), (x, y + 114), 20, bold=True)
        speeds = [Choice(speed, words(f"speed.{speed}")) for speed in PACES]
        segments(
            ui, "speed", Box(x, y + 134, width, 48), speeds, now.speed, lambda s: app.settings.set(speed=s)
        )

        flip = partial(app.set_full_screen, not now.full_screen)
        switch(
            ui,
            "full-screen",
            Box(x, y + 202, width, 52),
            words("settings.full-screen"),
            now.full_screen,
            flip,
        )

        flip = partial(app.settings.set, lone_moves=not now.lone_moves)
        switch(
            ui, "lone-moves", Box(x, y + 256, width, 52), words("settings.lone-moves"), now.lone_moves, flip
        )

        problem = app.settings.problem
        text, colour = (
            (words.say(problem), palette.RED) if problem else (words("settings.keys"), palette.SOFT_INK)
        )
        ui.canvas.paragraph(text, Box(x, y + 330, width, inner.h - 330), 16, colour)


def draw_corner_buttons(ui: Controls, app: App) -> float:
    """The other language and the settings, at the top right; return where they begin."""
    other = LANGUAGES[(LANGUAGES.index(app.lang) + 1) % len(LANGUAGES)]
    left = ui.box.right - 220
    button(
        ui,
        "other-language",
        Box(left, 20, 132, 56),
        Words(other)("language"),
        partial(app.set_language, other),
        size=19,
    )
    button(
        ui, "settings", Box(left + 144, 20, 56, 56), "", lambda: app.open(SettingsDialog(app)), sign="sliders"
    )
    return left
