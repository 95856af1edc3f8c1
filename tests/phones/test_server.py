"""The listening socket and its limits, on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from http.client import HTTPConnection

import psutil
import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from compendium import catalogue, cli
from compendium.phones import server
from compendium.ui.scenes.game_page import GamePage

NOTHING_IMPORTED = """
import sys
from tests.screen import Screen
screen = Screen()
screen.sit_down("prsi", [True, True])
screen.use("tool:menu")
assert screen.has("phones")
print(*sys.modules)
"""


def listening():
    return [each.laddr.ip for each in psutil.Process().net_connections("tcp") if each.status == "LISTEN"]


def socket_to(host, origin=None):
    return connect(f"ws://{host.address}/socket", origin=origin or f"http://{host.address}", proxy=None)


def fetched(host, path, **headers):
    with ExitStack() as stack:
        connection = HTTPConnection(host.address)
        stack.callback(connection.close)
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def seated(host, line, seat):
    line.send(json.dumps({"type": "join", "link": host.link(seat).partition("#")[2]}))
    host.until(lambda: seat in host.room.table.sitting.on_phones)
    return [json.loads(line.recv(5)) for _ in range(2)][-1]


def test_no_network_code_is_read_until_phones_are_turned_on():
    run = subprocess.run([sys.executable, "-c", NOTHING_IMPORTED], capture_output=True, text=True, check=True)
    assert not [
        name for name in run.stdout.split() if name.startswith(("websockets", "ifaddr", "compendium.phones"))
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="wine does not say which process has a socket")
def test_it_listens_on_one_address_from_the_set_up_until_it_is_turned_off(host):
    host.app.open(GamePage(host.app, catalogue.get("prsi")))
    host.use("phones")
    assert listening() == []
    host.use("start")
    assert listening() == ["127.0.0.1"]
    host.use("phones-off")
    assert listening() == []


def test_phones_can_be_turned_off_at_a_table_of_computers(host):
    host.deal("prsi", ["Jana", "Petr"])
    host.sit_down("prsi", [False, False])
    host.app.scene.invite_phones()
    host.app.draw()
    host.use("phones-off")
    assert host.app.phones is None


def test_host_and_origin_are_checked_and_the_page_has_a_strict_policy(host):
    host.deal("prsi", ["Jana", "Petr"])
    policy = fetched(host, "/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    assert fetched(host, "/", Host="example.test").status == 421
    assert fetched(host, "/../household.json").status == 404
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(host, origin="http://example.test")


@pytest.mark.parametrize("flood", [["x" * 3000], [b"\x00"], ["{}"] * 200], ids=["size", "bytes", "rate"])
def test_a_phone_that_passes_a_limit_is_dropped_and_the_others_play_on(host, flood):
    host.deal("prsi", ["Jana", "Petr"], position={"hands": [["9C", "8D"], ["7H"]], "pile": ["9H"]})
    with socket_to(host) as first, socket_to(host) as second:
        at = seated(host, first, 0)["at"]
        seated(host, second, 1)
        with pytest.raises(ConnectionClosed):
            for message in flood:
                second.send(message)
            while True:
                second.recv(5)
        first.send(json.dumps({"type": "move", "move": "9C", "at": at}))
        host.until(lambda: host.match.history == ["9C"])


def test_silent_connections_are_limited_and_leave_a_seated_phone_alone(host, monkeypatch):
    monkeypatch.setattr(server, "MOST_STRANGERS_FROM_ONE_ADDRESS", 3)
    host.deal("prsi", ["Jana", "Petr"])
    address, _, port = host.address.partition(":")
    with socket_to(host) as phone, ExitStack() as stack:
        seated(host, phone, 0)
        silent = [stack.enter_context(socket.create_connection((address, int(port)), 5)) for _ in range(4)]
        silent[-1].settimeout(3)
        with suppress(ConnectionResetError):
            assert silent[-1].recv(1) == b""
        phone.send("ping")
        assert phone.recv(5) == "pong"


def test_the_table_confirms_a_short_address_and_makes_way_once_all_have_joined(host):
    host.deal("prsi", ["Jana"], computers=1)
    with socket_to(host) as phone:
        phone.send(json.dumps({"type": "knock", "seat": 0}))
        host.until(lambda: host.room.knockers)
        host.use("allow 0")
        host.until(lambda: host.has("tool:phones"))
        assert host.scene.show.frame.secrets_of is None


@pytest.mark.parametrize("address", ["0.0.0.0", "203.0.113.9"])
def test_the_command_refuses_an_address_that_is_not_private(address, capsys):
    assert cli.main(["--lang", "en", "host", "prsi", "--address", address]) == 2
    assert f"{address} is not an address of a home network" in capsys.readouterr().err
