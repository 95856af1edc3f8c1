"""The family's pages: its people, its chronicle, its matches, and moving them all to another computer."""

from functools import cached_property

from compendium.geometry import Box
from compendium.message import msg
from compendium.storage import saves
from compendium.storage.results import Results
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scene import Scene
from compendium.ui.scenes.family.chronicle import ChronicleTab
from compendium.ui.scenes.family.matches import MatchesTab
from compendium.ui.scenes.family.moving import MovingTab
from compendium.ui.scenes.family.people import PeopleTab
from compendium.ui.scenes.page_header import draw_page_header
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.surfaces import draw_warning

_TABS = {"people": "people", "chronicle": "trophy", "matches": "list", "moving": "export"}
_WITH_FIGURES = ("people", "chronicle")
# Seconds for replaying old matches: before the page is first shown, and then in each frame.
_FIRST_CHECK, _CHECK = 0.25, 0.02


class FamilyPage(Scene):
    def __init__(self, app: App, tab: str = "people", shelf: str = saves.FINISHED) -> None:
        super().__init__(app)
        self._shelf = shelf
        self._results = Results()
        self._turn_to(tab)

    @cached_property
    def people(self) -> PeopleTab:
        return PeopleTab(self.app, self._results)

    @cached_property
    def chronicle(self) -> ChronicleTab:
        return ChronicleTab(self.app, self._results)

    @cached_property
    def matches(self) -> MatchesTab:
        return MatchesTab(self.app, self._results, self._shelf)

    @cached_property
    def moving(self) -> MovingTab:
        return MovingTab(self.app)

    def resume(self) -> None:
        self._turn_to(self._tab)

    def leave(self) -> None:
        self._results.store()

    def update(self, elapsed: float) -> bool:
        if self._tab not in _WITH_FIGURES or not self._results.unchecked:
            return False
        self._results.check(_CHECK)
        if not self._results.unchecked:
            self._open.refresh()
        self.app.stale = True
        return True

    def draw(self, ui: Controls) -> None:
        room = draw_page_header(ui, self.app)
        tabs = [Choice(tab, ui.words(f"family.{tab}"), sign) for tab, sign in _TABS.items()]
        segments(
            ui,
            "tab",
            Box.around(room.centre, min(room.w, 720 * ui.canvas.growth), 54),
            tabs,
            self._tab,
            self._turn_to,
        )
        page = Box(20, 96, ui.box.w - 40, ui.box.h - 116)
        warning = self.app.household.problem
        if not warning and self._tab in _WITH_FIGURES and self._results.unchecked:
            warning = msg("family.checking", n=len(self._results.unchecked))
        band = 36 * ui.canvas.growth**2 if warning else 0
        self._open.draw(ui, Box(page.x, page.y + band, page.w, page.h - band))
        if warning:
            draw_warning(ui, page, ui.words.say(warning))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._open: PeopleTab | ChronicleTab | MatchesTab | MovingTab = getattr(self, tab)
        self._results.catch_up()
        if tab in _WITH_FIGURES:
            self._results.check(_FIRST_CHECK)
        self._open.refresh()
