"""How the Piquets look: the three classes as they are called, and the running count."""

from compendium.engine.script import dealt
from compendium.games.display.stills import card, fan, step
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.piquet.rules import CALLED, CLASSES, COMPARED, Piquet
from compendium.layout import TILE, Box, Cell, CutOut, Label, Paper, Part, Pictures, Row, Script, Sheet, Token
from compendium.message import Text, msg

_SHEETS = {2: Box(652, 130, 236, 190), 3: Box(666, 230, 222, 166), 4: Box(664, 226, 224, 170)}


_CALLS = step(msg("run.5", top="A"), "AS KS QS JS TS")
_TRICKS = step(msg("step.follow"), "KD 9D")
PICTURES = Pictures(
    table=Script(
        2,
        "7C, 8D, done, done, AS, 8S, KS, 9S, 7H, JH, KD",
        packs=[
            dealt("AS KS QS JS TS AH KH QH AD 7H 8D 7C", "9S 8S JH TH 9H KD QD JD KC QC AC 8C", then="9C 7D")
        ],
        options={"target": "150"},
    ),
    tile=CutOut(
        [
            fan("TD JD QD KD AD", Box(30, 96, 390, 200), 132),
            Label(msg("run.5", top="A"), (150, 44), style="bubble", size=28),
            Label(msg("good"), (364, 44), style="bubble", size=28),
        ],
        TILE,
    ),
    steps=[step(msg("takes-new", n=3), "7C 8D 9H"), _CALLS, _TRICKS],
)
PICTURES_FOR_THREE = Pictures(
    table=Script(
        3,
        "done, AS, 8S, 7S, 7C, KC, AC, AH",
        packs=[
            dealt(
                "AS KS QS JS 7H 8H AD 9D TC 7C",
                "KH KD KC QH JH 8S 9S 7D 8C 9C",
                "AH TH 9H TS 7S QD JD TD AC QC",
            )
        ],
    ),
    tile=CutOut(
        [
            *(
                card(code, (100 + 124 * i, 168 - (14 if i == 1 else 0)), 130, 10 * i - 10)
                for i, code in enumerate(("KH", "KC", "KD"))
            ),
            Label(msg("set.3", rank="K"), (224, 36), style="bubble", size=26),
        ],
        TILE,
    ),
    steps=[step(msg("takes-new", n=2), "?? ??"), _CALLS, step(msg("step.follow"), "KD 9D AD")],
)
PICTURES_FOR_FOUR = Pictures(
    table=Script(
        4,
        "AS, 7S, 8S, 9S, 7H, QH, AH, JH, AC, JC",
        packs=[
            dealt(
                "AS KS QS JS 7H 8H AD 9D",
                "7S KH KD KC QH 7D 8C 9C",
                "8S AH TH 9H QD JD TD AC",
                "9S TS JH 8D QC JC TC 7C",
            )
        ],
    ),
    tile=CutOut(
        [
            fan("AC AH AS AD", Box(60, 70, 330, 200), 132),
            *(Token(seat, at, 50) for seat, at in enumerate(((40, 232), (40, 40), (408, 40), (408, 232)))),
            Label("14", (224, 36), size=28),
        ],
        TILE,
    ),
    steps=[_CALLS, step(msg("set.4", rank="A"), "AC AH AS AD"), step(msg("step.follow"), "KD 9D AD 7D")],
)


class PiquetDisplay(TrickDisplay[Piquet]):
    rests = {**TrickDisplay.rests, CALLED: 1000, COMPARED: 900}
    pictures = PICTURES

    def headline(self) -> Text:
        game = self.game
        return msg("trumps-are.none") if game.playing else msg("calling" if game.classes else "exchanging")

    def roles(self, seat: int) -> list[Text]:
        return [*super().roles(seat), msg("count", n=self.game.count(seat))]

    def picture(self) -> list[Part]:
        game, rows = self.game, []
        being_called = None if game.playing else next(reversed(game.classes), None)
        for name in CLASSES:
            won = game.classes.get(name)
            result = Cell(won[1], won[0], style="bold") if won else Cell("–" if name in game.classes else "")
            rows.append(Row([msg(f"for.{name}"), result], lit=name == being_called))
        return [Paper(Sheet(msg("calls"), rows, (1.5, 1), "lr"), _SHEETS[game.players])]


class PiquetForThreeDisplay(PiquetDisplay):
    pictures = PICTURES_FOR_THREE


class PiquetForFourDisplay(PiquetDisplay):
    pictures = PICTURES_FOR_FOUR
