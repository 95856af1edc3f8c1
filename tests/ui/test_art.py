"""The art shows what it is asked to show, at the size it is asked for."""

import io
import os
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import Surface

from compendium.drawing import cards, dice, icons, materials, ornaments, palette, tokens
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, piece_art
from compendium.drawing.kit import Art, art, blank, encoded
from compendium.games.boards.art_pieces import piece_tray
from compendium.games.boards.display import Man
from compendium.games.dice.draw_the_pig.art import paint_drawing
from compendium.games.dice.draw_the_pig.display import Drawing
from compendium.games.race.ludo.display_cross import Horse
from compendium.geometry import Box
from compendium.ui import pictures
from tools import make_tiles

DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"] + ["X"]
WHOLE_PIG = ("body", "head", "ear", "ear", "tail", "leg", "leg", "leg", "leg")
ASPECTS = [
    (art(materials.walnut, 1.6), 1.6),
    (art(materials.felt, 1.37, palette.GREEN, 0.02, True), 1.37),
    (art(materials.wood, 0.5, palette.MAPLE, 1, True), 0.5),
    (art(materials.slab, 2, palette.MAPLE, 0.05), 2),
    (art(tokens.token, 9), 1),
    (art(tokens.chip_stack, 10, 3), 1 / 1.5),
    (art(tokens.medal, 2), 1),
    (art(dice.die, 0), 1),
    (art(dice.dice_tray, 2.4), 2.4),
    (art(dice.cup), 0.9),
    (art(cards.card_face, "JH"), 200 / 290),
    (art(cards.card_small, "TS"), 200 / 290),
    (art(cards.card_back), 200 / 290),
    (piece_art(Man(dark=True, king=True), 1), 1),
    (piece_art(Horse(), 4), 1 / 1.35),
    (art(piece_tray, 0.25), 0.25),
    (art(ornaments.lid, 1.38), 1.38),
    (art(ornaments.wreath), 1),
    (art(ornaments.confetti, 1.6, 7), 1.6),
    (art(ornaments.logo), 1),
]


@pytest.fixture(autouse=True)
def fonts() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.font.init()


def pixels(image: Surface) -> bytes:
    return pygame.image.tobytes(image, "RGBA")


def blots(image: Surface, colour: str, smallest: int) -> int:
    """How many separate patches of about this colour, of at least `smallest` pixels, there are."""
    backed = blank(*image.size)
    backed.fill(palette.WHITE)
    backed.blit(image)
    return len(pygame.mask.from_threshold(backed, colour, (70, 70, 70, 255)).connected_components(smallest))


@pytest.mark.parametrize("width", [1, 9, 37, 240])
@pytest.mark.parametrize(
    ("picture", "aspect"), ASPECTS, ids=[picture.draw.__name__ for picture, _ in ASPECTS]
)
def test_art_has_the_promised_size_and_never_varies(picture: Art, aspect: float, width: int) -> None:
    image = picture.at(width)
    assert image.width == width
    assert image.height == pytest.approx(width / aspect, abs=1)
    assert image.get_flags() & pygame.SRCALPHA
    assert pixels(image) == pixels(picture.at(width))


def test_backgrounds_hide_what_is_under_them() -> None:
    lid = ornaments.lid(442, 1.38)
    for image in (materials.walnut(320, 1.6), lid.subsurface(lid.get_rect().inflate(-16, -16))):
        assert set(pixels(image)[3::4]) == {255}


@pytest.mark.parametrize(
    ("draw", "across", "down"),
    [
        (lambda code: cards.card_face(100, code), 0.22, 0.35),
        (lambda code: cards.card_face(100, code, "J Q K", wide_index=True), 1, 0.2),
        (lambda code: cards.card_small(50, code), 0.45, 1),
    ],
    ids=["fan", "column", "small"],
)
def test_overlapped_cards_all_differ(draw: Callable[[str], Surface], across: float, down: float) -> None:
    faces = [draw(code) for code in DECK]
    assert (
        len({pixels(face.subsurface(0, 0, face.width * across, face.height * down)) for face in faces}) == 53
    )


@pytest.mark.parametrize("suit", "CDHS")
def test_number_cards_have_as_many_pips_as_they_say(suit: str) -> None:
    ink = palette.RED if suit in "DH" else palette.BLACK_SUIT
    for count, rank in enumerate("23456789T", start=2):
        between_indices = cards.card_face(400, rank + suit).subsurface(88, 0, 224, 580)
        assert blots(between_indices, ink, smallest=500) == count


def test_dice_have_as_many_pips_as_they_say() -> None:
    counted = [blots(dice.die(100, face), palette.RED if face == 1 else palette.INK, 60) for face in range(7)]
    assert counted == list(range(7))


def test_seats_differ_without_colour_even_when_tiny() -> None:
    outlines = [
        pygame.mask.from_surface(tokens.token(16, seat)) for seat in range(len(palette.PLAYER_COLOURS))
    ]
    for one, other in combinations(outlines, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 12


def test_stacks_grow_from_the_bottom() -> None:
    stacks = [tokens.chip_stack(60, count).get_bounding_rect() for count in range(1, 11)]
    assert len({stack.top for stack in stacks}) == 10
    assert {stack.bottom for stack in stacks} == {90}


def test_icons_all_differ() -> None:
    drawn = {pixels(icons.icon(24, name, palette.INK)) for name in icons.NAMES}
    assert len(drawn - {pixels(blank(24, 24))}) == len(icons.NAMES)


def pig(
    parts: int, earlier: int = 0, progress: float = 1, earlier_seat: int = 0, large: bool = True
) -> bytes:
    state = Drawing(WHOLE_PIG[:parts], seat=0, title="Eliška", fresh=1, large=large, tilt=1)
    before = replace(state, parts=WHOLE_PIG[:earlier], seat=earlier_seat)
    canvas = Canvas(blank(280, 230), 0.5)
    paint_drawing(canvas, Box(20, 20, 510, 415), Pose(state, before, progress, str))
    return pixels(canvas.surface)


@pytest.mark.parametrize("large", [True, False])
def test_every_part_of_the_pig_shows(large: bool) -> None:
    assert len({pig(parts, large=large) for parts in range(10)}) == 10


def test_a_part_is_inked_in_only_on_the_same_sheet() -> None:
    assert pig(3, earlier=2, progress=0.5) not in (pig(2), pig(3))
    assert pig(3, earlier=2, progress=0.5, earlier_seat=1) == pig(3)


def test_encoding_a_picture_keeps_none_of_its_bytes() -> None:
    noise = pygame.image.frombytes(Random(1).randbytes(4 * 100 * 100), (100, 100), "RGBA")
    tracemalloc.start()
    size = sum(len(encoded(noise, "png")) for _ in range(10))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < size / 10


def test_a_picture_is_encoded_without_a_temporary_folder(monkeypatch, tmp_path) -> None:
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    assert pygame.image.load(io.BytesIO(encoded(blank(4, 3), "png"))).size == (4, 3)


def test_the_shipped_tiles_are_what_the_games_draw():
    """If it fails, run `python -m tools.make_tiles`."""
    pygame.font.init()
    for info, lang in make_tiles.first_screens():
        images = pygame.image.load(pictures.shipped_tile(info, lang)), make_tiles.drawn(info, lang, 224)
        shipped, fresh = (
            pygame.image.tobytes(pygame.transform.smoothscale(image, (14, 8)), "RGB") for image in images
        )
        assert max(abs(one - other) for one, other in zip(shipped, fresh, strict=True)) < 16, (info.id, lang)
