"""Every game with secrets is played from phones, through the protocol."""

import json
from collections import Counter
from random import Random

import pytest

from compendium import IllegalMove, catalogue
from compendium.engine import hand
from tests.helpers import THOROUGH, shortest
from tests.phones.aids import PlainTable
from tests.suite.test_secrets import Witness

WITH_SECRETS = [info.id for info in catalogue.games() if info.secrets]
pytestmark = pytest.mark.parametrize("game", WITH_SECRETS)
# Each kind of question is answered from the page so often. After that only the move is sent.
TIMES = 2 if THOROUGH == 1 else 10_000


def test_a_match_is_played_to_its_end_with_no_lid_and_no_secret_on_the_table(game):
    info, rng = catalogue.get(game), Random(game)
    table = PlainTable.of(game, info.usual_players, options=shortest(game), seed=5)
    sitting, match = table.sitting, table.sitting.match
    phones = [table.join(seat) for seat in range(match.players)]
    asked = Counter()
    while match.result is None:
        assert sitting.lid_for is None and sitting.acting is None
        if (seat := sitting.asked_on_phone) is None:
            sitting.play_reply()
            continue
        phone, moves = phones[seat], sitting.moves_of(seat)
        move = rng.choice(moves)
        asked[kind := (match.ask.prompt.key, move.split()[0].islower() and move.split()[0][:4])] += 1
        if asked[kind] > TIMES:
            made = sitting.changes
            table.room.receive(phone, json.dumps({"type": "move", "move": move, "at": table.room.now()}))
            assert sitting.changes > made
            continue
        table.room.update("en")
        things = phone.things()
        if hand(seat) in match.game.table and sitting.layer is None:
            assert sorted(thing["card"] for thing in things if "card" in thing) == sorted(
                match.view(seat).hand
            )
        assert {thing["move"] for thing in things if "move" in thing} <= set(moves)
        assert len(phone.state.get("buttons", ())) <= 12
        phone.make(move, table.spots_for(seat, move))
        assert phone.heard[-1]["type"] == "state"
    assert not any(frame.secrets_of is not None for frame in table.frames)


def test_twin_matches_send_a_phone_the_same(game, monkeypatch):
    info, rng, differing = catalogue.get(game), Random(game), 0
    for seed in range(40):
        players = rng.choice(info.players)
        witness = Witness(monkeypatch, game, players, seed, rng.randrange(30), rng.randrange(players))
        try:
            twin, differs = witness.twin(rng)
        except IllegalMove:
            continue
        if not differs or (info.load().announces and twin.log(None) != witness.match.log(None)):
            continue
        one, other = (PlainTable(match).join(witness.seat) for match in (witness.match, twin))
        assert one.heard[1:] == other.heard[1:] and one.state["title"]
        if (differing := differing + 1) == 3 * THOROUGH:
            break
    assert differing >= 3
