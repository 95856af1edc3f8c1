"""Stomach: two players bet on three dice under a cup, and the loser swallows the penalty."""

from typing import Annotated, Any, Literal

import msgspec

from compendium.engine import HIDDEN, THROW, Ask, Moment, Next, Stage, Throw, read_position
from compendium.games.dice.rules import MOST_THROWS, ROUND_ENDED, DiceGame, DiceOptions
from compendium.games.dice.rules.throws import number_in
from compendium.games.dice.stomach.hands import AMOUNTS, PENALTIES, SUDDEN_DEATH, Hand, beats, hand_of
from compendium.message import Msg, msg

PURSE = 12
FOLD = "fold"
CALL = "call"
_Count = Annotated[int, msgspec.Meta(ge=0)]

CALLED = Moment("called")
HANDS_SHOWN = Moment("hands shown")
SET_WON = Moment("set won")


class StomachOptions(DiceOptions):
    keep: Literal["any", "last"]
    plain_hands: Literal["total", "digits"]
    sets_to_win: int


class Given(msgspec.Struct, forbid_unknown_fields=True):
    """The state before a hand, which seat 0 opens."""

    penalties: tuple[_Count, _Count] = (0, 0)
    sets: tuple[_Count, _Count] = (0, 0)
    hand: Annotated[int, msgspec.Meta(ge=1)] = 1


def _cup(seat: int) -> str:
    return f"cup {seat}"


