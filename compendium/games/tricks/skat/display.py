"""How Skat looks: the contract, the skat, and what a hand is worth."""

from collections.abc import Mapping, Sequence

from compendium.engine.script import dealt
from compendium.games.display.sheets import dotted
from compendium.games.display.stills import fan
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line, lines
from compendium.games.tricks.display_table import heap
from compendium.games.tricks.skat.rules import PASSED_IN, SKAT, Skat
from compendium.games.tricks.skat.sums import deal_sums
from compendium.games.tricks.skat.value import BASES, GAMES, LADDER, SUIT_GAMES, plain_worth
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    CutOut,
    Label,
    Order,
    Paper,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    Sheet,
)
from compendium.message import SUIT_SIGNS, Text, msg

_SIGNS = {**SUIT_GAMES, "grand": "crown", "null": "close", "ramsch": "warning"}
_SUIT_SIGNS = {name: SUIT_SIGNS[suit] for name, suit in SUIT_GAMES.items()}

PICTURES = Pictures(
    table=Script(
        3,
        "pass, bid 18, pass, pick up, 7D, 8D, hearts, play, AC, 7C, TC, QH, 8H",
        position={"scores": [48, 0, 0], "deal": 2},
        packs=[
            dealt(
                "AC JS QH KC 8C 9S 8S AD KD 9D",
                "7C JD 8H 7H 9C TS QS 7S QD TD",
                "TC JC JH AH KH 9H AS KS 7D 8D",
            )
        ],
    ),
    tile=CutOut(
        [
            Pile(
                card,
                [card],
                Box.around((104 + 80 * i, 178 + 7 * (i - 1.5) ** 2), 1, 1),
                176,
                angle=13 * i - 19.5,
            )
            for i, card in enumerate(["JD", "JH", "JS", "JC"])
        ],
        TILE,
    ),
    steps=[
        CutOut(
            [
                Label("18?", (78, 46), style="bubble", size=26, seat=1),
                Label("20?", (222, 46), style="bubble", size=26, seat=2),
                fan("JC JH AD TD KD", Box(14, 110, 272, 170), 116),
            ],
            STEP,
        ),
        CutOut(
            [
                Label(msg("trumps", game="hearts"), (150, 46), sign="H", size=22, width=280),
                fan("JC JS JH JD AH TH", Box(10, 110, 280, 170), 110),
            ],
            STEP,
        ),
        CutOut(
            [fan("KS AS TS", Box(14, 30, 272, 170), 116), Label("4 + 11 + 10 = 25", (150, 254), size=24)],
            STEP,
        ),
    ],
)


class SkatDisplay(TrickDisplay[Skat]):
    rests = {**TrickDisplay.rests, PASSED_IN: 700}
    pictures = PICTURES
    unit = "unit.score"

    def headline(self) -> Text:
        contract = self.game.contract
        if contract.game:
            return msg("trumps", game=contract.game)
        return msg("bid-stands", n=contract.bid) if contract.bid else msg("no-bid")

    def detail(self) -> Text:
        contract = self.game.contract
        if self.game.declarer is None:
            return msg("ramsch.aim") if contract.game else msg("auction.aim")
        return msg("declared", who=self.game.declarer, n=contract.bid)

    def plaque(self) -> list[Part]:
        """What raises the game's value has a line of its own."""
        contract, box = self.game.contract, self.places.plaque
        doubled = {2: "kontra", 4: "re"}.get(contract.doubling, "")
        extras = [msg(f"extra.{each}") for each in (*contract.extras(), doubled, contract.threatened) if each]
        if self.game.declarer is None or not extras:
            return super().plaque()
        return [*super().plaque(), Label(dotted(extras), (box.cx, box.bottom + 21), width=box.w, lit=True)]

    def sign(self) -> str | None:
        return _SIGNS.get(self.game.contract.game)

    def roles(self, seat: int) -> list[Text]:
        game = self.game
        if game.declarer is None:
            return [msg(f"role.{('forehand', 'middlehand', 'rearhand')[(seat - game.eldest) % 3]}")]
        return [msg("role.declarer" if seat == game.declarer else "role.defender"), *super().roles(seat)]

    def picture(self) -> list[Part]:
        """The skat, and while there is something to decide what the viewer's hand is worth in each game."""
        game, viewer, skat = self.game, self.viewpoint.viewer, self.game.table[SKAT]
        deciding = viewer is not None and not game.contract.game and game.declarer in (None, viewer)
        if not deciding and not game.playing:
            return [Pile(SKAT, skat, Box.around((452, 200), 200, 130), 84, "row", face_down=True)]
        box = Box(666, 344, 216, 56)
        aside = heap(SKAT, skat, box, msg("cards", n=len(skat)), msg("skat")) if skat else []
        if self.put_down():
            aside[0] = Pile(SKAT, skat, Box(box.x, box.y, 44, box.h), 44, live=True)
        return [*aside, self._worths()] if deciding else aside

    def put_down(self) -> Sequence[str]:
        skat = self.game.table[SKAT]
        return skat if len(skat) == 1 and self.viewpoint.moves else ()

    def warnings(self) -> Mapping[str, Text]:
        bid = self.game.contract.bid
        worths = {name: self._worth(name) for name in BASES if name in self.viewpoint.moves}
        return {name: msg("overbidding", worth=worth, n=bid) for name, worth in worths.items() if worth < bid}

    def _worth(self, name: str) -> int:
        """Of a plain win, by the cards that the viewer knows."""
        game = self.game
        known = [*game.held(self.viewpoint.near), *game.table[SKAT]]
        return plain_worth(known, name, game.contract.hand, game.international)

    def _worths(self) -> Paper:
        game = self.game
        names = [_SUIT_SIGNS.get(name) or msg(f"move.{name}") for name in GAMES]
        worths = map(self._worth, GAMES)
        cells = [Cell(worth, style="bold" if worth >= game.contract.bid else "soft") for worth in worths]
        sheet = Sheet(None, [Row(names), Row(cells)], (1, 1, 1, 1, 1.4, 1.2), "c", note=msg("worth"))
        return Paper(sheet, Box(280, 160, 344, 110))

    def order(self) -> Order | None:
        game, moves = self.game, self.viewpoint.moves
        least = game.contract.bid if "hold" in moves else game.contract.bid + 1
        values = [value for value in LADDER if value >= least]
        bidding = moves and game.declarer is None and not game.playing and game.listener != game.bidder
        return Order(msg("limit"), values, values[0]) if bidding and values else None

    def sums(self) -> list[Row]:
        game, skat = self.game, self.game.table[SKAT]
        if game.declarer is None:
            goes_to = line(msg("skat.held"), msg("skat.goes-to", who=game.turn), skat)
            return [goes_to, line(msg("sum.rule"), msg("ramsch.rule"))] if game.tricks else []
        assert game.reckoning is not None
        points, tricks = game.card_points_of(game.declarer), game.taken(game.declarer)
        return [
            line(msg("skat.held"), cards=skat),
            *lines(deal_sums(game.contract, game.reckoning, points, tricks)),
        ]
