"""The table of a game of melds: stock and discards on the left, the melds in the middle, and a gauge."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import ClassVar, TypeVar

from compendium.engine import Moment, hand
from compendium.games.cards.melds import Meld, cards_in, is_set
from compendium.games.cards.rummy.deal import DISCARDS, STOCK, meld_pile
from compendium.games.cards.rummy.display_sheets import deal_sheet, match_sheet
from compendium.games.cards.rummy.rules import DEAL_OVER, HANDS_SHOWN, Rummy
from compendium.games.display.figures import Mat
from compendium.games.display.seating import along_the_top, card_at, closed_hand, near_hand, open_hand, rivals
from compendium.games.packs import ACE_LOW, JOKER, by_rank, rest_of
from compendium.layout import (
    CARD_ASPECT,
    SCORE_SHEET,
    Action,
    Box,
    Cell,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Paper,
    Part,
    Pile,
    Row,
    SeatNote,
    Sheet,
    card_of,
    told_apart,
)
from compendium.message import Msg, Text, msg

G = TypeVar("G", bound=Rummy, covariant=True)
_CARD = 100
STOCK_AT, _DISCARDS_AT = (80, 220), (198, 220)
_MELDS = Box(274, 152, 604, 248)
_GAUGE = Box(28, 332, 222, 76)
_OVERLAP = 0.4
"""How much of a melded card's width shows from under the next."""
_GAP = 14
_LAST_ROUNDS = 3


def gauge(title: Msg, words: Text, filled: int, full: int) -> Paper:
    rows = [Row([Cell(title, style="soft")]), Row([Cell(words, meter=(filled, full), style="bold")])]
    return Paper(Sheet(None, rows, align="c"), _GAUGE)


