"""Who is let in, which phone is whose, and what comes of their messages. It knows no socket and no game."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, Protocol

import msgspec

from compendium.phones import messages
from compendium.phones.hand import Choosing
from compendium.phones.messages import (
    Arrange,
    Claim,
    Hint,
    Join,
    Key,
    Knock,
    Move,
    Refused,
    Resume,
    State,
    Tap,
    Wait,
)
from compendium.phones.state import state_of
from compendium.phones.table import Table

_LINK_BYTES, _KEY_BYTES = 16, 32


class Line(Protocol):
    admitted: bool
    knocking: bool

    def send(self, text: str | None) -> None: ...


@dataclass
class Phone:
    key: str
    line: Line | None = None
    """None while it is out of reach."""
    choosing: Choosing = field(default_factory=Choosing)
    has_pictures: set[str] = field(default_factory=set)
    shows: object = None
    """What its latest state was made from."""
    lang: str = ""


class Knocker(NamedTuple):
    line: Line
    number: int


class Room:
    def __init__(self) -> None:
        self.table: Table | None = None
        self.phones: dict[str, Phone] = {}
        """By holder."""
        self.knockers: dict[str, Knocker] = {}
        self.inviting = False
        """The codes are on the screen, so a knock will be seen."""
        self._links: dict[str, str] = {}
        self._at = 0
        self._match_was: object = None

    def link_for(self, holder: str) -> str:
        """It works once."""
        return self._links.setdefault(holder, secrets.token_urlsafe(_LINK_BYTES))

    def seats_with_phones(self, holders: Sequence[str]) -> set[int]:
        return {seat for seat, holder in enumerate(holders) if holder in self.phones}

    def answer_knock(self, holder: str, let_in: bool) -> None:
        if knocker := self.knockers.pop(holder, None):
            if let_in:
                self._admit(holder, knocker.line)
            else:
                _turn_away(knocker.line, Refused("denied"))

    def stop_inviting(self) -> None:
        self.inviting = False
        for holder in list(self.knockers):
            self.answer_knock(holder, let_in=False)

    def remove(self, holder: str) -> None:
        """Its key stops working, and its seat goes back to the lid."""
        if (phone := self.phones.pop(holder, None)) and phone.line:
            _turn_away(phone.line, Refused("removed"))

    def receive(self, line: Line, text: str | None) -> None:
        """None says that the line has closed."""
        holder = next((holder for holder, phone in self.phones.items() if phone.line is line), None)
        if text is None:
            self.knockers = {
                name: knocker for name, knocker in self.knockers.items() if knocker.line is not line
            }
            if holder:
                self.phones[holder].line = None
            return
        try:
            request = messages.read(text)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            _send(line, Refused("malformed"))
            return
        if holder is None:
            self._greet(line, request)
        elif isinstance(request, Join | Resume | Knock) or not self._obey(holder, request):
            _send(line, Refused("stale"))

    def update(self, lang: str) -> None:
        """Tell each phone what has changed for it. `lang` is the family's."""
        self.now()
        table = self.table
        holders = table.holders() if table else []
        for holder, phone in self.phones.items():
            seat = holders.index(holder) if holder in holders else None
            if table is None or seat is None or seat not in table.sitting.on_phones:
                if phone.shows != "idle" and phone.line:
                    phone.shows = "idle"
                    _send(phone.line, State(self._at, phone.lang or lang, 100))
            elif phone.line:
                self._show(table, seat, phone, phone.line)

    def _show(self, table: Table, seat: int, phone: Phone, line: Line) -> None:
        sitting, words = table.sitting, table.words_for(seat)
        hint = sitting.phone_hint if sitting.asked_on_phone == seat else None
        order, size = tuple(sitting.match.arranged.get(seat, ())), table.text_size_for(seat)
        aid = sitting.aids, sitting.asked_on_phone == seat and (sitting.doubted, sitting.thinking)
        shows = (self._at, sitting.asked_on_phone, hint, aid, phone.choosing, order, words, size)
        if shows != phone.shows:
            state = state_of(table, seat, self._at, phone.choosing, hint)
            state.pictures = {
                name: data for name, data in state.pictures.items() if name not in phone.has_pictures
            }
            phone.has_pictures.update(state.pictures)
            phone.shows, phone.lang = shows, words.lang
            _send(line, state)

    def now(self) -> int:
        """Catch up with the table, and give the number that a move must answer."""
        if (table := self.table) is None:
            return self._at
        sitting = table.sitting
        if sitting.seats_for_phones(seats := self.seats_with_phones(table.holders())) != sitting.on_phones:
            table.change(partial(sitting.use_phones, seats))
        if (now := (sitting, sitting.changes)) != self._match_was:
            self._match_was, self._at = now, self._at + 1
            for phone in self.phones.values():
                phone.choosing = Choosing()
        return self._at

    def _greet(self, line: Line, request: messages.Request) -> None:
        if line.knocking or line.admitted:
            _send(line, Refused("stale"))
        elif isinstance(request, Join) and (holder := _owner_of(request.link, self._links)):
            self._admit(holder, line)
        elif isinstance(request, Resume) and (holder := _owner_of(request.key, self._keys())):
            self._connect(self.phones[holder], line)
        elif isinstance(request, Knock) and (holder := self._open_to_a_knock(request.seat)):
            line.knocking, self.knockers[holder] = True, Knocker(line, 100 + secrets.randbelow(900))
            _send(line, Wait(self.knockers[holder].number))
        else:
            why = {Join: Refused("spent"), Knock: Refused("denied")}.get(type(request), Refused("unknown"))
            _turn_away(line, why)

    def _keys(self) -> dict[str, str]:
        return {holder: phone.key for holder, phone in self.phones.items()}

    def _open_to_a_knock(self, seat: int) -> str | None:
        holders = self.table.holders() if self.table and self.inviting else []
        holder = holders[seat] if 0 <= seat < len(holders) else ""
        return holder if holder not in self.phones and holder not in self.knockers else None

    def _admit(self, holder: str, line: Line) -> None:
        self._links.pop(holder, None)
        self.answer_knock(holder, let_in=False)
        self.remove(holder)
        phone = self.phones[holder] = Phone(secrets.token_urlsafe(_KEY_BYTES))
        _send(line, Key(phone.key))
        self._connect(phone, line)

    @staticmethod
    def _connect(phone: Phone, line: Line) -> None:
        if phone.line:
            _turn_away(phone.line, Refused("replaced"))
        phone.line, phone.shows, phone.has_pictures = line, None, set()
        line.admitted = True

    def _obey(self, holder: str, request: Move | Tap | Hint | Claim | Arrange) -> bool:
        """False if it is not this phone's to ask, or not now."""
        now, table, phone = self.now(), self.table, self.phones[holder]
        if table is None or holder not in table.holders():
            return False
        sitting, seat = table.sitting, table.holders().index(holder)
        if isinstance(request, Arrange):
            held = sitting.layout_for(seat).arrangeable if seat in sitting.on_phones else []
            if not held or sorted(request.cards) != sorted(held):
                return False
            sitting.arrange(request.cards, seat)
            return True
        if request.at != now or seat != sitting.asked_on_phone:
            return False
        if isinstance(request, Tap):
            phone.choosing, sitting.phone_hint = phone.choosing.after_tap(sitting, seat, request.spot), None
        elif isinstance(request, Hint):
            phone.choosing = Choosing()
            sitting.ask_for_hint()
        elif isinstance(request, Claim) and sitting.may_claim(seat):
            table.change(sitting.claim_the_rest)
        elif isinstance(request, Move) and request.move in sitting.moves_of(seat):
            table.play(request.move)
        else:
            return False
        return True


def _owner_of(secret: str, by_holder: dict[str, str]) -> str | None:
    given = secret.encode()
    return next(
        (holder for holder, own in by_holder.items() if secrets.compare_digest(own.encode(), given)), None
    )


def _send(line: Line, reply: messages.Reply) -> None:
    line.send(msgspec.json.encode(reply).decode())


def _turn_away(line: Line, why: Refused) -> None:
    _send(line, why)
    line.send(None)
