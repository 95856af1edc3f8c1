"""Rounded panels of any size, stretched from one small smooth-cornered original."""

import pygame
from pygame import Surface

from compendium.drawing.kit import Shadow, blank, cached, shadow_margin, svg, with_shadow


@cached
def panel(
    size: tuple[int, int],
    radius: int,
    fill: str | None,
    edge: str | None,
    edge_width: float,
    shadow: Shadow | None,
    scale: float,
    alpha: int,
) -> Surface:
    """A panel of `size`, centred in a surface that also holds its shadow."""
    margin = shadow_margin(shadow, scale) if shadow else 0
    radius = min(radius, min(size) // 2)
    corner = radius + margin + round(edge_width) + 1
    w, h = (min(side, 2 * corner + 1) for side in size)
    inset = edge_width / 2 if edge else 0
    stroke = f'stroke="{edge}" stroke-width="{edge_width}"' if edge else ""
    original = svg(
        w,
        (max(w, 1), max(h, 1)),
        f'<rect x="{inset}" y="{inset}" width="{w - 2 * inset}" height="{h - 2 * inset}" '
        f'rx="{max(0, radius - inset)}" fill="{fill or "none"}" {stroke}/>',
    )
    if shadow:
        original = with_shadow(original, shadow, scale)
    # Fading it anew in each frame would take longer than drawing it.
    original.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return stretched(original, (size[0] + 2 * margin, size[1] + 2 * margin))


def stretched(image: Surface, size: tuple[int, int]) -> Surface:
    """The image enlarged by repeating its middle row and column."""

    def bands(old: int, new: int) -> list[tuple[int, int, int, int]]:
        half, more = old // 2, max(0, new - old)
        return [(0, half, 0, half), (half, 1, half, more), (half, old - half, half + more, old - half)]

    sheet = blank(*size)
    for x, w, to_x, to_w in bands(image.width, size[0]):
        for y, h, to_y, to_h in bands(image.height, size[1]):
            if to_w and to_h:
                piece, place = image.subsurface(x, y, w, h), sheet.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(piece, place.size, place)
    return sheet
