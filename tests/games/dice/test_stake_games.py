"""The worked examples of the games for stakes, and their odds."""

from fractions import Fraction

import pytest

from compendium import Match, suggest
from compendium.games.dice.craps import true_odds
from compendium.players import Question
from compendium.players.dice_stakes import shooters_chance, throws_under
from tests.games.dice.test_luck_games import case, thrown

EXAMPLES = [
    case("around-seven", "54", (54, 48, 48), moves="stake 2, over"),
    case("around-seven", "34 61 55", (10, 70, 70), moves="stake 5, under"),
    case("around-seven", "66", (0, 74, 76), None, [7, 70, 73], "stake 5, under"),
    case("around-seven", "12", (0, 53, 0), None, [0, 50, 3], "stake 5, under"),
    case("ten", "432", (42, 56, 52), moves="stake 3, stake 1"),
    case("ten", "433", (54, 47, 49), moves="stake 3, stake 1"),
    case("ten", "432", (0, 53, 52), [1], [5, 50, 50], "stake 3, stake 1"),
    case("ten", "666", (53, 0), [0], [50, 3], "stake 3"),
    case("ten", "433", (47, 53), moves="stake 3", payout="1", bank_wins_from="11"),
    case("ten", "666 " * 5, (55, 45), [0], moves="stake 1, " * 4 + "stake 1", rounds="5"),
    case("dozen", "631", (52, 48), moves="stake 2"),
    case("dozen", "631 / 126", (58, 42), [0], moves="stake 2, stake 3", rounds="1"),
    case("dozen", "666 " * 8, (50,) * 4, [0, 1, 2, 3], moves=",".join(["stake 1"] * 24), rounds="2"),
    case("dozen", "551", (46, 54), moves="stake 2", bank_wins_from="12"),
    case("dozen", "666 / 666", (49, 0, 51), None, [50, 0, 50], "stake 1, stake 2"),
    case("english-pass", "124", (51, 49)),
    case("english-pass", "123 333 222", (51, 49)),
    case("english-pass", "123 511 / 334 124 / 556 444 664", (46, 43, 61)),
    case("english-pass", "124 / 124", (49, 51), [1], rounds="1", ante="2", rising_ante="on"),
    case("english-pass", "56", (51, 49), dice="2"),
    case("english-pass", "66", (47, 49), dice="2"),
    case("macao", "334 / 333 / 122 / 666", (48, 50, 52)),
    case("macao", "334 / 333 / 122 / 666 / 666", (48, 50, 50)),
    case("macao", "111 / 555", (52, 48)),
    case("macao", "111 / 555 / 666", (50, 50)),
    case("macao", "666", (85, 15), [1], [90, 10], rounds="1", penalty="5"),
    case(
        "macao",
        "62 / 44 / 65",
        (51, 51, 48),
        [0, 1],
        moves="throw, stop, throw, stop, throw",
        style="one-die",
        rounds="1",
    ),
    case("macao", "66 / 55", (48, 48), [0, 1], moves="throw, throw", style="one-die", rounds="1"),
    case("craps", "56", (55, 52, 43), moves="stake 5, stake 2"),
    case("craps", "56 66", (54, 52, 44), moves="stake 5, stake 2, stake 1, pass"),
    case("craps", "56 66 / 11", (55, 51, 44), moves="stake 5, stake 2, stake 1, pass, stake 1, pass"),
    case("craps", "22 66 53 31", (64, 36), moves="stake 2, stake 5, stake 1"),
    case("craps", "45 61", (41, 59), moves="stake 5, stake 2, stake 2"),
    case("craps", "45 36", (55, 45), moves="stake 5", side_bets="off"),
    case(
        "craps",
        "22 22",
        (51, 55, 44),
        moves="stake 1, pass, pass, pass, stake 2, stake 1",
        side_bets="everyone",
    ),
    case("craps", "56", (52, 51, 0), None, [50, 50, 3], "stake 5, stake 1"),
    case("craps", "66", (45, 55, 0), None, [50, 50, 0], "stake 5"),
    case("twelve", "11", (54, 47, 49), [0], [[2], [2, 3, 12], [12]]),
    case("twelve", "11", (46, 53, 51), [1], [[2], [2, 3, 12], [12]], finisher="pays"),
    case("twelve", "45 36", (55, 45), moves="stake 5", variant="banker"),
]


@pytest.mark.parametrize(("game", "faces", "scores", "winners", "position", "moves", "options"), EXAMPLES)
def test_example(game, faces, scores, winners, position, moves, options):
    match = thrown(game, len(scores), faces, position, moves, **options)
    assert match.view(None).scores == scores
    assert (match.result and list(match.result.winners)) == winners


def test_twelve_throws_on_until_a_total_repeats():
    match = thrown("twelve", 2, "34 66 12 52")
    assert (match.game.open[0], match.to_move) == (set(range(2, 13)) - {3, 7, 12}, 1)


def test_craps_keeps_the_dice_with_a_winner_and_remembers_the_stake():
    match = thrown("craps", 2, "56", moves="stake 2")
    assert (match.to_move, match.game.habits["main", 0]) == (0, "stake 2")
    assert "pass" not in match.legal_moves()


def test_craps_odds():
    pays = {point: [true_odds(point, stake) for stake in (1, 2, 5)] for point in (4, 5, 6, 8, 9, 10)}
    assert pays == {4: [2, 4, 10], 10: [2, 4, 10], 5: [1, 3, 7], 9: [1, 3, 7], 6: [1, 2, 6], 8: [1, 2, 6]}
    assert shooters_chance() == pytest.approx(244 / 495)


def test_ten_and_macao_are_under_ten_three_times_in_eight():
    assert (throws_under(10), Fraction(216 - throws_under(10), 216), throws_under(11)) == (
        81,
        Fraction(5, 8),
        108,
    )


@pytest.mark.parametrize(("payout", "move"), [("2", "stake 3"), ("1", "stake 1")])
def test_ten_is_staked_to_finish_ahead_and_only_if_it_pays(payout, move):
    # At 2 to 1 a win closes the gap by four times the stake, so 58 in five rounds needs the top stake.
    options = {"payout": str(payout), "rounds": "5"}
    match = Match.new("ten", 2, options, position=[79, 21])
    advice = Question.about(match, "sharp", 0).answer()
    assert (advice.move, advice.reason.get("n")) == (move, 38)


def test_macao_with_one_die_is_thrown_on_only_when_it_would_lose():
    def advised(faces):
        return suggest(thrown("macao", 2, faces, moves="throw, stop, throw", style="one-die"))

    assert (advised("62 / 61"), advised("51 / 61")) == ("throw", "stop")


def test_around_seven_refuses_a_stake_that_the_purse_cannot_cover():
    match = Match.new("around-seven", 2, {"first": "seat"}, position=[3, 97])
    assert match.legal_moves() == ["stake 1", "stake 2"]
    assert match.why_not("stake 5") == "You have only 3 tokens."
