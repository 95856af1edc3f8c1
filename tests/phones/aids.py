"""Phones that speak the protocol to a real table, with no socket between."""

import json

from compendium import Match, Seat
from compendium.phones.room import Room
from compendium.phones.table import Picture
from compendium.sitting.gestures import Gestures, spots_of
from compendium.sitting.playing import Playing
from tools.thinking import ThinkerInProcess


class Phone:
    """It is its own line."""

    def __init__(self, room):
        self.room, self.heard, self.closed = room, [], False
        self.admitted = self.knocking = False

    def send(self, text):
        if text is None:
            self.closed = True
        else:
            self.heard.append(json.loads(text))

    def say(self, kind, **fields):
        self.room.receive(self, json.dumps({"type": kind, **fields}))
        self.room.update("en")

    def last(self, kind):
        return next(message for message in reversed(self.heard) if message["type"] == kind)

    @property
    def state(self):
        return self.last("state")

    def things(self):
        def within(data):
            if isinstance(data, dict) and "name" in data and "active" not in data:
                yield data
            for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
                yield from within(item)

        return list(within(self.state))

    def make(self, move, spots):
        """By what the page offers: taps on these spots, until something on it makes the move."""
        for spot in spots:
            if any(thing.get("move") == move for thing in self.things()):
                break
            offered = [
                thing["spot"] for thing in self.things() if "spot" in thing and thing.get("mark") != "picked"
            ]
            spot = next(each for each in offered if spot in (each, each.partition("#")[0]))
            self.say("tap", spot=spot, at=self.state["at"])
        assert any(thing.get("move") == move for thing in self.things()), move
        self.say("move", move=move, at=self.state["at"])


class Describer:
    """A painter whose pictures are descriptions, which is quicker and as telling."""

    def card(self, code, words):
        return Picture(code, code)

    def die(self, face):
        return Picture(str(face), str(face))

    def suit(self, code):
        return Picture(code, code)

    def token(self, seat):
        return Picture(f"seat {seat}", "")

    def parts(self, parts, box, words):
        return Picture(repr(parts), ""), {spot: box for part in parts for spot in spots_of(part)}


class PlainTable:
    painter = Describer()

    def __init__(self, match):
        self.sitting = Playing(match, None, ThinkerInProcess())
        self.sitting.let_people_lay()
        self.room = Room()
        self.room.table, self.frames = self, []

    @classmethod
    def of(cls, game, players=None, **set_up):
        match = Match.new(game, players, **set_up)
        match.seats = [Seat(f"Žofie {seat}") for seat in range(match.players)]
        return cls(match)

    def join(self, seat):
        phone = Phone(self.room)
        phone.say("join", link=self.room.link_for(self.holders()[seat]))
        return phone

    def spots_for(self, seat, move):
        return Gestures(self.sitting.layout_for(seat), self.sitting.moves_of(seat)).spots_for(move)

    def holders(self):
        return self.sitting.holders("en")

    def words_for(self, seat):
        return self.sitting.match.words("en")

    def text_size_for(self, seat):
        return 100

    def play(self, move):
        self.frames += self.sitting.play(move)

    def change(self, alter):
        alter()
