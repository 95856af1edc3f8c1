"""Two tricks that rest on opposite faces adding up to 7: the three dice in a row, and the tower."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from compendium.engine import Ask, Beat, Stage
from compendium.games.dice.conjuring import ConjuringTrick, Faces, faces_of, naming
from compendium.games.dice.pictured import stills
from compendium.games.dice.throws import as_number
from compendium.layout import Cell, Layout, Peek, Row, Sheet, Sight, Wonder
from compendium.message import Text, msg

ROWS = [int("".join(faces)) for faces in product("123456", repeat=3)]
_KEYS = ("write", "divide 37", "divide 3")


def working(faces: Faces) -> tuple[int, int, int]:
    """The tops and then the bottoms as one number; that divided by 37; and that by 3."""
    long = as_number((*faces, *(7 - face for face in faces)))
    return long, long // 37, long // 111


def conjure_row(number: int) -> Cell:
    row, rest = divmod(number - 7, 9)
    return naming(None if rest else faces_of(row, 3))


def conjure_tower(top: int) -> Cell:
    return Cell(msg("wonder.total", n=28 - top) if 1 <= top <= 6 else msg("wonder.face"))


class ThreeDiceTrick(ConjuringTrick):
    figure, legend, example = "glass_table", ((1, 5, 3), (6, 2, 4)), (1, 5, 3)
    wonder = Wonder(msg("wonder"), [msg(f"wonder.{number}") for number in range(1, 6)], 4, conjure_row)
    pictures = stills(legend, "throw, write, divide 37", tile_top=185, dice=list(example))

    def work(self) -> Stage:
        """The helper works the calculator, so the number is always right."""
        for self.step, key in enumerate(_KEYS):
            if self.helper is not None:
                yield Ask(self.helper, [key], msg(f"ask.key.{self.step}"), private=True)
        self.step = len(_KEYS)
        yield Beat(900)
        self.announce(working(self.hidden)[-1])
        return self.divine

    def divine(self) -> Stage:
        named = yield from self.ask_number(self.magician, ROWS, msg("ask.row"))
        self.tell("names", self.magician, dice=faces_of(named, 3))
        return (yield from self.unveil(named == as_number(self.hidden)))

    def chalk(self) -> Sequence[Text]:
        if self.told and self.right is None:
            prompts = [f"{self.told} − 7 = {self.told - 7}", f"{self.told - 7} : 9 = ?"]
            return [str(self.told), *prompts * (self.options["hints"] == "on")]
        if not self.dice_of(None):
            return []
        long, shorter, told = working(self.hidden)
        lines = [str(long), f": 37 = {shorter}", f": 3 = {told}"][: self.step]
        return [*lines, f"− 7 = {told - 7}", f": 9 = {as_number(self.hidden)}"] if self.told else lines

    def reasons(self, faces: Faces) -> Sequence[tuple[Text, Text]]:
        row, (long, _, told) = as_number(faces), working(faces)
        return [
            (msg("reason.bottoms"), f"777 − {row} = {777 - row}"),
            (msg("reason.long"), f"{long} = 999 × {row} + 777"),
            (msg("reason.divided"), f"{long} : 111 = 9 × {row} + 7 = {told}"),
            (msg("reason.back"), f"({told} − 7) : 9 = {row}"),
        ]

    def scene(self, sight: Sight) -> Layout:
        layout = super().scene(sight)
        if not self.told or self.options["hints"] == "off":
            return layout
        rows = [Row([f"9 × {n} = {9 * n}" for n in (100 * face, 10 * face, face)]) for face in range(1, 7)]
        note = msg("pad.how", n=self.told - 7)
        pad = Peek(msg("pad"), Sheet(None, rows, (1, 1, 1), "c", grid=True, note=note), "pencil")
        return replace(layout, peeks=[*layout.peeks, pad])


class TowerTrick(ConjuringTrick):
    """The dice are stacked as they fall, from the bottom up, behind a curtain that hides them from all."""

    helper_looks = False
    figure, legend, example = "tower", ((2, 6, 1, 5), (5,)), (2, 6, 1, 5)
    wonder = Wonder(msg("wonder"), [msg(f"wonder.{number}") for number in range(1, 4)], 1, conjure_tower)
    pictures = stills(legend, "throw", players=2, tile_top=190, dice=list(example))

    @property
    def thrown(self) -> int:
        return int(self.options["dice"])

    def work(self) -> Stage:
        yield Beat(500)
        self.announce(self.hidden[-1])
        return self.divine

    def divine(self) -> Stage:
        answers = range(7, 43) if self.thrown == 4 else range(1, 61)
        named = yield from self.ask_number(self.magician, answers, msg("ask.total"))
        self.tell("says", self.magician, n=named)
        return (yield from self.unveil(named == 7 * self.thrown - self.told))

    def chalk(self) -> Sequence[Text]:
        whole = 7 * self.thrown
        if not self.told or (self.right is None and self.options["hints"] == "off"):
            return []
        total = "?" if self.right is None else whole - self.told
        return [f"{self.thrown} × 7 = {whole}", f"{whole} − {self.told} = {total}"]

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "height": self.thrown}

    def reasons(self, faces: Faces) -> Sequence[tuple[Text, Text]]:
        *covered, top = faces
        unseen = [*(side for face in covered for side in (7 - face, face)), 7 - top]
        pairs = " + ".join(f"({7 - face} + {face})" for face in faces)
        return [
            (msg("reason.hidden"), f"{' + '.join(map(str, unseen))} = {sum(unseen)}"),
            (msg("reason.sevens"), f"{pairs} = {7 * len(faces)}"),
            (msg("reason.top"), f"{7 * len(faces)} − {top} = {sum(unseen)}"),
        ]
