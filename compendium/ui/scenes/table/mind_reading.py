"""A page beside the match: the player types a number, and the computer answers from it alone."""

from functools import partial

import pygame

from compendium.drawing import palette
from compendium.drawing.conjuror import conjuror
from compendium.drawing.scenery import badge, show_die
from compendium.layout import Box, Cell, MindReading
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.keys import DIGITS
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.widgets.buttons import button


class MindReadingPage(Dialog):
    def __init__(self, app: App, words: Words, mind_reading: MindReading) -> None:
        super().__init__(app)
        self._words, self._wonder = words, mind_reading
        self._digits = ""
        self.answer: Cell | None = None

    def shortcut(self, key: int, mod: int) -> None:
        if key in DIGITS or key == pygame.K_BACKSPACE:
            self._type(DIGITS.get(key, ""))

    def draw(self, ui: Controls) -> None:
        words = ui.words = self._words
        inner = self.draw_paper(ui, words.say(self._wonder.label), 860, 640)
        steps = Box(inner.x, inner.y, 500, 310).rows(len(self._wonder.steps))
        for number, (step, row) in enumerate(zip(self._wonder.steps, steps, strict=True), 1):
            badge(ui.canvas, number, (row.x + 18, row.cy), 18, palette.PALE_GOLD)
            ui.canvas.beside(words.say(step), Box(row.x + 50, row.y, row.w - 50, row.h), 20)
        self._draw_keypad(ui, Box(inner.right - 270, inner.y, 270, inner.h))
        self._draw_answer(ui, Box(inner.x, inner.bottom - 210, 510, 210))

    def _draw_keypad(self, ui: Controls, area: Box) -> None:
        display, *rows, last = area.rows(6, 10)
        ui.canvas.panel(display, palette.CARD, 12, palette.FIELD_EDGE, 2)
        ui.canvas.text(self._digits or "?", display.centre, 44, bold=True, align="centre")
        for digit, key in zip(
            "1234567890", (key for row in rows for key in row.columns(3, 10)), strict=False
        ):
            button(ui, f"digit:{digit}", key, digit, partial(self._type, digit), "paper", size=28)
        button(ui, "digit:", rows[-1].columns(3, 10)[2], "", partial(self._type, ""), "paper", "back")
        button(ui, "conjure", last, ui.words("wonder.go"), self._conjure if self._digits else None, "gold")

    def _draw_answer(self, ui: Controls, area: Box) -> None:
        ui.canvas.panel(area, "#2A2250", 16)
        conjuror(ui.canvas, None, (area.x + 76, area.bottom - 8), 150, blind=self.answer is None)
        said, dice = (self.answer.text, self.answer.dice) if self.answer else (None, ())
        speech = Box(area.x + 160, area.y + 12, area.w - 176, 80 if dice else area.h - 24)
        text = ui.words("wonder.waiting") if said is None else ui.words.say(said)
        ui.canvas.beside(text, speech, 23, palette.CREAM, True)
        for place, face in enumerate(dice):
            show_die(ui.canvas, face, (speech.x + 44 + 100 * place, area.y + 142), 90)

    def _type(self, digit: str) -> None:
        afresh = self.answer is not None or len(self._digits) == self._wonder.digits
        self._digits = self._digits[:-1] if not digit else digit if afresh else self._digits + digit
        self.answer = self.app.ui.chosen = None

    def _conjure(self) -> None:
        self.answer = self._wonder.answer(int(self._digits))
