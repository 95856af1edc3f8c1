"""For poor sight: deeper colours on a board, and a rim that sets a piece off from any ground."""

from math import cos, sin, tau

import pygame
from pygame import Surface

from compendium.drawing.kit import Art, blank, padded

_RIM = 0.035
"""The width of each of its two lines, against that of the piece."""


def deepen(surface: Surface) -> None:
    """Multiply what is within the clip by itself: white stays, and the darker a colour the more it loses."""
    area = surface.get_clip()
    surface.blit(surface.subsurface(area).copy(), area, special_flags=pygame.BLEND_RGB_MULT)


def rimmed(width: int, piece: Art) -> Surface:
    """The piece with a black line round it, and a white one round that."""
    line = max(1, round(width * _RIM))
    image = padded(piece.at(width - 2 * line), 2 * line)
    sheet = blank(*image.size)
    solid = pygame.mask.from_surface(image, 170)
    for colour, reach in (("white", 2 * line), ("black", line)):
        shape = solid.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
        for step in range(16):
            sheet.blit(shape, (round(reach * cos(step * tau / 16)), round(reach * sin(step * tau / 16))))
    sheet.blit(image)
    return sheet
