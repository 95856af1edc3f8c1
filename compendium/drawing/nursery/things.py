"""Fruit, toys and other things, each in a square of 100 units round the origin."""

from compendium.drawing.nursery.crayons import (
    BLUE,
    BROWN,
    DARK_GREEN,
    GREEN,
    GREY,
    ORANGE,
    PALE_BLUE,
    PINK,
    RED,
    TAN,
    VIOLET,
    YELLOW,
    block,
    disc,
    eye,
    gleam,
    line,
    oval,
    shape,
    stem,
)
from compendium.drawing.palette import CREAM, INK, WHITE
from compendium.drawing.shapes import around, circle, leaf, mirrored, placed, star, stroke


def _leaf(x: float, y: float, angle: float, length: float = 26) -> str:
    return placed(shape(leaf(0, length, 14), DARK_GREEN), x, y, angle=angle)


def _wheel(x: float, y: float, radius: float) -> str:
    return disc(x, y, radius, INK) + circle(x, y, radius * 0.45, GREY)


def apple() -> str:
    fruit = shape("M0 -20Q30 -36 38 -4Q40 30 16 42Q8 44 0 40Q-8 44 -16 42Q-40 30 -38 -4Q-30 -36 0 -20Z", RED)
    return stem("M0 -18Q0 -32 -6 -42", BROWN, 3) + fruit + _leaf(1, -28, 62) + gleam("M-27 2Q-26 -12 -16 -14")


def pear() -> str:
    fruit = shape(
        "M0 -32Q13 -32 15 -14Q17 -4 26 8Q40 42 0 44Q-40 42 -26 8Q-17 -4 -15 -14Q-13 -32 0 -32Z", "#B9D14A"
    )
    return (
        stem("M0 -30Q0 -40 5 -45", BROWN, 2.5) + fruit + _leaf(-1, -35, -75) + gleam("M-20 24Q-21 14 -14 7")
    )


def banana() -> str:
    fruit = shape("M28 -34Q52 6 16 32Q-18 48 -43 22L-42 16Q18 24 21 -32Z", YELLOW)
    return fruit + stroke("M28 -20Q32 30 -30 26", "#D9A21B", 2.4) + shape("M20 -32L19 -43H28L29 -33Z", BROWN)


def cherries() -> str:
    stalks = stem("M-22 10Q-16 -22 8 -38Q12 -10 22 12", GREEN, 2)
    fruit = disc(0, 0, 19, "#B3182F") + gleam("M-11 -1Q-10 -9 -3 -11")
    return stalks + _leaf(8, -38, 100, 34) + placed(fruit, -23, 21) + placed(fruit, 22, 25)


def carrot() -> str:
    top = "".join(_leaf(0, -20, angle, 32) for angle in (-32, 32, 0))
    root = shape("M-16 -14Q0 -32 16 -14Q12 24 0 56Q-12 24 -16 -14Z", ORANGE) + line(
        "M-14 -3H-4M12 10H3M-9 23H-2"
    )
    return placed(top + root, 0, -2, angle=38)


def mushroom() -> str:
    spots = "".join(
        circle(x, y, size, WHITE) for x, y, size in ((-24, -10, 6), (-6, -27, 6.5), (4, -7, 5), (23, -15, 7))
    )
    stalk = shape("M-11 0Q-12 20 -17 36Q0 46 17 36Q12 20 11 0Z", CREAM)
    grass = stroke("M-24 42L-30 30M-22 42V32M24 42L30 30M22 42V32", DARK_GREEN, 3)
    return stalk + shape("M-43 0Q-36 -40 0 -40Q36 -40 43 0Q0 14 -43 0Z", RED) + spots + grass


def ice_cream() -> str:
    cone = shape("M-20 0H20L0 47Z", TAN) + stroke("M-13 6L7 27M0 4L11 16M13 6L-7 27M0 4L-11 16", BROWN, 1.8)
    return cone + disc(0, -30, 16, BROWN) + disc(-12, -10, 15, CREAM) + disc(12, -10, 15, PINK)


def car() -> str:
    body = shape("M-46 20V6Q-45 -3 -28 -5L-17 -26H18L31 -5Q46 -4 46 8V20Z", BLUE)
    windows = shape("M-21 -5L-13 -20H-2V-5ZM4 -5V-20H14L23 -5Z", PALE_BLUE)
    return body + windows + disc(-40, 5, 4, YELLOW) + line("M5 3H11") + mirrored(_wheel(24, 21, 11))


def train() -> str:
    smoke = circle(-24, -33, 6, GREY) + circle(-12, -40, 7, GREY)
    boiler = shape("M-32 -6L-35 -24H-19L-22 -6Z", INK) + block(-40, -8, 54, 28, DARK_GREEN, 9)
    cab = block(10, -24, 31, 44, RED) + block(17, -17, 17, 15, PALE_BLUE) + block(5, -30, 41, 7, INK)
    return (
        smoke
        + boiler
        + cab
        + shape("M-38 18L-47 32H-34V18Z", RED)
        + _wheel(-22, 28, 9)
        + _wheel(-2, 28, 9)
        + _wheel(26, 23, 14)
    )


