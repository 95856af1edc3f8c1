import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.tricks.deal import Trick
from tests.helpers import play

# Hearts are trumps.
HANDS = (
    "AH TH 9H 8H 7H 6H 5H 2S 3S 4S 5S 6S 7S",
    "KH QH JH 2C 3C 4C 5C 6C 7C 8C 9C TC JC",
    "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD",
    "8S 9S TS JS QS KS AS QC KC AC 4H 3H 2H",
)


def begun(scores=(0, 0), **options):
    return Match.new("whist", packs=[dealt(*HANDS)], options=options, position={"scores": [*scores] * 2})


def scored(winners, tops, scores=(0, 0), **options):
    """`tops` maps each honour to who played and who took it; `winners` took the other tricks."""
    match = begun(scores, **options)
    game = match.game
    cards = [*tops.items(), *[("2C", (0, winner)) for winner in winners]]
    game.tricks = [Trick((seat,), (card,), winner) for card, (seat, winner) in cards]
    list(game.score_deal())
    return game.totals[:2]


def test_the_dealers_last_card_gives_trumps_and_is_the_dealers():
    match = begun()
    assert match.view(0).piles["turn-up"] == ("2H",)
    play(match, "2S")
    assert len(match.view(3).hand) == 13
    assert "2H" in match.view(0).piles["hand 3"]
    assert play(match, "JH, AD, AS").to_move == 1


def test_following_suit():
    match = play(begun(), "AH")
    assert set(match.legal_moves()) == {"KH", "QH", "JH"}
    assert match.why_not("2C", "en") == "You must follow trumps."


@pytest.mark.parametrize(("rule", "totals"), [("won", [4, 0]), ("held", [2, 2]), ("off", [2, 0])])
def test_eight_tricks_with_three_honours(rule, totals):
    honours = {"AH": (0, 0), "KH": (1, 0), "QH": (3, 2), "JH": (1, 1)}
    assert scored([0] * 5 + [1] * 4, honours, honours=rule) == totals


def test_all_four_honours():
    assert scored([1] * 7 + [0] * 2, dict.fromkeys(["AH", "KH", "QH", "JH"], (0, 0))) == [4, 1]


@pytest.mark.parametrize(("scores", "target"), [((9, 8), "10"), ((4, 3), "5")])
def test_tricks_win_before_honours_are_counted(scores, target):
    honours = dict.fromkeys(["AH", "KH", "QH"], (1, 1))
    assert scored([0] * 7 + [1] * 3, honours, scores, target=target) == [scores[0] + 1, scores[1]]
