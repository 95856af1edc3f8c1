"""The Stomach table: two cups with the bets between them, three cards to choose from, and the ladder."""

from collections.abc import Iterator
from dataclasses import dataclass

from compendium.engine import THROW, Moment
from compendium.games.dice.display import DiceDisplay
from compendium.games.dice.display.figures import Cup
from compendium.games.dice.rules import MOST_THROWS, ROUND_ENDED
from compendium.games.dice.stomach.hands import (
    AMOUNTS,
    KINDS,
    PENALTIES,
    PLAIN,
    SUDDEN_DEATH,
    Hand,
    hand_of,
    in_spoken_order,
    is_upset,
    kind_of,
)
from compendium.games.dice.stomach.rules import CALLED, HANDS_SHOWN, SET_WON, Stomach
from compendium.games.display.figures import Mat, Saucer
from compendium.games.display.sheets import name_cell
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    Chips,
    CutOut,
    Dice,
    Figure,
    Label,
    Layout,
    Paper,
    Part,
    Pictures,
    Point,
    Row,
    Script,
    SeatNote,
    Sheet,
    Viewpoint,
)
from compendium.message import Msg, Text, msg

FAR = Box(24, 22, 570, 160)
NEAR = Box(24, 326, 570, 160)
CARDS = Box(26, 500, 566, 134).columns(3, 16)
LADDER = Box(610, 22, 272, 616)
_MIDDLE = 254


@dataclass(frozen=True)
class ChoiceCard:
    """A paper card that offers a choice: a title, room for dice or a row of tokens, and a caption."""

    title: Text
    caption: Text
    tokens: int = 0
    seat: int | None = None
    idle: bool = False


def _cup(box: Box, aside: bool = False, shakes: int = 0) -> Figure:
    return Figure(Cup(aside, shakes), box, duration=500)


def _heap(name: str, count: int, at: Point, caption: Text) -> list[Part]:
    """Penalty tokens on their saucer."""
    saucer = Figure(Saucer(caption), Box.around(at, 124, 84))
    return [saucer, Chips(name, count, (at[0], at[1] + 16), 54, counted=False)]


def _still(faces: Hand, at: Point, size: float) -> Dice:
    return Dice(f"still {at}", faces, Box.around(at, size * 3.7, size), size, tray=False)


_PICTURES = Pictures(
    table=Script(
        2,
        "throw, pick 1, throw, throw, pick 2, bet 2, call, throw, throw, pick 2, throw, pick 1, bet 4",
        options={"first": "seat"},
        position={"penalties": [3, 0]},
        dice=[4, 2, 1, 6, 4, 1, 5, 5, 2, 6, 2, 2, 5, 4, 3, 3, 3, 5],
    ),
    tile=CutOut(
        [
            _cup(Box(264, 14, 160, 170)),
            Chips("stake", 6, (390, 250), 62, 1, counted=False),
            _cup(Box(24, 10, 170, 170), aside=True),
            _still((2, 1, 1), (186, 212), 72),
        ],
        TILE,
    ),
    steps=[
        CutOut([_cup(Box(66, 22, 170, 170), aside=True), _still((4, 2, 1), (150, 238), 66)], STEP),
        CutOut(
            [
                _cup(Box(80, 16, 140, 150)),
                *(Chips(str(n), n, (150 + 44 * (n - 4), 262), 64, 0) for n in AMOUNTS),
            ],
            STEP,
        ),
        CutOut(
            [
                _still((4, 2, 1), (150, 48), 58),
                _still((6, 5, 3), (150, 128), 58),
                Figure(Saucer(""), Box(76, 186, 148, 100)),
                Chips("penalty", 4, (150, 256), 62, counted=False),
            ],
            STEP,
        ),
    ],
)


def _title(game: Stomach, hand: Hand) -> Msg:
    kind = kind_of(hand)
    return msg("total-of", n=sum(hand)) if kind == PLAIN and game.by_total else msg(f"kind.{kind}")


