"""Triomphe: whoever names the highest stake must take three tricks of the five."""

from compendium.engine import Stage
from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import won
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FRENCH
from compendium.games.tricks.scoring import line
from compendium.games.tricks.table import TrickTable
from compendium.layout import TILE, Box, Chips, Label, Layout, Part, Pictures, Pile, Script, Shot, Sight
from compendium.message import Msg, Text, msg

STAKES, NEEDED = (1, 2, 5), 3


class Triomphe(TrickGame):
    ranks = FRENCH
    duties = BEAT_OR_TRUMP
    pictures = Pictures(
        table=Script(
            4,
            "stake 1, match, match, match, QC, KC, 8C, AS, QH, TH, 8H, 9S, 9C, TD",
            seed=6,
            position={"scores": [4, -3, 1, -2], "deal": 3},
        ),
        tile=Shot(
            [
                Chips("stake", 5, (68, 186), 92, counted=False),
                card("KH", (180, 136), 96, -3),
                card("QH", (282, 136), 96, 2),
                Pile("third", [], Box.around((386, 136), 1, 1), 96, outline=3),
            ],
            TILE,
        ),
        steps=[
            step(
                "1 · 2 · 5",
                "",
                *(Chips(f"stake {n}", n, (58 + 92 * i, 220), 76) for i, n in enumerate(STAKES)),
            ),
            step(msg("step.ranks"), "KS QS JS AS TS"),
            step(msg("tricks", n=NEEDED), "?? ?? ??"),
        ],
    )

    @property
    def deals(self) -> int:
        return int(self.options["rounds"]) * (4 if self.players == 2 else self.players)

    def tokens(self) -> int:
        return sum(self.totals)

    def clear_deal(self) -> None:
        super().clear_deal()
        self.stake = 0

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.turn_up()
        return self.speak

    def speak(self) -> Stage:
        seat = self.turn
        moves = ["match"] * bool(self.stake) + [f"stake {stake}" for stake in STAKES if stake > self.stake]
        prompt = msg("ask.raise", n=self.stake) if self.stake else msg("ask.stake")
        move = yield from self.choose(seat, moves, prompt, self._why_not_staked)
        self.say(seat, self.label(move))
        if move != "match":
            self.maker, self.stake = seat, int(move.split()[1])
        self.turn = self.left_of(seat)
        return self.lead if seat == self.dealer or self.stake == STAKES[-1] else self.speak

    def _why_not_staked(self, move: str) -> Msg | None:
        return msg("why.stake") if move.startswith(("stake", "match", "pass")) else None

    def score_deal(self) -> Stage:
        taker, others = self.maker, self.players - 1
        assert taker is not None
        made = self.taken(taker) >= NEEDED
        each = self.stake if made else -self.stake
        gains = [each * others if seat == taker else -each for seat in range(self.players)]
        outcome = "won" if made else "lost"
        title = msg(f"title.{outcome}", who=taker)
        self.tell(f"title.{outcome}", taker)
        sums = [line(msg(f"sum.{outcome}"), f"{others} × {self.stake} = {others * self.stake}")]
        yield from self.book(title, sums, gains)
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return TriompheTable(self, sight).layout()


class TriompheTable(TrickTable[Triomphe]):
    unit = "unit.tokens"

    def roles(self, seat: int) -> list[Text]:
        return [*[msg("role.taker")] * (seat == self.game.maker), *super().roles(seat)]

    def shelf(self, seat: int) -> list[Part]:
        if seat != self.game.maker:
            return super().shelf(seat)
        box = self.shelf_of(seat)
        return [
            Chips("stake", self.game.stake, (box.x + 24, box.bottom - 6), 44, counted=False),
            Label(msg("stake-of", n=self.game.stake), (box.x + 56, box.cy), style="felt", align="left"),
        ]

    def picture(self) -> list[Part]:
        """Three places for the tricks that the taker needs; any more pile up on the third."""
        game, box = self.game, Box.around(self.places.picture.centre, 210, 124)
        cards = game.table[won(game.maker)] if game.maker is not None else []
        size, parts = game.players, list[Part]()
        for index, place in enumerate(Box(box.x, box.y + 32, box.w, 92).columns(NEEDED)):
            trick = cards[index * size : (index + 1) * size if index < NEEDED - 1 else None]
            parts.append(Pile(f"needed {index}", trick, place, 60, face_down=True, outline=index + 1))
        name = (
            msg("needed")
            if game.maker is None
            else msg("takes-tricks", who=game.maker, n=game.taken(game.maker))
        )
        return [*parts, Label(name, (box.cx, box.y + 12), style="felt", seat=game.maker, width=box.w)]
