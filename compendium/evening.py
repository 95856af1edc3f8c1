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
Minutes = Callable[[GameInfo], int]


def playable(people: int, youngest: int) -> list[GameInfo]:
    """The contests in which everyone has a seat; the computer may have to fill others."""
    return [
        info
        for info in catalogue.games()
        if info.contest and info.age <= youngest and info.players[-1] >= people
    ]


def seat_count(info: GameInfo, people: int) -> int:
    """With the computers that it takes."""
    return next(count for count in info.players if count >= people)


def propose(
    people: int, youngest: int, minutes: int, liked: Collection[str], rng: Random, takes: Minutes
) -> list[GameInfo]:
    """A varied run that fits the time."""
    run: list[GameInfo] = []
    while len(run) < MOST_ROUNDS:
        left = minutes - sum(takes(info) for info in run)
        # No game may take the time of the three that make a contest, and long evenings get long games.
        longest = left - 5 * max(0, 2 - len(run))
        wanted = min(_USUAL_MINUTES, left / max(1, 3 - len(run)))
        fitting = {info: takes(info) for info in playable(people, youngest) if takes(info) <= longest}
        if (game := _most_unlike(run, fitting, people, wanted, liked, rng)) is None:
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


def another(
    run: Sequence[GameInfo], like: GameInfo, people: int, youngest: int, rng: Random, takes: Minutes
) -> GameInfo:
    """A game of about the same length that is not in the run."""
    others = [info for info in run if info is not like]
    fitting = {info: takes(info) for info in playable(people, youngest) if info is not like}
    return _most_unlike(others, fitting, people, takes(like), (), rng) or like


def _most_unlike(
    run: Sequence[GameInfo],
    games: Mapping[GameInfo, int],
    people: int,
    minutes: float,
    liked: Collection[str],
    rng: Random,
) -> GameInfo | None:
    def fault(info: GameInfo) -> float:
        same_kind = sum(info.kind == other.kind for other in (*run, *run[-1:]))
        related = any(info.families[:1] == other.families[:1] != () for other in run)
        return (
            2 * same_kind
            + (2 if related else 0)
            + (4 if people not in info.players else 0)
            + 1.5 * abs(games[info] - minutes) / minutes
            - (1 if info.id in liked else 0)
            + rng.uniform(0, 2)
        )

    return min((info for info in games if info not in run), key=fault, default=None)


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