def _layout(game: Stomach, viewpoint: Viewpoint) -> Layout:
    parts: list[Part] = [Paper(_ladder(game, viewpoint.near), LADDER)]
    for seat in range(2):
        parts += _place(game, seat, NEAR if seat == viewpoint.near else FAR)
    parts += _middle(game, viewpoint.near)
    parts += _stake_cards(game, viewpoint) if game.ready[viewpoint.near] else _throw_cards(game, viewpoint)
    notes = [
        SeatNote(msg("opener") if seat == game.starter else None, sets, msg("unit.sets", n=sets))
        for seat, sets in enumerate(game.sets)
    ]
    status = "status.deciding" if game.round >= SUDDEN_DEATH else "status"
    bet = max(game.stakes)
    return Layout(
        parts,
        msg(status, set=sum(game.sets) if game.result else sum(game.sets) + 1, n=game.round),
        notes,
        # Another throw costs nothing while the earlier ones can still be picked.
        preselected=THROW if game.options.keep != "last" else None,
        advice=msg("advice.answer", fold=game.cost_of_folding(), n=bet) if bet else None,
        reminder=msg("bet", n=bet) if bet else None,
        hand_place=Box(16, 492, 586, 154),
    )


def _place(game: Stomach, seat: int, box: Box) -> Iterator[Part]:
    """A player's cup, hand and tokens."""
    hand = game.hand(seat)
    used = game.used[seat]
    middle = box.x + 240
    yield Figure(Mat(), Box(box.x, box.y, 424, box.h))
    yield _cup(Box(box.x + 8, box.y + 12, 118, 136), bool(hand), used)
    name = msg("name", who=seat)
    title = msg("dotted", a=name, b=msg("throw-count", n=used)) if used else name
    yield Label(title, (middle + 32, box.y + 24), style="felt", seat=seat, width=270)
    faces = in_spoken_order(hand) or (0, 0, 0)
    yield Dice(f"hand {seat}", faces, Box.around((middle + 2, box.y + 80), 200, 56), 54, tray=False)
    about = _title(game, hand) if hand else msg("hidden" if game.ready[seat] else "not-picked")
    yield Label(about, (middle + 2, box.y + 134), style="felt", size=18, width=210, lit=bool(hand))
    yield Chips(f"purse {seat}", game.purses[seat], (box.x + 383, box.y + 122), 34, seat)
    caption = msg("penalties", n=game.penalties[seat], of=PENALTIES)
    yield from _heap(f"penalty {seat}", game.penalties[seat], (box.right - 66, box.y + 74), caption)


def _middle(game: Stomach, near: int) -> Iterator[Part]:
    bet = max(game.stakes)
    sign = msg("bet", n=bet) if bet else msg("no-bet")
    yield Label(sign, (236, _MIDDLE), size=24 if bet else 19, width=220, lit=bool(bet))
    for seat, stake in enumerate(game.stakes):
        yield Chips(f"stake {seat}", stake, (76 if seat == near else 396, _MIDDLE + 32), 50, seat)
    yield from _heap("pool", game.pool, (FAR.right - 66, _MIDDLE - 6), msg("pool", n=game.pool))


def _throw_cards(game: Stomach, viewpoint: Viewpoint) -> Iterator[Part]:
    throws = game.throws_of(viewpoint.near)
    used = game.used[viewpoint.near]
    for number, box in zip(range(1, MOST_THROWS + 1), CARDS, strict=True):
        faces = throws.get(number)
        title = msg("throw-number", n=number)
        if faces:
            yield Figure(ChoiceCard(title, _title(game, hand_of(faces))), box, spot=f"pick {number}")
        else:
            wiped = number < used and game.options.keep == "last"
            yield Figure(ChoiceCard(title, msg("wiped") if wiped else ""), box)
        place = Box.around((box.cx, box.cy + 1), box.w - 14, 48)
        yield Dice(f"throw {number}", faces or (0, 0, 0), place, 45, tray=False, throw=int(number <= used))


