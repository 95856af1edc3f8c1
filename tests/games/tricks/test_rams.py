from compendium import Match
from tests.games.tricks.deals import begun, played_to_the_sheet, with_tricks
from tests.helpers import play

HANDS = ("KH 7D 9D TD JD", "TS 7C 8C TC JC", "QS 7S 8D QC KC")
DEAD_AND_TURN_UP = "7H 8H 9H TH JH AS"


def dealt(moves, **more):
    return begun("rams", *HANDS, then=DEAD_AND_TURN_UP, moves=moves, **more)


def test_a_trump_must_be_overtrumped():
    match = dealt("keep, keep, keep, leave, KH, TS")
    assert match.legal_moves() == ["QS"]
    assert match.why_not("7S", "en") == "You must overtrump the 10♠."


def test_tricks_shed_tokens_and_rams_gets_five():
    closed = with_tricks("rams", "fold, keep, keep, fold, keep", (3, 2, 0, 0, 0))
    assert closed.totals == [2, 3, 5, 10, 5]


def test_only_one_takes_the_dead_hand():
    match = dealt("swap")
    assert set(match.view(2).hand) == {"7H", "8H", "9H", "TH", "JH"}
    assert (match.to_move, match.legal_moves()) == (0, ["keep", "fold"])


def test_two_must_play_and_a_sole_answer_makes_itself():
    match = dealt("swap, fold")
    assert (match.legal_moves(), match.ask.forced) == (["keep"], True)
    assert match.why_not("fold", "en") == "At least two must play."
    assert play(match, "keep, leave").to_move == 1


def test_the_dealer_keeps_the_turn_up():
    match = dealt("keep, keep, keep, take")
    assert set(match.legal_moves()) == set(HANDS[2].split())
    assert "AS" in play(match, "8D").view(0).piles["hand 2"]


def test_the_last_token_wins_at_once():
    match = dealt("keep, keep, keep, leave, KH, TS, QS", position={"scores": [5, 5, 1]})
    assert (match.result.winners, match.result.scores) == ((2,), (5, 5, 0))


def test_the_options():
    assert dealt("", tokens="15").view(0).scores == (15, 15, 15)
    match = Match.new("rams", 3, options={"deals": "6"}, position={"scores": [40, 20, 40], "deal": 6}, seed=1)
    played_to_the_sheet(match)
    assert match.result.winners == (1,)
