import pytest

from compendium import Match, suggest
from tests.helpers import play
from tests.players.aids import hint

HANDS = [["7H", "AS", "AD"], ["KD", "8S"], ["9C", "JC"], ["TD", "TH"]]


def begun(moves="7H", hands=HANDS, laid=0, **options):
    options = {name.replace("_", "-"): value for name, value in options.items()}
    return play(Match.new("liar", len(hands), options, position={"hands": hands, "laid": laid}), moves)


@pytest.mark.parametrize(
    ("players", "sizes"), [(2, (16, 16)), (3, (11, 11, 10)), (4, (8,) * 4), (5, (11, 11, 10, 10, 10))]
)
def test_all_the_cards_are_dealt(players, sizes):
    assert Match.new("liar", players, seed=1).view(None).scores == sizes


def test_the_first_seat_with_a_seven_leads_one():
    pack = ["8C", "7H", "7C", "7D", "8D", "7S"]
    match = Match.new("liar", 4, packs=[pack])
    assert (match.to_move, sorted(match.legal_moves())) == (1, ["7H", "7S"])
    other = next(card for card in match.view(1).hand if card[0] != "7")
    assert match.why_not(other) == "The game starts with a seven."
    assert match.why_not("8C") == "You do not hold that card."


def test_a_wrong_call_takes_the_pile_whatever_lies_beneath():
    match = begun("7H, KD, believe, believe, believe, 9C")
    assert (match.to_move, match.legal_moves()) == (3, ["believe", "liar"])
    play(match, "believe, liar")
    assert sorted(match.view(0).hand) == ["7H", "9C", "AD", "AS", "KD"]
    assert (match.to_move, match.legal_moves()) == (2, ["JC"])


def test_only_the_challenged_card_of_a_pile_is_shown():
    match = begun("7H, KD, believe, believe, believe, 9C, believe, liar")
    assert set(match.view(3).piles["hand 0"]) == {"7H", "9C", "??"}
    assert not any("K♦" in line for line in match.log(3))


def test_a_last_card_that_is_a_lie_wins_only_if_believed():
    hands = [["7H", "AS"], ["QS"], ["9C"], ["TD", "TH"]]
    caught = begun("7H, QS, believe, liar", hands)
    assert (sorted(caught.view(1).hand), caught.result, caught.to_move) == (["7H", "QS"], None, 3)
    assert begun("7H, QS, believe, believe, believe", hands).result.winners == (1,)


def test_a_last_card_wins_face_up_or_proved_true():
    assert begun("7H", [["7H"], ["8S"]]).result.winners == (0,)
    assert begun("7H, 8S, liar", [["7H", "AS"], ["8S"]]).result.scores == (3, 0)


@pytest.mark.parametrize(("players", "true", "false"), [(2, "7S", "8S"), (5, "2S", "7S")])
def test_what_follows_the_ace(players, true, false):
    hands = [["AH", "KH"], [true, false], ["9C"], ["9D"], ["9H"]][:players]
    assert begun(f"AH, {true}, liar", hands).view(None).scores[1] == 1
    assert begun(f"AH, {false}, liar", hands).view(None).scores[1] == 3


def test_claims_go_on_from_the_card_that_starts_a_new_pile():
    match = begun("7H, KD, liar, 9C, TD, liar")
    assert (sorted(match.view(0).hand), match.to_move) == (["9C", "AD", "AS", "TD"], 3)


def test_suits_may_be_claimed_instead():
    match = Match.new("liar", 4, {"claim": "suit"}, packs=[["8C", "7H"]])
    assert (match.to_move, len(match.legal_moves())) == (0, 8)
    assert begun("AS, 8S, liar", claim="suit").view(None).scores == (2, 1, 4, 2)
    assert begun("7H, 8S, liar", claim="suit").view(None).scores == (2, 3, 2, 2)


def test_only_the_next_player_may_be_asked():
    match = begun("7H, KD, believe", callers="next")
    assert (match.to_move, match.legal_moves()) == (2, ["9C", "JC"])


def test_the_one_who_picked_up_may_restart():
    assert begun("7H, KD, liar").to_move == 2
    assert begun("7H, KD, liar", restart="loser").to_move == 1


@pytest.mark.parametrize("limit", [50, 100, 200])
def test_at_the_limit_the_last_card_is_settled_and_the_fewest_win(limit):
    match = begun("7H, KD", laid=limit - 2, card_limit=str(limit))
    assert match.result is None
    match.play("liar")
    assert (match.result.scores, match.result.winners) == ((2, 3, 2, 2), (0, 2, 3))


def test_the_question_is_public_and_comes_before_any_card():
    match = begun("7H, KD")
    assert not match.ask.private
    assert match.why_not("9C") == "First say whether you believe the last card."


def test_the_computer_calls_a_claim_that_cannot_be_true():
    match = begun("7H, KD", [["7H", "8C", "8D", "8H", "8S"], ["KD", "KS"]])
    assert {suggest(match, "steady", seed) for seed in range(10)} == {"liar"}


@pytest.mark.parametrize("hands", [[["7H"], []], [["7H"], ["7H"]], [["7H"], ["2C"]], [["7H"]]])
def test_a_position_must_be_possible(hands):
    with pytest.raises(ValueError, match=r"position|pack"):
        Match.new("liar", 2, position={"hands": hands})


def test_liar_remembers_the_cards_that_another_took_although_that_player_has_laid_since():
    # Seat 0 holds three tens, and sees seat 1 pick up the fourth.
    hands = [["TC", "TD", "TH", "TS", "8C", "7C"], ["7D", "7H", "7S"], ["KC", "KD", "KH"]]
    match = Match.new("liar", 3, position={"hands": hands})
    play(match, "TC, 7D, believe, liar, 8C, 7H, believe, believe, KC")
    assert hint(match).reason.key == "hint.impossible"
