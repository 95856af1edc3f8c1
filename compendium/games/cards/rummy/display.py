"""Rummy's table: stock and discards on the left, the melds in the middle, and a gauge towards opening."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from compendium.engine import HIDDEN, Moment, hand
from compendium.games.cards.melds import (
    Meld,
    best_melds,
    hand_value,
    is_set,
    joker_stands_for,
    meld_value,
    melds_in,
)
from compendium.games.cards.rummy.deal import DISCARDS, STOCK, meld_pile
from compendium.games.cards.rummy.display_sheets import deal_sheet, match_sheet
from compendium.games.cards.rummy.rules import DEAL_OVER, HANDS_SHOWN, PACK, Rummy
from compendium.games.display.figures import Mat
from compendium.games.display.seating import (
    along_the_top,
    card_at,
    closed_hand,
    near_hand,
    new_badges,
    open_hand,
    rivals,
)
from compendium.games.packs import ACE_LOW, JOKER, by_rank
from compendium.layout import (
    CARD_ASPECT,
    STEP,
    TILE,
    Action,
    Box,
    Cell,
    CutOut,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Paper,
    Part,
    Peek,
    Pictures,
    Pile,
    Row,
    Script,
    SeatNote,
    Sheet,
    Viewpoint,
)
from compendium.message import Msg, Text, msg

_CARD = 100
_STOCK_AT, _DISCARDS_AT = (80, 220), (198, 220)
_MELDS = Box(274, 152, 604, 248)
_GAUGE = Box(28, 332, 222, 76)
_OVERLAP = 0.4
"""How much of a melded card's width shows from under the next."""
_GAP = 14
_LAST_ROUNDS = 3


def _row(cards: str, box: Box, width: float) -> Pile:
    return Pile(cards, cards.split(), box, width, "row")


class RummyDisplay(Display[Rummy]):
    rests = {HANDS_SHOWN: 900, DEAL_OVER: 0}
    pictures = Pictures(
        table=Script(
            3,
            "draw",
            position={
                "hands": [["7H", "8H", "9H", "QC", "QS", "2D", "9S"], ["3C", "8D"], ["AD", "4S", "JS", "TC"]],
                "melds": [["KC", "KD", "KS"], ["9D", "TD", "X", "QD"], ["6C", "6H", "6S"]],
                "opened": [1, 2],
                "discards": ["4C", "2S"],
                "stock": ["QH"],
            },
            picked=["QC", "QH", "QS"],
        ),
        tile=CutOut(
            [
                Pile("set", ["7C", "7H", "7S"], Box(258, 64, 176, 160), 104, "fan", angle=8),
                Pile("run", ["TD", "JD", "QD", JOKER], Box(16, 44, 246, 170), 116, "fan", angle=-6),
            ],
            TILE,
        ),
        steps=[
            CutOut(
                [Pile(code, [code], card_at((x, 150), 116), 116) for code, x in ((HIDDEN, 82), ("7H", 218))],
                STEP,
            ),
            CutOut(
                [
                    _row("KC KD KS", Box(24, 14, 170, 132), 90),
                    _row("6H 7H 8H 9H", Box(72, 154, 206, 132), 90),
                ],
                STEP,
            ),
            CutOut(
                [
                    Pile("kept", ["5S", "5H", "9D"], Box(14, 156, 170, 130), 84, "fan"),
                    Label("", (122, 92), style="felt", sign="arrow", size=44),
                    Pile("heap", ["JS", "4H"], card_at((222, 92), 100), 100, angle=-5),
                    Pile("out", ["2C"], card_at((226, 98), 100), 100, angle=9),
                ],
                STEP,
            ),
        ],
    )

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        parts: list[Part] = []
        for seat, place in along_the_top(rivals(game, viewpoint), 210, 120).items():
            parts += _rival(game, seat, place)
        parts += [*_piles(game), *_melds(game.melds()), *_gauge(game, viewpoint), *_own_hand(game, viewpoint)]
        playing = bool(viewpoint.moves) and game.drawn
        actions = [Action("meld", msg("move.meld")), Action("discard", msg("move.discard"))]
        top = game.table[DISCARDS][-1:]
        return Layout(
            parts,
            _status(game),
            [_note(game, seat) for seat in range(game.players)],
            gestures=list(_gestures(viewpoint.moves)) if playing else (),
            actions=actions if playing else (),
            peeks=[Peek(msg("score-sheet"), self.account(), "list")] if game.results and not playing else (),
            advice=_advice(game, viewpoint) if playing else None,
            reminder=msg("reminder", card=top[0]) if top else None,
            arrangeable=_in_hand(game, viewpoint) if viewpoint.viewer is not None else (),
            choices=_MELDS.inset(0, 70),
            source=_STOCK_AT,
        )

    def label(self, move: str) -> Msg:
        """Buttons are needed only to tell apart moves that are made with the same clicks."""
        game = self.game
        match move.split():
            case ["meld", *cards] if JOKER in cards:
                return msg("move.joker-as", cards=joker_stands_for(tuple(cards))[:1])
            case ["add", card, *_] if card == JOKER and move in game.lay_offs():
                return msg("move.joker-as", cards=joker_stands_for(game.lay_offs()[move])[:1])
            case [word, *_]:
                return msg("move.discard" if word in PACK else f"move.{word}")
        return super().label(move)

    def sheet(self, moment: Moment) -> Sheet | None:
        return deal_sheet(self.game) if moment == DEAL_OVER else None

    def account(self) -> Sheet:
        return match_sheet(self.game)


