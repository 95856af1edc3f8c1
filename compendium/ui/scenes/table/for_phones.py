"""A table, as the phones' room uses it."""

from collections.abc import Callable

from compendium.sitting.playing import Playing
from compendium.text.translate import Words
from compendium.ui.phone_art import PhonePainter
from compendium.ui.scenes.table.base import MatchScene


class PhoneTable:
    def __init__(
        self,
        scene: MatchScene,
        sitting: Playing,
        play: Callable[[str], None],
        change: Callable[[Callable[[], object]], None],
    ) -> None:
        self._scene, self.sitting, self._play, self._change = scene, sitting, play, change

    @property
    def painter(self) -> PhonePainter:
        return PhonePainter(self._scene.attire, self.sitting.match.info.kind)

    def holders(self) -> list[str]:
        return self.sitting.holders(self._scene.app.family_lang)

    def words_for(self, seat: int) -> Words:
        return self._scene.words_for(seat, self._scene.reader_for(seat).lang)

    def text_size_for(self, seat: int) -> int:
        return self._scene.reader_for(seat).text_size

    def play(self, move: str) -> None:
        self._play(move)

    def change(self, alter: Callable[[], object]) -> None:
        self._change(alter)
