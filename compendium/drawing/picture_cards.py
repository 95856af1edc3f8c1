"""The pack of 32 picture cards: each rank is a family with a colour of its own, and each suit a member."""

from pygame import Surface

from compendium.drawing.cards import VIEW, card_stock
from compendium.drawing.engraving import glyphs
from compendium.drawing.kit import svg
from compendium.drawing.nursery import animals, things
from compendium.drawing.palette import CARD, INK, WHITE, mix
from compendium.drawing.shapes import circle, placed, rect

_MEMBERS = "CHSD"
_FAMILIES = {
    "7": ("#D8382E", (things.apple, things.pear, things.banana, things.cherries)),
    "8": ("#4A5566", (things.car, things.train, things.boat, things.plane)),
    "9": ("#8A4FC0", (things.ball, things.drum, things.balloon, animals.teddy)),
    "T": ("#3C9A45", (animals.butterfly, animals.bee, animals.snail, animals.ladybird)),
    "J": ("#2B7FD4", (animals.frog, animals.crab, animals.whale, animals.fish)),
    "Q": ("#EC6FA5", (animals.dog, animals.rabbit, animals.mouse, animals.cat)),
    "K": ("#8C5A32", (animals.pig, animals.hen, animals.duck, animals.cow)),
    "A": ("#F2A81D", (animals.elephant, animals.giraffe, animals.monkey, animals.lion)),
}


def _colour(code: str) -> str:
    return _FAMILIES[code[0]][0]


def _picture(code: str) -> str:
    return _FAMILIES[code[0]][1][_MEMBERS.index(code[1])]()


def medallion(code: str) -> str:
    """The card's picture in a ring of its family's colour, 100 units wide round the origin."""
    ring = circle(0, 0, 49, _colour(code), CARD, 2) + circle(0, 0, 41.5, mix(_colour(code), WHITE, 0.9))
    return ring + placed(_picture(code), 0, 0, 0.72)


def picture_card(width: int, code: str, name: str) -> Surface:
    """Along the top is the whole family, beginning with this card, so that it shows in a fan."""
    others = [code[0] + member for member in _MEMBERS if member != code[1]]
    family = "".join(
        circle(x, 38, 19.5, CARD) + placed(_picture(other), x, 38, 0.32)
        for x, other in zip((88, 128, 168), others, strict=True)
    )
    body = (
        card_stock()
        + rect((6, 6, 188, 278), 11, _colour(code))
        + rect((13, 72, 174, 205), 8, mix(_colour(code), WHITE, 0.86))
        + placed(medallion(code), 37, 38, 0.62)
        + family
        + placed(_picture(code), 100, 158, 1.66)
    )
    sheet = svg(width, VIEW, body)
    lettering = glyphs(name.upper(), width * 0.12, INK, width * 0.8)
    sheet.blit(lettering, lettering.get_rect(midbottom=(sheet.width // 2, round(sheet.height * 0.93))))
    return sheet


def picture_card_small(width: int, code: str) -> Surface:
    field = rect((6, 6, 188, 278), 11, _colour(code)) + rect(
        (14, 52, 172, 186), 8, mix(_colour(code), WHITE, 0.86)
    )
    return svg(width, VIEW, card_stock() + field + placed(_picture(code), 100, 145, 1.72))
