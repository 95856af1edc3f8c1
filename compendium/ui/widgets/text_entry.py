"""pygame_gui's entry line, made to take every letter that the font has and to say when it takes none."""

import unicodedata
from contextlib import suppress

import pygame
from pygame_gui.elements import UITextEntryLine

from compendium.drawing.lettering import can_draw, has_width
from compendium.message import Msg, msg
from compendium.ui.keys import COMMAND


class TextEntry(UITextEntryLine):
    longest = 0
    refusal: Msg | None = None
    """Why some of the latest typing was left out. It stays until the text is corrected or cleared."""

    def show_text(self, text: str) -> None:
        # The entry line cannot hold what has no width; a letter that the font lacks stays, as a box.
        self.set_text("".join(filter(has_width, text)))

    def process_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT and not (event.text == "v" and pygame.key.get_mods() & COMMAND):
            self._insert(event.text)
            return True
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.refusal = None
        return super().process_event(event)

    def _do_paste(self) -> None:
        with suppress(pygame.error):
            self._insert(" ".join(pygame.scrap.get_text().split()))

    def _insert(self, typed: str) -> None:
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        before, after = self.text[:start], self.text[end:]
        # An accent may come after its letter, in an event of its own.
        joined = unicodedata.normalize("NFC", before + typed)
        drawable = "".join(letter for letter in joined if letter in before or can_draw(letter))
        room = max(len(before), self.longest - len(after))
        if drawable != joined:
            self.refusal = msg("typing.no-letter")
        elif len(drawable) > room:
            self.refusal = msg("typing.too-long", n=self.longest)
        if drawable[:room] != before:
            self.select_range = [0, 0]
            self.set_text(drawable[:room] + after)
            self.edit_position, self.cursor_has_moved_recently = len(drawable[:room]), True
