"""Draws the cards, dice and cut-outs of the felt that are sent to phones."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.attire import Attire, wearing
from compendium.drawing.canvas import Canvas
from compendium.drawing.dice import die
from compendium.drawing.kit import Art, art, encoded
from compendium.drawing.suits import suit
from compendium.drawing.tokens import token
from compendium.layout import Box, Part
from compendium.phones.table import Picture
from compendium.text.translate import Words
from compendium.ui.controls import Touch
from compendium.ui.parts import Tableau
from compendium.ui.parts.brush import Brush, Marks
from compendium.ui.parts.piles import card_art

_CARD, _DIE, _TOKEN, _WIDEST = 200, 128, 72, 720


def _picture(image: Surface, kind: str) -> Picture:
    data = encoded(image, kind)
    return Picture(sha256(data).hexdigest()[:12], f"data:image/{kind};base64,{b64encode(data).decode()}")


@lru_cache(maxsize=160)
def _drawn(picture: Art, width: int, attire: Attire) -> Picture:
    with wearing(attire):
        return _picture(picture.at(width), "png")


class PhonePainter:
    def __init__(self, attire: Attire, kind: str) -> None:
        self._attire, self._felt = attire, palette.FELTS[kind]

    def card(self, code: str, words: Words) -> Picture:
        return _drawn(
            card_art(code, _CARD, words), _CARD, Attire(pack=self._attire.pack, bold=self._attire.bold)
        )

    def die(self, face: int) -> Picture:
        return _drawn(art(die, face), _DIE, Attire())

    def suit(self, code: str) -> Picture:
        return _drawn(art(suit, code), _TOKEN, Attire(pack=self._attire.pack))

    def token(self, seat: int) -> Picture:
        return _drawn(art(token, seat), _TOKEN, self._attire)

    def parts(self, parts: Sequence[Part], box: Box, words: Words) -> tuple[Picture, Mapping[str, Box]]:
        spots: dict[str, Box] = {}

        def note(name: str, place: Box, angle: float = 0) -> Touch:
            if place.w:
                spots[name] = place
            return Touch()

        scale = min(1.5, _WIDEST / box.w)
        sheet = Surface((round(box.w * scale), round(box.h * scale)))
        sheet.fill(self._felt)
        canvas = Canvas(sheet, scale, (-box.x * scale, -box.y * scale))
        with wearing(self._attire):
            Tableau(parts, words, Marks()).draw(Brush(canvas, words, Marks(), note))
        return _picture(sheet, "jpeg"), spots
