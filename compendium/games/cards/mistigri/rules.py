"""Mistigri: draw from your neighbour and throw out pairs, until one jack is left."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from compendium.engine import (
    EVERYONE,
    NOBODY,
    Ask,
    Game,
    Moment,
    Next,
    Options,
    Shuffle,
    Stage,
    hand,
    read_position,
)
from compendium.games.packs import PACK_32, PACK_52, is_red, rest_of
from compendium.games.repeated import Repetition
from compendium.message import msg

STOCK, ODD_ONE = "stock", "JS"
DRAWN = Moment("drawn")
PAIRED = Moment("paired")


def pairs_of(seat: int) -> str:
    """The name of the pile of a seat's pairs."""
    return f"pairs {seat}"


class MistigriOptions(Options):
    pack: int | Literal["auto"]
    pairs: Literal["any", "same-colour"]
    rounds: int | Literal["auto"]


class Mistigri(Game):
    options: MistigriOptions
    pairs_by_colour = True
    announces = True

    def prepare(self) -> None:
        size = self.options.pack
        pack = PACK_32 if size == 32 or (size == "auto" and self.players <= 4) else PACK_52
        self.by_colour = self.options.pairs == "same-colour"
        self.pack = [code for code in pack if code not in (("JC",) if self.by_colour else ("JC", "JD", "JH"))]
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        for seat in range(self.players):
            self.table.add_pile(pairs_of(seat), EVERYONE)
        self.offerer = self.drawer = self.moments = self.laps = 0
        self.have_drawn: set[int] = set()
        """In this lap."""
        self.out: dict[int, int] = {}
        """When each seat went out; those who never had a card share moment 0."""
        self.repetition = Repetition(self, self.games())

    def games(self) -> int:
        """Two players are done in about four draws."""
        if self.options.rounds == "auto":
            return 3 if self.players == 2 else 1
        return self.options.rounds

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        self.table.deal(STOCK, [hand(seat) for seat in self.round_from(self.drawer)], len(self.pack))
        return self.first_pairs

    def arrange(self, position: Any) -> Next:
        """The position is each seat's hand, with every card paired but the jack of spades."""
        hands = read_position(position, list[list[str]])
        held = [code for cards in hands for code in cards]
        rest_of(self.pack, held)
        odd = [kind for kind, count in Counter(map(self.kind, held)).items() if count % 2]
        if len(hands) != self.players or ODD_ONE not in held or odd != [self.kind(ODD_ONE)]:
            raise ValueError("the position is a hand for each seat, and all but the jack of spades must pair")
        for seat, cards in enumerate(hands):
            self.table.put(hand(seat), cards)
        return self.first_pairs

    def kind(self, code: str) -> tuple[str, bool]:
        return code[0], self.by_colour and is_red(code)

    def first_pairs(self) -> Next:
        for seat in range(self.players):
            self.throw_pairs(seat)
            self.note_if_out(seat)
        return self.offer

    def throw_pairs(self, seat: int) -> None:
        waiting: dict[tuple[str, bool], str] = {}
        for code in list(self.table[hand(seat)]):
            if (mate := waiting.pop(self.kind(code), None)) is None:
                waiting[self.kind(code)] = code
                continue
            for each in (mate, code):
                self.table.move(each, hand(seat), pairs_of(seat))
            self.tell("pair", seat, cards=[mate, code])

    def note_if_out(self, seat: int) -> None:
        if not self.table[hand(seat)]:
            self.out[seat] = self.moments
            self.tell("is-out", seat)

    def offer(self) -> Stage:
        holders = [seat for seat in self.round_from(self.drawer) if seat not in self.out]
        if len(holders) == 1:
            self.table.show(hand(holders[0]))
            self.tell("is-left", holders[0], card=ODD_ONE)
            return self.finish() if self.repetition.is_single else self.next_game
        self.offerer, self.drawer = holders[:2]
        if self.have_drawn.issuperset(holders):
            self.laps += 1
            self.have_drawn = set()
        self.have_drawn.add(self.drawer)
        self.table.put_pack(hand(self.offerer), (yield Shuffle(self.table.gather(hand(self.offerer)))))
        return self.draw

    def draw(self) -> Stage:
        offered = self.table[hand(self.offerer)][::-1]
        move = yield Ask(
            self.drawer, [f"pick {n}" for n in range(1, len(offered) + 1)], msg("ask.pick", to=self.offerer)
        )
        drawn = offered[int(move.split()[1]) - 1]
        self.table.move(drawn, hand(self.offerer), hand(self.drawer))
        self.tell("draws", self.drawer)
        self.whisper("finds", self.drawer, card=drawn)
        yield DRAWN
        self.throw_pairs(self.drawer)
        for seat in (self.offerer, self.drawer):
            self.moments += 1
            self.note_if_out(seat)
        yield PAIRED
        return self.offer

    def next_game(self) -> Stage:
        another = yield from self.repetition.score(self.game_merits())
        if not another:
            return self.finish()
        self.table.gather()
        self.out = {}
        self.moments = 0
        self.drawer = (self.repetition.number - 1) % self.players
        return self.start

    def game_merits(self) -> Sequence[int]:
        return [1 if seat in self.out else 0 for seat in range(self.players)]

    def scores(self) -> Sequence[int | None]:
        return super().scores() if self.repetition.is_single else self.repetition.scores()

    def merits(self) -> Sequence[int]:
        return self.game_merits() if self.repetition.is_single else self.repetition.scores()

    def whole_rounds(self) -> int | None:
        return self.repetition.whole_rounds(self.laps)
