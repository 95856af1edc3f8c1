import pytest

from compendium import Match, suggest
from compendium.games.dice.yams.player_tables import to_come
from compendium.players import Question
from tests.games.clicks import clicked
from tests.helpers import play, played_out

FIFTY_EIGHT = {"twos": 4, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}


def thrown(dice, filled=None, sheet="leaflet"):
    match = Match.new("yams", 1, {"sheet": sheet}, dice=[*map(int, dice)], position=[filled or {}])
    return play(match, "throw")


@pytest.mark.parametrize(
    ("dice", "box", "leaflet", "standard"),
    [
        ("55555", "fives", 25, 25),
        ("55555", "four-of-a-kind", 25, 25),
        ("55555", "yams", 30, 50),
        ("55555", "full-house", 0, 0),
        ("12346", "small-straight", 0, 30),
        ("54321", "small-straight", 15, 30),
        ("54321", "large-straight", 0, 40),
        ("23456", "large-straight", 20, 40),
        ("23456", "small-straight", 0, 30),
        ("12356", "small-straight", 0, 0),
        ("25252", "full-house", 16, 25),
        ("22226", "four-of-a-kind", 25, 14),
        ("22266", "four-of-a-kind", 0, 0),
        ("22226", "yams", 0, 0),
        ("22256", "three-of-a-kind", None, 17),
        ("22556", "three-of-a-kind", None, 0),
        ("12466", "chance", None, 19),
    ],
)
def test_boxes(dice, box, leaflet, standard):
    for sheet, points in (("leaflet", leaflet), ("standard", standard)):
        match = thrown(dice, sheet=sheet)
        if points is None:
            assert f"score {box}" not in match.legal_moves()
        else:
            assert play(match, f"score {box}").view(0).scores == (points,)


@pytest.mark.parametrize(
    ("sheet", "dice", "score"),
    [
        ("leaflet", "11234", 60),
        ("leaflet", "11123", 91),
        ("standard", "11112", 62),
        ("standard", "11111", 98),
    ],
)
def test_the_bonus(sheet, dice, score):
    assert play(thrown(dice, FIFTY_EIGHT, sheet), "score ones").view(0).scores == (score,)


def test_rethrown_dice_get_their_faces_left_to_right_and_kept_dice_may_go_again():
    match = play(thrown("61623" + "45" + "1234"), "keep 6 6 2")
    assert match.view(0).dice == (6, 4, 6, 2, 5)
    assert play(match, "keep 5").view(0).dice == (1, 2, 3, 4, 5)
    assert all(move.startswith("score") for move in match.legal_moves())


def test_equal_dice_give_one_move():
    rethrows = {move for move in thrown("66666").legal_moves() if not move.startswith("score")}
    assert rethrows == {"throw", "keep 6", "keep 6 6", "keep 6 6 6", "keep 6 6 6 6"}


@pytest.mark.parametrize(("sheet", "rounds"), [("leaflet", 11), ("standard", 13)])
def test_every_box_is_filled_once_and_the_highest_wins(sheet, rounds):
    match = played_out("yams", players=3, options={"sheet": sheet}, seed=1)
    entries = [move for move in match.history if move.startswith("score")]
    assert (len(entries), len(set(entries))) == (3 * rounds, rounds)
    assert match.result.scores[match.result.winners[0]] == max(match.result.scores)


def test_refusals():
    match = thrown("61623", {"ones": 3})
    assert "only once" in match.why_not("score ones", "en")
    assert "that you have thrown" in match.why_not("keep 6 6 6", "en")
    assert "at least one die" in match.why_not("keep 6 6 3 2 1", "en")
    assert "all three throws" in play(match, "throw, throw").why_not("throw", "en")


@pytest.mark.parametrize("position", [[{"chance": 5}, {"ones": 1}], [{"ones": 1}, {}], [{}]])
def test_a_bad_position_is_refused(position):
    with pytest.raises(ValueError):
        Match.new("yams", 2, position=position)


def test_dice_set_aside_stay_so_until_they_are_clicked_again():
    match = thrown("61623" + "645")
    assert clicked(match, "die 2", "die 0", "again") == ("keep 6 6",)
    play(match, "keep 6 6")
    assert clicked(match, "die 1", "again") == ("keep 6 6 6",)
    assert clicked(match, "die 0", "again") == ("keep 6",)
    assert clicked(match, "die 1", "score sixes") == ("score sixes",)


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_the_computer_goes_for_the_likely_box(level):
    assert suggest(thrown("66662"), level) == "keep 6 6 6 6"
    assert suggest(thrown("23456"), level) == "score large-straight"


@pytest.mark.parametrize(("sheet", "best"), [("leaflet", 137.52), ("standard", 245.87)])
def test_an_empty_yams_sheet_is_worth_the_known_optimum(sheet, best):
    assert to_come(sheet, [])[0] == pytest.approx(best, abs=0.15)


def test_the_last_box_of_yams_is_worth_its_three_throws():
    others = ["ones", "twos", "threes", "fours", "fives", "small-straight", "large-straight"]
    worth = to_come("leaflet", [*others, "full-house", "four-of-a-kind", "yams"])
    sixes = 5 * 6 * (1 - (5 / 6) ** 3)
    assert (worth[0], worth[61]) == pytest.approx((sixes, sixes + 30), abs=0.15)


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_yams_last_box_goes_for_the_score_that_wins(level):
    # Seat 1 is 21 behind with only the box for four of a kind left: four twos are sure, but too few.
    boxes = ["ones", "twos", "threes", "fours", "fives", "sixes", "three-of-a-kind", "full-house"]
    sheet = dict.fromkeys([*boxes, "small-straight", "large-straight", "yams"], 0)
    sheets = [sheet | {"chance": 26}, sheet | {"chance": 5}]
    options = {"first": "seat", "sheet": "standard"}
    match = Match.new("yams", 2, options=options, position=sheets, dice=[1, 2, 3, 4, 6, 2, 2, 2, 2, 6])
    play(match, "throw, score four-of-a-kind, throw")
    assert Question.about(match, level, 0).answer().move == "keep 6"


@pytest.mark.parametrize(("rivals", "kept"), [(0, (2, 3, 4, 5)), (24, (5, 5))])
def test_with_two_boxes_left_sharp_takes_the_risk_that_the_rivals_sheet_calls_for(rivals, kept):
    # The straight brings 20, which is too few against 24. Five alike bring 30.
    boxes = ["ones", "twos", "threes", "fours", "fives", "sixes", "small-straight", "full-house"]
    own = dict.fromkeys([*boxes, "four-of-a-kind"], 0)
    theirs = dict.fromkeys([*boxes[1:], "four-of-a-kind", "large-straight"], 0) | {"sixes": rivals}
    match = Match.new("yams", 2, {"first": "seat"}, position=[own, theirs], dice=[2, 3, 4, 5, 5])
    assert Question.about(play(match, "throw"), "sharp", 0).answer().move.split()[1:] == [
        *map(str, kept[::-1])
    ]
