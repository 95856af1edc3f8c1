"""What a game of Skat is worth, and whether it is won."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import ceil

from compendium.games.tricks.ranking import ACE_TEN, NATURAL, Ranking
from compendium.message import Msg, msg

JACKS = ("JC", "JS", "JH", "JD")
SUIT_GAMES = {"diamonds": "D", "hearts": "H", "spades": "S", "clubs": "C"}
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}
GAMES = (*BASES, "null")
# By (hand, ouvert).
NULL_VALUES = {(False, False): 23, (True, False): 35, (False, True): 46, (True, True): 59}
LADDER = sorted(
    {*NULL_VALUES.values()}
    | {base * times for base in range(9, 13) for times in range(2, 19)}
    | {24 * times for times in range(2, 12)}
)


def ranking_of(game: str) -> Ranking:
    if game == "null":
        return Ranking(NATURAL)
    suit = SUIT_GAMES.get(game)
    return Ranking(ACE_TEN, JACKS + (tuple(rank + suit for rank in "ATKQ987") if suit else ()))


def top_trumps(game: str, international: bool) -> Sequence[str]:
    """Those that can be matadors."""
    return ranking_of(game).trumps if international else JACKS


def matadors(cards: Collection[str], game: str, international: bool) -> int:
    """How many top trumps in a row these cards are with (positive) or without (negative)."""
    tops, holds = top_trumps(game, international), "JC" in cards
    count = len(list(takewhile(lambda card: (card in cards) == holds, tops)))
    return count if holds else -count


def plain_worth(cards: Collection[str], game: str, hand: bool, international: bool) -> int:
    """Of the game won with these cards, with nothing announced and nobody schneider."""
    if game == "null":
        return NULL_VALUES[hand, False]
    return BASES[game] * (abs(matadors(cards, game, international)) + 1 + (1 if hand else 0))


@dataclass
class Contract:
    bid: int = 0
    game: str = ""
    hand: bool = False
    ouvert: bool = False
    announced: str = ""
    """`schneider` or `schwarz`, by the declarer."""
    threatened: str = ""
    """The same, by the defenders."""
    doubling: int = 1

    def extras(self) -> list[str]:
        """What the declarer has undertaken besides the game itself."""
        undertaken = {"hand": self.hand, self.announced: bool(self.announced), "ouvert": self.ouvert}
        return [extra for extra, holds in undertaken.items() if holds]

    def name(self) -> Msg:
        name = msg(f"game.{self.game}")
        for extra in self.extras():
            name = msg("with-extra", game=name, extra=extra)
        return name


@dataclass(frozen=True)
class Reckoning:
    matadors: int
    steps: tuple[str, ...]
    """What adds one each to the matadors."""
    worth: int
    value: int
    """The worth, raised if the game was overbid."""
    overbid: bool
    score: int
    raised_by_three: bool
    """An overbid game counts its matadors and 3, rather than the least that would have met the bid."""


def reckon(
    contract: Contract, cards: Collection[str], points: int, tricks: int, international: bool
) -> Reckoning:
    """`cards` are the declarer's ten and the skat; `points` and `tricks` are the declarer's."""
    tops = 0 if contract.game == "null" else matadors(cards, contract.game, international)
    return reckon_with(contract, tops, points, tricks, international)


def reckon_with(contract: Contract, tops: int, points: int, tricks: int, international: bool) -> Reckoning:
    """`tops` are the matadors. Of the tricks it matters only whether they are none, some or all."""
    if contract.game == "null":
        made, steps = tricks == 0, tuple[str, ...]()
        worth = value = NULL_VALUES[contract.hand, contract.ouvert]
    else:
        made, base = _made(contract, points, tricks), BASES[contract.game]
        steps = _steps(contract, points, tricks, international)
        worth = value = base * (abs(tops) + len(steps))
        if worth < contract.bid:
            value = ceil(contract.bid / base) * base if international else max(worth, (abs(tops) + 3) * base)
    overbid = worth < contract.bid
    score = contract.doubling * (value if made and not overbid else -2 * value)
    return Reckoning(tops, steps, worth, value, overbid, score, not international)


def _made(contract: Contract, points: int, tricks: int) -> bool:
    if contract.threatened:
        return points > 30 if contract.threatened == "schneider" else tricks > 0
    return tricks == 10 if contract.announced == "schwarz" else points >= (90 if contract.announced else 61)


def _steps(contract: Contract, points: int, tricks: int, international: bool) -> tuple[str, ...]:
    said = contract.announced or contract.threatened
    steps = {
        "game": True,
        "hand": contract.hand,
        "schneider": bool(said) or not 30 < points < 90,
        "schneider-announced": said == "schneider" or (international and bool(said)),
        "schwarz": said == "schwarz" or tricks in (0, 10),
        "schwarz-announced": said == "schwarz",
        "ouvert": contract.ouvert,
    }
    return tuple(step for step, counts in steps.items() if counts)
