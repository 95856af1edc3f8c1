"""How did it go?, the hint's arrow, and the two aids for learners."""

from dataclasses import replace

import pytest

from compendium import Match, Seat, suggest
from compendium.engine.script import dealt
from compendium.layout import Viewpoint
from compendium.players.review import decisions
from compendium.record import decode
from compendium.sitting import looking_back
from compendium.sitting.past_deals import deals_in
from compendium.sitting.shortcuts import Aids
from compendium.ui.scenes.table.play import PlayScene
from compendium.ui.scenes.table.review import ReviewScene
from tests.helpers import display_of, play
from tests.lettering import text_faults
from tests.phones.aids import PlainTable
from tests.screen import Screen

FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]
FIVE_SIXES = {"options": {"first": "seat"}, "dice": [6] * 5, "moves": ["throw"]}


@pytest.fixture(autouse=True)
def a_quick_review(monkeypatch):
    def eased(*args):
        return [replace(each, question=replace(each.question, effort=0.15)) for each in decisions(*args)]

    monkeypatch.setattr(looking_back, "decisions", eased)


def remarks(screen):
    return [target.id for target in screen.ui.targets if target.id.startswith("remark ")]


def after_a_deal_of_skat():
    screen = Screen()
    match = screen.sit_down("skat", [True, False, False], seed=5)
    hands = {seat: set(match.view(seat).hand) for seat in range(3)}
    while not screen.has("continue"):
        assert not screen.has("review")
        screen.scene.play(suggest(match, "gentle"))
        screen.wait()
    return screen, match, hands


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_lost_game_is_reviewed_and_tried_again_from_the_mistake(keyboard):
    screen = Screen(keyboard=keyboard)
    match = screen.sit_down("chess", [True, False], FOOLS_MATE)
    screen.use("review")
    screen.wait()
    assert screen.scene.look.turning_point() == 2
    assert [each.by_seat[0] for each in screen.scene.look.chances()][-1] == 0
    screen.use("remark 2")
    marks = screen.scene.show.tableau.marks
    assert len(marks.hinted_ways) == len(marks.regretted_ways) == 1
    screen.use("try-again")
    assert isinstance(screen.scene, PlayScene)
    again = screen.scene.match
    assert again.history == FOOLS_MATE[:2] and again.id != match.id
    assert not decode(again.to_record()).sets_records
    assert match.history == FOOLS_MATE


def test_a_review_can_be_stopped_and_keeps_what_it_has_found():
    screen = Screen()
    screen.sit_down("chess", [True, True], FOOLS_MATE)
    screen.use("review")
    for _ in range(3):
        screen.app.update(16)
    screen.use("stop")
    screen.wait()
    assert screen.scene.look.progress == 0.75
    assert "remark 2" in remarks(screen) and not screen.has("stop")


def test_after_a_deal_its_hands_are_shown_and_nothing_of_the_next():
    screen, match, hands = after_a_deal_of_skat()
    before = match.to_record()
    screen.use("review")
    screen.wait()
    scene = screen.scene
    assert isinstance(scene, ReviewScene)
    (deal,) = scene.look.deals
    assert {seat: set(cards) for seat, cards in deal.hands.items()} == hands
    assert len({*deal.aside, *hands[0], *hands[1], *hands[2]}) == 32
    assert scene.look.match.game.whole_rounds() == 0
    screen.use(remarks(screen)[0], "close", "continue")
    assert match.to_record() == before


def test_trying_a_deal_again_does_not_show_the_deals_to_come():
    _, match, hands = after_a_deal_of_skat()
    length = max(n for n, played in enumerate(match.played) if played.whole_rounds == 0)
    again = match.branch(length)
    assert again.history == match.history[:length]
    assert {seat: set(match.branch(0).view(seat).hand) for seat in range(3)} == hands
    again.play(match.history[length])
    assert again.view(None).scores == match.view(None).scores
    assert again.view(0).hand != match.view(0).hand
    assert Match.from_record(again.to_record()).view(0) == again.view(0)


def test_a_deal_that_all_passed_is_a_deal_of_its_own():
    match = play(Match.new("skat", options={"ramsch": "off"}, seed=1), "pass, pass, pass, pass")
    assert [deal.moves for deal in deals_in(match, range(4))] == [range(3), range(3, 4)]


