"""The family's pages: its people, its matches, and moving them all to another computer."""

from functools import cached_property

from compendium.geometry import Box
from compendium.storage import saves
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scene import Scene
from compendium.ui.scenes.family.matches import MatchesTab
from compendium.ui.scenes.family.moving import MovingTab
from compendium.ui.scenes.family.people import PeopleTab
from compendium.ui.scenes.settings import draw_page_header
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.surfaces import draw_warning

_TABS = {"people": "people", "matches": "list", "moving": "export"}


class FamilyPage(Scene):
    def __init__(self, app: App, tab: str = "people", shelf: str = saves.FINISHED) -> None:
        super().__init__(app)
        self._shelf = shelf
        app.household.refresh()
        self._turn_to(tab)

    @cached_property
    def people(self) -> PeopleTab:
        return PeopleTab(self.app)

    @cached_property
    def matches(self) -> MatchesTab:
        return MatchesTab(self.app, self._shelf)

    @cached_property
    def moving(self) -> MovingTab:
        return MovingTab(self.app)

    def resume(self) -> None:
        self._open.refresh()

    def draw(self, ui: Controls) -> None:
        room = draw_page_header(ui, self.app)
        tabs = [Choice(tab, ui.words(f"family.{tab}"), sign) for tab, sign in _TABS.items()]
        segments(
            ui,
            "tab",
            Box.around(room.centre, min(room.w, 560 * ui.canvas.growth), 54),
            tabs,
            self._tab,
            self._turn_to,
        )
        page = Box(20, 96, ui.box.w - 40, ui.box.h - 116)
        self._open.draw(ui, page)
        if self.app.household.problem:
            draw_warning(ui, page, ui.words.say(self.app.household.problem))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._open: PeopleTab | MatchesTab | MovingTab = getattr(self, tab)
        self._open.refresh()
