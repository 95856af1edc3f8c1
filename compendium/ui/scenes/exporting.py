"""Writing a match to a file of its own."""

from compendium.match import Match
from compendium.message import msg
from compendium.storage import moving
from compendium.storage.trouble import cause
from compendium.ui.app import App
from compendium.ui.scenes.dialog import Notice


def export(app: App, match: Match) -> None:
    try:
        app.open(Notice(app, msg("export.done"), msg("export.done.more", file=str(moving.export(match)))))
    except OSError as error:
        tell_unwritten(app, error)


def tell_unwritten(app: App, error: OSError) -> None:
    app.open(Notice(app, msg("unwritten"), msg("unwritten.more", cause=cause(error))))
