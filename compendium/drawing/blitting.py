"""Blending costs five times as much as copying, so a large picture's opaque middle is only copied."""

from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

# None marks a picture drawn once, whose middle is not worth finding yet. A cloth is sure to be drawn again.
_middles: WeakKeyDictionary[Surface, Rect | None] = WeakKeyDictionary()


def blit_large(target: Surface, image: Surface, place: Rect) -> None:
    if image not in _middles and place.w * place.h < target.width * target.height / 3:
        _middles[image] = None
    elif _middles.get(image) is None:
        _middles[image] = _opaque_middle(image)
    if not (middle := _middles[image]):
        target.blit(image, place)
        return
    for rim in (
        Rect(0, 0, place.w, middle.top),
        Rect(0, middle.bottom, place.w, place.h - middle.bottom),
        Rect(0, middle.top, middle.left, middle.h),
        Rect(middle.right, middle.top, place.w - middle.right, middle.h),
    ):
        target.blit(image, rim.move(place.topleft), rim)
    solid = image.subsurface(middle)
    solid.set_alpha(None)
    target.blit(solid, middle.move(place.topleft))


def _opaque_middle(image: Surface) -> Rect:
    """Empty if there is none."""
    for margin in (10, 24, 48, 80):
        middle = image.get_rect().inflate(-2 * margin, -2 * margin)
        if min(middle.size) > 0 and all(
            image.get_at(corner).a == 255 for corner in (middle.topleft, middle.bottomright)
        ):
            alphas = pygame.image.tobytes(image.subsurface(middle), "RGBA")[3::4]
            if alphas.count(255) == len(alphas):
                return middle
    return Rect(0, 0, 0, 0)
