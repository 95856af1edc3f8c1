"""The ways into the interface: a window, or a picture of a screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from compendium.catalogue import GameInfo
from compendium.drawing.kit import encoded
from compendium.message import Msg, msg
from compendium.storage import files
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile
from compendium.ui.app import App
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.opening import sit_down, warn_of_damage
from compendium.ui.window import Window

if TYPE_CHECKING:
    from compendium.match import Match

Start = Callable[[App], None]
"""Opens what is to be shown over the catalogue."""


def at_catalogue(app: App) -> None:
    """Only what is wrong with the family's files."""
    if app.settings.problem:
        app.open(Notice(app, msg("menu.settings"), app.settings.problem))
    if app.household.problem:
        app.open(Notice(app, msg("family"), app.household.problem))


def at_game_page(info: GameInfo) -> Start:
    from compendium.ui.scenes.game_page import GamePage

    def start(app: App) -> None:
        app.open(GamePage(app, info))
        at_catalogue(app)

    return start


def at_replay(match: "Match", warning: Msg | None) -> Start:
    from compendium.ui.scenes.table.replay import ReplayScene

    def start(app: App) -> None:
        app.open(ReplayScene(app, match, partial(sit_down, app)))
        warn_of_damage(app, warning)

    return start


def at_table(target: "GameInfo | Match") -> Start:
    """A match, or a game's typical moment, as it would be seen: behind the lid if that is shut."""
    from compendium.sitting.playing import Playing
    from compendium.sitting.staging import staged_match
    from compendium.ui.scenes.table.play import PlayScene

    def start(app: App) -> None:
        script = None
        if isinstance(target, GameInfo):
            script = target.display().pictures.table
            sitting = Playing(staged_match(target.id, script, app.lang), None, app.thinker)
            sitting.lift_lid()
        else:
            sitting = Playing(target, None, app.thinker)
        scene = PlayScene(app, sitting)
        for spot in script.picked if script else ():
            scene.turn.click(spot)
        app.open(scene)

    return start


def at_table_with_phones(
    match: "Match", save: SaveFile | None, address: str | None, port: int, tell: Callable[[Msg | str], None]
) -> Start:
    """`tell` gets each seat's line, or why phones cannot be turned on."""
    from compendium.ui.scenes.table.phones import turn_on

    def start(app: App) -> None:
        if trouble := turn_on(app, address, port):
            tell(trouble)
            return
        match.seats = app.household.now.up_to_date(match.seats)
        sit_down(app, match, save, with_phones=True)
        if app.phones and app.phones.room.table:
            holders = enumerate(app.phones.room.table.holders())
            tell(
                "".join(
                    f"seat {seat} {app.phones.address_for(holder)}\n" for seat, holder in holders if holder
                )
            )

    return start


def open_window(settings: SettingsFile, lang: str, start: Start) -> Window:
    window = Window(settings, lang)
    window.app.open(CatalogueScene(window.app))
    start(window.app)
    window.app.drop_passing_things()
    return window


def run_window(window: Window, only_reads: bool, then: Start | None = None) -> bool:
    """False if it was refused, since another window has this home. One that `only_reads` is let be.

    `then` is for what must not happen in a second window.
    """
    app = window.app
    # The first screen does not wait for the lock's library to load.
    if not window.step():
        return True
    from compendium.storage.lock import claim_home

    with claim_home() as ours:
        if ours:
            app.settings.keep_good_copy()
            app.household.keep_good_copy()
            if then:
                then(app)
        else:
            from compendium.ui.scenes.second_window import AlreadyOpen, SecondWindow

            app.second_window = app.settings.read_only = app.household.read_only = app.stale = True
            if not only_reads:
                app.home(AlreadyOpen(app))
            app.scenes[0] = SecondWindow(app)
        window.run()
    return ours or only_reads


def save_picture(settings: SettingsFile, lang: str, start: Start, size: tuple[int, int], path: Path) -> None:
    pygame.font.init()
    app = App(pygame.Surface(size), settings, lang)
    app.open(CatalogueScene(app))
    try:
        start(app)
        app.hurry()
        while isinstance(app.scene, CatalogueScene) and app.update(1000):
            app.draw()
        app.draw()
    finally:
        app.close()
    files.write_whole(path, encoded(app.ui.canvas.surface, "png"))
