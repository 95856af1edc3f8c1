"""Hombre: one undertakes to take more tricks than either of the other two."""

from collections.abc import Sequence

from compendium.engine import Next, Stage
from compendium.games.display.figures import Hat
from compendium.games.display.stills import card, step
from compendium.games.packs import PACK_52
from compendium.games.tricks.deal import won
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.ranking import FRENCH
from compendium.games.tricks.table import TrickTable
from compendium.layout import TILE, Box, Figure, Label, Layout, Part, Pictures, Pile, Script, Shot, Sight
from compendium.message import Text, msg


class Hombre(TrickGame):
    pack = tuple(card for card in PACK_52 if card[0] not in "T98")
    ranks = FRENCH
    pictures = Pictures(
        table=Script(
            3,
            "pass, stand, KD, QD, 4D, 4S, 6S, 7S, KS, 5S, 2H, 6H, KH, 4H, JD",
            seed=4,
            position={"scores": [4, 2, 6], "deal": 7},
        ),
        tile=Shot(
            [
                card("KS", (96, 190), 116, -22),
                card("QS", (352, 190), 116, 22),
                Figure(Hat("plumed"), Box(74, 24, 300, 210)),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.hombre"), "", Figure(Hat("plumed"), Box(30, 100, 240, 168))),
            step(msg("step.exchange"), "2C 4D 3S 6D 5C"),
            step("4 : 3 : 2", "KS QS 5S"),
        ],
    )

    def clear_deal(self) -> None:
        super().clear_deal()
        self.stood = False
        self.sweeper: int | None = None
        """Who has taken all nine tricks, and with them the match."""

    def start(self) -> Stage:
        yield from self.deal_cards(9)
        self.turn_up()
        return self.speak

    def speak(self) -> Stage:
        seat = self.turn
        move = yield from self.choose(seat, ["pass", "stand", "exchange"], msg("ask.hombre"))
        self.say(seat, self.label(move))
        if move == "pass":
            self.turn = self.left_of(seat)
            return self.all_passed if seat == self.dealer else self.speak
        self.maker, self.stood = seat, move == "stand"
        return self.lead if self.stood else self.begin_exchange(seat, 5, 9)

    def after_exchange(self) -> Next:
        return self.begin_exchange(self.left_of(self.turn), 0, 9) if self.turn == self.maker else self.lead

    def score_deal(self) -> Stage:
        hombre = self.maker
        assert hombre is not None
        level = [seat for seat in self.round_from(hombre)[1:] if self.taken(seat) >= self.taken(hombre)]
        for seat in level:
            self.award(seat, 2, msg("for.holding"))
        if not level:
            self.award(hombre, 4 if self.stood else 2, msg("for.standing" if self.stood else "for.winning"))
        title = msg("title.lost" if level else "title.won", who=hombre)
        if self.taken(self.turn) == 9:
            self.sweeper, title = self.turn, msg("title.all-nine", who=self.turn)
        yield from self.book(title)
        return self.next_deal

    def is_decided(self) -> bool:
        return self.sweeper is not None

    def merits(self) -> Sequence[tuple[bool, int]]:
        return [(seat == self.sweeper, total) for seat, total in enumerate(self.totals)]

    def layout(self, sight: Sight) -> Layout:
        return HombreTable(self, sight).layout()


class HombreTable(TrickTable[Hombre]):
    def roles(self, seat: int) -> list[Text]:
        return [*[msg("role.hombre")] * (seat == self.game.maker), *super().roles(seat)]

    def shelf(self, seat: int) -> list[Part]:
        at = self.shelf_of(seat).moved(0, 4).centre
        return [Figure(Hat("plumed"), Box.around(at, 104, 72))] if seat == self.game.maker else []

    def picture(self) -> list[Part]:
        """Three stacks of tricks side by side, so that the tallest is plain to see."""
        game, parts = self.game, list[Part]()
        for seat, column in zip(
            game.round_from(self.sight.near), self.places.picture.columns(3), strict=True
        ):
            cards, count, foot = game.table[won(seat)], game.taken(seat), column.bottom - 60
            parts.append(Pile(f"stack {seat}", [], Box.around((column.cx, foot - 6), 1, 1), 44, outline=""))
            for level in range(count):
                box = Box.around((column.cx, foot - 6 - 9 * level), 1, 1)
                parts.append(Pile(f"stack {seat} {level}", cards[3 * level :][:3], box, 44, face_down=True))
            at = (column.cx, column.bottom - 14)
            parts.append(Label(count, at, seat=seat, width=column.w, lit=seat == game.maker))
        return parts
