"""The public Python interface."""

import subprocess
import sys

import pytest

from compendium import IllegalMove, Match, Seat, catalogue, hint, suggest
from tests.helpers import play, played_out


def test_importing_loads_neither_pygame_nor_a_game():
    code = (
        "import sys; from compendium import *; catalogue.games();"
        "print([m for m in sys.modules if m.startswith(('pygame', 'compendium.games'))])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_the_catalogue_describes_a_game():
    info = catalogue.get("ludo")
    assert (info.id, info.kind, info.players) == ("ludo", "board", (2, 3, 4))
    assert info.options["board"] == ("french", "czech")
    assert (info.name("cs"), info.name("en")) == ("Člověče, nezlob se", "Ludo")
    with pytest.raises(LookupError):
        catalogue.get("go")
    with pytest.raises(ValueError, match="language"):
        info.rules("de")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 4}, "3 players"),
        ({"options": {"jokers": "on"}}, "jokers"),
        ({"options": {"deals": 6}}, "deals"),
        ({"dice": [7]}, "dice"),
        ({"packs": [["2C"]]}, "2C"),
        ({"players": 3, "seats": [Seat()]}, "seats"),
        ({"seats": [Seat(level="genius")] * 3}, "genius"),
        ({"position": {"scores": [1]}}, "position"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Match.new("skat", **arguments)


def test_a_short_pack_gives_the_top_cards():
    match = Match.new("skat", packs=[["JH", "9S"]], seed=1)
    assert (match.view(0).hand[0], match.view(1).hand[0]) == ("JH", "9S")


def test_undo_buys_no_new_throw():
    match = play(Match.new("draw-the-pig", options={"first": "seat"}, seed=9), "throw")
    thrown = match.view(None).dice
    match.undo()
    assert play(match, "throw").view(None).dice == thrown


def test_a_new_move_ends_the_chance_to_redo():
    match = play(Match.new("skat", seed=1), "bid 18")
    match.undo()
    match.play("pass")
    with pytest.raises(IllegalMove):
        match.redo()


def test_real_dice_are_asked_for_face_by_face():
    match = play(Match.new("draw-the-pig", options={"first": "seat"}, real_dice=True), "throw, face 4")
    assert match.legal_moves() == [f"face {n}" for n in range(1, 7)]
    match = play(Match.from_record(match.to_record()), "face 6")
    match.undo()
    assert (play(match, "face 5").view(0).dice, match.view(0).scores) == ((4, 5), (1, 0))


def test_seats_are_kept_and_can_change_in_mid_match():
    match = play(Match.new("skat", seats=[Seat("Žofie\0 {who}\u200b"), Seat(), Seat()], seed=1), "pass")
    match.seats = [match.seats[0], Seat("Emil", False, "sharp"), Seat()]
    again = Match.from_record(match.to_record())
    assert again.seats == (Seat("Žofie {who}"), Seat("Emil", False, "sharp"), Seat())
    assert again.log(None, "cs") == ["Hráč 3 rozdává", "Emil pasuje"]


def test_a_view_is_frozen():
    view = Match.new("skat", seed=1).view(0)
    with pytest.raises(TypeError):
        view.piles["skat"] = ()
    assert hash(view) == hash(Match.new("skat", seed=1).view(0))


def test_a_suggestion_repeats_and_leaves_the_match_alone():
    match = played_out("skat", 40, seed=2)
    record = match.to_record()
    assert suggest(match, "gentle", 3) == suggest(Match.from_record(record), "gentle", 3)
    assert match.to_record() == record
    with pytest.raises(ValueError, match="level"):
        suggest(match, "genius")


def test_after_the_end_nothing_can_be_played():
    match = Match.new("skat", seed=1)
    match.resign(2)
    assert (match.to_move, match.legal_moves(), match.result.winners) == (None, [], (0, 1))
    assert match.why_not("pass", "en") == "The match is over."
    with pytest.raises(IllegalMove):
        match.resign(0)


def test_arguments_of_the_wrong_type_raise_the_promised_errors():
    for call in (lambda: Match.new(["skat"]), lambda: catalogue.get([])):
        with pytest.raises(LookupError):
            call()
    for call in (lambda: catalogue.get("skat").name([]), lambda: suggest(None)):
        with pytest.raises(ValueError, match=r"language|Match"):
            call()


def test_a_hint_is_a_move_and_its_reason_in_either_language():
    match = Match.new("chess", position={"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"})
    (move, english), (_, czech) = hint(match, "en"), hint(match, "cs")
    assert move == "a1a8" and "mate" in english.lower() and "mat" in czech.lower() and czech != english
    with pytest.raises(ValueError, match="de"):
        hint(match, "de")
