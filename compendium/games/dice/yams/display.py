"""The Yams table: the dice on the left, and one score sheet for everybody."""

from collections.abc import Mapping, Sequence

from compendium.games.dice.display import DiceDisplay
from compendium.games.dice.display.improving import Shelving, written_rethrow
from compendium.games.dice.rules import MOST_THROWS, TURN_ENDED, Faces
from compendium.games.dice.rules.throws import NUMBERS
from compendium.games.dice.yams.rules import Yams
from compendium.games.display.sheets import name_cell, score_notes
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    CutOut,
    Dice,
    Layout,
    Paper,
    Part,
    Pictures,
    Row,
    Script,
    Sheet,
    Viewpoint,
)
from compendium.message import Msg, Text, msg

TRAY = Box(22, 84, 308, 316)
SHELF = Box(22, 412, 308, 120)
SHEET = Box(346, 22, 536, 616)
# With more seats than this, the sheet has no room for examples and names.
_ROOMY = 3
# Where the dice lie in their tray, as fractions of it.
_SCATTER = ((0.32, 0.29), (0.69, 0.31), (0.5, 0.49), (0.31, 0.67), (0.68, 0.68))
# Of the throws that would show a pattern, each sheet has the first that scores on it.
_EXAMPLES: Mapping[str, Sequence[Faces]] = {
    "three-of-a-kind": [(3, 3, 3)],
    "four-of-a-kind": [(4, 4, 4, 4)],
    "full-house": [(5, 5, 5, 2, 2)],
    "small-straight": [(1, 2, 3, 4), (1, 2, 3, 4, 5)],
    "large-straight": [(2, 3, 4, 5, 6)],
    "yams": [(6, 6, 6, 6, 6)],
}


def _slip(box: Box, *entries: tuple[int, Text], lit: int = 0) -> Paper:
    rows = [Row([Cell(dice=[face]), Cell(text, style="pen")], lit=face == lit) for face, text in entries]
    return Paper(Sheet(None, rows, (1, 1), "c", grid=True), box)


def _loose(*dice: tuple[int, float, float]) -> list[Part]:
    return [Dice(f"{x}", [face], Box.around((x, y), 76, 76), 72, tray=False) for face, x, y in dice]


_THROWN = Script(1, "throw", dice=[5, 2, 5, 3, 5], options={"first": "seat"})
_KEPT = Script(1, "throw, keep 5 5 5", dice=[5, 5, 5, 3, 1, 5, 2], options={"first": "seat"})
_PICTURES = Pictures(
    table=Script(
        2,
        "throw, keep 5 5",
        dice=[5, 2, 5, 3, 1, 2, 5, 2],
        position=[
            {"twos": 6, "fours": 12, "sixes": 24, "large-straight": 20},
            {"ones": 2, "threes": 9, "fives": 15, "four-of-a-kind": 25},
        ],
    ),
    tile=CutOut(
        [
            _slip(Box(30, 24, 150, 224), (1, 3), (2, 6), (3, 12), (4, 8), (5, 25)),
            *_loose((5, 248, 62), (5, 372, 56), (5, 312, 138), (5, 244, 214), (5, 384, 210)),
        ],
        TILE,
        tilt=-4,
    ),
    steps=[
        CutOut(_THROWN, Box.around(TRAY.centre, 324, 324)),
        CutOut(_KEPT, Box(6, 202, 340, 340)),
        CutOut(
            [
                Dice("five", [5, 5, 5, 5, 2], Box(10, 14, 280, 60), 48, tray=False),
                _slip(Box(60, 92, 180, 190), (3, 9), (4, ""), (5, 20), (6, ""), lit=5),
            ],
            STEP,
        ),
    ],
)


def _throws(game: Yams) -> Cell:
    left = game.improving.throws_left
    return Cell(msg("throws-left", n=left), dots=(left, MOST_THROWS))


def _bonus_in_reach(game: Yams, seat: int) -> bool:
    to_come = sum(5 * face for box, face in NUMBERS.items() if box not in game.sheets[seat])
    return game.numbers(seat) + to_come >= game.form.bonus_from


def _way_to_bonus(game: Yams) -> Sheet:
    have = game.numbers(game.turn)
    need = game.form.bonus_from
    title: Msg = msg("bonus.earned") if have >= need else msg("bonus.lacks", n=need - have)
    meter = Cell(msg("bonus.meter", n=have, of=need), meter=(have, need), style="bold")
    return Sheet(title if _bonus_in_reach(game, game.turn) else msg("bonus.gone"), [Row([meter])], align="c")


