"""What the tallies count: today's result of each match, for the people who played it."""

import json
from pathlib import Path

import pytest

from compendium import Match, Seat, evening, record
from compendium.storage import moving, saves
from compendium.storage.household import HouseholdFile
from compendium.storage.results import Results
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile
from compendium.ui.scenes import family
from tests.helpers import display_of, played_out, tallies
from tests.screen import Screen

KEPT = Path(__file__).parents[1] / "saves"


def restore(name):
    moving.restore(moving.read_backup(KEPT / name), SettingsFile(), HouseholdFile())
    return HouseholdFile().now


@pytest.mark.parametrize("name", ["backup-1-old-results.json", "backup-1-with-ids.json"])
def test_stored_results_follow_the_rules_in_tallies_lists_and_evenings(home, name):
    """Anna gave up at Whist, with Cyril as her partner; at Twenty-one she threw 23 and then 21."""
    household = restore(name)
    before = {path: path.read_bytes() for path in home.glob("finished/*")}
    screen = Screen()
    screen.use("evening")
    points = {person.name: standing.points for person, standing in screen.scene.contest.standings}
    assert points == {"Anna": 1, "Bob": 3, "Cyril": 1, "Dana": 3}
    by_name = {
        (household.get(member).name, tally.game): tally for member, own in tallies().items() for tally in own
    }
    assert [by_name[name, "whist"].won for name in ("Anna", "Bob", "Cyril", "Dana")] == [0, 1, 0, 1]
    assert (by_name["Anna", "twenty-one"].best, by_name["Bob", "twenty-one"].best) == (21, 19)
    (whist,) = home.glob("finished/whist-*")
    assert Results().describe(whist).record.result.winners == (1, 3)
    assert {path: path.read_bytes() for path in before} == before
    for saved in saves.everything():
        match, warning = saves.open_match(saved.path)
        assert (warning, match.history) == (None, [move for move, _ in saved.record.moves])
        # If this fails, a result has been corrected: raise `record.RULINGS`.
        assert not saved.record.trusted or saved.record.result == match.outcome


def test_old_results_are_replayed_once_and_behind_the_page_and_new_ones_never(monkeypatch):
    restore("backup-1-old-results.json")
    SaveFile().write(played_out("chicago", seed=1))
    replayed, replay = [], Match.replay
    monkeypatch.setattr(Match, "replay", lambda saved: replayed.append(saved.game) or replay(saved))
    monkeypatch.setattr(family, "_FIRST_CHECK", 0)
    screen = Screen()
    screen.use("family")
    assert replayed == []
    screen.wait(draw=True)
    tallies()
    assert sorted(replayed) == ["klondike", "twenty-one", "twenty-one", "whist"]


def test_a_result_that_was_edited_is_not_believed():
    match, save = Match.new("mill", seats=[Seat(member="a"), Seat(member="b")]), SaveFile()
    match.resign(0)
    save.write(match)
    data = json.loads(save.path.read_bytes())
    data["result"] |= {"winners": [0], "places": [1, 2]}
    save.path.write_text(json.dumps(data))
    assert {member: own[0].won for member, own in tallies().items()} == {"a": 0, "b": 1}


@pytest.mark.parametrize(
    ("game", "options", "no_record"),
    [
        ("twenty-one", {"rounds": "1"}, lambda match: match.result.scores[0] > 21),
        ("thousand", {"over": "loses"}, lambda match: match.game.points[0] > 1000),
        ("anti-chicago", {"rounds": "1"}, lambda match: "call low" in match.history),
    ],
)
def test_a_score_that_does_not_rank_as_it_reads_is_no_record(game, options, no_record):
    matches = [played_out(game, players=2, options=options, seed=seed) for seed in range(12)]
    assert {no_record(match) for match in matches} == {True, False}
    assert [match.outcome.merits[0] is None for match in matches] == list(map(no_record, matches))


def test_six_piles_sets_a_record_only_if_it_comes_out():
    match = played_out("six-piles", seed=1)
    assert (match.result.outcome, match.outcome.merits) == ("lost", (None,))


def test_where_the_fewest_matches_win_so_does_the_record():
    match = played_out("matches", players=2, options={"last-holder": "loses"}, seed=1)
    (winner,) = match.result.winners
    assert match.outcome.merits[winner] > match.outcome.merits[1 - winner]


@pytest.mark.parametrize(
    ("game", "dice"), [("twenty-one", [6, 6, 6, 6, 6, 6, 6, 6]), ("sequence", [1, 1, 6] * 2)]
)
def test_a_bust_or_a_blank_gets_no_crown(game, dice):
    match = Match.new(game, 3, {"first": "seat"}, dice=dice)
    match.game.hands.made[0] = tuple(dice[:5] if game == "twenty-one" else dice[:3])
    assert display_of(match).made().best == []


def test_a_seat_given_to_the_computer_counts_for_nobody():
    seats = [Seat(member="a"), Seat(person=False, member="b"), Seat(member="c")]
    match = played_out("chicago", seats=seats, seed=1)
    SaveFile().write(match)
    saved = record.decode(match.to_record())
    saved.result.places = (1, 2, 3)
    assert evening.points(saved, {member: member for member in "abc"}) == {"a": 2, "c": 1}
    assert tallies().keys() == {"a", "c"}
