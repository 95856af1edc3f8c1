"""Who gets in, and what a phone may do."""

import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compendium.phones.addresses import is_allowed, likeliest_first
from compendium.sitting.playing import Playing
from compendium.sitting.rematch import rematch
from tests.phones.aids import Phone, PlainTable
from tools.thinking import ThinkerInProcess

POSITION = {"hands": [["9C", "KH", "8D"], ["7H", "AS"], ["TD", "JC"]], "pile": ["9H"]}


def table_of_three():
    table = PlainTable.of("prsi", 3, position=POSITION)
    return table, table.join(0), table.join(1)


def cards(phone):
    return [thing["card"] for thing in phone.state.get("hand", ())]


def test_a_link_works_once_and_gives_a_long_key():
    table = PlainTable.of("prsi")
    link, first, second = table.room.link_for(table.holders()[0]), Phone(table.room), Phone(table.room)
    first.say("join", link=link)
    second.say("join", link=link)
    assert len(base64.urlsafe_b64decode(first.last("key")["key"] + "=")) >= 16
    assert second.closed and second.heard == [{"type": "refused", "why": "spent"}]


def test_the_key_brings_the_seat_back_and_the_old_line_is_closed():
    table, phone, _ = table_of_three()
    again, stranger = Phone(table.room), Phone(table.room)
    stranger.say("resume", key="ž" * 43)
    again.say("resume", key=phone.last("key")["key"])
    assert sorted(cards(again)) == ["8D", "9C", "KH"] and again.state["pictures"]
    assert phone.closed and stranger.closed and len(stranger.heard) == 1


def test_a_short_address_needs_the_tables_consent():
    table = PlainTable.of("prsi", 3, position=POSITION)
    room = table.room
    unseen, refused, allowed, late = (Phone(room) for _ in range(4))
    unseen.say("knock", seat=0)
    room.inviting = True
    refused.say("knock", seat=0)
    room.answer_knock(table.holders()[0], let_in=False)
    allowed.say("knock", seat=0)
    allowed.say("move", move="9C", at=room.now())
    assert allowed.last("wait")["number"] == room.knockers[table.holders()[0]].number
    assert table.sitting.match.history == [] and not table.sitting.on_phones
    room.answer_knock(table.holders()[0], let_in=True)
    late.say("knock", seat=0)
    assert len(cards(allowed)) == 3
    assert all(phone.closed and phone.heard[-1]["why"] == "denied" for phone in (unseen, refused, late))


def test_moves_out_of_turn_stale_repeated_or_illegal_play_nothing():
    table, first, second = table_of_three()
    at, heard = first.state["at"], len(second.heard)
    first.say("move", move="9C", at=at - 1)
    first.say("move", move="8D", at=at)
    first.say("move", move="resign 1", at=at)
    first.say("arrange", cards=["AS"])
    assert len(second.heard) == heard
    second.say("move", move="9C", at=at)
    second.say("hint", at=at)
    assert table.sitting.match.history == [] and not table.sitting.thinking
    for _ in range(2):
        first.say("move", move="draw", at=at)
    assert table.sitting.match.history == ["draw"]


_VALUES = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.text(max_size=9)
    | st.sampled_from(["9C", "7H", "draw", " "]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
_MESSAGES = st.text() | st.fixed_dictionaries(
    {
        "type": st.sampled_from(
            ["join", "resume", "knock", "move", "tap", "hint", "claim", "arrange", "state"]
        )
    },
    optional={"at": st.just(1) | _VALUES}
    | dict.fromkeys(["link", "key", "seat", "move", "spot", "cards"], _VALUES),
).map(json.dumps)


@given(st.lists(_MESSAGES, max_size=8))
def test_nothing_that_a_stranger_or_a_waiting_phone_says_disturbs_anyone(texts):
    table, to_move, waiting = table_of_three()
    stranger, heard, before = Phone(table.room), list(to_move.heard), table.sitting.match.to_record()
    for text in [*texts, "[" * 2000, '{"type": "tap", "at": 1, "spot": "\\ud800"}']:
        for line in (stranger, waiting):
            table.room.receive(line, text)
        table.room.update("en")
    assert (to_move.heard, table.sitting.match.to_record()) == (heard, before)
    assert {message["type"] for message in stranger.heard} == {"refused"}


def test_a_refusal_and_a_hint_go_to_that_phone_alone():
    table, first, second = table_of_three()
    heard = len(second.heard)
    first.say("tap", spot="8D", at=first.state["at"])
    assert (first.state["tone"], first.state["detail"]) == ("warning", table.sitting.match.why_not("8D"))
    first.say("hint", at=first.state["at"])
    assert table.sitting.poll() is None
    table.room.update("en")
    assert first.state["tone"] == "hint" and sum("hinted" in thing for thing in first.things()) >= 1
    assert len(second.heard) == heard


def test_a_hand_is_arranged_out_of_turn():
    _, _, second = table_of_three()
    other_way = cards(second)[::-1]
    second.say("arrange", cards=other_way)
    assert cards(second) == other_way


def test_phones_and_the_lid_mix_and_a_seat_goes_back_to_the_lid():
    table, first, second = table_of_three()
    sitting = table.sitting
    first.say("move", move="draw", at=first.state["at"])
    assert sitting.lid_for is None
    table.room.remove(table.holders()[1])
    table.room.update("en")
    assert sitting.lid_for == 1 and second.closed
    returning = Phone(table.room)
    returning.say("resume", key=second.last("key")["key"])
    assert returning.closed


def test_a_phone_keeps_its_person_in_the_next_match():
    table, first, _ = table_of_three()
    table.sitting = Playing(rematch(table.sitting.match), None, ThinkerInProcess())
    table.room.update("en")
    assert first.state["seat"] == 2 and sorted(cards(first)) == sorted(table.sitting.match.view(2).hand)


@pytest.mark.parametrize(
    ("interfaces", "offered"),
    [
        ([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")], ["10.0.0.7", "172.17.0.1"]),
        (
            [("VirtualBox Host-Only", "192.168.56.1"), ("Wi-Fi", "192.168.88.4")],
            ["192.168.88.4", "192.168.56.1"],
        ),
        ([("utun3", "10.8.0.2"), ("en0", "172.20.10.2")], ["172.20.10.2", "10.8.0.2"]),
        ([("eth0", "203.0.113.9"), ("eth1", "169.254.3.3"), ("tailscale0", "100.64.0.1")], []),
    ],
)
def test_the_home_networks_address_comes_first_and_a_public_one_never(interfaces, offered):
    assert likeliest_first(interfaces) == offered


def test_only_one_private_address_is_allowed():
    assert [is_allowed(each) for each in ("0.0.0.0", "", "::", "localhost", "203.0.113.9")] == [False] * 5
    assert is_allowed("127.0.0.1") and is_allowed("192.168.1.2")
