"""The table of One to Sixteen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from compendium.games.dice.display.figures import Illustration, SignTile
from compendium.games.dice.display.illustrated import PANEL, Caption, IllustratedDisplay, picture_step, stills
from compendium.games.dice.one_to_sixteen.rules import CROSS, DONE, TERMS, OneToSixteen, written
from compendium.games.dice.rules.throws import subsets
from compendium.layout import Action, Box, Figure, Gesture, Layout, Part
from compendium.message import Text, msg

_SUM = Box(PANEL.x + 16, PANEL.y + 16, PANEL.w - 32, 84)
_TILES = Box(PANEL.x + 16, PANEL.y + 120, 160, 296)


@dataclass(frozen=True)
class NumberCards(Illustration):
    """The card of sixteen numbers of whoever is throwing, and everybody's in small."""

    crossed: Sequence[Sequence[int]]
    glowing: Sequence[int]


@dataclass(frozen=True)
class ChalkSum:
    """A blackboard with the sum that is being built."""

    terms: str
    result: int
    is_wanted: bool


_IN_ORDER = picture_step(
    "throw",
    options={"order": "ascending"},
    dice=[6, 3, 1],
    position=[[1, 2, 3], [1, 2], [1]],
    picked=["plus 1", "plus 2"],
)


class OneToSixteenDisplay(IllustratedDisplay[OneToSixteen]):
    legend = ((6, 3), (6, 1), (6, 3, 1))
    pictures = stills(
        legend,
        "throw, cross 9",
        tile_top=0,
        dice=[6, 3, 1],
        position=[[2, 5, 12], [1, 4, 6, 7], [3, 11]],
        picked=["plus 0", "plus 1", "minus 2"],
    ).under("order", "ascending", {3: _IN_ORDER})
    unit = "unit.crossed"

    def is_reckoning(self) -> bool:
        return DONE in self.viewpoint.moves

    def illustration(self) -> NumberCards:
        game = self.game
        return NumberCards(self.play(), game.crossed, game.within_reach() if game.options.hints else [])

    def caption(self) -> Caption:
        """The sums are the player's to find."""
        return Caption()

    def props(self) -> list[Part]:
        terms = self.game.terms(self.viewpoint.picked)
        chalked = ChalkSum(written(terms), sum(terms), sum(terms) in self.game.wanted())
        parts: list[Part] = [Figure(chalked, _SUM)]
        for at, row in enumerate(_TILES.rows(3, 16)):
            term = terms[at] if terms else 0
            face = self.game.dice[at] if self.game.dice else 0
            parts += [
                self._tile(f"minus {at}", SignTile(term < 0, "−"), Box(row.x, row.y + 14, 58, row.h - 28)),
                self._tile(f"plus {at}", SignTile(term != 0, face=face), Box(row.x + 70, row.y, 90, row.h)),
            ]
        return parts

    def _tile(self, name: str, tile: SignTile, box: Box) -> Figure:
        return Figure(tile, box, spot=name if self.is_reckoning() else None, key=name)

    def story(self, seat: int) -> Text:
        left = self.game.still_open(seat)
        return msg("left-open", numbers=", ".join(map(str, left))) if left else msg("full-card")

    def scene(self) -> Layout:
        game = self.game
        if not self.is_reckoning():
            return super().scene()
        # Any selection may end the turn, so the spots on offer do not give the right sums away.
        gestures = []
        for chosen in subsets(len(TERMS)):
            spots = [TERMS[at] for at in chosen]
            gestures.append(Gesture(f"{CROSS} {sum(game.terms(spots))}", [*spots, CROSS], any_order=True))
            gestures.append(Gesture(DONE, [*spots, DONE], any_order=True))
        usual = DONE if game.options.hints and not game.within_reach() else CROSS
        actions = [Action(DONE, msg("move.done")), Action(CROSS, msg("cross"), "tick")]
        return replace(super().scene(), gestures=gestures, actions=actions, preselected=usual)