@pytest.mark.parametrize(("lang", "size"), [("en", 100), ("cs", 200)])
def test_no_word_of_a_review_is_cut(lang, size, monkeypatch):
    screen = Screen(lang, (1280, 800))
    screen.app.settings.set(text_size=size)
    screen.sit_down("chess", [True, True], FOOLS_MATE)
    screen.use("review")
    screen.wait()
    assert not text_faults(screen, monkeypatch)
    screen.use("remark 2")
    assert not text_faults(screen, monkeypatch)


@pytest.mark.parametrize(
    ("game", "set_up", "lengths"),
    [
        ("draughts", {"position": {"white": ["c3"], "black": ["d4", "f6"]}}, [3]),
        ("backgammon", {"dice": [3, 1], "moves": ["throw"]}, [2, 2]),
    ],
)
def test_a_hint_draws_the_whole_move_as_arrows(game, set_up, lengths):
    screen = Screen()
    match = screen.sit_down(game, [True, True], **set_up)
    screen.scene.sitting.ask_for_hint()
    screen.wait()
    assert [len(way) for way in screen.scene.turn.marks.hinted_ways] == lengths
    assert match.history == set_up.get("moves", [])


def test_the_aids_are_off_until_they_are_turned_on():
    screen = Screen()
    match = screen.sit_down("yams", [True], **FIVE_SIXES)
    screen.scene.play("score ones")
    assert match.history[-1] == "score ones" and not match.foresight


def test_the_coach_asks_before_a_costly_move_and_lets_a_good_one_pass():
    screen = Screen()
    match = screen.sit_down("yams", [True], **FIVE_SIXES)
    screen.use("tool:menu", "coach", "resume")
    screen.scene.play("score ones")
    screen.wait()
    screen.use("think-again")
    assert match.history == ["throw"]
    screen.scene.play("score yams")
    screen.wait()
    assert match.history[-1] == "score yams" and match.foresight


def test_the_coach_gives_way_to_one_who_insists():
    screen = Screen()
    screen.app.settings.set(coach=True)
    match = screen.sit_down("yams", [True], **FIVE_SIXES)
    screen.scene.play("score ones")
    screen.wait()
    screen.use("insist")
    assert match.history[-1] == "score ones"


def test_the_coach_asks_on_the_phone_and_not_on_the_screen():
    pack = dealt("2C 3C 4C 7D 7H 7S 9S TS JS KD", "AC 5D 6H 8C 9D TH QC QH KS 3S", then="2H")
    table = PlainTable(play(Match.new("gin-rummy", packs=[pack]), "take"))
    phone, sitting = table.join(0), table.sitting
    sitting.give_aids(Aids(coach=True))
    assert not sitting.offer("7H")
    sitting.poll()
    table.room.update("en")
    assert phone.state["detail"].startswith("Are you sure?") and sitting.acting is None
    assert sitting.offer("7H")


def test_the_running_count_is_of_the_tricks_that_all_have_seen():
    screen = Screen()
    screen.app.settings.set(count_cards=True)
    pack = dealt(
        "JC JS AH TH KH QH 9H AS TS 7S",
        "JH JD 8H 7H AC TC KC QC 9C 8C",
        "AD TD KD QD 9D 8D 7D KS QS 9S",
        then="7C 8S",
    )
    match = Match.new("skat", packs=[pack], seats=[Seat()] * 3)
    play(match, "pass, pass, bid 18, hand, hearts")
    while "JC" not in match.legal_moves():
        match.play(match.legal_moves()[0])
    moves = [*match.history, "JC", "7H", "AD"]
    match = screen.sit_down("skat", [True, False, False], moves, packs=[pack])
    counts = list(map(match.words("en").say, screen.scene.show.frame.layout.counts))
    assert counts == ["Card points: yours 13, others’ 0", "Trumps gone: 2 of 11"]
    screen.scene.play("JS")
    assert match.foresight


@pytest.mark.parametrize(
    ("move", "name"), [("keep 6 6", "keeping 6-6"), ("throw", "throwing again"), ("score sixes", "“Sixes”")]
)
def test_the_review_names_each_kind_of_move_in_yams(move, name):
    match = play(Match.new("yams", 1, {"first": "seat"}, dice=[6, 6, 1, 2, 4]), "throw")
    layout = display_of(match, Viewpoint(0, 0, 0, match.legal_moves())).layout()
    assert match.words("en").say(looking_back.name_of(move, match, layout)) == name
