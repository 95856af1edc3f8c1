import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium import Match, RecordError, Seat, catalogue
from tests.helpers import EVERY_GAME, THOROUGH, played_out, position_of
from tools import keep_saves

KEPT = Path(__file__).with_name("saves")
POSITIONS = json.loads((KEPT / "positions-1.json").read_text("utf-8"))
TEXT = played_out("skat", 30, seed=4).to_record()


def altered(**fields):
    return json.dumps(json.loads(TEXT) | fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("a shopping list", "not a Compendium match"),
        ('{"game": "skat"}', "not a Compendium match"),
        ("[" * 100_000, "not a Compendium match"),
        (TEXT[:-20], "cut off"),
        (altered(format=2), "newer"),
        (altered(revision=99), "newer"),
        (altered(game="go"), "no game 'go'"),
        (altered(seed=5), "move 1 .* fails its check"),
        (altered(seed="5"), "seed"),
        (altered(seats=[]), "3 players"),
        (altered(options={"deals": "7"}), "deals"),
        (altered(packs=[["ZZ"]]), "ZZ"),
        (altered(position=[1]), "position"),
        (altered(moves=[["fly", "000000"]]), "move 1 .* cannot be played"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        Match.from_record(text)


def test_the_layout_of_the_text_does_not_matter():
    reordered = "\ufeff" + json.dumps(json.loads(TEXT), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert position_of(Match.from_record(reordered)) == position_of(Match.from_record(TEXT))


def test_an_option_missing_from_a_record_has_its_default():
    assert Match.from_record(altered(options={})).options["deals"] == "6"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=8,
)


@pytest.mark.parametrize("game", EVERY_GAME)
@settings(max_examples=14 * THOROUGH)
@given(
    field=st.sampled_from(["position", "position", "seats", "options", "packs", "dice", "moves"]), value=JSON
)
def test_any_value_in_any_field_opens_or_is_refused(game, field, value):
    text = json.dumps(json.loads(Match.new(game, seed=1).to_record()) | {field: value})
    try:
        assert Match.from_record(text).info.id == game
    except RecordError as error:
        assert str(error)


@pytest.mark.parametrize("game", sorted({*POSITIONS, *EVERY_GAME}))
def test_the_kept_save_opens_to_the_same_position(game):
    if game not in POSITIONS:
        pytest.skip("a new game; before its release, run python -m tools.keep_saves")
    text = (KEPT / "format-1" / f"{game}.json").read_text("utf-8")
    match = Match.from_record(text)
    assert match.history == [move for move, _ in json.loads(text)["moves"]]
    assert keep_saves.position(match) == POSITIONS[game]


@pytest.mark.parametrize(
    ("name", "holds"),
    [
        ("chess.head-start", lambda match: match.head_start == 0 and match.seats[0].picture),
        ("klondike.winnable", lambda match: match.seconds == 75 and match.options["winnable"] == "on"),
        ("skat.played-again", lambda match: match.wins_before == [1, 0, 2] and len(match.arranged[0]) == 10),
        ("skat.tried-again", lambda match: match.foresight),
    ],
)
def test_the_kept_save_of_a_mode_opens_in_that_mode(name, holds):
    assert holds(Match.from_record((KEPT / "format-1" / f"{name}.json").read_text("utf-8")))


@pytest.mark.parametrize(
    ("game", "winners", "scores"),
    [("whist", (1, 3), (0, 0, 0, 0)), ("poker", (), (50, 50, 50)), ("seesaw", (), (0, 0))],
)
def test_a_kept_save_that_was_stopped_with_a_wrong_result_opens_with_the_right_one(game, winners, scores):
    text = (KEPT / "stopped-1" / f"{game}.json").read_text("utf-8")
    match, stored = Match.from_record(text), json.loads(text)
    assert match.history == [move for move, _ in stored["moves"]]
    assert (match.result.winners, match.result.scores) == (winners, scores)
    assert stored["result"]["winners"] != list(winners)


def test_a_save_from_before_a_game_had_rounds_is_one_round_and_stays_so():
    match = Match.from_record((KEPT / "format-1" / "seesaw.json").read_text("utf-8"))
    assert match.result is not None
    assert json.loads(match.to_record())["options"]["rounds"] == "1"


def test_a_set_up_remembered_from_before_a_game_had_rounds_gets_the_default():
    options = catalogue.get("seesaw").as_last_played({"first": "seat", "minus": "at-end"}, "en")
    assert options == {"first": "seat", "minus": "at-end", "rounds": "5"}


@pytest.mark.parametrize("text", [None, 5, TEXT.encode(), {}], ids=["none", "number", "bytes", "dict"])
def test_what_is_not_text_is_no_record(text):
    with pytest.raises(RecordError, match="is text"):
        Match.from_record(text)


@pytest.mark.parametrize(
    "arguments",
    [
        {"options": ["deals"]},
        {"options": "deals"},
        {"options": {"deals": ["1"]}},
        {"seats": ["a", "b", "c"]},
        {"seats": 3},
        {"seats": [Seat("a", 1)] * 3},
        {"dice": 6},
        {"packs": [None]},
        {"seed": "7"},
        {"real_dice": "yes"},
    ],
    ids=str,
)
def test_an_argument_of_the_wrong_kind_is_a_value_error(arguments):
    with pytest.raises(ValueError, match=r"cannot start skat|option"):
        Match.new("skat", **arguments)


@pytest.mark.parametrize(
    "seats", [["a", "b"], None, [Seat("a", 1)] * 2, [Seat(5)] * 2, [Seat(look=(1,))] * 2]
)
def test_no_seat_is_taken_with_which_the_save_would_not_open(seats):
    with pytest.raises(ValueError, match="seat"):
        Match.new("mill").seats = seats


@pytest.mark.parametrize("game", ["draughts", "losing-draughts"])
@pytest.mark.parametrize(("white", "black"), [("b10", "f6"), ("c3", "a1")])
def test_no_man_starts_on_his_crowning_row(game, white, black):
    with pytest.raises(ValueError, match="would have been crowned"):
        Match.new(game, position={"white": [white], "black": [black]})
