import pytest

from compendium import Match, catalogue, suggest
from compendium.engine.options import read_options
from compendium.games.tricks.marias.bill import Count, Undertaking, with_trumps, without_trumps
from compendium.games.tricks.marias.rules import Marias
from compendium.games.tricks.ranking import ACE_TEN, NATURAL, Ranking
from compendium.layout import Label
from tests.games.clicks import layout_of
from tests.games.tricks.deals import played_to_the_sheet
from tests.helpers import play

FORHONT, LATER = "AS TS KS QS 7S AH 8D", "AD TD 7C 8C 7H"
PACK = f"{FORHONT} AC TC 9C JS 9S KH QH 9H 8S KD {LATER} KC QC JD 9D TH JC JH 8H QD 7D".split()
IN_LEAVES = "7S, trumps, 7C, 8C, good, good"


def after(moves, **options):
    return play(Match.new("marias", options=options, packs=[PACK], seed=1), moves)


def chosen(**options):
    return read_options(Marias, catalogue.get("marias").complete(options))


def test_forhont_chooses_from_seven_or_takes_the_eighteenth_unseen():
    assert sorted(Match.new("marias", packs=[PACK]).legal_moves()) == sorted([*FORHONT.split(), "blind"])
    match = after("blind")
    assert sorted(match.view(0).hand) == sorted(f"{FORHONT} {LATER}".split())
    assert "AD" not in str(match.view(1))
    assert play(match, "trumps, 7C, 8C, good, good").log(None)[-1].endswith("the chosen A♦")


def test_with_trumps_no_ace_ten_or_chosen_card_goes_to_the_talon():
    assert sorted(after("7S, trumps").legal_moves()) == ["7C", "7H", "8C", "8D", "KS", "QS"]
    assert len(after("7S, betl").legal_moves()) == 12


def test_whoever_says_bad_takes_the_talon_and_a_durch_goes_above_a_betl():
    match = after("7S, trumps, 7C, 8C, good, bad")
    assert (match.to_move, len(match.view(2).hand), match.legal_moves()) == (2, 12, ["betl", "durch"])
    assert play(match, "betl, KH, KD").legal_moves() == ["good", "durch"]
    assert play(match, "durch, KH, KD").legal_moves() == ["good", "double durch"]
    assert play(match, "good, good").to_move == 0


@pytest.mark.parametrize(
    ("moves", "undoubled", "scores"),
    [
        (f"{IN_LEAVES}, game, good, good", "paid", (2, -1, -1)),
        ("AH, trumps, 7C, 8C, good, good, game, good, good", "paid", (4, -2, -2)),
        (f"{IN_LEAVES}, seven, double game, good, good, good", "paid", (0, 0, 0)),
        (f"{IN_LEAVES}, game, double game, good, good, good", "needs-re", (-4, 2, 2)),
    ],
)
def test_deals_that_are_not_played(moves, undoubled, scores):
    assert after(moves, undoubled=undoubled, deals="1").result.scores == scores


def test_by_the_house_rule_an_undoubled_game_is_played():
    assert "AS" in after(f"{IN_LEAVES}, game, good, good", undoubled="played").legal_moves()


def test_a_part_is_doubled_once_a_round_and_one_let_go_stays():
    match = after(f"{IN_LEAVES}, seven")
    assert match.legal_moves() == ["good", "double game", "double seven", "hundred against"]
    assert play(match, "double game, good").legal_moves() == ["good", "double seven", "hundred against"]
    assert play(match, "hundred against, good").legal_moves() == ["good", "double game", "double hundred"]
    assert play(match, "double hundred, good").legal_moves() == ["good", "double hundred"]


def test_six_doubles_are_the_most():
    match = after(f"{IN_LEAVES}, game" + ", double game, good, good, double game, good" * 3)
    assert match.legal_moves() == ["good"]


def test_an_announced_seven_waits_and_a_marriage_declares_itself():
    match = after(f"{IN_LEAVES}, seven, good, good")
    assert match.why_not("7S") == "The announced seven must wait for the last trick."
    assert play(match, "KS").log(None)[-1].endswith("for 40")


def test_a_betl_stops_at_the_declarers_first_trick():
    closed = played_to_the_sheet(after("7S, betl, 7C, 8C, good, good, double betl, good, good, good, AS"))
    assert (len(closed.tricks), closed.totals) == (1, [-60, 30, 30])


@pytest.mark.parametrize(
    ("ranking", "trick", "held", "legal"),
    [
        (Ranking.of(ACE_TEN, "S"), "KD", "TD 9D AS", "TD"),
        (Ranking.of(ACE_TEN, "S"), "KD 8S", "TD 9D AS", "TD 9D"),
        (Ranking.of(ACE_TEN, "S"), "KD 8S", "7S QS AH", "QS"),
        (Ranking.of(ACE_TEN, "S"), "KD 8S", "7S AH", "7S"),
        (Ranking(NATURAL), "JD", "TD QD", "QD"),
    ],
)
def test_duties(ranking, trick, held, legal):
    assert ranking.demand(held.split(), trick.split(), Marias.duties).cards == legal.split()


@pytest.mark.parametrize(
    ("parts", "declarer", "defence", "more", "each"),
    [
        ({"game": 2}, Count(50), Count(40, [20]), {}, -4),
        ({"game": 1, "seven": 1}, Count(60, [], False), Count(30), {}, -2),
        ({"game": 1}, Count(70, [40, 20]), Count(20), {}, 16),
        ({"game": 1}, Count(70, [40, 20]), Count(20), {"hundreds": "doubling"}, 32),
        ({"game": 1}, Count(70, [40, 20], True), Count(20), {}, 17),
        ({"game": 1}, Count(70), Count(20, [], False), {}, 3),
        ({"hundred": 0}, Count(50, [40, 20]), Count(40, [20]), {}, -12),
        ({"hundred": 6}, Count(90, [40]), Count(0), {}, 500),
    ],
)
def test_the_bill(parts, declarer, defence, more, each):
    parts = {name: Undertaking(doubles=doubles) for name, doubles in parts.items()}
    assert with_trumps(parts, declarer, defence, False, chosen(**more)).each == each


def test_hearts_double_the_bill():
    assert with_trumps({"hundred": Undertaking()}, Count(70, [40]), Count(20), True, chosen()).each == 16


def test_a_hundred_against_is_paid_beside_a_plain_game():
    parts = {"game": Undertaking(), "hundred": Undertaking(against=True)}
    assert with_trumps(parts, Count(10), Count(80, [20]), False, chosen()).each == -1 - 4


@pytest.mark.parametrize(("rates", "each"), [("association", 30), ("pub", 10)])
def test_a_doubled_betl(rates, each):
    assert without_trumps("betl", Undertaking(doubles=1), True, chosen(rates=rates)).each == each


def test_the_computer_chooses_its_long_suit_and_keeps_its_marriage():
    match = Match.new("marias", packs=[PACK])
    for _ in range(4):
        match.play(suggest(match, "steady"))
    assert match.history[0][1] == "S"
    assert {"KS", "QS", "7S"} <= set(match.view(0).hand)


def test_ones_own_bubble_does_not_lie_across_the_badges_of_ones_cards():
    def bubbles(near):
        parts = layout_of(after("7S, trumps"), near=near).parts
        return [part for part in parts if isinstance(part, Label) and part.style == "bubble"]

    assert (len(bubbles(near=0)), len(bubbles(near=1))) == (0, 1)
