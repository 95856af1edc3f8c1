"""Heads or Tails: turn dice over to make 13, 14 or 15."""

from collections.abc import Iterable
from dataclasses import replace

from compendium.engine import Ask, Beat, Stage
from compendium.games.dice.improving import subsets
from compendium.games.dice.pictured import STAGE, PicturedGame, stills
from compendium.games.unparted import named_figure
from compendium.layout import Action, Box, Gesture, Layout, Part, Sight
from compendium.message import msg

SCORING, CONFIRM = (13, 14, 15), "confirm"


def turned(dice: tuple[int, ...], places: Iterable[int]) -> tuple[int, ...]:
    return tuple(7 - face if at in places else face for at, face in enumerate(dice))


def value(dice: tuple[int, ...]) -> int:
    return sum(dice) if sum(dice) in SCORING else 0


class HeadsOrTails(PicturedGame):
    figure, count = "fairground", 3
    legend = ((1, 6), (4, 5, 6), (6, 6, 4))
    pictures = stills(
        legend, "throw", tile_top=116, dice=[3, 2, 1], position=[28, 43, 29], picked=["coin 1", "coin 2"]
    )

    def flipping(self, places: Iterable[int]) -> str:
        faces = sorted((str(self.dice[at]) for at in places), reverse=True)
        return f"flip {' '.join(faces) or 'none'}"

    def flips(self) -> dict[str, tuple[int, ...]]:
        """What each move leaves lying."""
        return {self.flipping(places): turned(self.dice, places) for places in subsets(3)}

    def begin(self) -> Stage:
        self.dice, self.sum, self.lit = (), (None, None), 0
        yield from self.throw(3, msg("ask.throw"))
        self.tell("throws", self.turn, dice=self.dice)
        flips = self.flips()
        if any(map(value, flips.values())):
            self.dice = flips[(yield Ask(self.turn, [*flips], msg("ask.flip"), lambda _: msg("why.flip")))]
        points = value(self.dice)
        self.show_total(lit=2 if points else 3)
        self.gain(self.turn, points)
        self.tell("makes" if points else "misses", self.turn, n=sum(self.dice))
        yield Beat(500)
        return self.end_turn

    def scene(self, sight: Sight) -> Layout:
        plain = super().scene(sight)
        dice = turned(self.dice, [int(spot[-1]) for spot in sight.picked])
        parts: list[Part] = [
            *plain.parts,
            named_figure("needle", Box(STAGE.x, STAGE.y + 30, STAGE.w, 250), {"total": sum(dice)}, 350),
        ]
        for at, box in enumerate(Box(STAGE.x + 30, STAGE.y + 300, STAGE.w - 60, 136).columns(3, 22)):
            name, face = (
                f"coin {at}",
                {"face": dice[at] if dice else 0, "turned": f"coin {at}" in sight.picked},
            )
            parts.append(named_figure("flipping_coin", box, face, 350, name if dice else None, name))
        if len(sight.moves) < 2:
            return replace(plain, parts=parts)
        parts[0] = replace(self.open_dice(), faces=dice, caption=msg("sum", dice=dice), total=sum(dice))
        gestures = [
            Gesture(self.flipping(places), [*(f"coin {at}" for at in places), CONFIRM], any_order=True)
            for places in subsets(3)
        ]
        return replace(
            plain,
            parts=parts,
            gestures=gestures,
            actions=[Action(CONFIRM, msg("confirm", n=value(dice)), "tick")],
        )
