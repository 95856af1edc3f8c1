"""Where a family can go from a match: to another like it, to its replay, or back to their evening."""

from functools import partial

from compendium.match import Match
from compendium.sitting import Sitting
from compendium.storage.saves import SaveFile
from compendium.ui.app import App
from compendium.ui.scenes.evening import EveningPage
from compendium.ui.scenes.opening import sit_down
from compendium.ui.scenes.table.replay import ReplayScene
from compendium.ui.scenes.table.strip import Button


def is_patience(match: Match) -> bool:
    return match.players == 1 and match.info.kind == "cards"


def deal_patience(app: App, like: Match, number: int) -> None:
    sit_down(app, Match.new(like.info.id, 1, like.options, number, seats=like.seats))


def look_back(app: App, sitting: Sitting) -> None:
    app.open(ReplayScene(app, sitting.look_back()))


def ways_on(app: App, match: Match, save: SaveFile | None) -> list[Button]:
    """The buttons under the result."""
    words, evening = match.words(app.lang), app.household.now.evening
    if evening and save and save.path and any(each.match == save.path.name for each in evening.rounds):
        onward = partial(_to_evening, app)
        return [Button("evening", words("evening.to-standings"), onward, "trophy", "gold", deliberate=True)]
    same_deal = Button("same-deal", words("deal.again"), partial(deal_patience, app, match, match.seed))
    again = words("result.swap" if match.game.rematch_swaps_seats else "result.again")
    return [
        Button("home", words("all-games"), app.home),
        *[same_deal] * is_patience(match),
        Button("again", again, partial(_play_again, app, match), "again", "gold", deliberate=True),
    ]


def _play_again(app: App, old: Match) -> None:
    shift = int(old.game.rematch_swaps_seats)
    seats = [*old.seats[shift:], *old.seats[:shift]]
    match = Match.new(old.info.id, options=old.options, seats=seats, real_dice=old.real_dice)
    match.open_hands = old.open_hands
    sit_down(app, match)


def _to_evening(app: App) -> None:
    app.home(EveningPage(app))
