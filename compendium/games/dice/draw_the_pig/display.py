"""The table of Draw the Pig."""

from dataclasses import dataclass

from compendium.games.dice.display import DiceDisplay
from compendium.games.dice.display.illustrated import LEGEND, TRAY, Caption, added_up
from compendium.games.dice.draw_the_pig.rules import DRAWN_BY, PIG, DrawThePig
from compendium.games.dice.rules import TURN_ENDED
from compendium.games.display.sheets import column_heads, name_cell
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    CutOut,
    Dice,
    Figure,
    Layout,
    Paper,
    Part,
    Pictures,
    Row,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Text, msg


@dataclass(frozen=True)
class Drawing:
    """A player's sheet of paper with the pig drawn so far."""

    parts: tuple[str, ...]
    seat: int | None = None
    title: Text = ""
    fresh: int = 0
    """How many of the last parts glow."""
    large: bool = False
    tilt: float = 0


def _drawing(
    box: Box, parts: list[str], seat: int | None = None, fresh: int = 0, large: bool = False, tilt: float = 0
) -> Figure:
    title = "" if seat is None else msg("name", who=seat)
    return Figure(Drawing(tuple(parts), seat, title, fresh, large, tilt), box, duration=450)


def _step(parts: list[str], *faces: int) -> CutOut:
    dice = Dice("step", faces, Box(60, 222, 180, 70), size=62, tray=False)
    return CutOut([_drawing(Box(22, 8, 256, 206), parts), dice], STEP)


class DrawThePigDisplay(DiceDisplay[DrawThePig]):
    pictures = Pictures(
        table=Script(
            4,
            ", ".join(["throw"] * 6),
            position=[["body", "head", "leg"], ["body", "leg", "tail"], ["body"], [*PIG]],
            dice=[1, 3, 5, 5, 2, 3, 6, 5, 4, 6, 3, 4],
        ),
        tile=CutOut(
            [
                _drawing(Box(24, 22, 300, 228), [*PIG.elements()], tilt=-4),
                Dice("a", [4], Box(338, 48, 84, 84), size=76, tray=False),
                Dice("b", [5], Box(332, 146, 84, 84), size=76, tray=False),
            ],
            TILE,
        ),
        steps=[_step(["body"], 4, 5), _step(["body", "head", "leg"], 5, 3), _step([*PIG.elements()], 6, 1)],
    )
    rests = {TURN_ENDED: 550}

    def scene(self) -> Layout:
        game = self.game
        others = game.others(game.turn)
        crowded = len(others) > 3
        easel = Box(382, 28, 492, 392) if crowded else Box(374, 28, 504, 414)
        shelf = Box(368, 436, 516, 204) if crowded else Box(368, 466, 516, 168)
        caption = added_up(game.dice) if game.dice else Caption()
        parts: list[Part] = [
            self.tray(TRAY, 2, caption.words, caption.number),
            Paper(self._legend(), LEGEND),
            _drawing(easel, game.pigs[game.turn], game.turn, fresh=len(game.fresh), large=True, tilt=1.2),
        ]
        places = shelf.tiles(len(others), 1 if len(others) == 3 else 1.25, 10)
        for seat, box in zip(others, places, strict=True):
            parts.append(_drawing(box, game.pigs[seat], seat, tilt=seat % 3 - 1))
        notes = [SeatNote(score=score, unit=msg("of-nine")) for score in game.scores()]
        needs = msg("needs", parts=list(game.wanted(game.turn)))
        return Layout(parts, msg("status", n=game.round), notes, advice=needs)

    def _legend(self) -> Sheet:
        pig = self.game.pigs[self.game.turn]
        rows = [
            Row(
                [Cell(msg(f"legend.{part}"), disc=DRAWN_BY[part]), Cell(dots=(pig.count(part), count))],
                lit=part in self.game.fresh,
            )
            for part, count in PIG.items()
        ]
        return Sheet(msg("legend"), rows, (3, 1), "lr")

    def account(self) -> Sheet:
        rows = [
            Row([name_cell(seat), *(Cell(dots=(pig.count(part), count)) for part, count in PIG.items())])
            for seat, pig in enumerate(self.game.pigs)
        ]
        return Sheet(msg("account"), [column_heads(*PIG), *rows], (2.2, 1, 1, 1, 1, 1.4), "lc")
