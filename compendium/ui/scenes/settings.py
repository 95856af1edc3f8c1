"""The settings, and the notice that reading aloud has found no voice."""

import sys
from functools import partial

from compendium.drawing import palette
from compendium.geometry import Box
from compendium.message import msg
from compendium.storage.settings import LOUDEST, TEXT_SIZES
from compendium.text.translate import LANGUAGES, Words
from compendium.ui.app import PACES, App
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Dialog, Notice
from compendium.ui.scenes.keys import show_keys
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.choices import Choice, segments, switch
from compendium.ui.widgets.surfaces import draw_warning


class SettingsDialog(Dialog):
    def draw(self, ui: Controls) -> None:
        app, growth = self.app, ui.canvas.growth
        words = ui.words = Words(app.lang)
        inner = self.draw_paper(ui, words("menu.settings"), 560 + 440 * growth, 450 + 150 * growth)
        left, right = inner.columns(2, 40)
        self._draw_choices(ui, left)
        self._draw_switches(ui, Box(right.x, right.y, right.w, right.h - 74))
        button(
            ui,
            "keys",
            Box(right.x, right.bottom - 60, right.w, 52),
            words("keys.open"),
            partial(show_keys, app),
            "paper",
            "keys",
            18,
        )

    def _draw_choices(self, ui: Controls, column: Box) -> None:
        app, words, now = self.app, ui.words, self.app.settings.now
        volumes = [Choice(0, "", "mute"), *(Choice(step, str(step)) for step in range(1, LOUDEST + 1))]
        rows = {
            "language": (
                [Choice(lang, Words(lang)("language")) for lang in LANGUAGES],
                app.family_lang,
                app.set_language,
            ),
            "text-size": (
                [Choice(size, words("percent", n=size)) for size in TEXT_SIZES],
                now.text_size,
                lambda size: app.settings.set(text_size=size),
            ),
            "speed": (
                [Choice(speed, words(f"speed.{speed}")) for speed in PACES],
                now.speed,
                lambda speed: app.settings.set(speed=speed),
            ),
            "volume": (volumes, 0 if now.muted else now.volume, self._set_volume),
        }
        for (name, (choices, current, choose)), row in zip(rows.items(), column.rows(len(rows)), strict=True):
            ui.canvas.text(words(f"settings.{name}"), (row.x, row.y + 16), 20, bold=True)
            segments(
                ui, name, Box(row.x, row.y + 22 + 16 * ui.canvas.growth, row.w, 52), choices, current, choose
            )

    def _draw_switches(self, ui: Controls, column: Box) -> None:
        settings = self.app.settings
        names = ("large_table", "four_colours", "german_pack", "lone_moves", "read_aloud", "full_screen")
        for name, row in zip(names, column.rows(len(names)), strict=True):
            on, key = getattr(settings.now, name), name.replace("_", "-")
            switch(ui, key, row, ui.words(f"settings.{key}"), on, partial(self._turn, name, not on))
            ui.canvas.fill(Box(row.x, row.bottom, row.w, 1), palette.HAIRLINE)
        if settings.problem:
            draw_warning(ui, Box(20, 30, ui.box.w - 40, 0), ui.words.say(settings.problem))

    def _turn(self, name: str, on: bool) -> None:
        if name == "full_screen":
            self.app.set_full_screen(on)
        else:
            self.app.settings.set(**{name: on})
        if name == "read_aloud" and on:
            self.app.voice.try_out(self.app.lang)

    def _set_volume(self, step: int) -> None:
        self.app.settings.set(muted=step == 0, volume=step or self.app.settings.now.volume)
        self.app.speaker.play("dice")


def tell_of_missing_voice(app: App, lang: str) -> None:
    system = sys.platform if sys.platform in ("win32", "darwin") else "linux"
    advice = msg(f"voice.get.{system}", language=lang, packages="speech-dispatcher, espeak-ng")
    app.open(Notice(app, msg("voice.none"), advice))
