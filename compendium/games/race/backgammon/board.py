"""Where the stones of backgammon stand, and how dice move them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

OFF, BAR = 0, 25
HOME = 6
"""The highest point of a player's home."""
STONES = 15
Side = tuple[int, ...]
"""The stones on each point in their owner's numbers, from `OFF` to `BAR`."""


class Stones(NamedTuple):
    mine: Side
    theirs: Side

    def turned(self) -> "Stones":
        return Stones(self.theirs, self.mine)


class Hop(NamedTuple):
    """One stone moved by one die."""

    start: int
    die: int

    @property
    def end(self) -> int:
        return max(OFF, self.start - self.die)

    @property
    def move(self) -> str:
        return f"{point_name(self.start)}/{point_name(self.end)}"


def point_name(point: int) -> str:
    return {OFF: "off", BAR: "bar"}.get(point, str(point))


def side_with(stones: Mapping[int, int]) -> Side:
    """The stones that are not named are off."""
    return (STONES - sum(stones.values()), *(stones.get(point, 0) for point in range(1, BAR + 1)))


OPENING = side_with({24: 2, 13: 5, 8: 3, 6: 5})


def facing(point: int) -> int:
    """The same point in the other player's numbers."""
    return BAR - point


def hindmost(side: Side) -> int:
    point = BAR
    while not side[point]:
        point -= 1
    return point


def pips(side: Side) -> int:
    return sum(point * count for point, count in enumerate(side))


def in_contact(stones: Stones) -> bool:
    """Whether any stone has still to pass one of the other side's."""
    return hindmost(stones.mine) > facing(hindmost(stones.theirs))


def dice_to_play(faces: Sequence[int]) -> tuple[int, ...]:
    return (faces[0],) * 4 if faces[0] == faces[1] else tuple(faces)


def starts(stones: Stones, die: int) -> list[int]:
    """The points from which this die could move a stone, whatever the other die then does."""
    mine, theirs = stones
    if mine[BAR]:
        return [BAR] if theirs[die] < 2 else []
    last = hindmost(mine)
    found = [point for point in range(last, die, -1) if mine[point] and theirs[BAR - point + die] < 2]
    if OFF < last <= HOME and mine[min(die, last)]:
        found.append(min(die, last))
    return found


def hits(stones: Stones, hop: Hop) -> bool:
    return hop.end != OFF and stones.theirs[facing(hop.end)] == 1


def after(stones: Stones, hop: Hop) -> Stones:
    mine, theirs, end = list(stones.mine), stones.theirs, hop.end
    mine[hop.start] -= 1
    mine[end] += 1
    if end != OFF and theirs[BAR - end]:
        theirs = (*theirs[: BAR - end], 0, *theirs[BAR - end + 1 : BAR], theirs[BAR] + 1)
    return Stones(tuple(mine), theirs)


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    place = dice.index(die)
    return dice[:place] + dice[place + 1 :]


def _usable(stones: Stones, dice: tuple[int, ...]) -> int:
    """The most pips of the dice that can be played. Bearing off the last stone counts as playing all."""
    if stones.mine[OFF] == STONES:
        return sum(dice)
    most = 0
    for _, used in _hops(stones, dice):
        most = max(most, used)
        if most == sum(dice):
            break
    return most


def _hops(stones: Stones, dice: tuple[int, ...]) -> Iterator[tuple[Hop, int]]:
    for die in sorted(set(dice)):
        for start in starts(stones, die):
            hop = Hop(start, die)
            yield hop, die + _usable(after(stones, hop), without(dice, die))


def legal_hops(stones: Stones, dice: tuple[int, ...]) -> dict[str, Hop]:
    """By their moves, the hops that begin a play of as many dice as can be used, or else of the higher."""
    hops = dict(_hops(stones, dice))
    most = max(hops.values(), default=0)
    legal: dict[str, Hop] = {}
    for hop, used in hops.items():
        if used == most:
            # The lower die comes first, and is the one spent where either would bear the stone off.
            legal.setdefault(hop.move, hop)
    return legal


def plays(stones: Stones, dice: tuple[int, ...]) -> dict[Stones, tuple[Hop, ...]]:
    """Every position that a whole play of the dice can leave, with one way to it."""
    found: dict[Stones, tuple[Hop, ...]] = {}
    most = 0

    def extend(now: Stones, left: tuple[int, ...], hops: tuple[Hop, ...], used: int) -> None:
        nonlocal most
        if now.mine[OFF] == STONES:
            used = sum(dice)
        if used > most:
            most = used
            found.clear()
        if used == most:
            found.setdefault(now, hops)
        if left:
            for start in starts(now, left[0]):
                # Any play can be made with its hindmost stone first, so no other order is tried.
                if not hops or start <= hops[-1].start:
                    hop = Hop(start, left[0])
                    extend(after(now, hop), left[1:], (*hops, hop), used + left[0])

    for order in dict.fromkeys((dice, dice[::-1])):
        extend(stones, order, (), 0)
    return found


def worth_of_win(loser: Side) -> int:
    """1 for a plain win, 2 for a gammon and 3 for a backgammon."""
    if loser[OFF]:
        return 1
    return 3 if hindmost(loser) >= facing(HOME) else 2
