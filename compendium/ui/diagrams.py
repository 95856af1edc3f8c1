"""Draws a game's tile, or a picture of its rules, from the parts of its real table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil, hypot

import pygame
from pygame import Surface

from compendium.book.tour import pictured
from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.attire import wearing, worn
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import encoded
from compendium.drawing.materials import felt
from compendium.layout import CutOut, Part, Script
from compendium.sitting.gestures import Gestures
from compendium.sitting.staging import staged
from compendium.text.pages import START
from compendium.text.translate import Words
from compendium.ui.parts import Tableau
from compendium.ui.parts.brush import Brush, Marks


def for_print(info: GameInfo, which: str | int, lang: str, options: Mapping[str, str]) -> bytes:
    pygame.font.init()
    return encoded(draw(info, which, 280 if isinstance(which, int) else 784, lang, options), "jpg")


def draw(info: GameInfo, which: str | int, width: int, lang: str, options: Mapping[str, str]) -> Surface:
    cut_out, parts, words, marks = _staged(info, which, lang, options)
    attire = worn()._replace(pack="german") if info.german_suited else worn()
    box, words = cut_out.box, replace(words, german=attire.pack == "german")
    # A whole table is large enough to be drawn at its own size.
    fine = 1 if box == info.felt else 2
    scale = fine * width / box.w
    # Tilting brings into sight what lies beyond the corners.
    across, down = (hypot(box.w, box.h),) * 2 if cut_out.tilt else (box.w, box.h)
    sheet = Surface((ceil(across * scale), ceil(down * scale)), pygame.SRCALPHA)
    canvas = Canvas(sheet, scale, (sheet.width / 2 - box.cx * scale, sheet.height / 2 - box.cy * scale))
    with wearing(attire):
        Tableau(parts, words, marks).draw(Brush(canvas, words, marks))
    if cut_out.tilt:
        sheet = pygame.transform.rotozoom(sheet, -cut_out.tilt, 1)
    cloth = Surface((fine * width, round(box.h * scale)), pygame.SRCALPHA)
    cloth.blit(felt(fine * width, box.w / box.h, palette.FELTS[info.kind], sunk=False))
    cloth.blit(sheet, sheet.get_rect(center=cloth.get_rect().center))
    return pygame.transform.smoothscale_by(cloth, 1 / fine)


def _staged(
    info: GameInfo, which: str | int, lang: str, options: Mapping[str, str]
) -> tuple[CutOut, Sequence[Part], Words, Marks]:
    if isinstance(which, str) and (which == START or which.isdecimal()):
        tour = pictured(info, lang, int(which) if which.isdecimal() else None, options)
        parts = tour.frame.layout.parts
        return CutOut(parts, info.felt), parts, tour.sitting.match.words(lang), Marks()
    stills = info.display().pictures
    cut_out = stills.steps_for(options)[which] if isinstance(which, int) else stills.tile_for(options)
    if not isinstance(cut_out.subject, Script):
        return cut_out, cut_out.subject, info.words(lang), Marks()
    sitting, picked = staged(info.id, cut_out.subject, lang), tuple(cut_out.subject.picked)
    layout = sitting.frame(picked).layout
    marks = Marks.of(Gestures(layout, sitting.match.legal_moves()), picked) if picked else Marks()
    return cut_out, layout.parts, sitting.match.words(lang), marks
