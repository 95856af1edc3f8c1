"""How a game is set up when its page opens. Its tile and the filters speak of that same set-up."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.catalogue import GameInfo
from compendium.storage.household import Person
from compendium.storage.settings import MANY_PLAYERS, Narrowing, Place, Settings, SetUp
from compendium.ui.app import App

QUICK = "quick"
NO_WISHES = Narrowing()


class Offer(NamedTuple):
    places: Sequence[Place]
    """Those that are spoken for; the computer gets the rest."""
    players: int
    options: dict[str, str]
    real_dice: bool
    minutes: int
    real_cards: bool
    shortened: bool = False
    """It is the quick preset, as the game would otherwise take longer than was wished."""


def offer_for(app: App, info: GameInfo, wishes: Narrowing = NO_WISHES) -> Offer:
    """As it was last set up, unless other people are here, or the filters ask for something else."""
    draft, company = app.drafts.get(info.id), app.household.now.company
    last = draft or app.settings.now.set_ups.get(info.id) or SetUp([])
    if company and not (draft and draft.seats):
        places, count = _seating_of(company, info, last.seats)
    else:
        places, count = _seating(app.settings.now, info, last.seats, 0 if company else wishes.players)
    info = info.as_played(last.real_cards and info.real_cards is not None)
    count = next((allowed for allowed in info.players if allowed >= count), info.players[-1])
    options = info.as_last_played(last.options, app.lang)
    usual = Offer(
        places,
        count,
        options,
        last.real_dice,
        info.minutes(count, options),
        info.rules_class == info.real_cards,
    )
    if 0 < wishes.minutes < usual.minutes and QUICK in info.presets:
        quick = options | dict(info.presets[QUICK])
        return usual._replace(options=quick, minutes=info.minutes(count, quick), shortened=True)
    return usual


def _seating_of(company: Sequence[Person], info: GameInfo, last: Sequence[Place]) -> tuple[list[Place], int]:
    """The same people get the same seats. The computer joins others only where it must, or one is alone."""
    if sorted(place.member for place in last if place.person) == sorted(person.id for person in company):
        return list(last), len(last)
    people = [Place(person.name, member=person.id) for person in company]
    computers = [place for place in last if not place.person]
    return [*people, *computers], len(people) if len(people) > 1 else info.usual_players


def _seating(
    settings: Settings, info: GameInfo, last: Sequence[Place], people: int
) -> tuple[list[Place], int]:
    places, count = list(last), len(last)
    if not last:
        # The people who played last are likely still here.
        latest = settings.set_ups.get(settings.latest_game, SetUp([]))
        places = [place for place in latest.seats if place.person] or [Place()]
        count = max(info.usual_players, len(places))
    if people and min(len(last), MANY_PLAYERS) != people:
        places = [place for place in places if place.person]
        count = max(people, len(places)) if people == MANY_PLAYERS else people
        places = [*places, *[Place()] * count][:count]
    return places, count
