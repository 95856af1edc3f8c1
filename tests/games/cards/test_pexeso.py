import pytest

from compendium import Match, suggest
from compendium.sitting import Sitting
from tests.helpers import play

IN_PAIRS = [f"p0{number}" for number in range(1, 7) for _ in range(2)]


def little(players=2, **options):
    return Match.new("pexeso", players, {"pairs": "6", **options}, packs=[IN_PAIRS])


def turn(match, *places):
    return play(match, ", ".join(f"turn {place}" for place in places))


def test_a_pair_scores_and_its_finder_goes_again():
    match = turn(Match.new("pexeso", packs=[["p01", "p02", "p01"]]), 1)
    assert len(match.legal_moves()) == 35
    turn(match, 3)
    assert (match.view(None).scores, match.to_move, len(match.legal_moves())) == ((1, 0), 0, 34)


def test_by_the_house_rule_the_next_plays_after_a_pair():
    assert turn(little(**{"after-pair": "next"}), 1, 2).to_move == 1


def test_alone_the_score_is_the_number_of_tries():
    result = turn(little(1), 1, 3, 1, 4, *range(1, 13)).result
    assert (result.outcome, result.scores) == ("won", (8,))


@pytest.mark.parametrize(("players", "outcome"), [(1, "lost"), (2, "won")])
def test_a_hundred_misses_in_a_row_end_the_game(players, outcome):
    match = turn(little(players), 1, 2, *[3, 5] * 99)
    assert match.result is None
    assert turn(match, 3, 5).result.outcome == outcome


def test_cards_that_differ_are_hidden_again_and_the_screen_keeps_no_note_of_them():
    match = turn(little(), 1)
    assert match.view(None).piles["place 1"] == ("p01",)
    turn(match, 3)
    assert (match.view(0).piles["place 1"], match.to_move) == (("??",), 1)
    assert match.log(None)[0] == "Player 1 turns card 1: apple"
    on_screen = [match.words("en").say(event.message) for event in Sitting(match).since_last_look(1)]
    assert on_screen == ["Player 1 finds no pair"]


def test_a_position_has_gaps_and_whole_pairs():
    cards = ["p02", None, "p02", *[None] * 9]
    position = {"cards": cards, "scores": [3, 2], "to_move": 1}
    assert turn(Match.new("pexeso", 2, {"pairs": "6"}, position=position), 3, 1).result.winners == (0, 1)
    for wrong in ({"cards": cards[:-1]}, {"cards": ["p01", *cards[1:]]}, {"cards": cards, "scores": [3, 3]}):
        with pytest.raises(ValueError):
            Match.new("pexeso", 2, {"pairs": "6"}, position=wrong)


def test_sharp_never_forgets_and_gentle_soon_does():
    match = turn(little(), 1, 3, 5, 7, 5, 7, 5, 7, 5, 7, 2)
    found = {
        level: sum(suggest(match, level, seed) == "turn 1" for seed in range(40))
        for level in ("gentle", "sharp")
    }
    assert found["sharp"] == 40
    assert found["gentle"] < 15


def test_nobody_knows_a_card_that_was_never_turned():
    match = turn(little(), 1)
    assert len({suggest(match, "sharp", seed) for seed in range(40)}) > 5
