"""Manille: the ten is the top card, and only points above par count."""

from collections.abc import Mapping

from compendium.engine import Stage
from compendium.engine.script import dealt
from compendium.games.display.stills import card, gauge, step
from compendium.games.tricks.deal import PACK_30, SUIT_MOVES
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.ranking import MANILLE_DUTIES
from compendium.games.tricks.scoring import line
from compendium.games.tricks.table import TrickTable
from compendium.layout import TILE, Box, Label, Layout, Part, Pictures, Script, Shot, Sight
from compendium.message import Text, msg

PAR = {2: 38, 3: 23, 4: 34}


class Manille(TrickGame):
    partners = draws = True
    ranks, duties = "TAKQJ987", MANILLE_DUTIES
    card_points = {"T": 5, "A": 4, "K": 3, "Q": 2, "J": 1}  # noqa: RUF012
    pictures = Pictures(
        table=Script(
            4,
            "spades, TH, 7H, AH, KH, TD, 7D, KD, 8D, 7C, KC, AC, TC, JH",
            packs=[
                dealt(
                    "TH TD 7C 9H TS QS JD 9D",
                    "7H 7D KC AD QD 7S 8S JC",
                    "AH KD AC QH 8H 9S QC 9C",
                    "KH 8D 8C JH AS KS JS TC",
                )
            ],
            position={"scores": [18, 11] * 2, "deal": 5},
        ),
        tile=Shot(
            [
                *(
                    card(code, (104 + 120 * i, 176), 136, 8 * i - 8)
                    for i, code in enumerate(("TC", "TH", "TS"))
                ),
                *(Label("", (96 + 128 * i, 50), sign="crown", size=36, width=66, lit=True) for i in range(3)),
            ],
            TILE,
        ),
        steps=[
            step(msg("trumps-are.S"), "TS AS 9S TH 7D", sign="S"),
            step("5  4  3  2  1", "TH AH KH QH JH"),
            step("42 − 34 = 8", "", gauge(Box(20, 150, 260, 70), [(0, 42), (1, 26)], 68, 34)),
        ],
    )

    def prepare(self) -> None:
        if self.players == 3:
            self.pack = PACK_30
        super().prepare()

    def start(self) -> Stage:
        yield from self.deal_cards(8)
        self.turn = self.dealer
        return self.name_trumps

    def name_trumps(self) -> Stage:
        may_leave = self.players == 4 and self.turn == self.dealer
        moves = [*SUIT_MOVES, "no trumps", *["leave"] * may_leave]
        move = yield from self.choose(self.turn, moves, msg("ask.trumps"))
        self.say(self.turn, self.label(move))
        if move == "leave":
            self.turn = (self.turn + 2) % 4
            return self.name_trumps
        self.set_trumps(SUIT_MOVES.get(move))
        return self.lead

    def count(self, team: tuple[int, ...]) -> int:
        return self.points(self.captured(*team)) + self.taken(*team)

    def score_deal(self) -> Stage:
        par, factor, sums = PAR[self.players], 1 if self.trump else 2, []
        for team in self.teams():
            cards, tricks = self.points(self.captured(*team)), self.taken(*team)
            sums.append(line(msg("name", who=team), msg("sum", cards=cards, n=tricks, all=cards + tricks)))
            self.award(
                team[0],
                factor * max(0, cards + tricks - par),
                msg("for.excess" if self.trump else "for.doubled"),
            )
        yield from self.book(msg("par", n=par), sums)
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return ManilleTable(self, sight).layout()


class ManilleTable(TrickTable[Manille]):
    def badges(self) -> Mapping[str, Text]:
        return {f"T{suit}": "crown" for suit in SUIT_MOVES.values()}

    def picture(self) -> list[Part]:
        game, box = self.game, self.places.picture
        if not game.playing:
            return []
        points, par = [(team[0], game.count(team)) for team in game.teams()], PAR[game.players]
        bars = Box(box.x, box.y + 32, box.w, 84 if game.players == 3 else 62)
        title = Label(msg("par", n=par), (box.cx, box.y + 12), style="felt", width=box.w)
        return [title, gauge(bars, points, 2 * par, par)]
