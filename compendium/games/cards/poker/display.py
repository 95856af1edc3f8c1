"""The oval poker table: seats round its rim, stakes before them, and the pots in the middle."""

from collections.abc import Iterator
from dataclasses import dataclass

from compendium.engine import HIDDEN, Moment, hand
from compendium.games.cards.poker.betting import BET, CALL, CHECK, RAISE, STEPS
from compendium.games.cards.poker.display_sheets import hand_sheet, match_sheet, pot_name, ranking, said
from compendium.games.cards.poker.rules import (
    DONE,
    DRAWN,
    HAND_OVER,
    MUCK,
    PAID_OUT,
    PUT_DOWN,
    ROUND_OVER,
    SHOWN,
    STOCK,
    Poker,
)
from compendium.games.cards.poker_hands import Strength, in_order
from compendium.games.display.seating import card_at, near_hand, new_badges, rivals, round_the_table
from compendium.games.display.stills import fan
from compendium.layout import (
    SCORE_SHEET,
    STEP,
    TILE,
    Box,
    Chips,
    CutOut,
    Display,
    Figure,
    Label,
    Layout,
    Paper,
    Part,
    Peek,
    Pictures,
    Pile,
    Point,
    Script,
    SeatNote,
    Sheet,
    Viewpoint,
)
from compendium.message import Msg, Text, msg

_OVAL = Box(84, 122, 736, 354)
_POTS = Box(286, 236, 332, 104)
_STOCK_AT, _MUCK_AT = (630, 384), (694, 376)
_NEAR_STAKE = (236, 396)
_OFFERS = Box(312, 356, 280, 68)
_HAND = Box(222, 434, 460, 184)
_RANKING = Box(712, 424, 176, 222)


_DEALT = "KS 9H 3C AD KH TH 8D AS 9D JH 5S 2D 9C QH JC 7S 4C 8H 6D QC KD"


@dataclass(frozen=True)
class Oval:
    """Lighter cloth inside a wooden rail."""


@dataclass(frozen=True)
class BetCounter:
    """A large token seen from above, with its value in the middle."""

    value: int


class PokerDisplay(Display[Poker]):
    rests = {ROUND_OVER: 450, DRAWN: 700, SHOWN: 1800, PAID_OUT: 700, HAND_OVER: 0}
    pictures = Pictures(
        table=Script(
            4,
            "bet 2, call, call, call, 4C, done, done, 3C, done, 2D, 7S, done, check, bet 5, call, raise 2",
            packs=[_DEALT.split()],
        ),
        tile=CutOut(
            [
                fan("TS JS QS KS AS", Box(14, 24, 300, 204), 118),
                Chips("a", 9, (376, 132), 64, seat=1, counted=False),
                Chips("b", 6, (392, 222), 64, seat=0, counted=False),
                Chips("c", 4, (330, 256), 64, counted=False),
            ],
            TILE,
        ),
        steps=[
            CutOut(
                [
                    fan("KS KH 9D 4C 2S", Box(16, 22, 268, 156), 96),
                    *(Figure(BetCounter(n), Box(30 + 84 * i, 204, 72, 72)) for i, n in enumerate(STEPS)),
                ],
                STEP,
            ),
            CutOut(
                [
                    fan("KS KH", Box(10, 70, 146, 160), 100),
                    fan("9D 4C 2S", Box(166, 14, 124, 104), 66),
                    Label("", (232, 150), style="felt", sign="turn", size=36),
                    fan("?? ?? ??", Box(166, 184, 124, 104), 66),
                ],
                STEP,
            ),
            CutOut(
                [
                    Pile("won", ["KS", "KH", "KD", "8C", "3H"], Box(20, 18, 260, 130), 88, "row"),
                    Pile("lost", ["QS", "QH", "9S", "9C", "5D"], Box(46, 182, 208, 110), 72, "row"),
                    Label(msg("class.three"), (150, 146), sign="crown", size=22, lit=True),
                ],
                STEP,
            ),
        ],
    )

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        parts: list[Part] = [Figure(Oval(), _OVAL), *_spare_cards(game, viewpoint), *_pots(game)]
        for seat, place in round_the_table(rivals(game, viewpoint), 200, 140).items():
            parts += _rival(game, seat, place)
        mine = _own_strength(game, viewpoint)
        kind = mine.kind if mine else None
        joker = game.options.joker != "off"
        parts += [Paper(ranking(joker, kind, examples=False), _RANKING), *_near_seat(game, viewpoint, mine)]
        parts += _raises(viewpoint)
        put_down = game.table[PUT_DOWN] if DONE in viewpoint.moves else ()
        return Layout(
            parts,
            msg("status", n=game.hand_number, of=game.hands, phase=game.phases[game.phase]),
            [_note(game, seat) for seat in range(game.players)],
            peeks=[
                Peek(msg("ranking.button"), ranking(joker, kind, examples=True), "list"),
                *([SCORE_SHEET] if game.hand_number > 1 else []),
            ],
            preselected=DONE if put_down else CHECK,
            retractable=put_down,
            reminder=msg("reminder", n=sum(game.betting.paid)),
            choices=Box(232, 170, 440, 80),
            source=_STOCK_AT,
        )

    def label(self, move: str) -> Msg:
        game = self.game
        if move == CALL:
            cost = game.betting.cost_of_call(game.turn)
            return msg("move.all-in" if cost == game.betting.stacks[game.turn] else "move.call", n=cost)
        if move == DONE:
            count = len(game.table[PUT_DOWN])
            return msg("move.draw", n=count) if count else msg("move.keep")
        return super().label(move)

    def sheet(self, moment: Moment) -> Sheet | None:
        return hand_sheet(self.game) if moment == HAND_OVER else None

    def deal_story(self, moment: Moment) -> Text | None:
        sheet = self.sheet(moment)
        return sheet.title if sheet else None

    def account(self) -> Sheet:
        return match_sheet(self.game)