class MeldsDisplay(Display[G]):
    rests = {HANDS_SHOWN: 900, DEAL_OVER: 0}
    hand_box: ClassVar[Box] = Box(90, 426, 724, 192)
    hand_card: ClassVar[float] = 130

    @abstractmethod
    def best_melds(self, cards: Sequence[str]) -> Sequence[Meld]:
        """Those that take in the most of these cards."""

    @abstractmethod
    def worth_as_meld(self, cards: Sequence[str]) -> int:
        """The most that they count if all of them make one meld, and otherwise 0."""

    @abstractmethod
    def towards_opening(self, cards: Sequence[str]) -> Part:
        """The gauge, for the near seat with these cards."""

    def spots(self, cards: Sequence[str]) -> list[str]:
        """Of the cards in the hand."""
        return list(cards)

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        parts: list[Part] = []
        for seat, place in along_the_top(rivals(game, viewpoint), 210, 120).items():
            parts += self._rival(seat, place)
        parts += [*self.piles(), *self._melds(), *self._gauge(), *self._own_hand()]
        playing = bool(viewpoint.moves) and game.drawn
        actions = [Action("meld", msg("move.meld")), Action("discard", msg("move.discard"))]
        top = game.table[DISCARDS][-1:]
        return Layout(
            parts,
            self.status(),
            [_note(game, seat) for seat in range(game.players)],
            gestures=list(_gestures(viewpoint.moves)) if playing else (),
            actions=actions if playing else (),
            peeks=[SCORE_SHEET] if game.results else (),
            advice=self._advice() if playing else None,
            reminder=msg("reminder", card=top[0]) if top else None,
            arrangeable=self._in_hand() if viewpoint.viewer is not None else (),
            choices=_MELDS.inset(0, 70),
            source=STOCK_AT,
        )

    def label(self, move: str) -> Msg:
        """Buttons are needed only to tell apart moves that are made with the same clicks."""
        game = self.game
        match move.split():
            case ["meld", *cards] if JOKER in cards:
                return self._joker_as(tuple(cards))
            case ["add", card, *_] if card == JOKER and move in game.lay_offs():
                return self._joker_as(game.lay_offs()[move])
            case ["add", _, _, end]:
                return msg(f"move.add-{end}")
            case [word, *_]:
                return msg("move.discard" if word in game.pack else f"move.{word}")
        return super().label(move)

    def _joker_as(self, meld: Meld) -> Msg:
        return (
            msg("move.joker-in-set")
            if is_set(meld)
            else msg("move.joker-as", cards=self.game.stand_ins(meld))
        )

    def sheet(self, moment: Moment) -> Sheet | None:
        return deal_sheet(self.game) if moment == DEAL_OVER else None

    def deal_story(self, moment: Moment) -> Text | None:
        game = self.game
        return game.deal_in_words(None if game.held() else game.turn) if moment == DEAL_OVER else None

    def account(self) -> Sheet:
        return match_sheet(self.game)

    def status(self) -> Msg:
        game = self.game
        if (rounds := ceil(game.turns_left / game.players)) <= _LAST_ROUNDS and not game.hands_shown:
            return msg("status.ending", n=rounds)
        return msg(
            "status.target" if game.target else "status", n=game.deal_number, of=game.target or game.deals
        )

    def _rival(self, seat: int, place: Box) -> list[Part]:
        game = self.game
        *fan, plaque = closed_hand(game, seat, place, lit=seat == game.turn and not game.result)
        if game.hands_shown:
            fan = open_hand(seat, self._sorted(game.table[hand(seat)]), place.inset(0, 18).moved(0, -18))
        return [*fan, plaque]

    def piles(self) -> list[Part]:
        game = self.game
        stock, spot = game.table[STOCK], DISCARDS if game.drawn else "take"
        return [
            Pile(STOCK, stock, card_at(STOCK_AT, _CARD), _CARD, face_down=True, spot="draw", outline=""),
            Pile(DISCARDS, game.table[DISCARDS], card_at(_DISCARDS_AT, _CARD), _CARD, spot=spot, outline=""),
            Label(msg("stock", n=len(stock)), (STOCK_AT[0], 310), style="felt", size=15, width=116),
            Label(msg("discard-pile"), (_DISCARDS_AT[0], 310), style="felt", size=15, width=116),
        ]

    def _melds(self) -> Iterator[Part]:
        melds = self.game.melds()
        yield Figure(Mat(), _MELDS.inset(-8), spot="meld")
        if not melds:
            yield Label(
                msg("no-melds"), _MELDS.at(0.5, 0.42), msg("no-melds.more"), "felt", size=20, width=560
            )
            return
        width, lines = _flow(melds)
        height = width / CARD_ASPECT
        for index, line in enumerate(lines):
            x = _MELDS.cx - _line_width(line, melds, width) / 2
            y = _MELDS.cy + (index - len(lines) / 2) * (height + _GAP / 2) + _GAP / 4
            for number in line:
                meld, name = melds[number], meld_pile(number)
                box, badges = Box(x, y, _line_width([number], melds, width), height), self._joker_badges(meld)
                yield Pile(name, meld, box, width, "row", spot=name, badges=badges, spots=told_apart(meld))
                x = box.right + _GAP

    def _joker_badges(self, meld: Meld) -> dict[str, Text]:
        cards = [] if is_set(meld) else self.game.stand_ins(meld)
        jokers = told_apart(JOKER for _ in cards)
        return {spot: msg("stands-for", rank=card[0]) for spot, card in zip(jokers, cards, strict=True)}

    def _gauge(self) -> list[Part]:
        game, viewpoint = self.game, self.viewpoint
        if viewpoint.near in game.opened or not game.minimum or game.hands_shown:
            return []
        return [self.towards_opening(self._held() if viewpoint.viewer is not None else [])]

    def _held(self) -> Sequence[str]:
        return self.game.table[hand(self.viewpoint.near)]

    def _melded(self, cards: Sequence[str]) -> list[str]:
        return cards_in(self.best_melds(cards))

    def _sorted(self, cards: Sequence[str]) -> list[str]:
        """Finished melds first, then the rest by rank."""
        melded = self._melded(cards)
        return melded + by_rank(rest_of(cards, melded), ACE_LOW)

    def _in_hand(self) -> list[str]:
        """Its spots, from the left."""
        if self.viewpoint.arranged:
            return self.viewpoint.in_own_order(self.spots(self._held()))
        return self.spots(self._sorted(self._held()))

    def _own_hand(self) -> list[Part]:
        game, viewpoint, cards, box = self.game, self.viewpoint, self._held(), self.hand_box
        if game.hands_shown:
            return [Pile(hand(viewpoint.near), self._sorted(cards), box, self.hand_card, "fan")]
        if viewpoint.viewer is None:
            return near_hand(viewpoint, cards, box, self.hand_card, choosing=False)
        choosing, spots, melded = bool(viewpoint.moves) and game.drawn, self._in_hand(), self._melded(cards)
        badges: dict[str, Text] = dict.fromkeys(self.spots(melded), "tick")
        if game.table.new_cards(hand(viewpoint.near)):
            badges[self.spots(cards)[-1]] = msg("fresh")
        parts = near_hand(
            viewpoint, list(map(card_of, spots)), box, self.hand_card, choosing=choosing, badges=badges
        )
        left_over = msg("left-over", n=game.hand_value(rest_of(cards, melded)))
        return [
            *(replace(part, spots=spots) if isinstance(part, Pile) else part for part in parts),
            Label(left_over, (box.cx, 645), style="felt", size=16),
        ]

    def _advice(self) -> Msg | None:
        game = self.game
        picked = [card for card in map(card_of, self.viewpoint.picked) if card in game.held()]
        if worth := self.worth_as_meld(picked):
            return msg("picked.meld", n=worth)
        if len(picked) == 1 and any(
            move.split()[1:2] == picked for move in (*game.lay_offs(), *game.swaps())
        ):
            return msg("picked.fits")
        return None


def _note(game: Rummy, seat: int) -> SeatNote:
    role = msg("role.opened") if seat in game.opened else None
    return SeatNote(role, game.totals[seat], msg("unit.points", n=game.totals[seat]))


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
