"""The heads of the animals that people can have as their picture. Each reaches about 44 from the origin."""

from functools import cache

from compendium.drawing.palette import INK, WHITE
from compendium.drawing.shapes import around, circle, ellipse, mirrored, path, stroke

_LINE = 3
_PINK, _BEAK, _CREAM = "#F6A9B4", "#F59B23", "#FFF1D6"


def _shape(outline: str, fill: str) -> str:
    return path(outline, fill, INK, _LINE)


def _oval(x: float, y: float, rx: float, ry: float, fill: str) -> str:
    return ellipse(x, y, rx, ry, fill, INK, _LINE)


def _eyes(x: float, y: float, size: float = 4.6) -> str:
    return mirrored(circle(x, y, size, INK) + circle(x + size / 3, y - size / 3, size / 3, WHITE))


def _muzzle(y: float, nose: str = INK) -> str:
    return stroke(f"M0 {y}v7M-8 {y + 8}q4 4 8 -1q4 5 8 1", INK, 2.2) + ellipse(0, y, 5.5, 4, nose)


def _cat() -> str:
    fur = "#F2A444"
    ears = mirrored(_shape("M10 -24L33 -41L36 -6Z", fur) + path("M19 -22L30 -31L31 -15Z", _PINK))
    marks = stroke("M0 -25v10M-9 -24l1 7M9 -24l-1 7", "#B8661A", 3) + mirrored(
        stroke("M20 12l24 -4M20 18l23 4", INK, 1.8)
    )
    return ears + _oval(0, 5, 37, 32, fur) + marks + _eyes(14, 0) + _muzzle(12, "#D9586C")


def _dog() -> str:
    ears = mirrored(_shape("M18 -32Q46 -34 44 12Q36 24 27 6Z", "#7A4A26"))
    tongue = _shape("M-6 24v8a6 6 0 0 0 12 0v-8Z", "#E8657A")
    return (
        _oval(0, 0, 31, 35, "#E0B076")
        + ears
        + ellipse(0, 16, 17, 14, _CREAM)
        + tongue
        + _eyes(12, -7)
        + _muzzle(10)
    )


def _rabbit() -> str:
    ears = mirrored(_oval(14, -22, 10, 24, WHITE) + ellipse(14, -25, 4, 15, _PINK))
    teeth = path("M-4 30h8v8h-8Z", WHITE, INK, 1.6)
    return ears + _oval(0, 17, 30, 26, WHITE) + _eyes(12, 11, 4) + teeth + _muzzle(21, "#E8657A")


def _bear() -> str:
    fur = "#9A6235"
    ears = mirrored(_oval(27, -26, 13, 13, fur) + circle(27, -26, 6, "#E0B076"))
    return ears + _oval(0, 4, 37, 34, fur) + ellipse(0, 18, 17, 14, "#F0D3A6") + _eyes(14, -3) + _muzzle(13)


def _fox() -> str:
    fur = "#E8672A"
    ears = mirrored(_shape("M8 -22L34 -43L35 -4Z", fur) + path("M19 -22L30 -32L30 -15Z", INK))
    head = "M0 -26Q32 -26 44 12Q20 20 0 41Q-20 20 -44 12Q-32 -26 0 -26Z"
    cheeks = mirrored(path("M43 12Q16 -2 3 36Q20 20 43 12Z", WHITE))
    return ears + path(head, fur) + cheeks + stroke(head, INK, _LINE) + _eyes(14, 1) + circle(0, 35, 6, INK)


def _pig() -> str:
    ears = mirrored(_shape("M10 -28Q30 -44 39 -32Q40 -18 32 -10Z", "#EE8C9C"))
    snout = _oval(0, 14, 17, 12, "#EE8C9C") + mirrored(ellipse(6, 14, 2.8, 4.6, INK))
    return ears + _oval(0, 4, 37, 34, "#FBC4C8") + _eyes(16, -5) + snout


def _frog() -> str:
    skin = "#7CC24A"
    eyes = mirrored(_oval(20, -20, 16, 16, skin) + circle(20, -20, 10.5, WHITE)) + _eyes(19, -20, 5.6)
    return _oval(0, 9, 42, 28, skin) + eyes + stroke("M-26 11Q0 34 26 11", INK, _LINE)


def _owl() -> str:
    head = _shape("M-35 -40L-16 -28Q0 -33 16 -28L35 -40Q44 38 0 39Q-44 38 -35 -40Z", "#A9764A")
    eyes = mirrored(_oval(16, -4, 16, 16, _CREAM) + circle(15, -4, 10, "#F6C445")) + _eyes(15, -4, 6.4)
    return head + eyes + _shape("M-7 9H7L0 24Z", _BEAK)


def _mouse() -> str:
    fur = "#BDB8B8"
    ears = mirrored(_oval(26, -19, 18, 19, fur) + circle(27, -19, 11, _PINK))
    head = _shape("M0 -19C38 -19 30 22 0 40C-30 22 -38 -19 0 -19Z", fur)
    return (
        ears
        + head
        + mirrored(stroke("M9 27l26 -5M9 31l23 5", INK, 1.8))
        + _eyes(10, 6, 4)
        + circle(0, 35, 6, "#E8657A")
    )


def _lion() -> str:
    mane = around(_oval(0, -32, 12, 12, "#B8561A"), 11) + circle(0, 0, 36, "#B8561A")
    face = mirrored(_oval(19, -21, 7, 7, "#F6C445")) + _oval(0, 2, 27, 27, "#F6C445")
    return mane + face + ellipse(0, 15, 13, 10, _CREAM) + _eyes(11, -4, 4) + _muzzle(9)


def _elephant() -> str:
    skin = "#A7B7CC"
    ears = mirrored(_oval(27, -7, 18, 25, skin) + ellipse(31, -7, 9, 16, _PINK))
    head = "M-9 16C-40 -4 -22 -35 0 -35C22 -35 40 -4 9 16Q7 31 17 29L20 39Q-10 48 -9 16Z"
    return ears + _shape(head, skin) + stroke("M-4 13h8M-3 20h7", INK, 1.6) + _eyes(11, -9, 4)


def _penguin() -> str:
    mask = mirrored(ellipse(12, 2, 16, 22, WHITE)) + ellipse(0, 17, 26, 17, WHITE)
    return _oval(0, 0, 38, 38, "#33384A") + mask + _eyes(13, -3) + _shape("M-11 10Q0 4 11 10L0 23Z", _BEAK)


_HEADS = {
    head.__name__.removeprefix("_"): head
    for head in (_cat, _dog, _rabbit, _bear, _fox, _pig, _frog, _owl, _mouse, _lion, _elephant, _penguin)
}
ANIMALS = tuple(_HEADS)


@cache
def head_svg(animal: str) -> str:
    return _HEADS[animal]()
