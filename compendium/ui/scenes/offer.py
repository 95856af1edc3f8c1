"""How a game is set up when its page opens. Its tile and the filters speak of that same set-up."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.catalogue import GameInfo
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
    shortened: bool = False
    """It is the quick preset, as the game would otherwise take longer than was wished."""


def offer_for(app: App, info: GameInfo, wishes: Narrowing = NO_WISHES) -> Offer:
    """As it was last set up, unless the filters ask for other numbers of people or minutes."""
    last = app.drafts.get(info.id) or app.settings.now.set_ups.get(info.id) or SetUp([])
    places, count = _seating(app.settings.now, info, last.seats, wishes.players)
    options = info.as_last_played(last.options, app.lang)
    usual = Offer(places, count, options, last.real_dice, info.minutes(count, options))
    if 0 < wishes.minutes < usual.minutes and QUICK in info.presets:
        quick = options | dict(info.presets[QUICK])
        return usual._replace(options=quick, minutes=info.minutes(count, quick), shortened=True)
    return usual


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
    return places, next((allowed for allowed in info.players if allowed >= count), info.players[-1])
