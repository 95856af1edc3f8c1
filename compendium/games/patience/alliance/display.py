"""Alliance's pictures."""

from compendium.games.display.stills import step
from compendium.games.patience.display_row import RowDisplay, allies_in_a_row
from compendium.layout import STEP, TILE, CutOut, Pictures, Script
from compendium.message import msg


def _steps(second_row: str, width: int) -> list[CutOut]:
    return [
        CutOut(allies_in_a_row("7H 9S KH", STEP, 86), STEP),
        CutOut(allies_in_a_row(second_row, STEP, width), STEP),
        step(msg("step.deal"), "7H 9S TD ??"),
    ]


class AllianceDisplay(RowDisplay):
    pictures = Pictures(
        table=Script(
            1, "deal, deal, deal, deal, deal", packs=[["7H", "9S", "TD", "JC", "KH", "8S", "AD", "KC"]]
        ),
        tile=CutOut(allies_in_a_row("QH 9S TD QC", TILE, 100), TILE),
        steps=_steps("7H 9S TD 7C", 68),
        steps_with={("gap", "one"): _steps("7H KH 7C", 86)},
    )
