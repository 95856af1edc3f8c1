import pytest

from tests.games.tricks.deals import begun, with_tricks

HANDS = ("TS KS 7C 8C 9C", "AS 9S 7H KD QD")


def kingless(game):
    return all("king" not in reason.key for _, reason in game.awards)


@pytest.mark.parametrize(
    ("led", "legal", "tried", "why"),
    [
        ("TS", {"AS"}, "9S", "You must beat the 10♠."),
        ("KS", {"AS", "9S"}, "7H", "You must follow spades."),
        ("7C", {"7H"}, "KD", "You must trump, as you have no clubs."),
    ],
)
def test_the_duties(led, legal, tried, why):
    match = begun("ecarte", *HANDS, then="8H", moves=f"play, {led}")
    assert set(match.legal_moves()) == legal
    assert match.why_not(tried, "en") == why


@pytest.mark.parametrize(
    ("moves", "tricks", "totals"),
    [
        ("play", (2, 3), [0, 2]),
        ("play", (0, 5), [0, 2]),
        ("play", (3, 2), [1, 0]),
        ("play", (5, 0), [2, 0]),
        ("propose, refuse", (3, 2), [2, 0]),
        ("propose, refuse", (1, 4), [0, 1]),
        ("propose, accept, ?, done, done, play", (2, 3), [0, 1]),
        ("propose, accept, ?, done, done, propose, refuse", (3, 2), [1, 0]),
    ],
)
def test_scoring(moves, tricks, totals):
    assert with_tricks("ecarte", moves, tricks, usable=kingless).totals == totals


def test_a_turned_king_wins_at_once():
    assert begun("ecarte", *HANDS, then="KH", position={"scores": [4, 4]}).result.winners == (1,)
    assert begun("ecarte", *HANDS, then="KH", position={"scores": [4, 4]}, target="7").result is None


def test_the_king_of_trumps_is_shown_and_scores():
    match = begun("ecarte", *HANDS, then="7D", moves="play")
    assert match.view(0).scores == (0, 1)
    assert "KD" in match.view(0).piles["hand 1"]


def test_exchanging_ends_with_the_stock():
    match = begun("ecarte", *HANDS, then="8H", moves="propose, accept")
    assert "done" not in match.legal_moves()
    # Twice five cards each and then one more are all 21.
    for _ in range(2 * (10 + 2) + 1):
        moves = match.legal_moves()
        match.play("propose" if "propose" in moves else moves[0])
    assert (match.view(0).piles["stock"], match.view(0).piles["turn-up"]) == ((), ("8H",))
    assert (match.to_move, match.ask.prompt.key) == (0, "ask.lead")
