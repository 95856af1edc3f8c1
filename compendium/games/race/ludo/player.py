"""Rides the horse that leaves the best field: distance made, less what the next throws may cost."""

from math import exp, sqrt

from compendium.games.race.ludo.course import SIX, START, WAITING, Course, Field, Ride
from compendium.games.race.ludo.rules import Ludo
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation

# In squares: what it is worth to have left the yard, and to be out of reach in the stable.
_ENTERED, _SHELTERED = 14, 12
_IN_SQUARES = Scale(equal=0.7, costly=14)
_LEAD_A_HORSE = 32


def _worth(course: Course, distance: int) -> float:
    if distance == WAITING:
        return 0
    if distance <= course.gate:
        # A horse near its stable has fewer dangers still to pass, so each square counts for more.
        return _ENTERED + distance * (1 + distance / course.gate / 2)
    steps = (distance - course.gate) * (SIX if course.climbing else 1)
    return _worth(course, course.gate) + _SHELTERED + steps


def _danger(course: Course, field: Field, seat: int, distance: int) -> float:
    """The chance that a horse here is sent back before its owner throws again."""
    place, spared = course.routes[seat][distance], 1.0
    if not course.on_track(distance) or place in course.walls(field):
        return 0
    for other in course.rivals(seat):
        there = course.routes[other].index(place)
        near = [at for at in field[other] if (there == START if at == WAITING else 0 < there - at <= SIX)]
        throws = {
            SIX if at == WAITING else there - at
            for at in near
            if not course.is_barred(field, other, Ride(at, there))
        }
        spared *= 1 - len(throws) / SIX
    return 1 - spared


def _standing(course: Course, field: Field, seat: int, wary: bool) -> float:
    return sum(
        _worth(course, at) * (1 - (_danger(course, field, seat, at) if wary else 0)) for at in field[seat]
    )


def _value(situation: Situation[Ludo], ride: Ride) -> float:
    """A gentle player sees no danger; a sharp one also counts the danger that the others are put in."""
    game, seat, level = situation.game, situation.seat, situation.level
    field = game.course.after(game.horses, seat, ride)
    rivals = [_standing(game.course, field, other, level == "sharp") for other in game.course.rivals(seat)]
    own = sum(_standing(game.course, field, friend, level != "gentle") for friend in game.course.side(seat))
    return own - sum(rivals) / len(rivals)


def _chances(game: Ludo) -> list[float]:
    """Roughly. The more horses there are, the longer the race, and the less a lead in squares says."""
    course, seats = game.course, range(game.players)
    standings = [_standing(course, game.horses, seat, wary=True) for seat in seats]
    sides = [sum(standings[friend] for friend in course.side(seat)) for seat in seats]
    horses = sum(len(game.horses[friend]) for friend in course.side(0))
    odds = [exp(side / (_LEAD_A_HORSE * sqrt(horses))) for side in sides]
    return [len(course.side(seat)) * odds[seat] / sum(odds) for seat in seats]


def _reason(game: Ludo, ride: Ride) -> Msg:
    course, seat = game.course, game.turn
    if victim := course.victim(game.horses, seat, ride.end):
        return msg("hint.capture", who=victim[0])
    field = course.after(game.horses, seat, ride)
    if course.routes[seat][ride.end] in course.walls(field):
        return msg("hint.wall")
    if ride.start == WAITING:
        return msg("hint.enter", n=sum(map(course.on_track, field[seat])))
    if ride.end > course.gate:
        return msg("hint.shelter" if course.on_track(ride.start) else "hint.climb")
    before, after = _danger(course, game.horses, seat, ride.start), _danger(course, field, seat, ride.end)
    if after < before:
        return msg("hint.flee", before=round(100 * before), after=round(100 * after))
    if after:
        return msg("hint.advance", risk=round(100 * after), n=course.gate - ride.end)
    return msg("hint.safe")


def judge(situation: Situation[Ludo]) -> Judgement:
    game, rides = situation.game, situation.game.rides()
    if situation.slips(0.4):
        return on_a_whim(situation.rng.choice(situation.moves))
    values = {move: _value(situation, ride) for move, ride in rides.items()}
    return Judgement(values, _IN_SQUARES, lambda move: _reason(game, rides[move]), chances=_chances(game))
