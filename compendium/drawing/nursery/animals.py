"""Animals, each in a square of 100 units round the origin."""

from compendium.drawing.nursery.crayons import (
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
from compendium.drawing.palette import CREAM, INK, WHITE
from compendium.drawing.shapes import around, circle, ellipse, mirrored, path, placed, polar, stroke, through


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


def cow() -> str:
    horns = mirrored(shape("M12 -30Q28 -30 27 -46Q36 -28 20 -20Z", TAN))
    ears = mirrored(shape("M22 -20Q40 -28 47 -14Q36 -4 22 -10Z", WHITE) + ellipse(35, -15, 6, 3, PINK))
    head = shape("M-24 -18Q-22 -33 0 -33Q22 -33 24 -18L26 16H-26Z", WHITE)
    patch = path("M3 -32Q22 -32 23 -18L24 2Q6 2 3 -32Z", BROWN)
    muzzle = oval(0, 24, 31, 19, PINK) + mirrored(ellipse(12, 19, 3.4, 4.6, INK)) + line("M-11 32Q0 38 11 32")
    return horns + ears + head + patch + circle(13, -10, 6, WHITE) + mirrored(eye(13, -10)) + muzzle


def hen() -> str:
    legs = stroke("M-4 26V43M-11 43H1M12 26V43M5 43H17", ORANGE, 3.4)
    comb = disc(-30, -35, 5.5, RED) + disc(-14, -35, 5.5, RED) + disc(-22, -39, 6, RED)
    tail = shape("M18 -2Q20 -30 34 -30Q37 -24 35 -19Q46 -22 46 -12Q46 -4 38 10Z", BROWN)
    body = shape("M-35 -20Q-34 -34 -21 -34Q-8 -32 -6 -12Q10 0 38 -6Q42 30 4 31Q-38 30 -35 -20Z", "#D98A45")
    face = shape("M-35 -25L-47 -19L-35 -15Z", YELLOW) + oval(-34, -9, 4, 6, RED) + eye(-25, -22, 3.2)
    return legs + comb + tail + body + shape("M-12 4Q6 8 24 4Q18 22 2 21Q-12 18 -12 4Z", BROWN) + face


def mouse() -> str:
    tail = stroke("M32 22Q50 16 42 -2Q34 -16 44 -28", DEEP_PINK, 3.2)
    body = shape("M-42 16Q-24 -8 -6 -8Q34 -18 36 18Q36 30 22 30H-14Q-32 28 -42 16Z", GREY)
    ears = disc(-22, -14, 12, GREY) + disc(-4, -16, 16, GREY) + circle(-4, -16, 10, PINK)
    feet = oval(-12, 31, 8, 3.5, PINK) + oval(20, 31, 9, 3.5, PINK)
    face = disc(-43, 15, 3.6, DEEP_PINK) + eye(-24, 9, 3.4) + line("M-33 19L-42 31M-30 20L-32 35")
    return tail + body + ears + feet + face


def whale() -> str:
    spout = stroke("M-14 -16V-30Q-16 -44 -28 -36M-14 -30Q-12 -44 0 -36", BLUE, 4)
    outline = "M-45 12Q-44 -16 -14 -16Q8 -16 20 4Q30 10 31 -6"
    outline += "Q20 -10 20 -24Q31 -23 35 -15Q39 -23 48 -23Q49 -10 40 -5"
    body = shape(outline + "Q42 36 -10 36Q-44 36 -45 12Z", "#5C7FA8")
    belly = path("M-42 20Q-14 26 16 30Q-34 42 -42 20Z", PALE_BLUE)
    fin = shape("M-4 20Q-2 38 12 40Q13 28 8 19", "#5C7FA8")
    return spout + body + belly + fin + eye(-24, 6, 3.6) + line("M-43 18Q-28 25 -17 17")


def crab() -> str:
    legs = stem("M26 14L42 16L46 25M24 22L37 28L39 37M16 28L26 35L26 42", RED, 2.6)
    claw = stem("M24 4Q36 -2 35 -14", RED, 4) + shape(
        "M34 -12Q16 -22 28 -42L34 -27L43 -41Q54 -20 34 -12Z", RED
    )
    stalk = stem("M9 -4V-14", RED, 2.6) + disc(9, -17, 6.5, WHITE) + eye(9, -17, 3.4)
    return mirrored(legs + claw + stalk) + oval(0, 13, 31, 20, RED) + line("M-11 14Q0 25 11 14")


def bee() -> str:
    wings = placed(oval(0, -18, 11, 19, PALE_BLUE), 8, -6, angle=26)
    wings += placed(oval(0, -18, 12, 20, PALE_BLUE), 0, -6, angle=-14)
    stripes = stroke("M-2 -7Q4 12 -2 31M16 -5Q22 12 16 29", INK, 8)
    body = shape("M36 7L48 12L36 17Z", INK) + oval(6, 12, 32, 23, YELLOW) + stripes
    feelers = line("M-32 -8Q-34 -20 -41 -23M-24 -9Q-22 -20 -26 -27")
    head = disc(-28, 8, 17, YELLOW) + eye(-33, 4, 3.4) + line("M-38 14Q-31 20 -25 14")
    return wings + body + feelers + circle(-41, -23, 3, INK) + circle(-26, -27, 3, INK) + head


def lion() -> str:
    mane = around(disc(0, -34, 12, "#C4641F"), 12) + circle(0, 0, 37, "#C4641F")
    ears = mirrored(disc(21, -21, 8, YELLOW) + circle(22, -22, 3.6, BROWN))
    muzzle = (
        ellipse(0, 14, 15, 11, CREAM) + mirrored(line("M0 10Q1 22 10 17")) + shape("M-6 4H6L0 11Z", BROWN)
    )
    return mane + ears + disc(0, 1, 27, YELLOW) + muzzle + mirrored(eye(11, -5, 3.6))


def monkey() -> str:
    ears = mirrored(disc(35, 0, 12, BROWN) + circle(37, 0, 6, TAN))
    face = mirrored(circle(11, -6, 15, "#F3D5A5")) + ellipse(0, 17, 24, 17, "#F3D5A5")
    tuft = line("M0 -33Q-2 -42 -9 -44M0 -33Q3 -42 9 -42")
    features = mirrored(eye(11, -6) + circle(3.4, 9, 1.8, INK)) + shape(
        "M-14 17Q0 21 14 17Q0 38 -14 17Z", DEEP_PINK
    )
    return ears + oval(0, 2, 32, 35, BROWN) + tuft + face + features


def giraffe() -> str:
    legs = stem("M-4 22V44M4 22V44M21 22V44M28 20V44", YELLOW, 3.4) + line("M31 8Q40 12 39 26")
    horns = stroke("M-17 -38V-45M-11 -37L-9 -44", BROWN, 3.4)
    body = shape("M-20 -28L-9 -33L3 2Q32 0 32 16Q32 26 20 26H0Q-10 24 -11 10Z", YELLOW)
    spots = "".join(
        circle(x, y, size, "#C4641F")
        for x, y, size in (
            (-11, -19, 3),
            (-8, -8, 3.4),
            (-4, 4, 3.6),
            (1, 17, 4.4),
            (12, 9, 4),
            (22, 17, 4.6),
        )
    )
    head = shape("M-10 -35L1 -38Q0 -30 -9 -29Z", YELLOW) + shape(
        "M-8 -33Q-14 -43 -24 -37L-37 -29Q-39 -21 -30 -21L-14 -24Q-7 -26 -8 -33Z", YELLOW
    )
    return legs + horns + body + spots + head + eye(-20, -32, 2.4)
