"""Rounds in which every seat makes one hand of dice, and the hands are compared."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from compendium.engine import Next, Stage, Step
from compendium.games.dice.rules import MOST_THROWS, ROUND_SETTLED, SCORED, STOP, DiceGame, Faces
from compendium.games.dice.rules.improving import ImprovingTurn
from compendium.message import Msg, msg

Merit = tuple[int, ...]
Place = Callable[[Iterable[Merit]], Merit]
"""`max` for the top place, and `min` for the bottom one."""


def holders(merits: Mapping[int, Merit], place: Place = max) -> list[int]:
    """The seats that share the place."""
    return [seat for seat in merits if merits[seat] == place(merits.values())]


class HandGame(DiceGame):
    """It says what a hand is worth, and plays its rounds by the steps of `hands`.

    A match of a single round is scored by the hands themselves.
    """

    dice_count = 3
    leader_limits = False
    """Nobody may throw more often than the leader did."""

    def prepare(self) -> None:
        super().prepare()
        self.hands = Hands(self)

    def begin(self) -> "Stage | Next":
        """Unless the game has its own way, the best hands of a round earn a point."""
        yield from self.hands.play_round()
        yield from self.hands.award_marks()
        return self.end_round

    @abstractmethod
    def value(self, hand: Faces) -> int:
        """What the hand is worth."""

    def merit(self, hand: Faces, throws: int) -> Merit:
        """The greater merit beats the lesser."""
        return (self.value(hand),)

    def counts(self, hand: Faces) -> bool:
        """It is worth something, as a blank or a bust is not, even while it is the best there is."""
        return self.value(hand) > 0

    def order(self) -> list[int]:
        """The seats that play this round."""
        return self.round_from(self.leader)

    def throws_allowed(self, leader_took: int) -> range:
        """After how many throws a seat may stop; the leader is asked about with 0."""
        most = leader_took if self.leader_limits and leader_took else MOST_THROWS
        return range(1, most + 1)

    def pays(self, winners: int) -> int:
        """What each of so many joint winners of the round gets."""
        return 1

    def tell_hand(self) -> None:
        self.tell("makes", self.turn, n=self.value(self.dice))

    def scores(self) -> Sequence[int | None]:
        return [value or 0 for value in self.hands.values()] if self.rounds == 1 else self.points

    def merits(self) -> Sequence[Any]:
        if self.rounds != 1:
            return super().merits()
        return [self.hands.standing().get(seat, ()) for seat in range(self.players)]

    def record_merit(self, seat: int) -> int | None:
        hand = self.hands.made[seat]
        if self.rounds == 1 and not (hand and self.counts(hand)):
            return None
        return super().record_merit(seat)


class Hands:
    """The hands of the round under way, and the steps that make and compare them."""

    def __init__(self, game: HandGame) -> None:
        self.game = game
        self.improving = ImprovingTurn(game)
        self.marked: list[list[int | None]] = []
        """The values of each round that earned marks."""
        self.clear()

    def clear(self) -> None:
        self.made: list[Faces] = [()] * self.game.players
        self.took = [0] * self.game.players
        """The throws that each hand has taken."""

    def values(self) -> list[int | None]:
        return [self.game.value(hand) if hand else None for hand in self.made]

    def standing(self) -> dict[int, Merit]:
        """The merit of every hand made so far, in the order of play."""
        seats = [seat for seat in self.game.order() if self.made[seat]]
        return {seat: self.game.merit(self.made[seat], self.took[seat]) for seat in seats}

    def allowed_now(self) -> range:
        game = self.game
        return game.throws_allowed(0 if game.turn == game.leader else self.took[game.leader])

    def play_round(self, after_first_throw: Callable[[], Step[None]] | None = None) -> Step[None]:
        """From the leader on, every seat has an improving turn."""
        self.clear()
        for seat in self.game.order():
            self.game.turn = seat
            allowed = self.allowed_now()
            yield from self.improving.first_throw(allowed[-1])
            yield from self._count_dice()
            if after_first_throw:
                yield from after_first_throw()
            yield from self._improve(allowed)
            self.game.tell_hand()
            yield SCORED

    def _improve(self, allowed: range) -> Step[None]:
        while self.improving.throws_left:
            endings = [STOP] if self.improving.used in allowed else []
            move = yield from self.improving.offer(endings, self._why_not)
            if move == STOP:
                return
            yield from self._count_dice()

    def _count_dice(self) -> Step[None]:
        yield from self.game.let_dice_land()
        self.made[self.game.turn] = self.game.dice
        self.took[self.game.turn] = self.improving.used
        self.improving.tell_throw()

    def _why_not(self, attempt: str) -> Msg | None:
        if attempt == STOP:
            return msg("why.throw-on")
        return self.improving.why_not(attempt)

    def award_marks(self) -> Step[None]:
        """The best hands earn a point each."""
        self.marked.append(self.values())
        for seat in holders(self.standing()):
            self.game.gain(seat, 1)
            self.game.tell("wins-round", seat)
        yield ROUND_SETTLED

    def throw_off(self, merits: Mapping[int, Merit], place: Place) -> Step[int]:
        """The one seat in the place; tied seats throw for it."""
        game = self.game
        while len(tied := holders(merits, place)) > 1:
            game.tell("throw-off", seats=tied)
            thrown = {}
            for seat in tied:
                game.turn = seat
                dice = yield from self.improving.first_throw(1, msg("ask.throw-off"))
                thrown[seat] = game.merit(dice, 1)
                self.improving.tell_throw()
                yield SCORED
            merits = thrown
        return tied[0]
