"""The scene manager: a stack of scenes on one surface, drawn only when something has changed."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from threading import Event
from typing import TYPE_CHECKING

from pygame import Surface

from compendium.catalogue import GameInfo
from compendium.drawing.attire import Attire, CardStyle, wearing
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import CACHE
from compendium.geometry import Box
from compendium.storage import saves
from compendium.storage.household import HouseholdFile
from compendium.storage.settings import SettingsFile, SetUp
from compendium.text.translate import Words
from compendium.ui.controls import Controls
from compendium.ui.layer import Layer
from compendium.ui.narrator import Narrator
from compendium.ui.pictures import Backdrop
from compendium.ui.reader import Reader
from compendium.ui.sound import Speaker
from compendium.ui.voice import Voice

if TYPE_CHECKING:
    from pathlib import Path

    from compendium.match import Match
    from compendium.sitting.playing import Thinks
    from compendium.ui.hosting import Hosting

DESIGN_SIZE = (1280, 800)
SMALLEST = (1024, 640)
PACES = {"calm": 1.5, "normal": 1.0, "quick": 0.5, "none": 0.0}
_FADE = 180


class App:
    def __init__(self, surface: Surface, settings: SettingsFile, lang: str) -> None:
        self.settings = settings
        self.household = HouseholdFile()
        self.speaker = Speaker(settings)
        self.voice = Voice(settings)
        self.narrator = Narrator(self.voice)
        self.family_lang = lang
        self.scenes: list[Layer] = []
        self.phones: Hosting | None = None
        self.doorbell = Event()
        """Another thread sets it to cut the window's sleep short."""
        self.drafts: dict[str, SetUp] = {}
        """By game, the set-ups that were changed and then left without starting."""
        self.stale = True
        self.density = 1.0
        """Pixels to one unit of the pointer's position."""
        self.on_evening: Callable[[], None] = self.home
        """Leads to the evening's page, which in its turn leads to the tables."""
        self.on_set_up: Callable[[Match, Path | None], None] = lambda *_: None
        """Leads to a game's page, filled in as for this match, which may be gone back to."""
        self.on_no_voice: Callable[[str], None] = lambda _: None
        self.on_full_screen: Callable[[bool], None] = lambda _: None
        self.ui = Controls(Canvas(surface, 1), Box(0, 0, *DESIGN_SIZE), Words(lang))
        self.second_window = False
        """Another window has the home, so this one writes nothing there."""
        self.warned_of: list[str | bytes] = []
        """What was unsaved when closing was last refused."""
        self._busy = False
        self._game: str | None = None
        self._focus_below: list[str | None] = []
        self._fading: tuple[Surface, float] | None = None
        self.resize(surface)

    @property
    def scene(self) -> Layer:
        return self.scenes[-1]

    @property
    def everyone(self) -> Reader:
        """The family's own settings."""
        return Reader(self.family_lang, self.settings.now.text_size, self.settings.now.read_aloud)

    @property
    def reader(self) -> Reader:
        """Away from a table, those who are here get their size and their voice."""
        for scene in reversed(self.scenes):
            if reader := scene.reader:
                return reader
        return self.everyone.joined_by(self.household.now.company)._replace(lang=self.family_lang)

    @property
    def lang(self) -> str:
        return self.reader.lang

    @property
    def pace(self) -> float:
        """How long motion takes, against normal."""
        return PACES[self.settings.now.speed]

    def pack(self, info: GameInfo, short: bool) -> CardStyle:
        """The cards for a game, which may be one for the `short` pack of 32."""
        now = self.settings.now
        if info.german_suited or (short and now.german_pack):
            return "german"
        return "four-colour" if now.four_colours else "classic"

    @cached_property
    def thinker(self) -> Thinks:
        from compendium.players.thinker import Thinker

        return Thinker()

    @cached_property
    def reviewer(self) -> Thinks:
        """Apart from the thinker, as phones may play on while a deal is looked back at."""
        from compendium.players.thinker import Thinker

        return Thinker()

    def resize(self, surface: Surface) -> None:
        scale = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        self.ui.canvas = Canvas(surface, scale)
        self.ui.box = Box(0, 0, surface.width / scale, surface.height / scale)
        CACHE.reset(surface.size)
        self._wood = Backdrop(surface.size, keep=not self.scenes)
        self.drop_passing_things()

    def turn_to(self, game: str) -> None:
        """A table is being laid. Its pictures stay for as long as it is that game."""
        if self._game not in (None, game):
            from compendium.ui.memory import forget_pictures

            forget_pictures()
        self._game = game

    def set_language(self, lang: str) -> None:
        self.family_lang = lang
        self.settings.set(language=lang)

    def set_company(self, members: list[str]) -> None:
        """Say who is here. Seats that were chosen for other people and never used are forgotten."""
        self.household.change(lambda household: setattr(household, "here", members))
        for draft in self.drafts.values():
            draft.seats, draft.head_start = [], None

    def set_full_screen(self, wanted: bool) -> None:
        self.settings.set(full_screen=wanted)
        self.on_full_screen(wanted)

    def open(self, scene: Layer) -> None:
        self._change(fade=bool(self.scenes) and not scene.floats)
        self._focus_below.append(self.ui.chosen)
        self.scenes.append(scene)
        self.ui.chosen = None

    def back(self) -> None:
        if len(self.scenes) > 1:
            self._change(fade=not self.scene.floats)
            self.scenes.pop().leave()
            self.ui.chosen = self._focus_below.pop()
            self.scene.resume()
            if self._game and len(self.scenes) == 1:
                from compendium.ui.memory import return_free_memory

                return_free_memory()

    def home(self, then: Layer | None = None) -> None:
        """Go back to the first scene, and perhaps on from there."""
        while len(self.scenes) > 1:
            self.back()
        if then:
            self.open(then)

    def abandon_scenes(self) -> None:
        """Go back to the first scene, whatever state the others are in."""
        while len(self.scenes) > 1:
            with suppress(Exception):
                self.scenes.pop().leave()
        del self._focus_below[1:]
        self.ui.inside = None
        self.scene.resume()

    def hurry(self) -> bool:
        self._fading = None
        skipped = self.scene.hurry()
        if self.stale:
            self.draw()
        return skipped

    def update(self, elapsed: float) -> bool:
        """True while something is under way."""
        self.speaker.update(elapsed)
        if self._fading:
            picture, left = self._fading
            self._fading = (picture, left - elapsed / self.pace) if left * self.pace > elapsed else None
            self.stale = True
        speaking = self.narrator.update(elapsed)
        if lang := self.voice.update():
            self.on_no_voice(lang)
        if self.phones and self.phones.has_post:
            self.stale |= self.phones.update(self.family_lang)
        was_busy, self._busy = self._busy, self.scene.update(elapsed)
        if self.phones and (self.stale or was_busy):
            self.stale |= self.phones.update(self.family_lang)
        return self._busy or self._fading is not None or speaking

    def turn_phones_off(self) -> None:
        if self.phones:
            for holder in list(self.phones.room.phones):
                self.phones.room.remove(holder)
            self.phones.update(self.family_lang)
            self.phones.close()
            self.phones = None

    def draw(self) -> None:
        if self._paint():
            self._paint()
        self.narrator.follow(self.ui, self.reader.aloud)
        if self._fading:
            picture, left = self._fading
            picture.set_alpha(round(255 * left / _FADE))
            self.ui.canvas.surface.blit(picture)
        self.stale = False

    def close(self) -> None:
        for scene in reversed(self.scenes):
            scene.leave()
        self.turn_phones_off()
        self.speaker.close()
        self.voice.close()
        saves.retry_unsaved()
        self.household.flush()
        self.settings.flush()

    def _paint(self) -> bool:
        ui = self.ui
        ui.begin()
        self.scene.settle()
        ui.canvas = replace(ui.canvas, growth=self.reader.text_size / 100)
        self._wood.draw(ui.canvas.surface, ui.canvas.scale)
        ground = next(scene for scene in reversed(self.scenes) if not scene.floats)
        for scene in dict.fromkeys((ground, self.scene)):
            ui.cover()
            attire = scene.attire or ground.attire or Attire()
            ui.words = Words(self.lang, german=attire.pack == "german")
            with wearing(attire):
                scene.draw(ui)
        if ui.by_touch and ui.editor:
            from compendium.ui.widgets.letter_keys import draw_letter_keys

            draw_letter_keys(ui)
        return ui.end()

    def _change(self, fade: bool) -> None:
        self.drop_passing_things()
        self.voice.hush()
        if fade and self.pace:
            self._fading = self.ui.canvas.surface.copy(), _FADE

    def drop_passing_things(self) -> None:
        ui = self.ui
        ui.popup = ui.hover = ui.pressed = self._fading = None
        if ui.editor:
            ui.editor.close()
        self.stale = True
