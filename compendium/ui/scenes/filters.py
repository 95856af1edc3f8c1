"""Narrowing the catalogue down."""

from collections.abc import Container
from functools import partial

import msgspec

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.geometry import Box
from compendium.storage.settings import MANY_PLAYERS, Narrowing
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.offer import offer_for
from compendium.ui.scenes.tiles import KIND_SIGNS
from compendium.ui.widgets.choices import Choice, dropdown, segments


class Filters:
    """The text searched for lasts until it is rubbed out; the rest is remembered from run to run."""

    def __init__(self, app: App) -> None:
        self._app, self._settings = app, app.settings
        self.query = ""

    @property
    def now(self) -> Narrowing:
        return self._settings.now.filters

    def widen(self) -> None:
        if self.now != Narrowing():
            self._settings.set(filters=Narrowing())

    def apply(self, lang: str) -> list[GameInfo]:
        """The games that pass, favourites first."""
        favourites = self._settings.now.favourites
        found = [info for info in catalogue.search(self.query, lang) if self._passes(info, favourites)]
        return sorted(found, key=lambda info: info.id not in favourites)

    def _passes(self, info: GameInfo, favourites: Container[str]) -> bool:
        now = self.now
        return (
            (now.kind in ("all", info.kind) or (now.kind == "favourite" and info.id in favourites))
            and (not now.players or now.players in (min(count, MANY_PLAYERS) for count in info.players))
            and (not now.minutes or offer_for(self._app, info, now).minutes <= now.minutes)
            and (not now.age or info.age <= now.age)
        )

    def _choose(self, name: str, value: str | int) -> None:
        self._settings.set(filters=msgspec.structs.replace(self.now, **{name: value}))

    def draw(self, ui: Controls, row: Box) -> float:
        """Return the height: one row, or two with larger text."""
        words, growth = ui.words, ui.canvas.growth
        second = row.moved(0, (row.h + 8 if growth > 1 else 0))
        kinds = [
            Choice("all", words("filter.all")),
            *(Choice(kind, words(f"kind.{kind}"), KIND_SIGNS[kind]) for kind in catalogue.KINDS),
            Choice("favourite", "", "star"),
        ]
        segments(
            ui,
            "kind",
            Box(row.x, row.y, 452 * growth, row.h),
            kinds,
            self.now.kind,
            partial(self._choose, "kind"),
        )

        counts = [
            Choice(0, words("filter.all")),
            *(Choice(n, str(n)) for n in range(1, MANY_PLAYERS)),
            Choice(MANY_PLAYERS, f"{MANY_PLAYERS}+"),
        ]
        place = Box(row.x + 536 * growth, row.y, 268 * growth**0.8, row.h)
        ui.canvas.text(words("filter.players"), (place.x - 9, row.cy), 17, palette.SOFT_INK, align="right")
        segments(ui, "players", place, counts, self.now.players, partial(self._choose, "players"))

        lengths = [Choice(0, words("filter.any-length"), "clock")]
        lengths += [Choice(n, words("filter.within", n=n), "clock") for n in (10, 20, 30)]
        place = Box(row.right - 372 if growth == 1 else row.x, second.y, 188 * growth, row.h)
        dropdown(ui, "minutes", place, lengths, self.now.minutes, partial(self._choose, "minutes"))

        ages = [Choice(0, words("filter.any-age"), "cake")]
        ages += [Choice(n, words("filter.aged", n=n), "cake") for n in (4, 5, 6, 7, 8, 10)]
        place = Box(place.right + 10, second.y, 174 * growth, row.h)
        dropdown(ui, "age", place, ages, self.now.age, partial(self._choose, "age"))
        return second.bottom - row.y