def _stake_cards(game: Stomach, viewpoint: Viewpoint) -> Iterator[Part]:
    seat = viewpoint.near
    word, bet = ("bet", 0) if seat == game.starter else ("raise", game.stakes[game.starter])
    for amount, box in zip(AMOUNTS, CARDS, strict=True):
        move = f"{word} {amount}"
        caption = msg("played-for", n=bet + amount) if move in viewpoint.moves else ""
        title = msg(f"move.{word}", n=amount)
        yield Figure(
            ChoiceCard(title, caption, amount, seat, idle=move not in viewpoint.moves), box, spot=move
        )


def _ladder(game: Stomach, seat: int) -> Sheet:
    held = {kind_of(hand_of(faces)) for faces in game.throws_of(seat).values()}
    rows = []
    for kind, hands in (KINDS | {PLAIN: [(6, 6, 5), (3, 2, 2)]}).items():
        name = Cell(msg(f"kind.{kind}"), style="bold")
        lit = kind in held
        rows.append(Row([name, Cell(dice=hands[0])], lit=lit, ruled=True))
        if len(hands) > 1:
            order = "digits" if kind == PLAIN and not game.by_total else kind
            rows.append(Row([Cell(msg(f"order.{order}"), style="soft")], lit=lit, height=0.74))
    rows.append(Row([Cell(msg("exception"), dice=(1, 1, 1))], ruled=True))
    return Sheet(msg("ladder"), rows, (1.32, 1), "lr")


def _showdown(game: Stomach) -> Sheet:
    loser = game.loser()
    hands = [game.hand(seat) for seat in range(2)]
    rows = [
        Row(
            [name_cell(s), Cell(dice=in_spoken_order(hand)), _title(game, hand)],
            lit=loser == 1 - s,
            height=1.3,
        )
        for s, hand in enumerate(hands)
    ]
    if loser is None:
        return Sheet(msg("tie"), rows, note=msg("showdown.tie"), columns=(1, 1, 1))
    due = min(max(game.stakes), PENALTIES - game.penalties[loser])
    rows.append(Row([Cell(msg("swallows", who=loser, n=due), style="bold")], ruled=True))
    if is_upset(hands[1 - loser], hands[loser]):
        reason = "upset"
    elif _title(game, hands[0]) == _title(game, hands[1]):
        reason = "alike"
    else:
        reason = "higher"
    return Sheet(msg("showdown", who=1 - loser), rows, (1, 1, 1), note=msg(f"showdown.{reason}"))


def _sets(game: Stomach, title: Msg) -> Sheet:
    """The penalty tokens with which each set ended."""
    rows = [Row(["", *(name_cell(seat) for seat in range(2))])]
    for number, piles in enumerate(game.set_results, sum(game.sets) - len(game.set_results) + 1):
        cells = (Cell(msg("penalty-count", n=pile), lit=pile == min(piles)) for pile in piles)
        rows.append(Row([msg("set-number", n=number), *cells]))
    rows.append(Row([msg("sets-won"), *(Cell(won, style="bold") for won in game.sets)], ruled=True))
    return Sheet(title, rows, (1, 1.2, 1.2), "lc")


class StomachDisplay(DiceDisplay[Stomach]):
    pictures = _PICTURES
    rests = {CALLED: 0, HANDS_SHOWN: 900, ROUND_ENDED: 700, SET_WON: 0}

    def scene(self) -> Layout:
        return _layout(self.game, self.viewpoint)

    def sheet(self, moment: Moment) -> Sheet | None:
        if moment == HANDS_SHOWN:
            return _showdown(self.game)
        return _sets(self.game, msg("wins-set", who=self.game.set_leader())) if moment == SET_WON else None

    def label(self, move: str) -> Msg:
        if move == THROW and self.game.used[self.game.turn]:
            return msg("move.throw-again")
        return super().label(move)

    def account(self) -> Sheet:
        return _sets(self.game, msg("account"))
