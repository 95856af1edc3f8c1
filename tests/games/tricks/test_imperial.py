import pytest

from tests.games.tricks.deals import begun, played_to_the_sheet, with_tricks

# Spades are trumps. Neither hand holds an imperial, and eldest has the point, five hearts to four diamonds.
ELDEST = "KS TS KH QH JH AH TH KC QC 8C 7D 8D"
DEALER = "7S 9S QS 9H 8H JC AC 9C KD QD JD AD"


def dealt(moves="", counters=(0, 0), scores=(0, 0), hands=(ELDEST, DEALER), then="8S", **options):
    position = {"scores": list(scores), "counters": list(counters)}
    return begun("imperial", *hands, then=then, moves=moves, position=position, **options)


def racks(match):
    return match.game.totals, match.game.counters


def test_the_turn_up_and_the_point():
    assert racks(dealt()) == ([0, 0], [1, 0])
    assert racks(dealt(then="JS")) == ([0, 0], [1, 1])


def test_honours_in_a_trick():
    assert racks(dealt("KS, 7S")) == ([0, 0], [3, 0])
    assert racks(dealt("KS, 7S, TS, QS")) == ([0, 0], [3, 1])
    assert racks(dealt("KH, 8H")) == ([0, 0], [1, 0])


@pytest.mark.parametrize(("wipe", "left"), [("on", 0), ("off", 4)])
def test_six_counters_are_an_imperial(wipe, left):
    assert racks(dealt("KS, 7S", (4, 4), wipe=wipe)) == ([1, 0], [1, left])


def test_the_last_imperial_wins_at_once():
    assert dealt("KS, 7S", (4, 0), (2, 2)).result.scores == (3, 2)
    assert dealt("KS, 7S", (4, 0), (2, 2), target="6").result is None


def test_imperials_in_hand_and_eldest_shows_first():
    hands = ("KS QS JS AS KH KC KD QH QC JH JC 8D", "7S 7H 7C 7D 9S 9H 9C 9D TS TH TC 8H")
    match = dealt(hands=hands, target="6")
    assert match.game.totals == [2, 2]
    assert "??" not in match.view(0).piles["hand 1"]
    assert dealt(hands=hands, target="2").result.scores == (2, 0)


@pytest.mark.parametrize(("tricks", "counters"), [((8, 4), {(0, "tricks"): 2}), ((6, 6), {})])
def test_tricks_above_six(tricks, counters):
    closed = with_tricks("imperial", "", tricks, target="6")
    assert {key: count for key, count in closed.earned.items() if key[1] == "tricks"} == counters


@pytest.mark.parametrize(
    ("eldest", "dealer", "reasons"),
    [
        ("KS QS JS AS", "9S 7D", {"for.trumps": 1, "for.all-twelve": 2}),
        ("KS QS JS 9S", "AS 7D", {"for.capture": 1, "for.all-twelve": 2}),
    ],
)
def test_all_twelve_and_the_captured_imperial(eldest, dealer, reasons):
    hands = (f"{eldest} KH QH JH AH TH 9H 8H 7H", f"{dealer} KC QC JC TC 9C 8C KD QD JD TD")
    closed = played_to_the_sheet(dealt(hands=hands, target="6"))
    assert {reason.key: count for (_, reason), count in closed.awards.items()} == reasons
