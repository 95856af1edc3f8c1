"""Where the deals of a card game lie in a match's history, and what each seat was dealt."""

import pickle
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from compendium.engine import Game, hand
from compendium.match import Match, Played

_MOST_SET_ASIDE = 4


class Dealt(NamedTuple):
    moves: range
    hands: Mapping[int, Sequence[str]]
    aside: Sequence[str]
    """The few cards that nobody got, such as the skat."""


def deal_just_scored(match: Match, events: int) -> range | None:
    """The moves of the deal that was over once so many events had happened, if it was."""
    made = [played for played in match.played if played.events_before < events]
    if match.info.kind != "cards" or not made or (rounds := made[-1].whole_rounds) is None:
        return None
    later = match.played[len(made) :]
    rounds_after = later[0].whole_rounds if later else match.game.whole_rounds()
    if rounds_after == rounds and (later or match.result is None):
        return None
    return range(next(n for n, played in enumerate(made) if played.whole_rounds == rounds), len(made))


def deals_in(match: Match, moves: range) -> list[Dealt]:
    """None in a game without hands of cards."""
    if match.info.kind == "dice" or not match.info.secrets or not moves:
        return []
    starts = [moves.start, *(n for n in moves[1:] if _is_dealt_anew(match.played[n - 1], match.played[n]))]
    deals = [_dealt(match.played[start], range(start, end)) for start, end in pairwise([*starts, moves.stop])]
    return [deal for deal in deals if deal.hands]


def _is_dealt_anew(earlier: Played, played: Played) -> bool:
    """Not when only the discards were shuffled into a new stock."""
    if played.before.shuffles == earlier.before.shuffles:
        return False
    old, new = (_dealt(each, range(0)).hands for each in (earlier, played))
    return all(cards != old.get(seat) for seat, cards in new.items())


def _dealt(played: Played, moves: range) -> Dealt:
    game: Game = pickle.loads(played.before.state)
    table, seats = game.table, range(game.players)
    hands = {seat: _by_suit(table[hand(seat)]) for seat in seats if hand(seat) in table and table[hand(seat)]}
    unseen = set(table.cards()).difference(*(table.known(name, seat) for name in table for seat in seats))
    return Dealt(moves, hands, _by_suit(unseen) if len(unseen) <= _MOST_SET_ASIDE else ())


def _by_suit(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=lambda card: ("CDSH".find(card[1:]), "23456789TJQKA".find(card[0]), card))
