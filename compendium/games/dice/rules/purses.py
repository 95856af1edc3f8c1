"""Play tokens, in purses and in a pot. Nobody pays more than they hold, and no token is lost."""

from collections.abc import Iterable, Mapping, Sequence

from compendium.engine import Moment
from compendium.games.dice.rules import DiceGame

VOID_STAKES = "void.stakes"
ANTED = Moment("anted")


def shared_out(amount: int, limits: Mapping[int, int]) -> dict[int, int]:
    """The amount, one at a time in the order of `limits`, to each who is still short of their limit."""
    shares = dict.fromkeys(limits, 0)
    while amount and (short := [seat for seat in shares if shares[seat] < limits[seat]]):
        for seat in short[:amount]:
            shares[seat] += 1
        amount -= min(amount, len(short))
    return shares


class Purses:
    """The tokens in a seat's purse are its `points` in the game."""

    def __init__(self, game: DiceGame, each: int = 50) -> None:
        self.game = game
        game.points = [each] * game.players

    def total(self) -> int:
        return sum(self.game.points)

    def solvent(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if self.game.points[seat]]

    def take(self, seat: int, amount: int) -> int:
        """As much of the amount as the seat has."""
        taken = min(amount, self.game.points[seat])
        self.game.gain(seat, -taken)
        return taken

    def pay(self, payer: int, payee: int, amount: int) -> int:
        paid = self.take(payer, amount)
        self.game.gain(payee, paid)
        return paid

    def pay_each(self, payer: int, owed: Mapping[int, int]) -> int:
        """A payer who is short hands out one token at a time, round the table from their left."""
        in_order = {seat: owed.get(seat, 0) for seat in self.game.others(payer)}
        shares = shared_out(self.game.points[payer], in_order)
        return sum(self.pay(payer, seat, share) for seat, share in shares.items())

    def collect_from_each(self, payee: int, owed: Mapping[int, int]) -> int:
        return sum(self.pay(seat, payee, amount) for seat, amount in owed.items())

    def refund(self, seat: int, tokens: int) -> None:
        """Tokens that come back were never paid."""
        self.game.gains[seat].remove(-tokens)
        self.game.points[seat] += tokens


class Pot:
    def __init__(self, purses: Purses, tokens: int = 0) -> None:
        self.game = purses.game
        self.purses = purses
        self.tokens = tokens
        self.antes: dict[int, list[int]] = {}
        """What each seat paid at the latest ante, under the number of its round."""

    def collect(self, seat: int, amount: int) -> int:
        paid = self.purses.take(seat, amount)
        self.tokens += paid
        return paid

    def pay_out(self, seat: int, amount: int) -> int:
        paid = min(amount, self.tokens)
        self.tokens -= paid
        self.game.gain(seat, paid)
        return paid

    def ante(self, amount: int) -> None:
        self.antes = {self.game.round: [self.collect(seat, amount) for seat in range(self.game.players)]}
        self.game.tell("antes", n=amount)

    def return_antes(self) -> None:
        """Those of the round that is under way."""
        for seat, paid in enumerate(self.antes.pop(self.game.round, ())):
            if paid:
                self.purses.refund(seat, paid)
                self.tokens -= paid

    def charge_thrower(self, price: int) -> None:
        game = self.game
        game.tell("pays-in", game.turn, total=sum(game.dice), n=self.collect(game.turn, price))

    def give_to_thrower(self) -> None:
        game = self.game
        game.tell("takes-pot", game.turn, total=sum(game.dice), n=self.pay_out(game.turn, self.tokens))

    def share(self, winners: int) -> int:
        return self.tokens // max(1, winners)

    def split(self, winners: Sequence[int]) -> None:
        """In equal shares; odd tokens stay in it."""
        share = self.share(len(winners))
        for seat in winners:
            self.game.tell("takes", seat, n=self.pay_out(seat, share))


class TokenGame(DiceGame):
    """A game that has purses and a pot."""

    void_remark = VOID_STAKES

    def prepare(self) -> None:
        super().prepare()
        self.purses = Purses(self)
        self.pot = Pot(self.purses)

    def tokens(self) -> int:
        return self.purses.total() + self.pot.tokens

    def void_round(self) -> None:
        self.pot.return_antes()
