"""Letters and digits set into a picture, placed by their ink and not by the font's line."""

import pygame
from pygame import Surface

from compendium.drawing.lettering import font
from compendium.geometry import Point


def glyphs(text: str, size: float, colour: str, room: float | None = None) -> Surface:
    """Bold text cropped to its ink, and narrowed if it is wider than `room` pixels."""
    image = font(round(size), True).render(text, True, colour)
    ink = image.get_bounding_rect()
    if ink:
        image = image.subsurface(ink)
    if room is not None and image.width > room:
        return pygame.transform.smoothscale(image, (max(1, int(room)), image.height))
    return image


def engrave(sheet: Surface, text: str, centre: Point, size: float, colour: str) -> None:
    image = glyphs(text, size, colour)
    sheet.blit(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)))
