"""War's table: two armies, and a tug of war above them."""

from collections.abc import Sequence

from compendium.engine.script import dealt
from compendium.games.cards.war.rules import BATTLE, BATTLE_WON, GATHERED, SAFETY_LIMIT, TIED, War
from compendium.games.display.figures import Ring
from compendium.games.display.seating import card_at
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.games.display.stills import card, gauge, step
from compendium.layout import (
    STEP,
    TILE,
    Box,
    CutOut,
    Display,
    Figure,
    Label,
    Layout,
    Order,
    Part,
    Pictures,
    Pile,
    Script,
    Sheet,
)
from compendium.message import msg


def _tug(box: Box, counts: Sequence[int]) -> Figure:
    return gauge(box, list(enumerate(counts)), sum(counts), sum(counts) / 2)


class WarDisplay(Display[War]):
    rests = {GATHERED: 0, TIED: 900, BATTLE_WON: 550}
    pictures = Pictures(
        table=Script(2, ", ".join([BATTLE] * 5), packs=[dealt("AS 7H TD KC 9H QS", "8C JD 9S 7S 9C TH")]),
        tile=CutOut(
            [
                card("??", (50, 150), 130, -20),
                card("??", (398, 150), 130, 20),
                card("KS", (156, 138), 150, -7),
                card("QH", (294, 138), 150, 7),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.higher"), "KS 9H"),
            step(msg("step.tie"), "9H 9S 7C AD"),
            CutOut([_tug(Box(16, 110, 268, 80), (20, 12))], STEP),
        ],
    ).under("tie", "face-down-first", {2: step(msg("option.tie.face-down-first"), "9H 9S ?? ?? 7C AD")})

    def _army(self, seat: int) -> list[Part]:
        game = self.game
        side = 2 * seat - 1
        x, (pile, heap, field) = 452 + 340 * side, (f"{name} {seat}" for name in ("pile", "heap", "field"))
        return [
            Pile(pile, game.table[pile], card_at((x, 270), 150), 150, face_down=True, outline=""),
            Pile(heap, game.table[heap], card_at((x, 530), 110), 110, angle=8 * side, face_down=True),
            Label(msg("name", who=seat), (x, 410), seat=seat, width=190, lit=seat == game.taker),
            Pile(field, game.table[field], Box(452 + 104 * side - 90, 190, 180, 380), 180, "column"),
        ]

    def layout(self) -> Layout:
        game = self.game
        parts: list[Part] = [
            _tug(Box(152, 30, 600, 76), game.scores()),
            Figure(Ring(), Box(206, 136, 492, 380)),
            *self._army(0),
            *self._army(1),
        ]
        if game.taker is not None:
            parts.append(Label("", (452 + 104 * (2 * game.taker - 1), 160), sign="crown", size=34, lit=True))
        status = (
            msg("battle-of", n=game.battles, of=game.limit)
            if game.limit < SAFETY_LIMIT
            else msg("battle", n=game.battles)
        )
        return Layout(parts, status, score_notes(game.scores(), "unit.cards"), order=Order(msg("by-itself")))

    def account(self) -> Sheet:
        game = self.game
        return score_sheet(msg("account"), [msg("battles-won", n=won) for won in game.won], game.scores())
