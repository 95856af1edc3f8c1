"""Single choices whose answer can be worked out by hand, or is published."""

from itertools import count
from random import Random

import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.cards.melds import melds_in
from compendium.games.cards.player_melds import bits, meldable
from compendium.games.packs import PACK_52
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.whist.player import WhistStyle
from compendium.players.yams_table import to_come
from compendium.search.trials import best_by_trial
from tests.helpers import play


@pytest.mark.parametrize(("sheet", "best"), [("leaflet", 137.52), ("standard", 245.87)])
def test_an_empty_yams_sheet_is_worth_the_known_optimum(sheet, best):
    assert to_come(sheet, [])[0] == pytest.approx(best, abs=0.15)


def test_the_last_box_of_yams_is_worth_its_three_throws():
    others = ["ones", "twos", "threes", "fours", "fives", "small-straight", "large-straight"]
    worth = to_come("leaflet", [*others, "full-house", "four-of-a-kind", "yams"])
    sixes = 5 * 6 * (1 - (5 / 6) ** 3)
    assert (worth[0], worth[61]) == pytest.approx((sixes, sixes + 30), abs=0.15)


def test_the_bits_find_the_cards_that_are_in_melds():
    for cards in (Random(seed).sample(PACK_52, 16) for seed in range(200)):
        assert meldable(bits(cards)) == bits({card for meld in melds_in(cards) for card in meld})


def test_a_trial_overrules_the_usual_move_only_on_good_evidence():
    def chosen(edge):
        guesses = count()

        def trial(moves):
            swing = (-1) ** next(guesses)
            return [0 if move == "usual" else edge + swing for move in moves]

        return best_by_trial("usual", ["other"], trial, 200)

    assert (chosen(0.01), chosen(0.5)) == ("usual", "other")


def test_sharp_keeps_its_melds_back_for_a_stroke_until_a_rival_opens():
    def advised(**more):
        hands = [["KC", "KD", "KH", "QC", "QD", "QH", "2S", "7D"], more.pop("rival")]
        return suggest(Match.new("rummy", position={"hands": hands, "drawn": True, **more}), "sharp")

    assert advised(rival=["3C", "4D", "5H", "6S", "8C", "9D", "TH"]) in ("2S", "7D")
    assert advised(rival=["3C"], opened=[1]).startswith("meld")


def test_a_card_that_lets_gin_rummy_go_down_is_taken_though_it_melds_nothing():
    pack = dealt("2C 3C 4C 7D 7H 7S 9S TS JS KD", "AC 5D 6H 8C 9D TH QC QH KS 3S", then="2H")
    match = play(Match.new("gin-rummy", packs=[pack]), "take")
    assert suggest(match, "sharp") == "knock KD"
    match.undo()
    assert suggest(match, "sharp") == "take"


@pytest.mark.parametrize(("kept", "knocks"), [("2H 2D", False), ("AH 2D", True)])
def test_sharp_waits_for_gin_only_when_enough_cards_would_bring_it(kept, knocks):
    # Beside 2H 2D, gin comes with 2S or 2C, and beside AH 2D with no card at all. Steady never waits.
    melds = "4C 5C 6C 7C 9S TS JS QS"
    pack = dealt(f"{melds} {kept}", "AC 5D 6H 8D 9D TH QC QH KC 3S", then="KH KD 7H 8H 9H JD JH QD")
    match = play(Match.new("gin-rummy", options={"rules": "standard"}, packs=[pack]), "pass, pass")
    play(match, "draw, KD, draw, 7H, draw, 8H, draw, 9H, draw, JD, draw, JH, draw")
    assert suggest(match, "steady").startswith("knock")
    assert suggest(match, "sharp").startswith("knock") == knocks


def test_steady_leads_low_in_the_swelling_suit_of_which_most_cards_are_gone():
    # Six hearts are gone, and no club: it holds more clubs, but the rival is likelier to lack hearts.
    hands = [["2C", "3C", "4C", "5H", "9H"], ["5C", "2H"]]
    gone = {*hands[0], *hands[1], "3H", "4H", "6H", "7H", "8H", "TH"}
    position = {"hands": hands, "stock": [card for card in PACK_52 if card not in gone]}
    assert suggest(Match.new("swelling", 2, position=position), "steady") == "5H"


@pytest.mark.parametrize(("rule", "gains"), [("won", [1, 2]), ("off", [1, 0])])
def test_whist_trials_count_three_honours_as_two_points(rule, gains):
    game = Match.new("whist", options={"honours": rule}, seed=1).game
    style, trump = WhistStyle(game), game.trump
    honours = [sum(style.worth(rank + trump) for rank in ranks) for ranks in ("A", "KQ", "2", "J")]
    assert style.gains(Outcome(honours, [4, 3, 3, 3], 0))[:2] == gains