def _sheet(game: Yams, viewpoint: Viewpoint) -> Sheet:
    seats = range(game.players)
    form = game.form
    roomy = game.players <= _ROOMY

    def row(name: Cell, about: Cell, cells: list[Cell], ruled: bool = False) -> Row:
        return Row([name, about, *cells] if roomy else [name, *cells], ruled=ruled)

    def box_row(box: str, ruled: bool = False) -> Row:
        return row(*_heading(game, box), [_entry(game, viewpoint, seat, box) for seat in seats], ruled)

    names = [
        Cell(msg("name", who=s) if game.players < _ROOMY else None, s, lit=s == game.turn) for s in seats
    ]
    meters = [Cell(game.numbers(s), meter=(game.numbers(s), form.bonus_from)) for s in seats]
    bonuses = [Cell(game.bonus(s) or ("" if _bonus_in_reach(game, s) else "–"), style="pen") for s in seats]
    bonus_name = Cell(msg("dotted", a=msg("bonus"), b=form.bonus))
    rows = [
        row(Cell(), Cell(), names),
        *(box_row(box, ruled=box == "ones") for box in NUMBERS),
        row(Cell(msg("subtotal"), style="soft"), Cell(), meters, ruled=True),
        row(bonus_name, Cell(msg("about.bonus", n=form.bonus_from), style="soft"), bonuses),
        *(box_row(box, ruled=not index) for index, box in enumerate(form.patterns)),
        row(Cell(msg("total"), style="bold"), Cell(), [Cell(n, style="bold") for n in game.scores()], True),
    ]
    headings = (160, 176) if roomy else (164,)
    share = (SHEET.w - 20 - sum(headings)) / game.players
    return Sheet(None, rows, (*headings, *[share] * game.players), "l" * len(headings) + "c", grid=True)


def _heading(game: Yams, box: str) -> tuple[Cell, Cell]:
    """A box's name, and what it takes."""
    name = msg(f"box.{box}")
    if box in NUMBERS:
        return Cell(name, dice=[NUMBERS[box]]), Cell(msg("about.number", n=NUMBERS[box]), style="soft")
    pattern = game.form.patterns[box]
    examples = [dice for dice in _EXAMPLES.get(box, ()) if pattern.fits(dice)]
    about = Cell(dice=examples[0]) if examples else Cell(msg("about.chance"), style="soft")
    return Cell(msg("dotted", a=name, b=pattern.points) if pattern.points else name), about


def _entry(game: Yams, viewpoint: Viewpoint, seat: int, box: str) -> Cell:
    spot = f"score {box}" if seat == game.turn else None
    if box in game.sheets[seat]:
        just_filled = game.latest == (seat, box) and not (seat == game.turn and viewpoint.moves)
        return Cell(game.sheets[seat][box] or "–", style="pen", spot=spot, lit=just_filled)
    if spot and game.dice and viewpoint.to_move == seat:
        points = game.form.points(box, game.dice)
        return Cell(f"+{points}" if points else 0, style="bold" if points else "soft", spot=spot)
    return Cell(spot=spot)


class YamsDisplay(DiceDisplay[Yams]):
    pictures = _PICTURES
    rests = {TURN_ENDED: 600}

    def written(self, move: str) -> Msg | None:
        return written_rethrow(move) or msg("written.box", box=move.split()[-1])

    def appeal(self, hand: Faces) -> float:
        """Any throw at all fills the box for chance, so that is no reason to keep a die."""
        boxes = [box for box in self.game.entries().values() if box != "chance"] or ["chance"]
        return max(self.game.form.points(box, hand) for box in boxes)

    def scene(self) -> Layout:
        game = self.game
        shelving = Shelving(game.improving, self.viewpoint)
        throws = Row([Cell(msg("name", who=game.turn), game.turn, style="bold"), _throws(game)])
        parts = [
            Paper(Sheet(None, [throws], (1, 1.35), "lr"), Box(22, 22, 308, 50)),
            shelving.empty_tray(TRAY),
            *shelving.shelf_and_dice([Box.around(TRAY.at(*place), 64, 64) for place in _SCATTER], SHELF),
            Paper(_way_to_bonus(game), Box(22, 546, 308, 92)),
            Paper(_sheet(game, self.viewpoint), SHEET),
        ]
        return Layout(
            parts,
            msg("status", n=game.round, of=len(game.form.boxes)),
            score_notes(game.scores(), "unit.points"),
            shelving.gestures([*game.entries()]),
            shelving.actions(),
            preselected=shelving.usual_action(self.appeal),
        )

    def account(self) -> Sheet:
        columns = ("column.numbers", "bonus", "column.patterns", "total")
        rows = [Row(["", *(Cell(msg(key), style="soft") for key in columns)])]
        for seat, total in enumerate(self.game.scores()):
            numbers, bonus = self.game.numbers(seat), self.game.bonus(seat)
            rows.append(
                Row([name_cell(seat), numbers, bonus, total - numbers - bonus, Cell(total, style="bold")])
            )
        return Sheet(None, rows, (1.7, 1, 1, 1.2, 1), "lc")
