"""Writing a match to a file of its own."""

from compendium.match import Match
from compendium.message import msg
from compendium.storage import files, moving, portable
from compendium.storage.trouble import cause
from compendium.ui.app import App
from compendium.ui.scenes.dialog import Notice


def export(app: App, match: Match) -> None:
    try:
        path = moving.export(match)
        told = msg("export.done.more", file=str(path))
        if portable.can_write(match):
            beside = files.hand_out(f"{path.stem}.{match.info.portable}", portable.write(match).encode())
            told = msg("export.also", first=told, file=beside.name)
    except OSError as error:
        tell_unwritten(app, error)
        return
    app.open(Notice(app, msg("export.done"), told))


def tell_unwritten(app: App, error: OSError) -> None:
    app.open(Notice(app, msg("unwritten"), msg("unwritten.more", cause=cause(error))))
