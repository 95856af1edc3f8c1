"""A game's tile."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Surface

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, blank
from compendium.drawing.materials import rounded
from compendium.geometry import Box, Point
from compendium.storage.settings import Settings
from compendium.text.translate import Words
from compendium.ui import pictures
from compendium.ui.app import App
from compendium.ui.controls import Action, Controls, Touch
from compendium.ui.scenes.offer import QUICK, Offer
from compendium.ui.widgets.buttons import draw_icon, focus_ring

TILE_SIZE = (224, 208)
KIND_SIGNS = {"board": "board", "dice": "die", "cards": "cards"}
LUCK_SIGNS = {"all": ("die",), "some": ("die", "hint"), "none": ("hint",)}
_PICTURE = 136


def tile_size(ui: Controls, room: float) -> tuple[int, int]:
    """A tile grows whole with its text, as far as three still fit in the `room` of a row."""
    growth = min(ui.canvas.growth, room / 3 / TILE_SIZE[0])
    return int(TILE_SIZE[0] * growth), round(TILE_SIZE[1] * growth)


def toggle_favourite(app: App, info: GameInfo) -> None:
    def toggle(settings: Settings) -> None:
        others = [game for game in settings.favourites if game != info.id]
        settings.favourites = others if info.id in settings.favourites else [*others, info.id]

    app.settings.change(toggle)


def draw_facts(canvas: Canvas, at: Point, facts: Sequence[tuple[str, str]], colour: str, gap: float) -> None:
    x, y = at
    for sign, text in facts:
        draw_icon(canvas, sign, (x + 9, y), 19, colour)
        x += 22 + canvas.text(text, (x + 22, y - 1), 16, colour) + gap


def thumbnail(width: int, info: GameInfo, lang: str, tile_width: int) -> Surface:
    """The middle of the tile's picture, square."""

    def draw() -> Surface:
        image = pictures.picture(tile_width, info, pictures.TILE, lang)
        middle = image.subsurface((image.width - image.height) // 2, 0, image.height, image.height)
        return rounded(pygame.transform.smoothscale(middle, (width, width)), width * 0.13)

    return pictures.kept_as_it_is(f"{info.id}-{lang}", (width, width), draw)


def _tile(width: int, info: GameInfo, lang: str, minutes: int, pictured: bool) -> Surface:
    if pictured and info in catalogue.games(lang)[: pictures.FIRST_SCREEN]:
        size = width, round(width * TILE_SIZE[1] / TILE_SIZE[0])
        draw = partial(_draw_tile, width, info, lang, minutes, True)
        return pictures.kept_as_it_is(f"{info.id}-{lang}-{minutes}", size, draw)
    return _draw_tile(width, info, lang, minutes, pictured)


def _draw_tile(width: int, info: GameInfo, lang: str, minutes: int, pictured: bool) -> Surface:
    scale = width / TILE_SIZE[0]
    canvas = Canvas(blank(width, TILE_SIZE[1] * scale), scale)
    canvas.surface.fill(palette.CARD)
    canvas.fill(Box(0, 0, TILE_SIZE[0], _PICTURE), palette.FELTS[info.kind])
    if pictured:
        canvas.surface.blit(pictures.picture(width, info, pictures.TILE, lang))
    is_a_game = info.id != catalogue.SCORE_PAD
    if is_a_game:
        _draw_luck(canvas, info, lang, _PICTURE - _draw_difference(canvas, info.difference(lang)))
    canvas.text(info.name(lang), (14, 157), 20, bold=True, width=198)
    fewest, most = info.players[0], info.players[-1]
    players = str(most) if fewest == most else f"{fewest}–{most}"
    facts = [("people", players), ("clock", f"{minutes} min"), ("cake", f"{info.age}+")]
    draw_facts(canvas, (13, 188), facts if is_a_game else facts[:1], palette.SOFT_INK, 9)
    return rounded(canvas.surface, 14 * scale)


def _draw_difference(canvas: Canvas, text: str) -> float:
    """A band along the foot of the picture; return its height."""
    if not text:
        return 0
    band = Box(0, _PICTURE - 26, TILE_SIZE[0], 27)
    canvas.fill(band, palette.SAND)
    canvas.text(text, (14, band.cy), 15, width=band.w - 20)
    return band.h


def _draw_luck(canvas: Canvas, info: GameInfo, lang: str, bottom: float) -> None:
    """A die for luck and a bulb for choices. Where it is only one of them, it is said in words too."""
    signs = LUCK_SIGNS[info.luck]
    text = Words(lang)(f"luck.{info.luck}") if len(signs) == 1 else ""
    width = 20 * len(signs) + (canvas.measure(text, 14) + 16 if text else 8)
    badge = Box(TILE_SIZE[0] - 6 - width, bottom - 29, width, 24)
    canvas.panel(badge, palette.CARD, 12, opacity=0.92)
    for place, sign in enumerate(signs):
        draw_icon(canvas, sign, (badge.x + 15 + 19 * place, badge.cy), 17, palette.SOFT_INK)
    if text:
        canvas.text(text, (badge.x + 27, badge.cy - 1), 14, palette.SOFT_INK)


def _draw_tag(canvas: Canvas, text: str, tile: Box) -> None:
    width = min(tile.w - 56, canvas.measure(text, 16, True) + 20)
    tag = Box(tile.x + 8, tile.y + 8, width, 28 * canvas.growth)
    canvas.panel(tag, palette.CARD, 10, palette.INK)
    canvas.text(text, tag.centre, 16, bold=True, align="centre", width=tag.w - 12)


def draw_tile(
    ui: Controls,
    app: App,
    info: GameInfo,
    offer_of: Callable[[GameInfo], Offer],
    box: Box,
    pictured: bool,
    choose: Action,
) -> None:
    touch = ui.add(f"tile:{info.id}", box, choose, default=True, label=info.name(ui.words.lang))
    if ui.inside and not ui.inside.box.y - box.h < box.y < ui.inside.box.bottom:
        return
    canvas, star = ui.canvas, (box.right - 22, box.y + 22)
    favourite, on_star = info.id in app.settings.now.favourites, Touch()
    # A finger cannot hover, so it must not meet a star that it cannot see; the game's page has one.
    if favourite or not ui.by_touch:
        toggle = partial(toggle_favourite, app, info)
        on_star = ui.add(f"star:{info.id}", Box.around(star, 44, 44), toggle, focusable=False)
    lifted = touch.hovered or touch.focused
    box = box.moved(0, -3 if lifted else 0)
    canvas.panel(box, palette.CARD, 14, shadow=Shadow.RAISED if lifted else Shadow.RESTING)
    offer = offer_of(info)
    canvas.put(art(_tile, info, app.lang, offer.minutes, pictured), box.centre, box.w)
    if offer.shortened:
        _draw_tag(canvas, info.words(app.lang)(f"preset.{QUICK}"), box)
    if favourite or touch.hovered or on_star.hovered:
        canvas.disc(star, 16, palette.GOLD if favourite else palette.CARD, palette.INK, 1.2)
        draw_icon(canvas, "star-filled" if favourite else "star", star, 21)
    if touch.focused:
        focus_ring(canvas, box, 14)
