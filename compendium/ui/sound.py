"""Plays the sounds in `assets/sounds`. While there is no audio device it does nothing."""

import os

import pygame

from compendium.resources import ASSETS
from compendium.storage.settings import LOUDEST, SettingsFile

# An open device keeps a thread busy even in silence.
_CLOSE_AFTER = 15_000
# A device may be busy or unplugged only for a while, but each try at it takes time.
_RETRY_AFTER = 5_000
# On Windows with no speakers, SDL holds the window for eight seconds in the hope of some.
_WAITS_FOR_A_DEVICE = os.name == "nt"


def _open_device() -> None:
    if _WAITS_FOR_A_DEVICE and not pygame.mixer.get_init():
        from pygame._sdl2 import audio, sdl2

        try:
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            devices = audio.get_audio_device_names(False)
        except sdl2.error as error:
            raise pygame.error(error) from error
        finally:
            pygame.mixer.quit()
        if not devices:
            raise pygame.error("nothing is plugged in")
    pygame.mixer.init(22050, channels=1, buffer=512)


class Speaker:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._silent_for = 0.0
        self._until_retry = 0.0

    def play(self, name: str) -> None:
        now = self._settings.now
        if now.muted or self._until_retry > 0:
            return
        try:
            if not self._loaded:
                _open_device()
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            # The ear hears equal steps in the square.
            self._loaded[name].set_volume((now.volume / LOUDEST) ** 2)
            self._loaded[name].play()
        except (pygame.error, NotImplementedError, OSError):
            self.close()
            self._until_retry = _RETRY_AFTER
        self._silent_for = 0

    def update(self, elapsed: float) -> None:
        self._silent_for += elapsed
        self._until_retry -= elapsed
        if self._silent_for > _CLOSE_AFTER:
            self.close()

    def close(self) -> None:
        if self._loaded:
            self._loaded.clear()
            pygame.mixer.quit()
