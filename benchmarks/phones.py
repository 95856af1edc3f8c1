"""Eight phones at one real window, on loopback: how soon a tap is shown, and what an idle table costs.

It starts `compendium host`, so it needs a display. A phone hears of a move only after the table has made it.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import psutil
from websockets import Origin
from websockets.sync.client import ClientConnection, connect

from compendium import Match

_SEATS, _IDLE_SECONDS, _HEARTBEAT, _THINKING = 8, 20, 1.5, 0.3


def next_state(phone: ClientConnection, after: int) -> Any:
    while True:
        text = phone.recv(30)
        if text != "pong" and (message := json.loads(text)).get("title") and message["at"] > after:
            return message


def moves_in(data: Any) -> list[str]:
    if isinstance(data, dict):
        return [data["move"]] if "move" in data else moves_in(list(data.values()))
    return [move for item in data for move in moves_in(item)] if isinstance(data, list) else []


def time_taps(phones: list[ClientConnection], count: int) -> list[float]:
    """Milliseconds from sending a move until the last phone has its new state."""
    rng, delays = Random(1), list[float]()
    states = [next_state(phone, 0) for phone in phones]
    while len(delays) < count and not all(state["sentence"] == "The match is over." for state in states):
        at = max(state["at"] for state in states)
        mover = next((seat for seat, state in enumerate(states) if moves_in(state)), None)
        if mover is not None:
            time.sleep(_THINKING)
            sent = time.perf_counter()
            phones[mover].send(
                json.dumps({"type": "move", "move": rng.choice(moves_in(states[mover])), "at": at})
            )
        states = [next_state(phone, at) for phone in phones]
        if mover is not None:
            delays.append(1000 * (time.perf_counter() - sent))
    return delays


def idle_share(phones: list[ClientConnection], window: psutil.Process) -> float:
    """Of one core, in per cent, while the phones only keep their lines alive."""
    time.sleep(14)
    window.cpu_percent()
    for _ in range(round(_IDLE_SECONDS / _HEARTBEAT)):
        for phone in phones:
            phone.send("ping")
        time.sleep(_HEARTBEAT)
    return window.cpu_percent()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="machacek")
    parser.add_argument("--taps", type=int, default=100)
    args = parser.parse_args()
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        save = Path(home, "eight.json")
        save.write_text(Match.new(args.game, _SEATS, seed=1).to_record(), "utf-8")
        command = [
            sys.executable,
            "-m",
            "compendium",
            "--lang",
            "en",
            "host",
            str(save),
            "--address",
            "127.0.0.1",
        ]
        window = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"COMPENDIUM_HOME": home}
        )
        stack.callback(window.wait)
        stack.callback(window.terminate)
        assert window.stdout
        phones = []
        for _ in range(_SEATS):
            origin, _, link = window.stdout.readline().split()[-1].partition("/#")
            address = f"{origin.replace('http', 'ws')}/socket"
            phones.append(
                stack.enter_context(connect(address, origin=Origin(origin), proxy=None, max_queue=None))
            )
            phones[-1].send(json.dumps({"type": "join", "link": link}))
        delays = time_taps(phones, args.taps)
        slow = quantiles(delays, n=20)[-1]
        print(
            f"{args.game}: {len(delays)} taps; median {median(delays):.0f} ms, 95th percentile {slow:.0f} ms"
        )
        print(f"idle: {idle_share(phones, psutil.Process(window.pid)):.1f}% of a core")


if __name__ == "__main__":
    main()
