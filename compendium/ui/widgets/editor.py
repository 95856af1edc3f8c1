"""The caret, selection and clipboard of a text field, from pygame_gui."""

import i18n
import pygame
import pygame_gui

from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.lettering import font_file
from compendium.geometry import Box
from compendium.message import Msg
from compendium.ui.keys import let_held_keys_repeat
from compendium.ui.widgets.text_entry import TextEntry
from compendium.ui.widgets.text_line import Field

_KEYS = (pygame.KEYDOWN, pygame.TEXTINPUT)
_CLICKS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class LineEditor:
    """Edits one field at a time, with the one manager that the program has."""

    def __init__(self) -> None:
        self._manager = pygame_gui.UIManager((1, 1), enable_live_theme_updates=False)
        # Otherwise a name such as "pygame-gui.OK" would be translated.
        i18n.load_path.clear()
        i18n.translations.container.clear()
        self._field: Field | None = None
        self._entry: TextEntry | None = None
        self._select = False

    @property
    def field(self) -> str | None:
        return self._field.name if self._field else None

    @property
    def refusal(self) -> Msg | None:
        return self._entry.refusal if self._entry else None

    @property
    def begins_a_word(self) -> bool:
        entry = self._entry
        return entry is None or any(entry.select_range) or entry.get_text()[-1:] in ("", " ")

    def open(self, field: Field, select: bool) -> None:
        self.close()
        self._field, self._select = field, select

    def close(self, confirmed: bool = False) -> None:
        field, self._field = self._field, None
        if self._entry:
            self._manager.set_focus_set(None)
            self._entry.kill()  # type: ignore[no-untyped-call]
            self._entry = None
            # pygame_gui turns it off as it leaves a field.
            let_held_keys_repeat()
        if confirmed and field and field.confirm:
            field.confirm()

    def handle(self, event: pygame.Event, density: float) -> bool:
        """True if the event was used up."""
        if self._entry is None or self._field is None:
            return False
        dragging = event.type == pygame.MOUSEMOTION and event.buttons[0]
        if event.type not in (*_KEYS, *_CLICKS) and not dragging:
            return False
        self._manager.mouse_pos_scale_factor = [density, density]
        before = self._entry.get_text()
        self._manager.process_events(event)
        if self._entry.get_text() != before:
            self._field.change(self._entry.get_text())
        return True

    def draw(self, canvas: Canvas, box: Box, size: float) -> None:
        rect = canvas.rect(box)
        entry = self._entry = self._entry or self._make(
            canvas, rect, canvas.px(min(canvas.grown(size), box.h / 1.36))
        )
        entry.set_position(rect.topleft)
        self._manager.update(0)
        # An update paints the edit and the caret after it has handed the picture over, so it takes another.
        self._manager.update(0)
        self._manager.draw_ui(canvas.surface)

    def _make(self, canvas: Canvas, rect: pygame.Rect, size: int) -> TextEntry:
        field = self._field
        assert field is not None
        face = {"name": f"noto-{field.bold}", "size": str(size), "regular_path": str(font_file(field.bold))}
        colours = {
            "dark_bg": palette.CARD,
            "normal_text": palette.INK,
            "selected_text": palette.INK,
            "selected_bg": palette.PALE_GOLD,
            "text_cursor": palette.INK,
        }
        plain = {"border_width": "0", "shadow_width": "0", "padding": "0,0"}
        self._manager.set_window_resolution(canvas.surface.size)
        theme = {"text_entry_line": {"font": face, "colours": colours, "misc": plain}}
        self._manager.get_theme().load_theme(theme)
        entry = TextEntry(rect, self._manager)
        entry.show_text(field.text)
        entry.longest = field.longest
        self._manager.set_focus_set(entry)
        entry.edit_position = len(entry.get_text())
        entry.cursor_has_moved_recently = True
        if self._select:
            entry.select_range = [0, entry.edit_position]
        return entry
