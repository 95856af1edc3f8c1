"""What the window does when the program has failed, or something could not be saved."""

from contextlib import suppress

from compendium.message import msg
from compendium.storage import saves
from compendium.ui.app import App
from compendium.ui.scenes.dialog import Notice


def recover(app: App, error: Exception) -> None:
    """After a fault of the program's own: report it, and go back to the first scene with an apology."""
    from compendium.storage.reports import write_report

    evidence = ""
    with suppress(Exception):
        evidence = "".join(scene.evidence() for scene in app.scenes)
    report = write_report(error, evidence)
    app.abandon_scenes()
    text = msg("fault.reported", file=str(report)) if report else msg("fault.more")
    app.open(Notice(app, msg("fault"), text))


def may_close(app: App) -> bool:
    """Not at the first asking, if something could not be saved."""
    saves.retry_unsaved()
    app.household.flush()
    at_stake: list[str | bytes] = [match.to_record() for match in saves.UNSAVED.values()]
    if app.household.unsaved:
        at_stake.append(app.household.encoded())
    if not at_stake or at_stake == app.warned_of:
        return True
    app.warned_of = at_stake
    app.open(Notice(app, msg("unwritten"), msg("save.held" if saves.UNSAVED else "household.held")))
    return False
