"""Narrowing the catalogue down."""

from collections.abc import Container
from dataclasses import dataclass
from functools import partial

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.geometry import Box
from compendium.ui.art import palette
from compendium.ui.controls import Controls
from compendium.ui.scenes.tiles import KIND_SIGNS
from compendium.ui.widgets.choices import Choice, dropdown, segments

_MANY = 5


@dataclass
class Filters:
    query: str = ""
    kind: str = "all"
    players: int = 0
    minutes: int = 0
    age: int = 0

    def apply(self, favourites: Container[str], lang: str) -> list[GameInfo]:
        """The games that pass, favourites first."""
        found = [info for info in catalogue.search(self.query, lang) if self._passes(info, favourites)]
        return sorted(found, key=lambda info: info.id not in favourites)

    def _passes(self, info: GameInfo, favourites: Container[str]) -> bool:
        return (
            (self.kind in ("all", info.kind) or (self.kind == "favourite" and info.id in favourites))
            and (not self.players or self.players in (min(count, _MANY) for count in info.players))
            and (not self.minutes or info.minutes <= self.minutes)
            and (not self.age or info.age <= self.age)
        )

    def draw(self, ui: Controls, row: Box) -> float:
        """Return the height: one row, or two with larger text."""
        words, growth = ui.words, ui.canvas.growth
        second = row.moved(0, (row.h + 8) * (growth > 1))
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
            self.kind,
            partial(setattr, self, "kind"),
        )

        counts = [
            Choice(0, words("filter.all")),
            *(Choice(n, str(n)) for n in range(1, _MANY)),
            Choice(_MANY, f"{_MANY}+"),
        ]
        place = Box(row.x + 536 * growth, row.y, 268 * growth**0.8, row.h)
        ui.canvas.text(words("filter.players"), (place.x - 9, row.cy), 17, palette.SOFT_INK, align="right")
        segments(ui, "players", place, counts, self.players, partial(setattr, self, "players"))

        lengths = [Choice(0, words("filter.any-length"), "clock")]
        lengths += [Choice(n, words("filter.within", n=n), "clock") for n in (10, 20, 30)]
        place = Box(row.right - 372 if growth == 1 else row.x, second.y, 188 * growth, row.h)
        dropdown(ui, "minutes", place, lengths, self.minutes, partial(setattr, self, "minutes"))

        ages = [Choice(0, words("filter.any-age"), "cake")]
        ages += [Choice(n, words("filter.aged", n=n), "cake") for n in (4, 5, 6, 7, 8, 10)]
        place = Box(place.right + 10, second.y, 174 * growth, row.h)
        dropdown(ui, "age", place, ages, self.age, partial(setattr, self, "age"))
        return second.bottom - row.y
