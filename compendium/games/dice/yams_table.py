"""The Yams table: the dice on the left, and one score sheet for everybody."""

from typing import TYPE_CHECKING

from compendium.games.dice.family import MOST_THROWS
from compendium.games.dice.yams_sheets import NUMBERS
from compendium.games.display.sheets import score_notes
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    Dice,
    Layout,
    Paper,
    Part,
    Pictures,
    Row,
    Script,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Msg, Text, msg

if TYPE_CHECKING:
    from compendium.games.dice.yams import Yams

TRAY, SHELF, SHEET = Box(22, 84, 308, 316), Box(22, 412, 308, 120), Box(346, 22, 536, 616)
# With more seats than this, the sheet has no room for examples and names.
_ROOMY = 3


def _slip(box: Box, *entries: tuple[int, Text], lit: int = 0) -> Paper:
    rows = [Row([Cell(dice=[face]), Cell(text, style="pen")], lit=face == lit) for face, text in entries]
    return Paper(Sheet(None, rows, (1, 1), "c", grid=True), box)


def _loose(*dice: tuple[int, float, float]) -> list[Part]:
    return [Dice(f"{x}", [face], Box.around((x, y), 76, 76), 72, tray=False) for face, x, y in dice]


_THROWN = Script(1, "throw", dice=[5, 2, 5, 3, 5], options={"first": "seat"})
_KEPT = Script(1, "throw, keep 5 5 5", dice=[5, 5, 5, 3, 1, 5, 2], options={"first": "seat"})
PICTURES = Pictures(
    table=Script(
        2,
        "throw, keep 5 5",
        dice=[5, 2, 5, 3, 1, 2, 5, 2],
        position=[
            {"twos": 6, "fours": 12, "sixes": 24, "large-straight": 20},
            {"ones": 2, "threes": 9, "fives": 15, "four-of-a-kind": 25},
        ],
    ),
    tile=Shot(
        [
            _slip(Box(30, 24, 150, 224), (1, 3), (2, 6), (3, 12), (4, 8), (5, 25)),
            *_loose((5, 248, 62), (5, 372, 56), (5, 312, 138), (5, 244, 214), (5, 384, 210)),
        ],
        TILE,
        tilt=-4,
    ),
    steps=[
        Shot(_THROWN, Box.around(TRAY.centre, 324, 324)),
        Shot(_KEPT, Box(6, 202, 340, 340)),
        Shot(
            [
                Dice("five", [5, 5, 5, 5, 2], Box(10, 14, 280, 60), 48, tray=False),
                _slip(Box(60, 92, 180, 190), (3, 9), (4, ""), (5, 20), (6, ""), lit=5),
            ],
            STEP,
        ),
    ],
)


def layout(game: "Yams", sight: Sight) -> Layout:
    entries = [move for move in game.entries() if move in sight.moves]
    throws = Row([Cell(msg("name", who=game.turn), game.turn, style="bold"), _throws(game)])
    parts = [
        Paper(Sheet(None, [throws], (1, 1.35), "lr"), Box(22, 22, 308, 50)),
        *game.tray_and_shelf(5, TRAY, SHELF, sight),
        Paper(_way_to_bonus(game), Box(22, 546, 308, 92)),
        Paper(_sheet(game, sight), SHEET),
    ]
    return Layout(
        parts,
        msg("status", n=game.round, of=len(game.form.boxes)),
        score_notes(game.scores(), "unit.points"),
        game.improving_gestures(sight, entries),
        game.improving_actions(sight),
        preselected=game.usual_action(sight),
    )


def _throws(game: "Yams") -> Cell:
    left = MOST_THROWS - game.used
    return Cell(msg("throws-left", n=left), dots=(left, MOST_THROWS))


def _bonus_in_reach(game: "Yams", seat: int) -> bool:
    to_come = sum(5 * face for box, face in NUMBERS.items() if box not in game.sheets[seat])
    return game.numbers(seat) + to_come >= game.form.bonus_from


def _way_to_bonus(game: "Yams") -> Sheet:
    have, need = game.numbers(game.turn), game.form.bonus_from
    title: Msg = msg("bonus.earned") if have >= need else msg("bonus.lacks", n=need - have)
    meter = Cell(msg("bonus.meter", n=have, of=need), meter=(have, need), style="bold")
    return Sheet(title if _bonus_in_reach(game, game.turn) else msg("bonus.gone"), [Row([meter])], align="c")


def _sheet(game: "Yams", sight: Sight) -> Sheet:
    seats, form, roomy = range(game.players), game.form, game.players <= _ROOMY

    def row(name: Cell, about: Cell, cells: list[Cell], ruled: bool = False) -> Row:
        return Row([name, *[about] * roomy, *cells], ruled=ruled)

    def box_row(box: str, ruled: bool = False) -> Row:
        return row(*_heading(game, box), [_entry(game, sight, seat, box) for seat in seats], ruled)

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


def _heading(game: "Yams", box: str) -> tuple[Cell, Cell]:
    """A box's name, and what it takes."""
    name = msg(f"box.{box}")
    if box in NUMBERS:
        return Cell(name, dice=[NUMBERS[box]]), Cell(msg("about.number", n=NUMBERS[box]), style="soft")
    pattern = game.form.patterns[box]
    about = Cell(dice=pattern.example) if pattern.example else Cell(msg("about.chance"), style="soft")
    return Cell(msg("dotted", a=name, b=pattern.points) if pattern.points else name), about


def _entry(game: "Yams", sight: Sight, seat: int, box: str) -> Cell:
    spot = f"score {box}" if seat == game.turn else None
    if box in game.sheets[seat]:
        just_filled = game.latest == (seat, box) and not (seat == game.turn and sight.moves)
        return Cell(game.sheets[seat][box] or "–", style="pen", spot=spot, lit=just_filled)
    if spot and game.dice and sight.to_move == seat:
        points = game.form.points(box, game.dice)
        return Cell(f"+{points}" if points else 0, style="bold" if points else "soft", spot=spot)
    return Cell(spot=spot)
