"""Pexeso's animals, each in a square of 100 units round the origin."""

from compendium.drawing.palette import CREAM, INK, WHITE
from compendium.drawing.shapes import circle, ellipse, mirrored, path, placed, polar, stroke, through
from compendium.games.cards.pexeso.art_crayons import (
    BLUE,
    BROWN,
    DARK_GREEN,
    DEEP_PINK,
    GREEN,
    GREY,
    ORANGE,
    PALE_BLUE,
    PINK,
    RED,
    TAN,
    VIOLET,
    YELLOW,
    disc,
    eye,
    line,
    oval,
    shape,
    stem,
)


def cat() -> str:
    ears = mirrored(shape("M8 -22L36 -42L37 -4Z", ORANGE) + path("M19 -22L31 -32L32 -14Z", PINK))
    stripes = stroke("M0 -23V-12M-10 -22L-8 -13M10 -22L8 -13", BROWN, 3)
    half = eye(15, 1, 5) + line("M0 16Q3 27 12 21M22 13L47 8M22 19L46 24")
    head = oval(0, 7, 39, 32, ORANGE) + ellipse(0, 21, 19, 13, CREAM)
    return ears + head + stripes + mirrored(half) + shape("M-5 10H5L0 16Z", DEEP_PINK)


def dog() -> str:
    head = shape("M-26 -20Q0 -50 26 -20Q34 10 22 28Q0 42 -22 28Q-34 10 -26 -20Z", CREAM)
    ears = mirrored(shape("M18 -31Q44 -34 46 8Q42 24 32 14Q24 -6 18 -31Z", BROWN))
    tongue = shape("M-7 22V35Q0 46 7 35V22Z", DEEP_PINK)
    muzzle = mirrored(path("M0 10Q0 27 15 21V10Z", CREAM) + line("M0 12Q1 27 15 21")) + oval(
        0, 8, 8, 5.5, INK
    )
    return head + ellipse(12, -9, 10, 12, TAN) + ears + mirrored(eye(12, -8)) + tongue + muzzle


def fish() -> str:
    fins = shape("M22 0L46 -22Q39 0 46 22Z", ORANGE) + shape(
        "M-14 -20Q2 -42 16 -14ZM-8 20Q4 36 12 15Z", ORANGE
    )
    scales = stroke("M-14 -15Q-6 0 -14 15M2 -12Q8 -6 2 0Q8 6 2 12M14 -6Q19 0 14 6", PALE_BLUE, 2.6)
    body = shape("M-44 2Q-26 -28 0 -22Q18 -17 29 0Q18 17 0 22Q-26 28 -44 2Z", BLUE)
    bubbles = circle(-38, -26, 4, PALE_BLUE, BLUE, 1.5) + circle(-29, -38, 5.5, PALE_BLUE, BLUE, 1.5)
    return (
        fins
        + body
        + scales
        + circle(-26, -5, 6.5, WHITE)
        + eye(-27, -5)
        + line("M-40 6Q-35 10 -30 7")
        + bubbles
    )


def pig() -> str:
    legs = "".join(stem(f"M{x} 18V34", PINK, 8) for x in (-14, 24))
    tail = stroke("M37 -4Q50 -8 45 -16Q39 -18 42 -11Q45 -6 48 -9", DEEP_PINK, 2.8)
    ears = mirrored(shape("M5 -19L22 -29L21 -8Z", DEEP_PINK))
    snout = oval(0, 8, 12, 9, DEEP_PINK) + mirrored(ellipse(4.5, 8, 2, 3, INK))
    head = ears + disc(0, 0, 24, PINK) + mirrored(eye(10, -7, 3.2)) + snout
    return legs + tail + oval(7, 2, 33, 26, PINK) + placed(head, -21, -5)


def butterfly() -> str:
    wings = shape("M2 4Q36 0 36 26Q30 48 10 30Z", YELLOW) + shape("M2 -4Q22 -46 44 -34Q54 -4 2 8Z", VIOLET)
    spots = circle(30, -19, 7.5, YELLOW) + circle(22, 22, 5.5, VIOLET)
    feeler = line("M1 -24Q4 -38 11 -42") + circle(11, -42, 2.6, INK)
    return mirrored(wings + spots + feeler) + oval(0, 6, 5.5, 24, BROWN) + disc(0, -21, 7, BROWN)


def frog() -> str:
    haunch = oval(28, 24, 15, 14, DARK_GREEN) + shape("M24 35L46 34L42 39L46 43H22Z", GREEN)
    body = (
        oval(0, 20, 24, 22, GREEN)
        + ellipse(0, 24, 13, 15, "#E4F2B0")
        + mirrored(stem("M16 20L13 40H19", GREEN, 4))
    )
    head = mirrored(disc(17, -29, 13, GREEN)) + oval(0, -11, 35, 20, GREEN)
    eyes = mirrored(circle(17, -29, 9, WHITE) + eye(16, -28, 5))
    return mirrored(haunch) + body + head + eyes + line("M-21 -9Q0 9 21 -9")