class Stomach(DiceGame):
    """The starter opens the hand in play; `round` counts the hands of a set."""

    options: StomachOptions
    void_remark = "void.set"

    def prepare(self) -> None:
        super().prepare()
        for seat in range(2):
            self.table.add_pile(_cup(seat), [seat], holds="dice")
        self.pool = PENALTIES
        self.penalties = [0, 0]
        self.sets = [0, 0]
        self.purses = [PURSE, PURSE]
        self.stakes = [0, 0]
        self.used = [0, 0]
        """How often each seat has thrown in this hand."""
        self.ready = [False, False]
        """Whether each seat has picked its throw."""
        self.set_results: list[tuple[int, ...]] = []
        """The penalties at the end of each set."""

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Given)
        self.penalties = list(given.penalties)
        self.sets = list(given.sets)
        self.round = given.hand
        self.pool = PENALTIES - sum(self.penalties)
        if self.pool < 0 or PENALTIES in self.penalties or max(self.sets) >= self.options.sets_to_win:
            raise ValueError("the position has at most 9 penalty tokens, and a set and a game still open")
        return self.begin

    def begin(self) -> Next:
        self.table.gather()
        self.turn = self.starter
        self.used = [0, 0]
        self.ready = [False, False]
        return self.shake

    def shake(self) -> Stage:
        seat = self.turn
        used = self.used[self.turn]
        picks = {f"pick {number}": faces for number, faces in self.throws_of(seat).items()}
        if used == MOST_THROWS:
            move = yield self.ask([*picks], msg("ask.pick"))
        else:
            move = yield self.ask([THROW, *picks], msg("ask.shake-or-pick" if used else "ask.shake"))
        if move == THROW:
            faces = yield Throw(3, seat, secret=True)
            if self.options.keep == "last":
                self.table.gather(_cup(seat))
            self.table.put(_cup(seat), map(str, faces))
            self.used[seat] += 1
            self.whisper("throws-in-secret", seat, dice=faces)
            return self.shake
        self.table.gather(_cup(seat))
        self.table.put(_cup(seat), map(str, picks[move]))
        self.ready[seat] = True
        self.tell("stands", seat, n=used)
        self.turn = 1 - seat
        return self.bet if all(self.ready) else self.shake

    def bet(self) -> Stage:
        move = yield self.ask([f"bet {amount}" for amount in AMOUNTS], msg("ask.bet"))
        self.stake("bets", number_in(move))
        return self.answer

    def answer(self) -> Stage:
        seat = self.turn
        bet = max(self.stakes)
        raises = [] if seat == self.starter else [f"raise {amount}" for amount in AMOUNTS]
        move = yield self.ask([FOLD, CALL, *raises], msg("ask.answer" if raises else "ask.raised", n=bet))
        if move == FOLD:
            self.tell("folds", seat)
            self.penalise(seat, self.cost_of_folding())
            return self.end_hand
        if move == CALL:
            self.stake("calls", bet)
            return self.showdown
        self.stake("raises", bet + number_in(move))
        return self.answer

    def showdown(self) -> Stage:
        yield CALLED
        for seat in self.round_from(self.starter):
            self.table.show(_cup(seat))
            self.tell("shows", seat, dice=self.hand(seat))
        yield HANDS_SHOWN
        loser = self.loser()
        if loser is None:
            self.tell("tie")
        else:
            self.penalise(loser, max(self.stakes))
        return self.end_hand

    def end_hand(self) -> Stage:
        yield ROUND_ENDED
        self.purses = [purse + stake for purse, stake in zip(self.purses, self.stakes, strict=True)]
        self.stakes = [0, 0]
        self.starter = 1 - self.starter
        most = max(self.penalties)
        if most == PENALTIES or (self.round >= SUDDEN_DEATH and most > min(self.penalties)):
            return self.end_set
        self.round += 1
        return self.begin

    def end_set(self) -> Stage:
        winner = self.set_leader()
        self.sets[winner] += 1
        self.set_results.append(tuple(self.penalties))
        self.tell("wins-set", winner)
        if self.sets[winner] == self.options.sets_to_win:
            return self.finish(winner)
        yield SET_WON
        self.pool = PENALTIES
        self.penalties = [0, 0]
        self.round = 1
        return self.begin

    def ask(self, moves: list[str], prompt: Msg) -> Ask:
        return Ask(self.turn, moves, prompt, self.why_not, private=True)

    def stake(self, event: str, total: int) -> None:
        seat = self.turn
        self.purses[seat] -= total - self.stakes[seat]
        self.stakes[seat] = total
        self.tell(event, seat, n=total)
        self.turn = 1 - seat

    def loser(self) -> int | None:
        """Of two hands that are shown; None for a tie."""
        beaten = [seat for seat in range(2) if beats(self.hand(1 - seat), self.hand(seat), self.by_total)]
        return beaten[0] if beaten else None

    def set_leader(self) -> int:
        return self.penalties.index(min(self.penalties))

    def cost_of_folding(self) -> int:
        return self.stakes[self.turn] if self.turn == self.starter else max(self.stakes) // 2

    def penalise(self, seat: int, amount: int) -> None:
        from_pool = min(amount, self.pool)
        from_rival = min(amount - from_pool, self.penalties[1 - seat])
        self.pool -= from_pool
        self.penalties[1 - seat] -= from_rival
        self.penalties[seat] += from_pool + from_rival
        self.tell("swallows", seat, n=from_pool + from_rival)

    @property
    def by_total(self) -> bool:
        return self.options.plain_hands == "total"

    def throws_of(self, seat: int) -> dict[int, tuple[int, ...]]:
        """The throws that the seat can still pick from, by their numbers."""
        faces = self.dice_of(seat)
        first = self.used[seat] - len(faces) // 3 + 1
        return {first + at // 3: faces[at : at + 3] for at in range(0, len(faces), 3)}

    def hand(self, seat: int) -> Hand:
        """Empty until it is picked, and for those who have not seen it."""
        return hand_of(self.dice_of(seat)) if self.ready[seat] else ()

    def dice_of(self, seat: int | None) -> tuple[int, ...]:
        if seat is None or self.contest:
            return self.dice
        return tuple(int(face) for face in self.table[_cup(seat)] if face != HIDDEN)

    def why_not(self, attempt: str) -> Msg | None:
        word = attempt.split()[0]
        used = self.used[self.turn]
        if not all(self.ready):
            if not used:
                return msg("why.throw-first")
            if word == "pick":
                return msg("why.last-throw" if self.options.keep == "last" else "why.no-such-throw")
            return msg("why.no-throws-left" if word == THROW else "why.pick-first")
        if word in (THROW, "pick"):
            return msg("why.hand-is-set")
        if not any(self.stakes):
            return msg("why.amounts" if word == "bet" else "why.must-bet")
        if word == "raise":
            return msg("why.one-raise" if self.turn == self.starter else "why.amounts")
        return None

    def scores(self) -> list[int]:
        return self.sets

    def rounds_played(self) -> int:
        return sum(self.sets)

    def tokens(self) -> int:
        return self.pool + sum(self.penalties) + sum(self.purses) + sum(self.stakes)