def _note(game: Poker, seat: int) -> SeatNote:
    tokens = game.betting.stacks[seat]
    role = msg("role.out") if seat in game.out_after else msg("role.dealer") if seat == game.dealer else None
    return SeatNote(role, tokens, msg("unit.tokens", n=tokens))


def _own_strength(game: Poker, viewpoint: Viewpoint) -> Strength | None:
    cards = game.table[hand(viewpoint.near)]
    return game.strength_of(viewpoint.near) if len(cards) == 5 and HIDDEN not in cards else None


def _plaque(game: Poker, seat: int, at: Point) -> Label:
    """A name and its last deed; lit for whoever is to act, and at a showdown for the best hand."""
    still_in = game.betting.still_in
    deed = said(game, seat) or msg("said.ante" if seat in still_in else "role.out")
    if game.shown:
        lit = seat in still_in and game.strength_of(seat) == max(map(game.strength_of, still_in))
    else:
        lit = seat == game.turn and seat in still_in and not game.result
    return Label(msg("name", who=seat), at, deed, seat=seat, width=200, lit=lit)


def _spare_cards(game: Poker, viewpoint: Viewpoint) -> Iterator[Part]:
    yield Pile(STOCK, game.table[STOCK], card_at(_STOCK_AT, 52), 52, angle=-8)
    yield Pile(MUCK, game.table[MUCK], card_at(_MUCK_AT, 52), 52, angle=12, face_down=True)
    hidden = viewpoint.viewer != game.turn
    yield Pile(PUT_DOWN, game.table[PUT_DOWN], _OFFERS, 56, "row", face_down=hidden, live=not hidden)


def _pots(game: Poker) -> Iterator[Part]:
    pots = game.betting.pots()
    if len(pots) == 1:
        yield Chips("pot 0", pots[0].tokens, _POTS.at(0.5, 0.68), 36, counted=False)
        # What still lies before the players is played for too.
        words = msg("pot.holds", pot=pot_name(0, pots[0]), n=sum(game.betting.paid))
        yield Label(words, _POTS.at(0.5, 0.88), style="felt", size=22)
        return
    for index, (pot, box) in enumerate(zip(pots, _POTS.columns(len(pots) or 1), strict=False)):
        yield Chips(f"pot {index}", pot.tokens, box.at(0.5, 0.45), min(32, box.w / 3))
        # Many names have room only in two rows.
        drop = 17 if len(pots) > 3 and index % 2 else 0
        yield Label(pot_name(index, pot), (box.cx, box.y + 80 + drop), style="felt", size=15, width=110)


def _stake_before(place: Box) -> Point:
    if place.y > _OVAL.y:
        return (place.right + 34 if place.cx < _OVAL.cx else place.x - 34), place.bottom - 30
    return place.cx + (_OVAL.cx - place.cx) * 0.4, place.bottom + 44


def _rival(game: Poker, seat: int, place: Box) -> Iterator[Part]:
    cards, betting = game.table[hand(seat)], game.betting
    # Along the top all tokens stand to the right, so that no two heaps meet.
    inward = -1 if place.y > _OVAL.y and place.cx > _OVAL.cx else 1
    room = Box.around((place.cx - 26 * inward, place.y + 42), place.w - 48, 88)
    if game.shown:
        yield Pile(hand(seat), in_order(cards), room, 54, "row")
    else:
        yield Pile(hand(seat), cards, room.inset(8, 0), 52, "fan")
    yield Chips(f"stack {seat}", betting.stacks[seat], (place.cx + 78 * inward, place.y + 52), 18, seat)
    yield _plaque(game, seat, (place.cx, place.bottom - 24))
    yield Chips(f"stake {seat}", betting.staked[seat], _stake_before(place), 28, seat)


def _near_seat(game: Poker, viewpoint: Viewpoint, mine: Strength | None) -> Iterator[Part]:
    seat, betting = viewpoint.near, game.betting
    cards = in_order(game.table[hand(seat)])
    yield Chips(f"stake {seat}", betting.staked[seat], _NEAR_STAKE, 30, seat)
    yield Chips(f"stack {seat}", betting.stacks[seat], (116, 548), 42, seat)
    yield _plaque(game, seat, (116, 612))
    if game.shown:
        yield Pile(hand(seat), cards, _HAND, 122, "fan")
    else:
        yield from near_hand(
            viewpoint, cards, _HAND, 122, choosing=DONE in viewpoint.moves, badges=new_badges(game, seat)
        )
    if mine:
        yield Label(mine.name(), (_HAND.cx, 641), size=17, width=300)


def _raises(viewpoint: Viewpoint) -> Iterator[Part]:
    """A big counter for each bet or raise on offer."""
    word = RAISE if CALL in viewpoint.moves else BET
    steps = [step for step in STEPS if f"{word} {step}" in viewpoint.moves]
    caption, *places = _OFFERS.columns(1 + len(STEPS))
    for step, place in zip(steps, places, strict=False):
        yield Figure(BetCounter(step), Box.around(place.centre, 56, 56), spot=f"{word} {step}")
    if steps:
        at = (caption.right - 6, caption.cy)
        yield Label(msg(f"offer.{word}"), at, style="felt", size=20, align="right", lit=True)
