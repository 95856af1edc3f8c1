"""Where a family can go from a match: to another like it, or back to their evening."""

from collections.abc import Callable

from compendium.match import Match
from compendium.sitting.dealing import unseen_deal
from compendium.sitting.playing import Playing
from compendium.ui.app import App
from compendium.ui.scenes.table.strip import Button


def numbered_deal(like: Match, number: int) -> Match:
    return Match.new(like.info.id, 1, like.options, number, seats=like.seats)


def rematch(old: Match) -> Match:
    seats = [*old.seats[1:], old.seats[0]] if old.game.rematch_swaps_seats else old.seats
    seed = unseen_deal(old.info.id, old.options)
    match = Match.new(old.info.id, options=old.options, seed=seed, seats=seats, real_dice=old.real_dice)
    match.open_hands = old.open_hands
    return match


def ways_on(app: App, sitting: Playing, begin: Callable[[Match], object]) -> list[Button]:
    """The buttons under the result."""
    match, save = sitting.match, sitting.save
    words, evening = match.words(app.lang), app.household.now.evening
    if evening and save and save.path and any(each.match == save.path.name for each in evening.rounds):
        return [
            Button(
                "evening", words("evening.to-standings"), app.on_evening, "trophy", "gold", deliberate=True
            )
        ]
    buttons = [Button("home", words("all-games"), app.home)]
    if match.is_patience:
        buttons.append(
            Button("same-deal", words("deal.again"), lambda: begin(numbered_deal(match, match.seed)))
        )
    again = words("result.swap" if match.game.rematch_swaps_seats else "result.again")
    if sitting.is_solo_patience:
        again = words("tool.new-deal")
    return [*buttons, Button("again", again, lambda: begin(rematch(match)), "again", "gold", deliberate=True)]
