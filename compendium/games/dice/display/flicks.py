"""The table of a flicking game: a wide picture over the meter of strength."""

from compendium.games.dice.display.figures import StrengthMeter
from compendium.games.dice.display.illustrated import IllustratedDisplay, step_label
from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.flicks import FLICKS
from compendium.layout import STEP, Box, CutOut, Dice, Figure, Label, Layout, Part, Pictures, Script, Swipe
from compendium.message import msg

_FIELD = Box(24, 24, 856, 520)
_METER = Box(24, 560, 430, 76)


def flick_stills(script: Script, tile: Box, close_up: Box) -> Pictures:
    meter = Figure(StrengthMeter(5), Box(8, 80, 284, 90))
    landed = Dice("step", (5,), Box(10, 50, 280, 130), 120, tray=False)
    steps = [
        CutOut([meter, step_label("legend.1")], STEP),
        CutOut([landed, step_label("legend.2")], STEP),
        CutOut(script, close_up),
    ]
    return Pictures(script, CutOut(script, tile), steps)


def flicking_scene(display: IllustratedDisplay[DiceGame], strength: int, steady_hand: bool) -> Layout:
    """The caption stands on a plaque, which is lit if it names a row."""
    caption = display.caption()
    parts: list[Part] = [Figure(display.illustration(), _FIELD, duration=750)]
    # For a steady hand, ten buttons take the place of the meter.
    if not (steady_hand and display.viewpoint.moves):
        parts += [
            Figure(StrengthMeter(strength), _METER),
            Label(caption.words or msg("aim"), (676, _METER.cy), size=24, width=404, lit=caption.row > 0),
        ]
    return Layout(
        parts,
        display.status(),
        display.notes(),
        advice=msg("how.steady" if steady_hand else "how.swipe"),
        swipe=None if steady_hand else Swipe(FLICKS, _FIELD, _METER),
        choices=Box(24, _METER.y, 856, _METER.h),
    )
