"""Écarté: five cards each, exchanged for as long as both agree."""

from compendium.engine import Next, Stage, hand
from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import STOCK
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FRENCH
from compendium.games.tricks.table import TrickTable
from compendium.games.unparted import named_figure
from compendium.layout import TILE, Box, Label, Layout, Part, Pictures, Script, Shot, Sight
from compendium.message import msg


class Ecarte(TrickGame):
    ranks = FRENCH
    duties = BEAT_OR_TRUMP
    announces = True
    wins_at_once = True
    pictures = Pictures(
        table=Script(2, "play, KC, TC", seed=4, position={"scores": [3, 2], "deal": 5}),
        tile=Shot(
            [
                card("KD", (96, 136), 140, -7),
                named_figure("sliding_counters", Box(190, 56, 240, 68), {"seat": 0, "made": 3, "of": 5}),
                named_figure("sliding_counters", Box(190, 148, 240, 68), {"seat": 1, "made": 1, "of": 5}),
            ],
            TILE,
        ),
        steps=[
            step(msg("move.propose"), "KH QS 9C 8D 7D"),
            step(msg("step.king"), "KH", sign="H"),
            step(msg("step.ranks"), "KS QS JS AS TS"),
        ],
    )

    def clear_deal(self) -> None:
        super().clear_deal()
        self.exchanged = False

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        if self.turn_up()[0] == "K":
            self.award(self.dealer, 1, msg("for.turned-king"))
        return self.score_deal if self.is_decided() else self.offer

    def offer(self) -> Stage:
        if not self.table[STOCK]:
            return self.declare_king
        self.exchange = None
        prompt = msg("ask.propose-again" if self.exchanged else "ask.propose")
        move = yield from self.choose(self.eldest, ["play", "propose"], prompt)
        self.said = {}
        self.say(self.eldest, self.label(move))
        return self.answer if move == "propose" else self._play_on(self.eldest)

    def answer(self) -> Stage:
        prompt = msg("ask.accept-again" if self.exchanged else "ask.accept")
        move = yield from self.choose(self.dealer, ["accept", "refuse"], prompt)
        self.say(self.dealer, self.label(move))
        if move == "refuse":
            return self._play_on(self.dealer)
        self.exchanged = True
        return self.begin_exchange(self.eldest, 1, 5)

    def after_exchange(self) -> Next:
        return self.begin_exchange(self.dealer, 0, 5) if self.turn == self.eldest else self.offer

    def _play_on(self, seat: int) -> Next:
        self.maker = None if self.exchanged else seat
        return self.declare_king

    def declare_king(self) -> Next:
        king = self.ranking.trumps[0]
        for seat in (0, 1):
            if king in self.table[hand(seat)]:
                self.table.show_cards(hand(seat), [king])
                self.said[seat] = msg("king")
                self.award(seat, 1, msg("for.king"))
        return self.score_deal if self.is_decided() else self.lead

    def score_deal(self) -> Stage:
        if self.is_decided():
            yield from self.book(msg("title.king"))
            return self.next_deal
        winner = max((0, 1), key=self.taken)
        if self.maker == self.left_of(winner):
            self.award(winner, 2, msg("for.no-exchange"))
        elif self.taken(winner) == 5:
            self.award(winner, 2, msg("for.all-five"))
        else:
            self.award(winner, 1, msg("for.tricks"))
        yield from self.book(msg("takes-tricks", who=winner, n=self.taken(winner)))
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return EcarteTable(self, sight).layout()


class EcarteTable(TrickTable[Ecarte]):
    def picture(self) -> list[Part]:
        game, parts = self.game, list[Part]()
        for seat, row in zip(
            game.round_from(self.sight.near)[::-1], self.places.picture.inset(0, 24).rows(2), strict=True
        ):
            state = {"seat": seat, "made": game.totals[seat], "of": game.target}
            parts += [
                Label(msg("name", who=seat), (row.cx, row.y + 16), style="felt", seat=seat, width=row.w),
                named_figure("sliding_counters", Box(row.x, row.y + 36, row.w, 66), state, 500),
            ]
        return parts
