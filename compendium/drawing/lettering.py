"""Text in Noto Sans, with the four suits drawn in as shapes because the font has none."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.kit import blank, cached
from compendium.drawing.suits import suit, suit_colour
from compendium.message import SUITS_BY_SIGN
from compendium.text.translate import tied

_CARD_NAME = re.compile(f"((?:10|Sp|Sv|[2-9AKQJBDUO])?[{''.join(SUITS_BY_SIGN)}])")
# The name of a file can hold bytes that are no letters, and the font raises an error at them.
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_SUIT_WIDTH = 0.8
_LONGEST_WORD = 24
# So large that no letter has the very measures of the empty box.
_PROBE_SIZE = 200
_NO_LETTER = "\ue000"


@cache
def font_file(bold: bool) -> Path:
    # Found without importing pygame_gui, which would add a third to the start-up time.
    spec = find_spec("pygame_gui")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "data" / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf"


@cache
def _face(bold: bool) -> pygame.Font:
    return pygame.Font(font_file(bold))


def font(size: int, bold: bool) -> pygame.Font:
    """To be used at once: one face serves every size, as each face takes milliseconds to prepare."""
    face = _face(bold)
    if face.point_size != max(1, size):
        face.point_size = max(1, size)
    return face


def has_width(letter: str) -> bool:
    return not _NOT_TEXT.match(letter) and font(_PROBE_SIZE, False).size(letter)[0] > 0


def can_draw(letter: str) -> bool:
    """A font answers for a letter that it lacks with the measures of its empty box."""
    if not has_width(letter) or unicodedata.category(letter).startswith("C"):
        return False
    own, box = font(_PROBE_SIZE, False).metrics(letter + _NO_LETTER)
    return own is not None and own != box


def _pieces(text: str) -> list[str]:
    """Plain text and the names of cards, in turn."""
    return _CARD_NAME.split(_NOT_TEXT.sub("\ufffd", text))


@lru_cache(maxsize=4096)
def measure(text: str, size: int, bold: bool) -> int:
    """The width in pixels of `lettered(text, size, any colour, bold)`."""
    width = 0
    for index, piece in enumerate(_pieces(text)):
        if index % 2:
            width += font(size, True).size(piece[:-1])[0] + round(size * _SUIT_WIDTH)
        else:
            width += font(size, bold).size(piece)[0]
    return width


@cached
def lettered(text: str, size: int, colour: str, bold: bool) -> Surface:
    """One line of text. In dark ink, the name of a card has its suit's colour."""
    face = font(size, bold)
    line = blank(measure(text, size, bold), face.get_height())
    x = 0
    for index, piece in enumerate(_pieces(text)):
        if index % 2:
            own = suit_colour(SUITS_BY_SIGN[piece[-1]])
            ink = own if own != palette.BLACK_SUIT and pygame.Color(colour).grayscale().r < 128 else colour
            rank = font(size, True)
            if piece[:-1]:
                line.blit(rank.render(piece[:-1], True, ink), (x, 0))
            sign = suit(round(size * _SUIT_WIDTH), SUITS_BY_SIGN[piece[-1]], ink)
            line.blit(sign, (x + rank.size(piece[:-1])[0], face.get_ascent() - sign.height + size // 20))
        elif face.size(piece)[0]:
            line.blit(face.render(piece, True, colour), (x, 0))
        x += measure(piece, size, bold)
    return line


def wrap(text: str, size: int, bold: bool, width: int) -> list[str]:
    """Break at spaces; no-break spaces hold. A word too long for any line, such as a path, is split."""
    lines: list[str] = []
    for word in tied(text).split(" "):
        if lines and measure(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines += _split(word, size, bold, width)
    return lines


def _split(word: str, size: int, bold: bool, width: int) -> list[str]:
    if len(word) <= _LONGEST_WORD:
        return [word]
    pieces = [""]
    for letter in word:
        if pieces[-1] and measure(pieces[-1] + letter, size, bold) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces
