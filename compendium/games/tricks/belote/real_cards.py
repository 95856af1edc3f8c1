"""Belote with real cards, for two, three or four."""

from typing import TypeVar

from compendium.games.keeping import (
    DONE,
    NOBODY,
    NOTHING_MORE,
    Asking,
    Outcome,
    choose,
    named,
    number,
    number_in,
    sides,
    whether,
)
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.belote.count import LAST_TRICK
from compendium.games.tricks.belote.rules import Belote, BeloteOptions
from compendium.games.tricks.belote.sums import deal_sums
from compendium.games.tricks.real_cards import TrickKeeper, add_gains
from compendium.games.tricks.rules import told_with_contract
from compendium.message import msg

G = TypeVar("G", bound=Belote)
_DECLARATIONS = [points for points in range(20, 601, 10) if points != 30]


class BeloteKeeper(TrickKeeper[G]):
    options: BeloteOptions
    rules: type[G] = Belote  # type: ignore[assignment]

    def enter_deal(self, game: G) -> Asking[Outcome]:
        teams = game.teams()
        move = yield from choose(msg("enter.taker"), sides(teams) | named(NOBODY))
        if move == NOBODY:
            return Outcome(msg("all-pass"))
        game.maker = number_in(move)
        yield from self.contract(game)
        cards = yield from self.card_points(game, game.team(game.maker))
        scoring = [team for team in teams if cards[team]]
        has_all = len(scoring) == 1 and (yield from whether(msg("enter.capot", side=scoring[0])))
        declared, belotes = yield from self.extras(game)
        points = [game.card_factor() * cards[team] for team in teams]
        counts = game.counts_from(points, scoring[0] if has_all else None, declared, belotes)
        verdict, gains = game.settle_deal(counts)
        add_gains(game, dict(enumerate(gains)))
        return Outcome(told_with_contract(verdict, game.contract_name()), deal_sums(game, counts))

    def contract(self, game: G) -> Asking[None]:
        game.set_trumps(SUIT_MOVES[(yield from choose(msg("enter.trumps"), named(*SUIT_MOVES)))])

    def card_points(self, game: G, takers: tuple[int, ...]) -> Asking[dict[tuple[int, ...], int]]:
        """Four play with the whole pack, so the others have the rest. Fewer leave some cards undealt."""
        left = game.points(game.pack) + LAST_TRICK
        cards: dict[tuple[int, ...], int] = {}
        for team in sorted(game.teams(), key=lambda team: team != takers):
            if self.players == 4 and cards:
                cards[team] = left
            else:
                cards[team] = yield from number(msg("enter.cards", side=team), "points", range(left + 1))
            left -= cards[team]
        return cards

    def extras(self, game: G) -> Asking[tuple[list[tuple[int, int]], list[int]]]:
        declared: list[tuple[int, int]] = []
        belotes: list[int] = []
        trump_suits = sum(game.counts_as_trump(f"K{suit}") for suit in SUIT_MOVES.values())
        while True:
            still_open = {
                "belote": len(belotes) < trump_suits,
                "declared": self.options.declarations and not declared,
            }
            answers = NOTHING_MORE | {
                f"{extra} {team[0]}": msg(f"entry.{extra}", side=team)
                for extra, is_open in still_open.items()
                for team in game.teams()
                if is_open
            }
            if (move := (yield from choose(msg("enter.extras"), answers))) == DONE:
                return declared, belotes
            if move.startswith("belote"):
                belotes.append(number_in(move))
            else:
                declared.append(
                    (number_in(move), (yield from number(msg("enter.declared"), "points", _DECLARATIONS)))
                )
