"""A match: one game being played, with its history and its record."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from compendium import catalogue, record
from compendium.catalogue import deals
from compendium.engine.game import Event, Game
from compendium.engine.luck import Luck, NotedLuck
from compendium.engine.requests import Ask
from compendium.engine.result import Result
from compendium.engine.run import Checkpoint, Knowledge, Run, Watcher
from compendium.engine.script import Script
from compendium.engine.view import View
from compendium.message import Msg, msg
from compendium.record import END_EARLY, LEVELS, RESIGN, Outcome, Record, RecordError, Seat, printable
from compendium.text.translate import Words

DEAL_NUMBERS = 1_000_000
"""A player alone has no secrets to keep, so the seed is short enough to type."""
_SEEDS = 2**48


class IllegalMove(ValueError):
    """The move is not one of the legal moves."""


@dataclass(frozen=True)
class Played:
    move: str
    seat: int | None
    check: str
    before: Checkpoint
    events_before: int
    revealing: bool
    """It drew luck or showed someone a card, so that taking it back gives foresight."""
    decision: bool = True
    """For all the others can tell, there was a choice."""
    forced: bool = False
    """The rules made it, and nobody was asked."""
    whole_rounds: int | None = None
    """How many had been played out before it."""


class Match:
    """Make one with `Match.new` or `Match.from_record`. What is public is listed in docs/python.md."""

    def __init__(self, origin: Record) -> None:
        self.info = catalogue.get(origin.game).as_played(origin.real_cards)
        self.players = len(origin.seats)
        self.options: Mapping[str, str] = self.info.as_recorded(origin.options)
        self.id = origin.id
        """Empty until the match is first saved."""
        self.title = origin.title
        self.seed = origin.seed
        self.seats = origin.seats
        self.foresight = origin.foresight
        self.seconds: float = origin.seconds
        self.wins_before = [*origin.wins_before, *[0] * self.players][: self.players]
        self.arranged = dict(origin.arranged)
        self.open_hands = origin.open_hands
        """The screen shows everyone's cards, for teaching. Views and computer players are as ever."""
        self.played: list[Played] = []
        self._lines = record.MoveLines()
        self._origin = msgspec.structs.replace(origin, options=dict(self.options), moves=[])
        self._luck = Luck(origin.seed, origin.dice, origin.packs)
        self._undone: list[str] = []
        game = self.info.load()(self.players, self.options, origin.revision)
        first = game.start if origin.position is None else game.arrange(origin.position)
        self._opening = Run.opening(game, first)
        self.opening_scores = list(game.scores())
        self._run = Run(self._opening, self._luck, origin.real_dice)
        self.events: list[Event] = self._run.take_events()
        self._opening_luck, self._run.drawn = self._run.drawn, []

    @classmethod
    def new(
        cls,
        game: str,
        players: int | None = None,
        options: Mapping[str, str] | None = None,
        seed: int | None = None,
        *,
        dice: Sequence[int] = (),
        packs: Sequence[Sequence[str]] = (),
        position: Any = None,
        seats: Sequence[Seat] | None = None,
        real_dice: bool = False,
        real_cards: bool = False,
    ) -> "Match":
        info = catalogue.get(game).as_played(real_cards)
        if not isinstance(options := options or {}, Mapping):
            raise ValueError(f"the options are a dict of names and values, not {type(options).__name__}")
        try:
            seats = None if seats is None else _checked_seats(seats)
            dice, packs = list(dice), [list(pack) for pack in packs]
        except (ValueError, TypeError) as error:
            raise ValueError(f"cannot start {game}: {error}") from error
        if players is None:
            players = info.usual_players if seats is None else len(seats)
        info.check_players(players)
        if seats is not None and len(seats) != players:
            raise ValueError(f"{len(seats)} seats are given for {players} players")
        options = info.complete(options)
        origin = Record(
            compendium=record.SIGNATURE,
            format=record.FORMAT,
            game=game,
            revision=info.load().latest_revision,
            options=options,
            seats=list(seats or [Seat()] * players),
            seed=_any_seed(game, players, options) if seed is None else seed,
            dice=dice,
            packs=packs,
            position=position,
            real_dice=real_dice,
            real_cards=real_cards,
            moves=[],
        )
        try:
            # Through JSON and back: it checks the arguments, and the match starts just as its record will.
            origin = msgspec.json.decode(msgspec.json.encode(origin), type=Record)
        except (ValueError, TypeError) as error:
            raise ValueError(f"cannot start {game}: {error}") from error
        return cls(origin)

    @classmethod
    def from_script(cls, game: str, script: Script, seats: Sequence[Seat] | None = None) -> "Match":
        luck: dict[str, Any] = {"dice": script.dice, "packs": script.packs, "position": script.position}
        match = cls.new(game, script.players, script.options, script.seed, seats=seats, **luck)
        for move in filter(None, map(str.strip, script.moves.split(","))):
            match.play(move)
        return match

    @classmethod
    def from_record(cls, text: str) -> "Match":
        match, fault = cls.replay(record.decode(text))
        if fault:
            raise fault
        return match

    @classmethod
    def replay(cls, saved: Record) -> "tuple[Match, RecordError | None]":
        """The match up to its last good move, and what is wrong after that."""
        try:
            info = catalogue.get(saved.game).as_played(saved.real_cards)
        except (LookupError, ValueError) as error:
            raise RecordError(str(error), msg("record.unknown-game")) from error
        if saved.revision > info.load().latest_revision:
            raise RecordError(f"these rules of {info.id} are from a newer Compendium", msg("record.newer"))
        try:
            info.check_players(len(saved.seats))
            match = cls(saved)
        except ValueError as error:
            raise record.damaged(error) from error
        for number, (move, check) in enumerate(saved.moves, 1):
            try:
                match._apply(move)
            except ValueError as error:
                return match, RecordError(f"move {number} of the record cannot be played: {error}")
            if match.played[-1].check != check:
                match._take_back()
                return match, RecordError(f"move {number} of the record, {move!r}, fails its check")
        return match, None

    def to_record(self) -> str:
        now = msgspec.structs.replace(
            self._origin,
            id=self.id,
            title=self.title,
            seats=list(self.seats),
            open_hands=self.open_hands,
            foresight=self.foresight,
            seconds=int(self.seconds),
            wins_before=self.wins_before if any(self.wins_before) else [],
            arranged=self.arranged,
            to_move=self.to_move,
            result=self.outcome,
        )
        return record.encode(now, self._lines)

    @property
    def outcome(self) -> Outcome | None:
        """The result as a save holds it."""
        if (result := self.result) is None:
            return None
        merits = tuple(map(self.game.record_merit, range(self.players)))
        return Outcome(result.winners, result.places, result.scores, merits)

    @property
    def suits_german_pack(self) -> bool:
        """It is played with sevens to aces, and red and black mean nothing in it."""
        if self.real_cards:
            return Match.new(self.info.id).suits_german_pack
        ranks = {card[0] for card in self.game.table.cards()}
        return "7" in ranks and ranks <= set("789TJQKA") and not self.game.pairs_by_colour

    @property
    def is_patience(self) -> bool:
        return self.players == 1 and self.info.kind == "cards"

    @property
    def faces(self) -> tuple[int, ...]:
        return self._run.checkpoint().faces

    @property
    def real_dice(self) -> bool:
        return self._origin.real_dice

    @property
    def real_cards(self) -> bool:
        return self._origin.real_cards

    @property
    def head_start(self) -> int | None:
        """The seat that was given one."""
        if self._origin.position is None or not self.info.head_start:
            return None
        game = self.info.unbegun(self.players, self.options)
        return next((s for s in range(self.players) if game.head_start(s) == self._origin.position), None)

    @property
    def seats(self) -> Sequence[Seat]:
        return self._seats

    @seats.setter
    def seats(self, seats: Sequence[Seat]) -> None:
        checked = _checked_seats(seats)
        if len(checked) != self.players:
            raise ValueError(f"{len(checked)} seats are given for {self.players} players")
        self._seats = checked

    @property
    def game(self) -> Game:
        return self._run.game

    @property
    def ask(self) -> Ask | None:
        return self._run.ask

    @property
    def to_move(self) -> int | None:
        return self.ask.seat if self.ask else None

    @property
    def result(self) -> Result | None:
        return self.game.result

    @property
    def history(self) -> list[str]:
        return [played.move for played in self.played]

    def legal_moves(self) -> list[str]:
        return self.ask.legal_moves() if self.ask else []

    def play(self, move: str, watcher: Watcher | None = None) -> None:
        self._answer(move, watcher)
        self._undone.clear()

    def resign(self, seat: int) -> None:
        self._apply(f"{RESIGN}{self._seat(seat)}")
        self._undone.clear()

    def end_early(self) -> None:
        """Stop with the standings after the last whole round."""
        self._apply(END_EARLY)
        self._undone.clear()

    def stopped(self, resigning: int | None = None) -> Game:
        """The game as it would be if it were ended early or given up: the unfinished round is void."""
        unfinished = self._unfinished_round()
        start = unfinished[0].before if unfinished else self._run.checkpoint()
        game = Run(start, self._luck, self._origin.real_dice).game
        scores = list(game.scores())
        game.void_round()
        # An uneven deal alone puts nobody ahead.
        level = game.whole_rounds() == 0 and self._origin.position is None
        game.stop(resigning, [0] * self.players if level else game.merits())
        if unfinished or list(game.scores()) != scores:
            game.remarks.append(msg(game.void_remark))
        return game

    def retrace(self, watcher: Watcher) -> None:
        """Show the watcher every moment so far, on a copy."""
        run = Run(self._opening, self._luck, self._origin.real_dice)
        for move in self.history:
            if not record.is_stop(move):
                run.answer(move, watcher)
                run.take_events()

    def branch(self, moves: int) -> "Match":
        """A match of its own after so many moves. While this one goes on, its luck to come is another."""
        origin = msgspec.structs.replace(self._origin, id="", seats=list(self.seats), foresight=True)
        if self.result is None:
            luck = NotedLuck(self.seed, origin.dice, origin.packs)
            run = Run(self._opening, luck, self.real_dice)
            for move in self.history[:moves]:
                run.answer(move)
            origin = msgspec.structs.replace(
                origin, seed=secrets.randbelow(_SEEDS), dice=luck.faces, packs=luck.orders
            )
        branch = Match(origin)
        for move in self.history[:moves]:
            branch.play(move)
        return branch

    def undo(self) -> None:
        if not self.played:
            raise IllegalMove("there is no move to undo")
        self._undone.append(self._take_back())

    def redo(self) -> None:
        if not self._undone:
            raise IllegalMove("there is no move to redo")
        self._apply(self._undone.pop())

    def refusal(self, move: str) -> Msg | None:
        if self.ask is None:
            return msg("why.over")
        if self.ask.allows(move):
            return None
        reason = self.ask.why(move) if self.ask.why and isinstance(move, str) and move.strip() else None
        return reason or msg("why.not-now")

    def why_not(self, move: str, lang: str = "en") -> str | None:
        reason = self.refusal(move)
        return self.words(lang).say(reason) if reason else None

    def view(self, seat: int | None) -> View:
        return self.game.view(None if seat is None else self._seat(seat))

    def log(self, seat: int | None, lang: str = "en") -> list[str]:
        words, viewer = self.words(lang), None if seat is None else self._seat(seat)
        return [words.say(event.message) for event in self.events if event.seen_by(viewer)]

    def name(self, lang: str) -> str:
        return record.shown_title(self.title) or self.info.name(lang)

    def words(self, lang: str, german_pack: bool = False) -> Words:
        words = self.info.words(lang, [seat.name for seat in self.seats])
        return replace(words, german=True) if german_pack else words

    def knowledge(self) -> Knowledge:
        """What the seat to move knows."""
        if self.ask is None:
            raise ValueError("the match is over")
        return Knowledge.of(self.ask.seat, self._run.checkpoint(), self._origin.real_dice)

    def _unfinished_round(self) -> list[Played]:
        """The moves that do not count if the match stops here."""
        rounds = self.game.whole_rounds()
        if rounds is None or self.players == 1:
            return []
        moves = [played for played in self.played if played.whole_rounds is not None]
        have_played = {played.seat for played in moves if played.whole_rounds != rounds}
        if self.game.rounds_skip_seats and len(have_played) < self.players:
            return moves
        return [played for played in moves if played.whole_rounds == rounds]

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise ValueError(f"there is no seat {seat!r} among {self.players} players")
        return seat

    def _apply(self, entry: str) -> None:
        """Make an entry of the history: a move, a resignation or an early end."""
        resigning = next((s for s in range(self.players) if entry == f"{RESIGN}{s}"), None)
        if self.ask is None or (resigning is None and entry != END_EARLY):
            self._answer(entry)
            return
        before, game = self._run.checkpoint(), self.stopped(resigning)
        told = msg("ended-early") if resigning is None else msg("resigned", who=resigning)
        check = record.check(resigning, entry, [] if self.played else self._opening_luck)
        self._note(Played(entry, resigning, check, before, len(self.events), revealing=False))
        self.events.append(Event(told, resigning, None))
        self._restore(Run.opening(game, None))

    def _answer(self, move: str, watcher: Watcher | None = None) -> None:
        ask = self.ask
        if ask is None or not ask.allows(move):
            raise IllegalMove(f"{move!r} is not legal: {self.why_not(move)}")
        before, sightings = self._run.checkpoint(), self.game.table.sightings
        rounds = self.game.whole_rounds()
        try:
            self._run.answer(move, watcher)
        except BaseException:
            self._restore(before)
            raise
        drawn, self._run.drawn = self._run.drawn, []
        check = record.check(ask.seat, move, drawn if self.played else self._opening_luck + drawn)
        revealing = bool(drawn) or self.game.table.sightings != sightings
        decision = not ask.forced and (ask.private or len(ask.moves) > 1 or ask.typed is not None)
        events = len(self.events)
        self._note(Played(move, ask.seat, check, before, events, revealing, decision, ask.forced, rounds))
        self.events += self._run.take_events()

    def _note(self, played: Played) -> None:
        self.played.append(played)
        self._lines.add(played.move, played.check)

    def _take_back(self) -> str:
        last = self.played.pop()
        self._lines.drop_last()
        del self.events[last.events_before :]
        self._restore(last.before)
        return last.move

    def _restore(self, checkpoint: Checkpoint) -> None:
        self._run = Run(checkpoint, self._luck, self._origin.real_dice)
        self._run.take_events()


def _any_seed(game: str, players: int, options: Mapping[str, str]) -> int:
    if numbers := deals.to_choose_from(game, options):
        return secrets.choice(numbers)
    return secrets.randbelow(DEAL_NUMBERS if players == 1 else _SEEDS)


def _checked_seats(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Through JSON and back, so that a match takes no seat with which its save would not open."""
    if not isinstance(seats, Sequence) or not all(isinstance(seat, Seat) for seat in seats):
        raise ValueError("the seats are a list of Seat(name, person, level)")
    try:
        checked = msgspec.json.decode(msgspec.json.encode(list(seats)), type=list[Seat])
    except (ValueError, TypeError) as error:
        raise ValueError(f"a seat is not Seat(name: str, person: bool, level: str): {error}") from error
    for seat in checked:
        if seat.level is not None and seat.level not in LEVELS:
            raise ValueError(f"the level is one of {', '.join(LEVELS)}, not {seat.level!r}")
    return tuple(replace(seat, name=printable(seat.name)) for seat in checked)
