"""The dice of an improving turn. A click moves a die between the tray and the shelf, where it stays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from compendium.engine import THROW
from compendium.games.dice.display.figures import Shelf
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.improving import AGAIN, ImprovingTurn, keeping
from compendium.games.dice.rules.throws import outcomes, subsets
from compendium.layout import Action, Box, Dice, Figure, Gesture, Label, Layout, Paper, Part, Viewpoint
from compendium.message import Msg, msg

Appeal = Callable[[Faces], float]
"""How good a hand looks at a glance, to the seat whose turn it is."""

_TRAY = Box(30, 28, 316, 306)
_SHELF = Box(30, 344, 316, 114)
_LEGEND = Box(30, 468, 316, 164)
# By the number of dice: their size, and where they lie in the tray, above the sum.
_PLACES = {
    3: (72, ((0.33, 0.31), (0.67, 0.31), (0.5, 0.55))),
    5: (60, ((0.27, 0.34), (0.5, 0.27), (0.73, 0.34), (0.38, 0.55), (0.62, 0.55))),
}


class Shelving:
    def __init__(self, turn: ImprovingTurn, viewpoint: Viewpoint) -> None:
        self.turn = turn
        self.viewpoint = viewpoint
        self.dice = turn.game.dice
        clicked = {at for at in range(len(self.dice)) if f"die {at}" in viewpoint.picked}
        self.shelved = set(turn.kept) ^ clicked

    def empty_tray(self, box: Box) -> Dice:
        return Dice("tray", (), box, spot=None if self.dice else THROW)

    def shelf_and_dice(self, places: Sequence[Box], shelf: Box) -> list[Part]:
        """`places` are where the dice lie while they are in the tray."""
        slots = Box(shelf.x + 8, shelf.y + 38, shelf.w - 16, 66).columns(len(places))
        parts: list[Part] = [Figure(Shelf(msg("shelf"), slots), shelf)]
        for at, face in enumerate(self.dice or (0,) * len(places)):
            name = f"die {at}"
            spot = name if face else None
            die = Dice(name, [face], places[at], places[at].w - 4, False, self.turn.game.throws, spot=spot)
            parts.append(replace(die, box=slots[at], size=50, kept=[0]) if at in self.shelved else die)
        return parts

    def gestures(self, endings: Sequence[str]) -> list[Gesture]:
        """An ending is a spot that can be clicked whichever dice have been moved."""
        if not self.dice or not self.turn.throws_left:
            return []
        gestures = []
        for moved in subsets(len(self.dice)):
            spots = [f"die {at}" for at in moved]
            kept = set(self.turn.kept) ^ set(moved)
            gestures.append(Gesture(keeping(self.dice[at] for at in kept), [*spots, AGAIN], any_order=True))
            gestures += [Gesture(ending, [*spots, ending], any_order=True) for ending in endings]
        return [gesture for gesture in gestures if gesture.move in self.viewpoint.moves]

    def actions(self) -> list[Action]:
        if not self.dice or THROW not in self.viewpoint.moves:
            return []
        loose = len(self.dice) - len(self.shelved)
        return [Action(AGAIN, msg("again", n=loose) if loose else msg("move.throw"), "die")]

    def usual_action(self, appeal: Appeal) -> str | None:
        """Throwing again, before any die has been moved, if no loose die is worth keeping."""
        every = set(range(len(self.dice)))
        if self.shelved == every or THROW not in self.viewpoint.moves or self.viewpoint.picked:
            return None
        appeal = cache(appeal)

        def prospect(places: set[int]) -> float:
            ends = outcomes(tuple(sorted(self.dice[at] for at in places)), len(self.dice))
            return sum(chance * appeal(hand) for hand, chance in ends.items())

        alternatives = [every, *(self.shelved | {at} for at in every - self.shelved)]
        return AGAIN if prospect(self.shelved) >= max(map(prospect, alternatives)) else None

    def fitted_into(self, plain: Layout, appeal: Appeal, endings: Sequence[str] = ()) -> Layout:
        """An illustrated table with a shelf under its tray, for which the legend makes room."""
        tray, legend, *others = plain.parts
        assert isinstance(tray, Dice) and isinstance(legend, Paper)
        size, scatter = _PLACES[self.turn.game.dice_count]
        places = [Box.around(_TRAY.at(*place), size, size) for place in scatter]
        parts = [
            replace(self.empty_tray(_TRAY), caption=tray.caption, total=tray.total),
            replace(legend, box=_LEGEND),
            *others,
            *self.shelf_and_dice(places, _SHELF),
            Label(msg("throws-left", n=self.turn.throws_left), _TRAY.at(0.5, 0.04), size=16),
        ]
        actions = self.actions()
        return replace(
            plain,
            parts=parts,
            gestures=self.gestures(endings),
            actions=actions,
            advice=msg("choose-to-keep") if actions else plain.advice,
            preselected=self.usual_action(appeal),
        )


def written_rethrow(move: str) -> Msg | None:
    word, *faces = move.split()
    if word == THROW:
        return msg("written.throw")
    return msg("written.keep", dice=tuple(map(int, faces))) if word == "keep" else None
