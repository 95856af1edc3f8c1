"""One to Sixteen: add and subtract three dice to cross off the numbers of a card."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from compendium.engine import Ask, Next, Stage, read_position
from compendium.games.dice.improving import subsets
from compendium.games.dice.pictured import STAGE, PicturedGame, stills
from compendium.games.display.sheets import summed
from compendium.games.unparted import named_figure
from compendium.layout import Action, Box, Gesture, Layout, Part, Sight
from compendium.message import Msg, Text, msg

CARD, DONE, CROSS = range(1, 17), "done", "cross"
_SPOTS = [f"{sign} {at}" for sign in ("plus", "minus") for at in range(3)]


def written(terms: Sequence[int]) -> str:
    ordered = sorted(filter(None, terms), reverse=True)
    return summed(ordered) if ordered else ""


def sums(dice: Sequence[int]) -> dict[int, str]:
    """Every number that the dice can make, with a shortest way to make it."""
    ways = sorted(product(*((face, -face, 0) for face in dice)), key=lambda terms: terms.count(0))
    return {sum(terms): written(terms) for terms in ways if sum(terms) > 0}


class OneToSixteen(PicturedGame):
    figure, count, target, unit = "number_cards", 3, 16, "unit.crossed"
    legend = ((6, 3), (6, 1), (6, 3, 1))
    pictures = stills(
        legend,
        "throw, cross 9",
        tile_top=0,
        dice=[6, 3, 1],
        position=[[2, 5, 12], [1, 4, 6, 7], [3, 11]],
        picked=["plus 0", "plus 1", "minus 2"],
    )

    def prepare(self) -> None:
        super().prepare()
        self.crossed: list[list[int]] = [[] for _ in range(self.players)]

    def arrange(self, position: Any) -> Next:
        """The position is the numbers that each seat has crossed off; seat 0 throws."""
        self.crossed = [sorted(set(card)) for card in read_position(position, list[list[int]])]
        if not all(number in CARD for card in self.crossed for number in card):
            raise ValueError("the numbers of a card are 1 to 16")
        return super().arrange([len(card) for card in self.crossed])

    def wanted(self) -> list[int]:
        still_open = [number for number in CARD if number not in self.crossed[self.turn]]
        return still_open[:1] if self.options["order"] == "ascending" else still_open

    def within_reach(self) -> list[int]:
        return sorted(sums(self.dice).keys() & self.wanted())

    def begin(self) -> Stage:
        self.dice, self.sum = (), (None, None)
        yield from self.throw(3, msg("ask.throw"))
        self.tell("throws", self.turn, dice=self.dice)
        return self.reckon

    def reckon(self) -> Stage:
        moves = [f"{CROSS} {number}" for number in self.within_reach()]
        move = yield Ask(self.turn, [*moves, DONE], msg("ask.sum"), self.why_not)
        if move == DONE:
            return self.end_turn
        number = int(move.split()[1])
        self.crossed[self.turn].append(number)
        self.gain(self.turn, 1)
        self.tell("crosses", self.turn, n=number)
        return self.end_turn if self.has_won() else self.reckon

    def terms(self, spots: Collection[str]) -> list[int]:
        """A minus outweighs the die's own spot."""
        return [
            -face if f"minus {at}" in spots else face * (f"plus {at}" in spots)
            for at, face in enumerate(self.dice)
        ]

    def why_not(self, attempt: str) -> Msg:
        terms = self.terms([spot for spot in _SPOTS if spot in attempt])
        return msg("why.not-open", n=sum(terms)) if any(terms) else msg("why.no-sum")

    def story(self, seat: int) -> Text:
        left = [str(number) for number in CARD if number not in self.crossed[seat]]
        return msg("left-open", numbers=", ".join(left)) if left else msg("full-card")

    def state(self) -> Mapping[str, Any]:
        return {
            "crossed": self.crossed,
            "glowing": self.within_reach() if self.options["hints"] == "on" else [],
        }

    def scene(self, sight: Sight) -> Layout:
        plain, terms, asked = super().scene(sight), self.terms(sight.picked), DONE in sight.moves
        line = {"terms": written(terms), "result": sum(terms), "open": sum(terms) in self.wanted()}
        parts: list[Part] = [
            *plain.parts,
            named_figure("chalk_sum", Box(STAGE.x + 16, STAGE.y + 16, STAGE.w - 32, 84), line),
        ]
        for at, row in enumerate(Box(STAGE.x + 16, STAGE.y + 120, 160, 296).rows(3, 16)):
            term, face = terms[at] if terms else 0, self.dice[at] if self.dice else 0
            tiles = (
                ("minus", Box(row.x, row.y + 14, 58, row.h - 28), {"sign": "−", "on": term < 0}),
                ("plus", Box(row.x + 70, row.y, 90, row.h), {"face": face, "on": term != 0}),
            )
            parts += [
                named_figure(
                    "sign_tile", box, look, spot=f"{sign} {at}" if asked else None, key=f"{sign} {at}"
                )
                for sign, box, look in tiles
            ]
        if not asked:
            return replace(plain, parts=parts)
        # Any selection may end the turn, so the spots on offer do not give the right sums away.
        gestures = []
        for spots in ([_SPOTS[at] for at in chosen] for chosen in subsets(len(_SPOTS))):
            gestures.append(Gesture(f"{CROSS} {sum(self.terms(spots))}", [*spots, CROSS], any_order=True))
            gestures.append(Gesture(DONE, [*spots, DONE], any_order=True))
        usual = DONE if self.options["hints"] == "on" and not self.within_reach() else CROSS
        actions = [Action(DONE, msg("move.done")), Action(CROSS, msg("cross"), "tick")]
        return replace(plain, parts=parts, gestures=gestures, actions=actions, preselected=usual)