def _status(game: Rummy) -> Msg:
    if (rounds := ceil(game.turns_left / game.players)) <= _LAST_ROUNDS and not game.hands_shown:
        return msg("status.ending", n=rounds)
    return msg("status.target" if game.target else "status", n=game.deal_number, of=game.target or game.deals)


def _note(game: Rummy, seat: int) -> SeatNote:
    role = msg("role.opened") if seat in game.opened else None
    return SeatNote(role, game.totals[seat], msg("unit.points", n=game.totals[seat]))


def _rival(game: Rummy, seat: int, place: Box) -> list[Part]:
    *fan, plaque = closed_hand(game, seat, place, lit=seat == game.turn and not game.result)
    if game.hands_shown:
        fan = open_hand(seat, _sorted(game.table[hand(seat)]), place.inset(0, 18).moved(0, -18))
    return [*fan, plaque]


def _piles(game: Rummy) -> list[Part]:
    stock, spot = game.table[STOCK], DISCARDS if game.drawn else "take"
    return [
        Pile(STOCK, stock, card_at(_STOCK_AT, _CARD), _CARD, spot="draw", outline=""),
        Pile(DISCARDS, game.table[DISCARDS], card_at(_DISCARDS_AT, _CARD), _CARD, spot=spot, outline=""),
        Label(msg("stock", n=len(stock)), (_STOCK_AT[0], 310), style="felt", size=15, width=116),
        Label(msg("discard-pile"), (_DISCARDS_AT[0], 310), style="felt", size=15, width=116),
    ]


def _melds(melds: Mapping[int, Meld]) -> Iterator[Part]:
    yield Figure(Mat(), _MELDS.inset(-8), spot="meld")
    if not melds:
        yield Label(msg("no-melds"), _MELDS.at(0.5, 0.42), msg("no-melds.more"), "felt", size=20, width=560)
        return
    width, lines = _flow(melds)
    height = width / CARD_ASPECT
    for index, line in enumerate(lines):
        x = _MELDS.cx - _line_width(line, melds, width) / 2
        y = _MELDS.cy + (index - len(lines) / 2) * (height + _GAP / 2) + _GAP / 4
        for number in line:
            meld, name = melds[number], meld_pile(number)
            box = Box(x, y, _line_width([number], melds, width), height)
            yield Pile(name, meld, box, width, "row", spot=name, badges=_joker_badge(meld))
            x = box.right + _GAP


def _flow(melds: Mapping[int, Meld]) -> tuple[float, list[list[int]]]:
    """The widest card with which all the melds fit in lines, and the melds of each line."""
    for width in range(_CARD, 30, -4):
        lines: list[list[int]] = [[]]
        for number in melds:
            if lines[-1] and _line_width([*lines[-1], number], melds, width) > _MELDS.w:
                lines.append([])
            lines[-1].append(number)
        if len(lines) * (width / CARD_ASPECT + _GAP / 2) <= _MELDS.h:
            break
    return width, lines


