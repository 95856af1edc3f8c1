"""Marriage: two play for the points in the cards, and for kings led with their queens."""

from collections.abc import Mapping

from compendium.engine import Stage, hand
from compendium.games.display.stills import step
from compendium.games.tricks.deal import won
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.ranking import (
    ACE_TEN,
    ACE_TEN_POINTS,
    BEAT_OR_TRUMP,
    FOLLOW_SUIT,
    NO_DUTIES,
    Duties,
)
from compendium.games.tricks.table import TrickTable, heap
from compendium.games.unparted import named_figure
from compendium.layout import TILE, Box, Figure, Label, Layout, Part, Pictures, Script, Shot, Sight
from compendium.message import Text, msg

LAST_TRICK = 10


def _garland(box: Box, suit: str, weddings: int = 1) -> Figure:
    return named_figure(
        "garland", box, {"suit": suit, "weddings": weddings, "letters": msg("court-letters")}, 700
    )


class Marriage(TrickGame):
    ranks = ACE_TEN
    card_points = ACE_TEN_POINTS
    draws = True
    announces = True
    pictures = Pictures(
        table=Script(
            2, "8S, QS, QD, 7D, 9S, TS, 8C, KC, KD, 9H, JC", seed=4, position={"scores": [71, 79], "deal": 2}
        ),
        tile=Shot([_garland(Box(58, 6, 332, 272), "H")], TILE),
        steps=[
            step("11 · 10 · 4 · 3 · 2", "AS TS KS QS JS"),
            step("20 / 40", "", _garland(Box(26, 82, 248, 203), "D")),
            step(msg("step.follow"), "TC AC"),
        ],
    )

    def clear_deal(self) -> None:
        super().clear_deal()
        self.marriages: list[tuple[int, str]] = []
        """Each with its seat and its suit."""

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.turn_up()
        return self.lead

    def first_leader(self) -> int:
        return self.dealer

    def duties_now(self) -> Duties:
        if self.to_draw():
            return NO_DUTIES
        return BEAT_OR_TRUMP if self.options["endgame"] == "strict" else FOLLOW_SUIT

    def spouse(self, seat: int, card: str) -> str | None:
        """The queen to this king or the king to this queen, if the seat holds it."""
        other = {"K": "Q", "Q": "K"}.get(card[0], "") + card[1]
        return other if other in self.table[hand(seat)] else None

    def dowry(self, suit: str) -> int:
        return 40 if suit == self.trump else 20

    def before_trick(self, leader: int) -> None:
        self.swap_seven(leader)

    def after_card(self, seat: int, card: str) -> None:
        if len(self.trick_seats) == 1 and (spouse := self.spouse(seat, card)):
            self.table.show_cards(hand(seat), [spouse])
            self.marriages.append((seat, card[1]))
            self.said[seat] = msg("married", n=self.dowry(card[1]))
            self.award(seat, self.dowry(card[1]), msg("for.marriage", cards=[card, spouse]))

    def score_deal(self) -> Stage:
        for seat in (0, 1):
            self.award(seat, self.points(self.captured(seat)), msg("for.cards"))
        self.award(self.turn, LAST_TRICK, msg("for.last-trick"))
        yield from self.book(msg("title", a=self.gained(0), b=self.gained(1)))
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return MarriageTable(self, sight).layout()


class MarriageTable(TrickTable[Marriage]):
    def detail(self) -> Text:
        return msg("played-to", n=self.game.target) if self.game.to_draw() else msg("must-follow")

    def badges(self) -> Mapping[str, Text]:
        game, near = self.game, self.sight.near
        return {card: game.dowry(card[1]) for card in game.held(near) if game.spouse(near, card)}

    def shelf(self, seat: int) -> list[Part]:
        game = self.game
        points, tricks = msg("points", n=game.points(game.captured(seat))), msg("tricks", n=game.taken(seat))
        return heap(won(seat), game.table[won(seat)], self.shelf_of(seat), points, tricks)

    def picture(self) -> list[Part]:
        game, box = self.game, self.places.picture
        seat, suit = game.marriages[-1] if game.marriages else (None, "")
        words = msg("married", n=game.dowry(suit)) if suit else msg("no-marriage")
        return [
            _garland(Box(box.x, box.y + 16, box.w, box.w * 0.82), suit, len(game.marriages)),
            Label(words, (box.cx, box.y + 236), style="plaque" if suit else "felt", seat=seat, width=box.w),
        ]
