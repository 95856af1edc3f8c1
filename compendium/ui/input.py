"""Turns pygame's events into actions on the targets of the latest drawing."""

from math import dist
from pathlib import Path

import pygame

from compendium.geometry import Point
from compendium.ui.app import App
from compendium.ui.keys import COMMAND
from compendium.ui.scenes.keys import show_keys
from compendium.ui.targets import LETTER_KEY, Scroll, Target, topmost

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
# A hand that shakes less than this is still clicking.
_LEAST_CARRY = 18
_LEAVES_EDITOR = (*_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_F1)
# A held key does its job again only if that job is to move about.
_REPEATING = (*_ARROWS, *_PAGES, pygame.K_TAB)
_WHEEL_STEP = 70
# These must meet the screen as it is now, even if it has changed since the last frame.
_AIMED = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)


class Input:
    def __init__(self, app: App) -> None:
        self._app, self._ui = app, app.ui
        self._pointer: Point | None = None
        self._pressed_at: Point = (0, 0)
        self._gripped: tuple[Scroll, float] | None = None
        """The scrolling area under the pressed pointer, and where it stood."""
        self._held_keys: set[int] = set()
        self._at_first_click: list[Target] = []
        """The targets that there were when the latest run of clicks began."""

    def handle(self, event: pygame.Event) -> None:
        app, ui = self._app, self._ui
        if app.stale and event.type in _AIMED:
            app.draw()
            app.stale = True
        if hasattr(event, "pos"):
            self._pointer = ui.canvas.units((event.pos[0] * app.density, event.pos[1] * app.density))
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            ui.by_touch = bool(getattr(event, "touch", False))
            ui.double_click = getattr(event, "clicks", 1) > 1
            ui.keys_in_use = event.type == pygame.KEYDOWN
        if self._is_unwanted_repeat(event):
            return
        if event.type == pygame.TEXTINPUT and event.text.strip():
            self._begin_typing()
        if self._edits(event):
            app.stale = True
        elif event.type == pygame.DROPFILE:
            # The first screen does not wait for this.
            from compendium.ui.scenes.taking_in import take_file

            take_file(app, Path(event.file))
        elif event.type == pygame.MOUSEMOTION:
            self._move()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(getattr(event, "clicks", 1))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release()
        elif event.type == pygame.MOUSEWHEEL and (scroll := ui.scroll_at(self._pointer)):
            scroll.move_to(scroll.offset - _WHEEL_STEP * event.precise_y)
            app.stale = True
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, event.mod)
            app.stale = True
        elif event.type == pygame.KEYUP:
            app.scene.key_released(event.key)

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        """A repeat looks like any other press, but for the key never having come up."""
        if event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
        if event.type != pygame.KEYDOWN:
            return False
        repeated = event.key in self._held_keys
        self._held_keys.add(event.key)
        edits_text = self._is_editing and event.key not in _LEAVES_EDITOR
        return repeated and not (edits_text or event.key in (*_REPEATING, *self._app.scene.own_keys))

    @property
    def _is_editing(self) -> bool:
        return self._ui.editor is not None and self._ui.editor.field is not None

    def _begin_typing(self) -> None:
        """Text goes to the field that has the ring, or else to the scene's own."""
        app, ui = self._app, self._ui
        if self._is_editing:
            return
        ringed = ui.find(ui.focus) if ui.by_keyboard else None
        if ringed and ringed.takes_text:
            ringed.action()
        else:
            app.scene.begin_typing()
        if self._is_editing:
            app.draw()

    def _edits(self, event: pygame.Event) -> bool:
        """Give the event to the text field being edited, if there is one and the event is its business."""
        ui, editor = self._ui, self._ui.editor
        if editor is None or editor.field is None:
            return False
        if event.type == pygame.KEYDOWN and event.key in _LEAVES_EDITOR:
            editor.close(confirmed=event.key in _ENTER)
            self._app.stale = ui.by_keyboard = True
            return event.key in (*_ENTER, pygame.K_ESCAPE)
        if hasattr(event, "pos") and (self._under_pointer() or "").startswith(LETTER_KEY):
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and self._under_pointer() != editor.field:
            editor.close()
            return False
        return editor.handle(event, self._app.density)

    def _under_pointer(self) -> str | None:
        target = self._ui.at(self._pointer) if self._pointer else None
        return target.id if target else None

    def _has_travelled(self) -> bool:
        return self._pointer is not None and dist(self._pointer, self._pressed_at) > _LEAST_CARRY

    def _move(self) -> None:
        ui = self._ui
        held = ui.find(ui.pressed)
        if held and held.drag and self._pointer:
            held.drag(self._pointer)
            self._app.stale = True
        elif held and held.carry and self._pointer:
            if ui.carried or self._has_travelled():
                ui.carried = self._pointer[0] - self._pressed_at[0], self._pointer[1] - self._pressed_at[1]
                self._app.stale = True
        elif self._gripped and self._pointer and (not ui.pressed or self._has_travelled()):
            (scroll, offset), ui.pressed, ui.hover = self._gripped, None, None
            scroll.move_to(offset + self._pressed_at[1] - self._pointer[1])
            self._app.stale = True
        elif ui.hover != self._under_pointer():
            ui.hover = self._under_pointer()
            self._app.stale = True

    def _press(self, clicks: int) -> None:
        ui, aimed_at = self._ui, self._under_pointer()
        ui.by_keyboard, ui.carried, self._pressed_at = False, None, self._pointer or (0, 0)
        skipped = self._app.hurry()
        # A click that cuts a show short must not also land on whatever appears under it.
        ui.pressed = None if skipped and aimed_at != self._under_pointer() else self._under_pointer()
        if clicks == 1:
            self._at_first_click = ui.targets
        elif (meant := topmost(self._at_first_click, self._pressed_at)) and meant.id != ui.pressed:
            # Nor may the second half of a double click.
            ui.pressed = None
        self._app.stale = True
        areas = (scroll for scroll in reversed(ui.showing) if scroll.box.holds(self._pressed_at))
        self._gripped = (
            None if (aimed_at or "").startswith(LETTER_KEY) else next(((s, s.offset) for s in areas), None)
        )
        self._move()

    def _release(self) -> None:
        ui = self._ui
        target, ui.pressed = ui.find(ui.pressed), None
        carried, ui.carried, self._gripped = ui.carried, None, None
        ui.hover = None if ui.by_touch else ui.hover
        self._app.stale = True
        if target and target.carry and carried and self._pointer:
            ui.chosen = ui.hover = None
            target.carry(self._pointer)
        elif target and target.drop:
            target.drop()
        elif target and target.id == self._under_pointer():
            ui.chosen = ui.hover = None
            target.action()

    def _key(self, key: int, mod: int) -> None:
        app, ui = self._app, self._ui
        if key in (*_ENTER, pygame.K_SPACE):
            self._activate(space=key == pygame.K_SPACE)
        elif key == pygame.K_TAB:
            ui.tab(-1 if mod & pygame.KMOD_SHIFT else 1)
        elif key in _ARROWS and not mod & pygame.KMOD_SHIFT and key not in app.scene.own_keys:
            self._arrow(*_ARROWS[key])
        elif key in _PAGES and (scroll := ui.scroll_at(self._pointer)):
            scroll.move_to(scroll.offset + _PAGES[key] * 0.85 * scroll.box.h)
        elif key == pygame.K_ESCAPE and ui.popup:
            ui.chosen, ui.popup = ui.popup, None
        elif key == pygame.K_ESCAPE:
            app.scene.escape()
        elif key == pygame.K_F1:
            show_keys(app)
        elif key == pygame.K_F11:
            app.set_full_screen(not app.settings.now.full_screen)
        elif mod & COMMAND:
            app.scene.command(key, mod)
        else:
            app.scene.shortcut(key, mod)

    def _activate(self, space: bool) -> None:
        ui, aimed_at = self._ui, self._ui.focus
        if self._app.scene.is_deaf:
            return
        if self._app.hurry() and (space or aimed_at is None or aimed_at != ui.focus):
            return
        target = ui.find(self._meant_by_space() if space else self._meant_by_enter())
        if not space:
            ui.by_keyboard = True
        ui.by_habit = target is not None and target.id in (ui.on_space, ui.gold) and ui.on_space is not None
        if ui.by_habit:
            ui.chosen = None
        if target:
            target.action()

    def _meant_by_enter(self) -> str | None:
        """With the ring out of sight it presses only the gold button, and otherwise just shows the ring."""
        ui = self._ui
        return ui.focus if ui.by_keyboard or ui.focus == ui.gold else None

    def _meant_by_space(self) -> str | None:
        """It is pressed without looking, so it takes no move that the ring has merely fallen on."""
        ui = self._ui
        if ui.on_space:
            return ui.on_space
        ringed_on_purpose = ui.by_keyboard and ui.focus == ui.chosen
        return ui.focus if ringed_on_purpose or ui.focus == ui.gold else None

    def _arrow(self, dx: int, dy: int) -> None:
        ui = self._ui
        scroll = ui.scrolls.get(ui.focus or "")
        if scroll and dy:
            before = scroll.offset
            scroll.move_to(before + 60 * dy)
            if scroll.offset != before:
                return
        ui.arrow(dx, dy)
