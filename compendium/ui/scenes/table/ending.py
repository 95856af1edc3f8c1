"""Where a family can go from a match: to another like it, or back to their evening."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from compendium.drawing.attire import Attire
from compendium.match import Match
from compendium.sitting.playing import Playing
from compendium.sitting.rematch import rematch
from compendium.ui.app import App
from compendium.ui.scenes.table.strip import Button


def numbered_deal(like: Match, number: int) -> Match:
    return Match.new(like.info.id, 1, like.options, number, seats=like.seats)


def once_more(app: App, old: Match) -> Match:
    """Guests keep the names and looks that their seats gave them."""
    attire, words = Attire.of(old.seats), old.words(app.family_lang)
    seats = [
        replace(seat, name=words.name(number), look=attire.marker(number)[:2])
        for number, seat in enumerate(old.seats)
    ]
    return rematch(old, seats if old.players > 1 else None)


def is_of_the_evening(app: App, sitting: Playing) -> bool:
    save, evening = sitting.save, app.household.now.evening
    return bool(evening and save and save.path and save.path.name in evening.matches)


def ways_on(app: App, sitting: Playing, begin: Callable[[Match], object]) -> list[Button]:
    """The buttons under the result."""
    match = sitting.match
    words = match.words(app.lang)
    if is_of_the_evening(app, sitting):
        return [
            Button(
                "evening", words("evening.to-standings"), app.on_evening, "trophy", "gold", deliberate=True
            )
        ]
    buttons = [Button("home", words("all-games"), app.home, "home")]
    if match.is_patience:
        same = partial(numbered_deal, match, match.seed)
        buttons.append(Button("same-deal", words("deal.again"), lambda: begin(same()), "undo"))
    again = words("tool.new-deal" if sitting.is_solo_patience else "result.again")
    return [
        *buttons,
        Button("again", again, lambda: begin(once_more(app, match)), "again", "gold", deliberate=True),
    ]
