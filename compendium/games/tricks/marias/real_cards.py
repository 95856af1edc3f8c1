"""Mariáš with real cards."""

from compendium.games.keeping import (
    DONE,
    NOTHING_MORE,
    Asking,
    Outcome,
    choose,
    named,
    number,
    number_in,
    seats,
    whether,
)
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.marias.bidding import MOST_DOUBLES, WITH_TRUMPS
from compendium.games.tricks.marias.bill import (
    BETL,
    DURCH,
    GAME,
    HUNDRED,
    SEVEN,
    Count,
    MariasOptions,
    Undertaking,
    with_trumps,
    without_trumps,
)
from compendium.games.tricks.marias.rules import Marias
from compendium.games.tricks.marias.sums import deal_sums
from compendium.games.tricks.real_cards import ThreeOrFourKeeper, add_gains
from compendium.games.tricks.rules import told_with_contract
from compendium.message import msg

_ALL_POINTS = 90
_MARRIAGES = {40: 1, 20: 3}
"""How many there are of each worth."""
_SIDES = ("declarer", "defence")


class MariasKeeper(ThreeOrFourKeeper[Marias]):
    options: MariasOptions
    rules = Marias

    def enter_deal(self, game: Marias) -> Asking[Outcome]:
        yield from self.contract(game)
        yield from self.doubling(game)
        counts, unplayed = None, game.bill_unplayed()
        if unplayed:
            game.bill = unplayed
        elif game.contract == WITH_TRUMPS:
            counts = yield from self.counts()
            game.bill = with_trumps(game.parts, *counts, game.trump == "H", game.options)
        else:
            made = yield from whether(msg("enter.made"))
            game.bill = without_trumps(game.contract, game.parts[game.contract], made, game.options)
        add_gains(game, {seat: game.gain_of(seat) for seat in self.playing(game)})
        story = told_with_contract(game.bill_in_words(), game.contract_name())
        return Outcome(story, deal_sums(game, unplayed is None, counts))

    def contract(self, game: Marias) -> Asking[None]:
        suits = {move: msg(f"contract.{suit}") for move, suit in SUIT_MOVES.items()}
        move = yield from choose(msg("enter.contract"), suits | named(BETL, DURCH))
        if move in suits:
            game.contract, game.trump = WITH_TRUMPS, SUIT_MOVES[move]
            move = yield from choose(
                msg("enter.announced"), named(GAME, SEVEN, HUNDRED, f"{HUNDRED} {SEVEN}")
            )
            game.undertake(move)
        else:
            game.contract, game.parts = move, {move: Undertaking()}
            game.declarer = number_in((yield from choose(msg("enter.declarer"), seats(self.playing(game)))))

    def doubling(self, game: Marias) -> Asking[None]:
        while True:
            calls = [f"double {name}" for name, part in game.parts.items() if part.doubles < MOST_DOUBLES]
            if game.contract == WITH_TRUMPS:
                calls += [f"{name} against" for name in (SEVEN, HUNDRED) if name not in game.parts]
            answers = NOTHING_MORE | {call: game.name_of_call(call) for call in calls}
            if (move := (yield from choose(msg("enter.doubling"), answers))) == DONE:
                return
            game.note_call(move)

    def counts(self) -> Asking[tuple[Count, Count]]:
        points = yield from number(msg("enter.in-tricks"), "points", range(0, _ALL_POINTS + 1, 10))
        marriages: dict[str, list[int]] = {side: [] for side in _SIDES}
        while True:
            declared = [worth for side in _SIDES for worth in marriages[side]]
            answers = NOTHING_MORE | {
                f"{worth} {side}": msg(f"entry.marriage.{side}", n=worth)
                for side in _SIDES
                for worth, most in _MARRIAGES.items()
                if declared.count(worth) < most
            }
            if (move := (yield from choose(msg("enter.marriages"), answers))) == DONE:
                break
            worth_said, side = move.split()
            marriages[side].append(int(worth_said))
        sevens = named("no seven", *(f"{side} {fate}" for side in _SIDES for fate in ("won", "lost")))
        whose, fate = (yield from choose(msg("enter.last-seven"), sevens)).split()
        own, other = (
            Count(in_tricks, marriages[side], fate == "won" if side == whose else None)
            for side, in_tricks in zip(_SIDES, (points, _ALL_POINTS - points), strict=True)
        )
        return own, other