def _line_width(line: Sequence[int], melds: Mapping[int, Meld], width: float) -> float:
    return sum(width * (1 + _OVERLAP * (len(melds[number]) - 1)) + _GAP for number in line) - _GAP


def _joker_badge(meld: Meld) -> dict[str, Text]:
    if JOKER not in meld or is_set(meld):
        return {}
    return {JOKER: msg("stands-for", rank=joker_stands_for(meld)[0][0])}


def _gauge(game: Rummy, viewpoint: Viewpoint) -> list[Part]:
    """How near the viewer's hand is to opening."""
    if viewpoint.near in game.opened or not game.minimum or game.hands_shown:
        return []
    cards = game.table[hand(viewpoint.near)] if viewpoint.viewer is not None else []
    laid = [game.half_open] if game.half_open and game.turn == viewpoint.near else []
    melds = melds_in(cards)
    choices = [laid, *([*laid, meld] for meld in melds)]
    choices += [[a, b] for a in melds for b in melds if set(a).isdisjoint(b)]
    best = max(choices, key=lambda choice: (game.opens(*choice), sum(map(meld_value, choice))))
    points, enough = sum(map(meld_value, best)), game.opens(*best)
    words = msg("gauge.seven") if enough and points < game.minimum else f"{points} / {game.minimum}"
    meter = Cell(words, meter=(game.minimum if enough else points, game.minimum), style="bold")
    title = Cell(msg("gauge.enough" if enough else "gauge"), style="soft")
    return [Paper(Sheet(None, [Row([title]), Row([meter])], align="c"), _GAUGE)]


def _sorted(cards: Sequence[str]) -> list[str]:
    """Finished melds first, then the rest by rank."""
    melded = [card for meld in best_melds(cards) for card in meld]
    return melded + by_rank(set(cards) - set(melded), ACE_LOW)


def _in_hand(game: Rummy, viewpoint: Viewpoint) -> list[str]:
    cards = game.table[hand(viewpoint.near)]
    return viewpoint.in_own_order(cards) if viewpoint.arranged else _sorted(cards)


def _own_hand(game: Rummy, viewpoint: Viewpoint) -> list[Part]:
    cards, box = game.table[hand(viewpoint.near)], Box(90, 434, 724, 192)
    if game.hands_shown:
        return [Pile(hand(viewpoint.near), _sorted(cards), box, 130, "fan")]
    if viewpoint.viewer is None:
        return near_hand(viewpoint, cards, box, 130, choosing=False)
    choosing = bool(viewpoint.moves) and game.drawn
    melded = [card for meld in best_melds(cards) for card in meld]
    badges = {**dict.fromkeys(melded, "tick"), **new_badges(game, viewpoint.near)}
    left_over = hand_value(card for card in cards if card not in melded)
    return [
        *near_hand(viewpoint, _in_hand(game, viewpoint), box, 130, choosing=choosing, badges=badges),
        Label(msg("left-over", n=left_over), (806, 430), size=15),
    ]


def _gestures(moves: Sequence[str]) -> Iterator[Gesture]:
    for move in moves:
        match move.split():
            case ["meld", *cards]:
                yield Gesture(move, [*cards, "meld"], any_order=True)
            case ["add" | "swap", card, number, *_]:
                yield Gesture(move, [card, meld_pile(int(number))], any_order=True)
            case _:
                yield Gesture(move, [move, DISCARDS], any_order=True)
                yield Gesture(move, [move, "discard"], any_order=True)


def _advice(game: Rummy, viewpoint: Viewpoint) -> Msg | None:
    picked = [spot for spot in viewpoint.picked if spot in game.held()]
    if values := [meld_value(meld) for meld in melds_in(picked) if len(meld) == len(picked)]:
        return msg("picked.meld", n=max(values))
    if len(picked) == 1 and any(move.split()[1:2] == picked for move in (*game.lay_offs(), *game.swaps())):
        return msg("picked.fits")
    return None
