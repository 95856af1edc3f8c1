"""Whist: two partnerships, thirteen tricks, and the honours."""

from compendium.engine import Stage, hand
from compendium.games.display.stills import card, step
from compendium.games.packs import PACK_52
from compendium.games.tricks.deal import STOCK, TURN_UP, won
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.scoring import line
from compendium.games.tricks.table import TrickTable
from compendium.games.unparted import named_figure
from compendium.layout import TILE, Box, Label, Layout, Part, Pictures, Pile, Script, Shot, Sight
from compendium.message import msg

BOOK = 6
HONOUR_POINTS = {3: 2, 4: 4}


class Whist(TrickGame):
    pack = PACK_52
    partners = True
    wins_at_once = True
    pictures = Pictures(
        table=Script(
            4,
            "2C, AC, 7C, 3C, AD, 3D, 4D, 2D, KD, QD, 8D, 6D, 4C, 2S, 5C, 8C, AH, 4H, 5H, 9H, 4S, 3S, "
            "AS, 6S, KC, JC, 2H, 6C, JD, 5D, 3H, 8S, 7H, 8H, TS, 6H, 9D, KS, 9C",
            seed=4,
            position={"scores": [4, 3, 4, 3], "deal": 5},
        ),
        tile=Shot(
            [
                named_figure("book", Box(26, 40, 160, 196), {"tricks": BOOK}),
                card("QS", (268, 146), 124, -10),
                card("KS", (316, 136), 124, 0),
                card("AS", (366, 146), 124, 10),
            ],
            TILE,
        ),
        steps=[
            step(msg("trumps-are.H"), "?? ?? ?? 7H", sign="H"),
            step(msg("step.follow"), "9C KC 4C AC"),
            step(
                "8 − 6 = 2",
                "",
                named_figure("book", Box(24, 104, 140, 172), {"tricks": BOOK}),
                card("??", (208, 180), 84, 4),
                card("??", (240, 204), 84, 12),
            ),
        ],
    )

    def start(self) -> Stage:
        yield from self.deal_cards(13)
        # The dealer's last card lies open until the first lead, so that everyone has seen it.
        self.table.lift(hand(self.dealer), STOCK, 1)
        self.turn_up()
        return self.lead

    def after_card(self, seat: int, card: str) -> None:
        self.table.lift(TURN_UP, hand(self.dealer))

    def honours(self, seat: int) -> list[str]:
        """The four top trumps that count for this seat's side."""
        side, rule = self.side(seat), self.options["honours"]
        played = [
            c for trick in self.tricks for s, c in zip(trick.seats, trick.cards, strict=True) if s in side
        ]
        theirs = {"won": self.captured(*side), "held": played, "off": []}[rule]
        return [honour for honour in self.ranking.trumps[:4] if honour in theirs]

    def score_deal(self) -> Stage:
        winner = max((0, 1), key=lambda seat: self.taken(*self.side(seat)))
        tricks = self.taken(*self.side(winner))
        self.award(winner, tricks - BOOK, msg("for.odd-tricks"))
        sums = [line(msg("sum.odd-tricks"), f"{tricks} − {BOOK} = {tricks - BOOK}")]
        for seat in (0, 1):
            if points := HONOUR_POINTS.get(len(self.honours(seat))):
                sums.append(line(msg("sum.honours"), cards=self.honours(seat)))
                self.award(seat, points, msg("for.honours"))
        yield from self.book(msg("title", who=self.team(winner), n=tricks), sums)
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return WhistTable(self, sight).layout()


class WhistTable(TrickTable[Whist]):
    def shelf(self, seat: int) -> list[Part]:
        """Each side's first six tricks are bound into a book, and the odd tricks lie beside it."""
        if self.place(seat) > 1:
            return []
        game, box = self.game, Box(20, 276, 224, 124) if seat == self.sight.near else self.places.picture
        side = game.side(seat)
        tricks = game.taken(*side)
        cards = [card for member in side for card in game.table[won(member)]]
        odd = max(0, tricks - BOOK)
        book, beside = (
            Box(box.x, box.y + 20, 84, 104),
            Box(box.x + 92, box.y + 62, min(132, 24 + 22 * odd), 60),
        )
        count, names = msg("tricks", n=tricks), msg("name", who=tuple(side))
        return [
            Pile(won(seat), cards[odd:], book, 50, face_down=True),
            named_figure("book", book, {"tricks": min(BOOK, tricks)}),
            Pile(f"odd {seat}", cards[:odd], beside, 40, "row", face_down=True),
            Label(count, (box.x + 94, box.y + 42), style="felt", size=19, align="left", width=130),
            Label(names, (box.x + 2, box.y + 2), style="felt", size=16, align="left", width=box.w),
        ]
