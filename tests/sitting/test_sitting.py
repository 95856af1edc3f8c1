import pytest

from compendium import Match, Seat
from compendium.layout import Action, Box, Gesture, Layout, Pile
from compendium.sitting import Sitting
from compendium.sitting.gestures import Gestures


def skat(*people):
    return Sitting(Match.new("skat", seats=[Seat(person=person) for person in people], seed=1))


def test_one_person_against_computers_never_meets_the_lid():
    sitting = skat(False, True, False)
    while sitting.match.result is None:
        assert (sitting.lid_for, sitting.viewer) == (None, 1)
        sitting.play(sitting.match.legal_moves()[-1])


def test_the_lid_shuts_only_for_a_different_person():
    sitting = skat(False, True, True)
    assert (sitting.lid_for, sitting.viewer) == (1, None)
    sitting.lift_lid()
    sitting.play("bid 18")
    sitting.play("hold")
    assert (sitting.lid_for, sitting.acting) == (None, 1)
    sitting.play("pass")
    assert (sitting.lid_for, sitting.acting) == (2, None)


def test_undo_covers_the_hand_of_whoever_pressed_it():
    sitting = skat(True, True, False)
    sitting.lift_lid()
    sitting.play("bid 18")
    sitting.lift_lid()
    assert not sitting.undo_needs_consent
    sitting.undo()
    assert (sitting.viewer, sitting.lid_for) == (None, 1)


def test_going_back_past_a_revealed_card_needs_consent_and_is_noted():
    sitting = skat(True, True, False)
    for move in ("pass", "pass", "bid 18", "pick up"):
        sitting.play(move)
    assert sitting.undo_needs_consent
    sitting.undo()
    assert Match.from_record(sitting.match.to_record()).foresight


def test_a_limit_bids_without_the_lid_until_the_auction_ends():
    sitting = skat(True, True, True)
    for limit in (22, 20):
        sitting.lift_lid()
        sitting.give_order(limit)
        while move := sitting.automatic_move():
            sitting.play(move)
    assert sitting.match.history == ["bid 18", "hold", "bid 20", "hold", "bid 22", "pass"]
    sitting.lift_lid()
    sitting.play("pass")
    assert (sitting.automatic_move(), sitting.lid_for) == (None, 1)


def test_the_last_person_left_still_gets_the_lid_once():
    sitting = skat(True, True, False)
    sitting.lift_lid()
    sitting.hand_over(1)
    assert sitting.viewer is None
    sitting.play("bid 18")
    assert sitting.lid_for == 0


def test_giving_away_the_seat_that_the_lid_waits_for_shows_nobodys_hand():
    sitting = skat(True, True, True)
    sitting.lift_lid()
    sitting.play("bid 18")
    sitting.hand_over(sitting.lid_for)
    assert sitting.viewer is sitting.frame().secrets_of is None
    assert not sitting.match.foresight


def test_a_hand_is_turned_over_before_the_next_person_is_called():
    sitting = skat(True, True, True)
    sitting.lift_lid()
    assert [(frame.secrets_of, frame.active) for frame in sitting.play("bid 18")] == [
        (1, None),
        (None, None),
        (None, 0),
    ]


def test_nobody_is_called_for_bids_made_by_their_limit_while_another_hand_shows():
    sitting = skat(True, True, True)
    sitting.lift_lid()
    sitting.give_order(30)
    sitting.play(sitting.automatic_move())
    sitting.lift_lid()
    *_, frame = sitting.play("hold")
    assert (sitting.match.to_move, frame.secrets_of, frame.active) == (1, 0, None)


def test_a_look_at_other_hands_ends_the_claim_to_a_record():
    looked, swapped, slipped = (skat(False, True, False) for _ in range(3))
    for sitting in (looked, slipped):
        sitting.resign(1)
    looked.look_back()
    reopened = Sitting(Match.from_record(slipped.match.to_record()))
    for sitting in (looked, slipped, reopened):
        sitting.undo()
    swapped.hand_over(0)
    assert [each.match.foresight for each in (looked, reopened, swapped, slipped)] == [
        True,
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(("moves", "claim_ends"), [(["throw"], False), (["throw", "score ones"], True)])
def test_a_seat_in_which_the_computer_chose_sets_no_record_when_it_is_taken_back(moves, claim_ends):
    sitting = Sitting(Match.new("yams", 1, seed=1))
    sitting.hand_over(0)
    for move in moves:
        sitting.play(move)
    assert not sitting.match.foresight
    sitting.hand_over(0)
    assert sitting.match.foresight == claim_ends


def test_redo_makes_again_all_that_undo_took_back():
    sitting = skat(False, True, False)
    for move in ("bid 18", "hold", "bid 20", "hold"):
        sitting.play(move)
    sitting.undo()
    sitting.undo()
    assert sitting.match.history == []
    sitting.redo()
    assert (sitting.match.history, sitting.can_redo) == (["bid 18", "hold"], True)
    sitting.play("pass")
    assert not sitting.can_redo


def gestures(*described, moves):
    hand = Pile("hand", ["2C", "3C", "4C", "9H"], Box(0, 0, 1, 1), 1, live=True, hand=True)
    return Gestures(Layout([hand], "", [], described, [Action("meld", "")]), moves)


def test_a_move_without_a_gesture_becomes_a_button():
    found = gestures(moves=["2C", "pass"])
    assert (found.buttons, found.click((), "2C").moves, found.click((), "9H").refused) == (
        ["pass"],
        ("2C",),
        "9H",
    )


def test_a_selection_is_made_in_any_order_and_a_wrong_one_is_refused():
    found = gestures(Gesture("run", ["2C", "3C", "4C", "meld"], any_order=True), moves=["run"])
    assert found.click(("4C", "2C", "3C"), "meld").moves == ("run",)
    assert found.click(("4C", "2C"), "4C").picked == ("2C",)
    assert found.click(("4C",), "9H").picked == ("4C", "9H")
    assert found.click(("4C", "9H"), "meld").refused == "4C 9H meld"


def test_clicking_another_piece_picks_that_one_instead():
    found = gestures(Gesture("a", ["2C", "9H"]), Gesture("b", ["3C", "9H"]), moves=["a", "b"])
    assert found.click(("2C",), "3C").picked == ("3C",)


def test_a_game_that_plays_itself_can_be_stopped():
    sitting = Sitting(Match.new("war", 2, seed=1))
    sitting.give_order(0)
    assert (sitting.acting, sitting.automatic_move()) == (None, "battle")
    sitting.withdraw_orders()
    assert (sitting.acting, sitting.automatic_move()) == (0, None)