def boat() -> str:
    sails = shape("M4 -38Q32 -16 36 10H4Z", WHITE) + shape("M-4 -30L-32 10H-4Z", YELLOW)
    mast = line("M0 16V-46") + shape("M0 -46L-15 -41L0 -36Z", RED)
    return (
        sails
        + mast
        + shape("M-42 16H42L28 37H-28Z", RED)
        + stroke("M-44 39Q-33 31 -22 39T0 39T22 39T44 39", BLUE, 5)
    )


def ball() -> str:
    gore = "M0 0Q-12 -18 0 -40A40 40 0 0 1 34.6 -20Q9.6 -19.4 0 0Z"
    colours = (RED, WHITE, BLUE, WHITE, YELLOW, WHITE)
    gores = "".join(placed(shape(gore, colour), 0, 0, angle=60 * turn) for turn, colour in enumerate(colours))
    return gores + disc(0, 0, 6, WHITE)


def balloon() -> str:
    string = line("M0 22Q-10 30 0 36T-2 47")
    skin = shape("M0 17Q-28 4 -28 -18A28 28 0 0 1 28 -18Q28 4 0 17L-5 24H5Z", VIOLET)
    return string + skin + gleam("M-18 -20Q-16 -33 -6 -36")


def drum() -> str:
    shell = shape("M-36 -6V28Q0 50 36 28V-6Z", RED) + stroke(
        "M-34 2L-22 33L-11 8L0 37L11 8L22 33L34 2", YELLOW, 3
    )
    sticks = mirrored(stem("M40 -40L12 -15", TAN, 3) + disc(11, -14, 5, TAN))
    return shell + oval(0, -6, 36, 13, CREAM) + sticks


def umbrella() -> str:
    cloth = shape("M-45 2Q-38 -38 0 -38Q38 -38 45 2Q30 -9 15 2Q0 -9 -15 2Q-30 -9 -45 2Z", "#1FA6A0")
    return (
        stem("M0 -43V33Q0 43 -9 43Q-17 43 -17 34", BROWN, 3)
        + cloth
        + shape("M0 -38Q16 -22 15 2Q0 -9 -15 2Q-16 -22 0 -38Z", YELLOW)
    )


def house() -> str:
    walls = block(-32, -6, 64, 47, CREAM) + block(18, -38, 10, 22, GREY) + shape("M-44 -4L0 -43L44 -4Z", RED)
    window = block(4, 6, 20, 19, PALE_BLUE) + line("M14 6V25M4 15.5H24")
    return walls + block(-23, 9, 18, 32, BROWN) + circle(-9, 26, 1.8, YELLOW) + window


def sun() -> str:
    rays = around(shape("M-8 -29L0 -47L8 -29Z", ORANGE), 10)
    return rays + disc(0, 0, 28, YELLOW) + mirrored(eye(10, -6, 3.4)) + line("M-13 7Q0 21 13 7")


def moon() -> str:
    crescent = shape("M4 -37A38 38 0 1 0 34 18A31 31 0 0 1 4 -37Z", "#FFF0A8")
    stars = placed(shape(star(5, 11, 5), YELLOW), 22, -14)
    return circle(0, 0, 47, "#2B3A72") + crescent + stars + eye(-22, -2, 2.8) + line("M-19 14Q-12 20 -6 17")


def tree() -> str:
    crown = "M-26 12A19 19 0 0 1 -27 -22A28 26 0 0 1 27 -22A19 19 0 0 1 26 12Q0 26 -26 12Z"
    leaves = stroke("M-24 -8Q-18 0 -10 -4M-6 -26Q2 -19 10 -25M10 0Q19 5 25 -4", GREEN, 3)
    return shape("M-7 10Q-6 34 -14 44H14Q6 34 7 10Z", BROWN) + shape(crown, DARK_GREEN) + leaves


def flower() -> str:
    bloom = around(oval(0, -18, 10, 13, "#F0609A"), 6) + disc(0, 0, 9.5, YELLOW)
    return stem("M0 0V44", GREEN, 3) + _leaf(0, 40, 62, 30) + _leaf(0, 40, -62, 30) + placed(bloom, 0, -15)


def plane() -> str:
    behind = shape("M-8 -8L10 -32H20L12 -8Z", RED) + shape("M26 -6L37 -28H46L44 0Z", RED)
    body = shape("M-47 5Q-42 -11 -22 -11H24L46 -5Q40 10 14 14H-32Q-46 14 -47 5Z", WHITE)
    windows = shape("M-42 -1Q-37 -8 -29 -8V-1Z", PALE_BLUE) + "".join(
        circle(x, -2, 3, BLUE) for x in (-18, -7, 4, 15)
    )
    return placed(behind + body + windows + shape("M-14 7L12 36H23L10 7Z", RED), 0, 0, angle=8)
