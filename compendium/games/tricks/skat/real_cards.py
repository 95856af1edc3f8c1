"""Skat with real cards."""

from compendium.games.keeping import (
    NOBODY,
    Asking,
    Outcome,
    choose,
    named,
    number,
    number_in,
    number_or,
    seats,
    whether,
)
from compendium.games.tricks.real_cards import ThreeOrFourKeeper, add_gains
from compendium.games.tricks.skat.rules import Skat, SkatOptions
from compendium.games.tricks.skat.sums import deal_sums
from compendium.games.tricks.skat.value import LADDER, reckon_with, top_trumps
from compendium.message import Msg, msg

_USUAL_BIDS = 12
_ALL_POINTS, _BEST_SKAT = 120, 22
_NO_TRICK, _SOME_TRICKS, _ALL_TRICKS = 0, 1, 10


def _shares_of(points: int) -> list[int]:
    """No card counts 1."""
    return [share for share in range(points + 1) if 1 not in (share, points - share)]


class SkatKeeper(ThreeOrFourKeeper[Skat]):
    options: SkatOptions
    rules = Skat

    def enter_deal(self, game: Skat) -> Asking[Outcome]:
        move = yield from choose(msg("enter.declarer"), seats(self.playing(game)) | named(NOBODY))
        if move == NOBODY:
            return (yield from self.ramsch(game)) if self.options.ramsch else Outcome(msg("passed-in.title"))
        seat, contract = number_in(move), game.contract
        contract.bid = yield from self.bid()
        contract.hand = True
        contract.game = yield from choose(msg("enter.game"), named(*game.games()))
        tops = 0 if contract.game == "null" else (yield from self.matadors(game))
        move = yield from choose(msg("enter.announced"), self.announcements(game))
        contract.hand = move.startswith("hand")
        game.undertake(move.removeprefix("hand").strip())
        points, tricks = yield from self.how_it_went(game)
        reckoning = reckon_with(contract, tops, points, tricks, game.international)
        add_gains(game, {seat: reckoning.score})
        story = msg("wins.title" if reckoning.score > 0 else "loses.title", who=seat, game=contract.name())
        return Outcome(story, deal_sums(contract, reckoning, points, None))

    def bid(self) -> Asking[int]:
        def bids(values: list[int]) -> dict[str, Msg]:
            return {f"bid {value}": msg("entry.number", n=value) for value in values}

        prompt, why = msg("enter.bid"), msg("why.no-such-bid")
        move = yield from choose(prompt, bids(LADDER[:_USUAL_BIDS]) | named("higher"), why)
        if move == "higher":
            move = yield from choose(prompt, bids(LADDER[_USUAL_BIDS:]), why)
        return number_in(move)

    def matadors(self, game: Skat) -> Asking[int]:
        counts = range(1, len(top_trumps(game.contract.game, game.international)) + 1)
        answers = {f"{way} {n}": msg(way, n=n) for way in ("with", "without") for n in counts}
        move = yield from choose(msg("enter.matadors"), answers)
        return -number_in(move) if move.startswith("without") else number_in(move)

    def announcements(self, game: Skat) -> dict[str, Msg]:
        game.contract.hand = False
        answers = named(*game.announcements())
        if "play" in answers:
            answers["play"] = msg("entry.nothing")
        game.contract.hand = True
        for move, label in named(*game.announcements()).items():
            if move == "play":
                answers |= named("hand")
            else:
                answers[f"hand {move}"] = msg("dotted", a=msg("move.hand"), b=label)
        return answers

    def how_it_went(self, game: Skat) -> Asking[tuple[int, int]]:
        """The declarer's points and tricks. Kontra is rare, so it is no question of its own."""
        move = yield from self.result_or(game, named("kontra") if self.options.kontra else {})
        if move == "kontra":
            game.double((yield from choose(msg("enter.kontra"), named(*game.kontras()))))
            if (yield from whether(msg("enter.re"))):
                game.contract.doubling = 4
            move = yield from self.result_or(game, {})
        if game.contract.game == "null":
            return 0, _SOME_TRICKS if move == "yes" else _NO_TRICK
        points = number_in(move)
        if points == _ALL_POINTS and (yield from whether(msg("enter.all-tricks"))):
            return points, _ALL_TRICKS
        if points <= _BEST_SKAT and not (yield from whether(msg("enter.any-trick"))):
            return points, _NO_TRICK
        return points, _SOME_TRICKS

    def result_or(self, game: Skat, others: dict[str, Msg]) -> Asking[str]:
        if game.contract.game == "null":
            return (yield from choose(msg("enter.any-trick"), named("yes", "no") | others))
        return (yield from number_or(msg("enter.points"), "points", _shares_of(_ALL_POINTS), others))

    def ramsch(self, game: Skat) -> Asking[Outcome]:
        *asked, last = self.playing(game)
        taken: dict[int, int] = {}
        for seat in asked:
            left = _ALL_POINTS - sum(taken.values())
            taken[seat] = yield from number(msg("enter.ramsch", who=seat), "points", _shares_of(left))
        taken[last] = _ALL_POINTS - sum(taken.values())
        add_gains(game, {seat: -points for seat, points in taken.items()})
        return Outcome(msg("ramsch.title"), [(msg("sum.rule"), msg("ramsch.rule"))])
