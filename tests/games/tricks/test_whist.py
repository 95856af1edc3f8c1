import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.tricks.deal import Trick
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.whist.player import WhistStyle
from tests.helpers import play
from tests.players.aids import THINKING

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


def whist(*hands):
    """The dealer's last card makes trumps."""
    return Match.new("whist", packs=[dealt(*hands)])


@pytest.mark.parametrize("level", THINKING)
def test_whist_ruffs_high_when_the_other_trumps_draw_all_that_are_out(level):
    match = whist(
        "AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C",
        "AH KH QH JH TH 9H 8H 4H 3H 2H AS KS QS",
        "7H 6H JS TS 9S 8S 7S 6S 5S 4S 3S 2S AD",
        "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D 5H",
    )
    assert suggest(play(match, "AC"), level) in ("AH", "KH", "QH", "JH", "TH", "9H", "8H")


@pytest.mark.parametrize("level", THINKING)
def test_whist_leaves_the_partners_trumps_once_the_rivals_have_none(level):
    match = whist(
        "AH KH QH JH TH 9H 8H AS 2S 2C 3C 2D 3D",
        "KS QS JS TS 9S AC KC QC JC AD KD QD JD",
        "7H 6H 5H 4H 3H 3S 4S 4C 5C 6C 4D 5D 6D",
        "8S 7S 6S 5S TC 9C 8C 7C TD 9D 8D 7D 2H",
    )
    assert suggest(play(match, "AH, 9S, 3H, 2H, KH, TS, 4H, 5S"), level)[1] != "H"


@pytest.mark.parametrize(("rule", "gains"), [("won", [1, 2]), ("off", [1, 0])])
def test_whist_trials_count_three_honours_as_two_points(rule, gains):
    game = Match.new("whist", options={"honours": rule}, seed=1).game
    style, trump = WhistStyle(game), game.trump
    honours = [sum(style.worth(rank + trump) for rank in ranks) for ranks in ("A", "KQ", "2", "J")]
    assert style.gains(Outcome(honours, [4, 3, 3, 3], 0))[:2] == gains
