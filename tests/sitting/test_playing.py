import subprocess
import sys

from compendium import Match, Seat
from compendium.sitting.playing import Playing
from compendium.storage import saves
from compendium.storage.saves import SaveFile
from tools.thinking import ThinkerInProcess

_WHOLE_MATCH = """
import sys, time
from compendium import Match, Seat
from compendium.players.thinker import Thinker
from compendium.sitting.playing import Playing
from compendium.storage.saves import SaveFile

seats = [Seat("Anna"), Seat("Bob"), Seat("Emil", False, "gentle")]
match = Match.new("skat", options={"deals": "1"}, seed=3, seats=seats)
sitting = Playing.resume(match, SaveFile(), Thinker())
while sitting.match.result is None:
    sitting.poll()
    if sitting.reply:
        sitting.play_reply()
    elif sitting.lid_for is not None:
        sitting.lift_lid()
    elif sitting.acting is not None:
        sitting.play(sitting.match.legal_moves()[-1])
    else:
        time.sleep(0.001)
sitting.close()
print(sitting.save.path.name, len(sitting.match.history), "pygame" in sys.modules, sep="\\n")
"""


def test_a_whole_match_is_played_and_saved_without_pygame():
    run = subprocess.run([sys.executable, "-c", _WHOLE_MATCH], capture_output=True, text=True, check=True)
    path, moves, has_pygame = run.stdout.splitlines()
    assert has_pygame == "False"
    (finished,) = saves.shelf(saves.FINISHED).iterdir()
    match = Match.from_record(saves.read(finished))
    assert (finished.name, len(match.history)) == (path, int(moves))
    assert match.result is not None
    assert {played.seat for played in match.played} == {0, 1, 2}


def against_the_computer():
    match = Match.new("mill", seats=[Seat("Anna"), Seat("Emil", False, "gentle")])
    return Playing.resume(match, SaveFile(), ThinkerInProcess())


def test_every_change_is_saved_and_drops_the_reply_to_the_old_position():
    sitting = against_the_computer()
    sitting.play("a1")
    sitting.poll()
    assert sitting.reply in sitting.match.legal_moves()
    for change, history in (
        (sitting.undo, []),
        (sitting.redo, ["a1"]),
        (sitting.end_early, ["a1", "end early"]),
    ):
        change()
        assert sitting.reply is None
        assert Match.from_record(saves.read(sitting.save.path)).history == history


def test_a_hint_comes_once_and_makes_no_move():
    sitting = against_the_computer()
    sitting.ask_for_hint()
    assert sitting.poll().move in sitting.match.legal_moves()
    assert (sitting.poll(), sitting.reply, sitting.match.history) == (None, None, [])
