"""Spiral: two players each wind their own pack into one chain of ranks."""

from compendium.engine import EVERYONE, NOBODY, Ask, Game, Moment, Options, Shuffle, Stage
from compendium.games.packs import PACK_32, PACK_52, RANKS
from compendium.message import msg

TURN = "turn"
NOTHING_FITS = Moment("nothing fits")


class SpiralOptions(Options):
    pack: int


class Spiral(Game):
    options: SpiralOptions

    def prepare(self) -> None:
        self.pack = PACK_52 if self.options.pack == 52 else PACK_32
        self.ranks = RANKS[-len(self.pack) // 4 :]
        for seat in (0, 1):
            self.table.add_pile(f"pack {seat}", NOBODY)
            self.table.add_pile(f"turned {seat}", EVERYONE)
            self.table.add_pile(f"spiral {seat}", EVERYONE)
        self.table.add_pile("lifted", NOBODY)
        self.chains: list[list[str]] = [[], []]
        """From the low end to the high."""
        self.turn = self.turns_passed = 0

    def start(self) -> Stage:
        for seat in (0, 1):
            self.table.put_pack(f"pack {seat}", (yield Shuffle(self.pack)))
        return self.turn_three

    def wanted(self, seat: int) -> dict[str, str]:
        chain, ranks = self.chains[seat], self.ranks
        return {
            end: ranks[(ranks.index(chain[at][0]) + way) % len(ranks)]
            for end, at, way in (("low", 0, -1), ("high", -1, 1))
            if chain
        }

    def turn_three(self) -> Stage:
        yield Ask(self.turn, [TURN], msg("ask.turn"), lambda _: msg("why.turn-first"))
        self.replenish()
        return self.lay

    def replenish(self) -> None:
        pack, turned = f"pack {self.turn}", f"turned {self.turn}"
        self.table.draw(pack, turned, min(len(self.table[pack]), 3 - len(self.table[turned])))

    def lay(self) -> Stage:
        seat, chain, wanted = self.turn, self.chains[self.turn], self.wanted(self.turn)
        turned = self.table[f"turned {seat}"]
        moves = (
            [f"{code} {end}" for code in turned for end in wanted if code[0] == wanted[end]]
            if chain
            else [*turned]
        )
        if not moves:
            self.tell("nothing-fits", seat)
            yield NOTHING_FITS
            self.table.lift(f"pack {seat}", "lifted")
            self.table.draw(f"turned {seat}", f"pack {seat}", len(turned))
            self.table.lift("lifted", f"pack {seat}")
            self.turn = self.left_of(seat)
            self.turns_passed += 1
            return self.turn_three
        prompt = msg("ask.lay", **wanted) if chain else msg("ask.first")
        move = yield Ask(seat, moves, prompt, lambda _: msg("why.ends", **wanted) if chain else None)
        code, _, end = move.partition(" ")
        self.table.move(code, f"turned {seat}", f"spiral {seat}")
        chain.insert(0 if end == "low" else len(chain), code)
        self.tell("lays", seat, card=code)
        self.replenish()
        return self.finish(seat) if len(chain) == len(self.pack) else self.lay

    def whole_rounds(self) -> int:
        return self.turns_passed // 2

    def scores(self) -> list[int]:
        return [len(chain) for chain in self.chains]
