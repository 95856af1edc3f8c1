import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.tricks.deal import Trick
from compendium.games.tricks.player.outlook import outstanding
from compendium.games.tricks.player.stakes import Stakes
from compendium.games.tricks.ranking import FOLLOW_SUIT
from compendium.record import LEVELS
from tests.games.tricks.deals import EUCHRE_HANDS
from tests.helpers import play
from tests.players.aids import THINKING


def four(moves, turned="9H", **options):
    match = Match.new("euchre", options=options, packs=[dealt(*EUCHRE_HANDS, then=turned)], seed=1)
    return play(match, moves) if moves else match


def with_tricks(match, winners):
    match.game.tricks = [Trick((), (), winner) for winner in winners]
    list(match.game.score_deal())
    return match.game.totals


def test_the_bowers_are_trumps_and_nothing_else():
    hearts = four("").game.ranking_for("H")
    assert hearts.sorted(["AH", "AS", "JD", "JH"]) == ["JH", "JD", "AH", "AS"]
    assert set(hearts.demand(["JD", "9C", "TS"], ["AD"], FOLLOW_SUIT).cards) == {"JD", "9C", "TS"}
    assert hearts.demand(["JD", "9C", "TS"], ["9H"], FOLLOW_SUIT).cards == ["JD"]
    assert hearts.demand(["AD", "9H", "KC"], ["JD"], FOLLOW_SUIT).cards == ["9H"]


def test_a_suit_turned_down_cannot_be_named():
    match = four("pass, pass, pass, pass", turned="9S")
    assert "spades" not in match.legal_moves()
    assert "passed spades" in match.why_not("spades", "en")
    assert play(match, "clubs").game.ranking.trumps[1] == "JS"


def test_the_dealer_keeps_the_turn_up():
    match = four("order")
    assert (match.to_move, set(match.legal_moves())) == (3, set(EUCHRE_HANDS[3].split()))


def test_the_partner_of_a_lone_maker_sits_out():
    match = four("pass, pass, order alone, 9D")
    assert match.to_move == 1
    assert play(match, "AS, 9C, TD").to_move == 1
    assert four("pass, order alone").view(None).piles["turn-up"] == ("9H",)


def test_all_pass_or_the_dealer_is_stuck():
    passes = ", ".join(["pass"] * 7)
    assert play(four(passes), "pass").to_move == 1
    assert "pass" not in four(passes, **{"stick-the-dealer": "on"}).legal_moves()


@pytest.mark.parametrize(
    ("call", "tricks", "family", "standard"),
    [
        ("order", 3, [1, 0], [1, 0]),
        ("order", 5, [1, 0], [2, 0]),
        ("order alone", 5, [4, 0], [4, 0]),
        ("order alone", 4, [0, 2], [1, 0]),
        ("order", 2, [0, 2], [0, 2]),
    ],
)
def test_scoring(call, tricks, family, standard):
    for scoring, scores in (("leaflet", family), ("standard", standard)):
        assert (
            with_tricks(four(f"{call}, 9D", scoring=scoring), [0] * tricks + [1] * (5 - tricks)) == scores * 2
        )


@pytest.mark.parametrize("level", THINKING)
def test_a_lone_euchre_hand_ruffs_high_enough(level):
    hands = "AC KC QC TC 9C", "JH JD AH KH TH", "QH AS KS AD KD", "QS TS 9S QD TD"
    match = Match.new("euchre", packs=[dealt(*hands, then="9H")])
    assert suggest(play(match, "pass, order alone, AC"), level) in ("JH", "JD", "AH", "KH")


def test_a_card_that_was_turned_down_is_in_nobodys_hand():
    match = Match.new("euchre", seed=1)
    turned = match.game.turned
    assert turned not in outstanding(play(match, "pass, pass, pass, pass").game, 0)


def euchre_dealer(scores, scoring):
    hands = "9S TS QS 9D TD", "KS AC KC QD KD", "TC QC JC JS AD", "JH JD AH AS 9C"
    set_up = {"position": {"scores": scores}, "options": {"scoring": scoring}}
    return play(Match.new("euchre", packs=[dealt(*hands, then="KH")], **set_up), "pass, pass, pass")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("ours", "scoring"), [(9, "leaflet"), (9, "standard"), (8, "standard")])
def test_euchre_does_not_go_alone_when_the_partners_march_would_win(level, ours, scoring):
    assert suggest(euchre_dealer([9, ours, 9, ours], scoring), level) == "order"


@pytest.mark.parametrize("level", THINKING)
def test_euchre_goes_alone_when_four_points_are_of_use(level):
    assert suggest(euchre_dealer([0, 0, 0, 0], "standard"), level) == "order alone"


def test_points_beyond_the_target_are_worth_next_to_nothing():
    stakes = Stakes(Match.new("euchre", position={"scores": [9, 8, 9, 8]}).game, 0)
    one, four, euchred = (stakes.after(gains * 2) for gains in ([1, 0], [4, 0], [0, 2]))
    assert (one, four, euchred) == pytest.approx((10, 10, -10), abs=0.1)


def test_steady_goes_alone_on_both_bowers_two_more_trumps_and_an_ace():
    hands = "9S TS QS 9D TD", "KS AC KC QD KD", "TC QC JC JS AD", "JH JD 9H AS 9C"
    assert (
        suggest(play(Match.new("euchre", packs=[dealt(*hands, then="TH")]), "pass, pass, pass"))
        == "order alone"
    )


@pytest.mark.parametrize(("turned", "call"), [("9D", "hearts"), ("9C", "pass")])
def test_steady_calls_lightly_in_the_colour_that_the_dealer_turned_down(turned, call):
    hands = "JH QH KS TC TD", "KH AC KC QD KD", "9H QC JC JS AD", "AH JD TS AS QS"
    match = Match.new("euchre", packs=[dealt(*hands, then=turned)])
    assert suggest(play(match, "pass, pass, pass, pass")) == call


def test_steady_as_maker_draws_trumps_before_it_cashes_an_ace():
    hands = "JH QH AS TC TD", "KH AC KC QD KD", "9H QC JC JS AD", "AH JD TS KS QS"
    match = Match.new("euchre", packs=[dealt(*hands, then="9D")])
    assert suggest(play(match, "pass, pass, pass, pass, hearts")) == "JH"