def elephant() -> str:
    body = shape("M-14 -22Q40 -38 42 6V36H27V20H8V36H-8V12Z", GREY) + line("M42 -2Q48 4 47 14")
    head = shape(
        "M-8 -30Q-40 -38 -41 -6Q-42 8 -40 20Q-41 27 -47 24L-47 33Q-31 38 -30 18L-28 4Q-4 10 -4 -14Z", GREY
    )
    ear = shape("M-16 -26Q12 -38 10 -8Q4 16 -14 2Z", "#C9CFD8")
    return body + head + ear + eye(-29, -14, 3.2) + shape("M-28 4Q-27 14 -19 17Q-22 10 -21 4Z", WHITE)


def snail() -> str:
    feelers = line("M-35 -8L-42 -28M-28 -8L-25 -29") + disc(-42, -29, 3, TAN) + disc(-25, -30, 3, TAN)
    body = shape("M-43 0Q-32 -22 -20 0L-16 18L36 22L47 34H-24Q-43 32 -43 0Z", TAN)
    coil = through(polar(turn / 4.4, turn * 7) for turn in range(6, 122, 2))
    shell = placed(disc(0, 0, 29, ORANGE) + line(coil), 11, -3)
    return feelers + body + shell + eye(-34, 1, 2.8) + line("M-37 10Q-32 14 -27 9")


def duck() -> str:
    body = shape("M-32 10Q-26 -6 0 0Q24 4 42 -12Q50 34 6 34Q-36 36 -32 10Z", YELLOW)
    head = (
        shape("M-30 -24Q-42 -22 -48 -17Q-42 -9 -30 -12Z", ORANGE)
        + disc(-16, -20, 19, YELLOW)
        + eye(-21, -24, 3.4)
    )
    waves = stroke("M-44 38Q-33 30 -22 38T0 38T22 38T44 38", BLUE, 5)
    return body + head + shape("M-6 12Q12 16 28 7Q22 28 4 25Q-6 22 -6 12Z", "#F7B92B") + waves


def rabbit() -> str:
    ear = placed(oval(0, -24, 9.5, 24, WHITE) + ellipse(0, -23, 4, 16, PINK), 9, 1, angle=13)
    half = eye(11, 13, 3.6) + line("M0 25Q2 33 9 29M19 24L37 21M19 29L35 34")
    teeth = path("M-4 30H4V37H-4Z", WHITE, INK, 1.6)
    return (
        mirrored(ear)
        + oval(0, 19, 28, 25, WHITE)
        + teeth
        + mirrored(half)
        + shape("M-4 20H4L0 25Z", DEEP_PINK)
    )


def ladybird() -> str:
    legs = stroke("M26 -8L42 -16M30 10H46M24 28L39 39M6 -34Q10 -44 18 -45", INK, 3.2)
    spots = circle(14, -5, 6, INK) + circle(21, 13, 6, INK) + circle(10, 28, 5.5, INK)
    head = disc(0, -23, 16, INK) + mirrored(circle(7, -30, 4, WHITE) + circle(7, -31, 1.8, INK))
    return (
        mirrored(legs)
        + head
        + disc(0, 10, 33, RED)
        + line("M0 -23V43")
        + mirrored(spots)
        + circle(0, -17, 5.5, INK)
    )


def teddy() -> str:
    fur = "#B97A40"
    limbs = stem("M14 6L34 14", fur, 12) + disc(22, 35, 12, fur) + circle(23, 36, 6, CREAM)
    ears = mirrored(disc(19, -37, 9.5, fur) + circle(19, -37, 4.5, CREAM))
    face = (
        ellipse(0, -12, 10, 8, CREAM)
        + ellipse(0, -16, 4, 3, INK)
        + line("M-4 -9Q0 -6 4 -9")
        + mirrored(eye(9, -24, 3))
    )
    belly = oval(0, 20, 20, 22, fur) + ellipse(0, 24, 11, 12, CREAM)
    return (
        mirrored(limbs)
        + belly
        + ears
        + oval(0, -19, 24, 21, fur)
        + face
        + shape("M0 4L-12 -1V11L12 -1V11Z", RED)
    )


def hedgehog() -> str:
    tips = [polar(40 if step % 2 else 29, -70 + 9 * step) for step in range(20)]
    spines = placed(shape(through([(-24, 16), *tips, (32, 18)]) + "Z", BROWN), 8, 10)
    marks = stroke("M6 -6L10 -14M20 2L27 -4M8 10L14 4M22 16L30 13", TAN, 2.4)
    face = (
        shape("M-14 -2Q-26 8 -44 12Q-34 30 -4 28Q0 10 -14 -2Z", TAN) + disc(-44, 12, 3, INK) + eye(-22, 13, 3)
    )
    return oval(-8, 31, 7, 4, TAN) + oval(24, 31, 7, 4, TAN) + spines + marks + face
