"""An evening's contest: which games to propose, who sits where, and how places add up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.record import Record, Seat

MOST_ROUNDS = 8
FEWEST_PEOPLE = 2
_USUAL_MINUTES = 20
_SMALL_CHILD = 5
"""Up to this age, an evening may have more than one game of pure luck."""
Minutes = Callable[[GameInfo], int]


@dataclass(frozen=True)
class Party:
    """Whom the games are for."""

    people: int
    youngest: int
    takes: Minutes
    liked: Collection[str] = ()
    tried: Collection[str] = ()
    """What any of them has played."""
    lately: Collection[str] = ()
    """What they have just had, or have just been offered."""


def playable(party: Party) -> list[GameInfo]:
    """The contests in which everyone has a seat; the computer may have to fill others."""
    return [info for info in catalogue.games() if info.contest and info.suits(party.people, party.youngest)]


def seat_count(info: GameInfo, people: int) -> int:
    """With the computers that it takes."""
    return next(count for count in info.players if count >= people)


def propose(party: Party, minutes: int, rng: Random) -> list[GameInfo]:
    """A varied run that fits the time."""
    takes = party.takes
    run: list[GameInfo] = []
    while len(run) < MOST_ROUNDS:
        left = minutes - sum(takes(info) for info in run)
        # No game may take the time of the three that make a contest, and long evenings get long games.
        longest = left - 5 * max(0, 2 - len(run))
        wanted = min(_USUAL_MINUTES, left / max(1, 3 - len(run)))
        fitting = [info for info in playable(party) if takes(info) <= longest]
        if (game := _best_next(run, fitting, party, wanted, rng)) is None:
            break
        run.append(game)
        if len(run) >= 3 and left - takes(game) < max(5, minutes / 6):
            break
    return _alternating(run, takes)


def _alternating(games: Sequence[GameInfo], takes: Minutes) -> list[GameInfo]:
    """Short games first, and two of a kind together only if it cannot be helped."""
    left, run = sorted(games, key=takes), list[GameInfo]()
    while left:
        kinds = [info.kind for info in left]
        fresh = [info for info in left if not run or info.kind != run[-1].kind] or left
        run.append(max(fresh, key=lambda info: kinds.count(info.kind)))
        left.remove(run[-1])
    return run


def another(run: Sequence[GameInfo], like: GameInfo, party: Party, rng: Random) -> GameInfo:
    """A game of about the same length that is not in the run."""
    others = [info for info in run if info is not like]
    fitting = [info for info in playable(party) if info is not like]
    return _best_next(others, fitting, party, party.takes(like), rng) or like


def _best_next(
    run: Sequence[GameInfo], games: Sequence[GameInfo], party: Party, minutes: float, rng: Random
) -> GameInfo | None:
    """The most unlike the run, and the most to the party's taste."""

    def fault(info: GameInfo) -> float:
        same_kind = sum(info.kind == other.kind for other in (*run, *run[-1:]))
        related = any(info.families[:1] == other.families[:1] != () for other in run)
        appeal = 1.2 if info.id in party.liked else 0 if info.id in party.tried else 0.8
        return (
            2 * same_kind
            + (2 if related else 0)
            + (4 if any(info.alike and info.alike == other.alike for other in run) else 0)
            + (6 if party.people not in info.players else 0)
            + 1.5 * abs(party.takes(info) - minutes) / minutes
            + (2.5 if info.id in party.lately else 0)
            - appeal
            + rng.uniform(0, 2.5)
        )

    enough_luck = party.youngest > _SMALL_CHILD and any(info.luck == "all" for info in run)
    open_to_us = (info for info in games if info not in run and not (enough_luck and info.luck == "all"))
    return min(open_to_us, key=fault, default=None)


def seats_for(info: GameInfo, people: Sequence[Seat], number: int, computers: Sequence[str]) -> list[Seat]:
    """Everyone moves up a seat with each game, so that each in turn begins."""
    count = seat_count(info, len(people))
    first, taken = number % len(people), {seat.name for seat in people}
    spare = [Seat(name, False, "gentle") for name in computers if name not in taken]
    return [*people[first:], *people[:first], *spare][:count]


def points(saved: Record, owners: Mapping[str, str]) -> dict[str, int]:
    """One for playing, and one more for each of the others who came behind.

    `owners` says whose points each member's are. A seat that the computer holds counts for nobody.
    """
    assert saved.result is not None
    places = {
        owners[seat.member]: place
        for seat, place in zip(saved.seats, saved.result.places, strict=True)
        if seat.person and seat.member in owners
    }
    return {member: 1 + sum(other > place for other in places.values()) for member, place in places.items()}


@dataclass(frozen=True)
class Standing:
    member: str
    place: int
    points: int


def standings(members: Sequence[str], games: Sequence[dict[str, int]]) -> list[Standing]:
    """The leader first; equal points share a place."""
    totals = {member: sum(game.get(member, 0) for game in games) for member in members}
    table = [
        Standing(m, 1 + sum(other > total for other in totals.values()), total) for m, total in totals.items()
    ]
    return sorted(table, key=lambda standing: standing.place)
