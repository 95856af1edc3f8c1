"""Whose move a match waits for, and the moves that nobody needs to be asked for."""

import secrets
from collections.abc import Sequence

from compendium.engine import ANY_MOVE, THROW, Ask, Game
from compendium.engine.run import FACE_MOVES
from compendium.layout import Group
from compendium.match import Match
from compendium.message import Msg, msg
from compendium.sitting.laying import Laying
from compendium.sitting.shortcuts import Aids, Shortcuts


class Turns:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.plays_lone_moves = False
        self.on_phones: set[int] = set()
        """The seats whose secrets are on their own phones, and never on this screen."""
        self._shortcuts = Shortcuts()
        self._orders: dict[int, int] = {}
        self._laying: Laying | None = None

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.match.seats) if seat.person]

    @property
    def at_the_screen(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.on_phones]

    @property
    def aids(self) -> Aids:
        return self._shortcuts.aids

    @property
    def is_solo_patience(self) -> bool:
        return self.match.info.in_patience_family and self.match.players == len(self.people) == 1

    @property
    def layer(self) -> int | None:
        """The person who has cards to lay by hand before play goes on."""
        return next(iter(self._unlaid(self.match.game)), None)

    @property
    def called(self) -> int | None:
        """For whom play waits."""
        return self.match.to_move if self.layer is None else self.layer

    @property
    def faces_entered(self) -> tuple[int, ...] | None:
        """While real dice are being read out, those of the throw so far."""
        return self.match.faces if self.match.ask and self.match.ask.moves == FACE_MOVES else None

    @property
    def has_orders(self) -> bool:
        return bool(self._orders)

    def holders(self, lang: str) -> list[str]:
        """For each person's seat, what they are known by from match to match. A guest has only a name."""
        holders: list[str] = []
        words = self.match.words(lang)
        for number, seat in enumerate(self.match.seats):
            holder = seat.member or f"guest {words.name(number)}"
            holders.append("" if not seat.person else f"{holder} {number}" if holder in holders else holder)
        return holders

    def moves_of(self, seat: int) -> Sequence[str]:
        if seat != self._asked or self.faces_entered is not None:
            return ()
        if self._laying and self.layer is not None:
            return self._laying.moves(self.match.game, self.layer)
        return list(self.match.ask.moves) if self.match.ask else ()

    def refusal(self, attempt: str) -> Msg | None:
        return self.match.refusal(attempt) if self.layer is None else msg("why.not-laid")

    def automatic_move(self) -> str | None:
        """The move that nobody needs to be asked for."""
        ask = self.match.ask
        if self.layer is not None:
            return None
        if ask is None or self._goes_without_saying(ask):
            return ask.moves[0] if ask else None
        if self.faces_entered is not None and ask.seat not in self.people:
            return secrets.choice(FACE_MOVES)
        if ask.seat in self._orders:
            move = self.match.game.seen_by(ask.seat).follow_order(self._orders[ask.seat], ask.moves)
            return secrets.choice(ask.moves) if move == ANY_MOVE else move
        return ask.moves[0] if len(ask.moves) == 1 and ask.seat not in self.people else self._shortcut()

    @property
    def _asked(self) -> int | None:
        """The person who has to answer, whether or not the lid is down."""
        ask = self.match.ask
        if self.layer is not None:
            return self.layer
        if ask is None or self._goes_without_saying(ask) or self._shortcut():
            return None
        return ask.seat if ask.seat in self.people and ask.seat not in self._orders else None

    def _goes_without_saying(self, ask: Ask) -> bool:
        lone = len(ask.moves) == 1 and not ask.private
        return ask.forced or (lone and self._plays_itself(ask.moves[0]))

    def _shortcut(self) -> str | None:
        ask, people = self.match.ask, self.people
        if ask is None or (ask.seat in self.on_phones and ask.in_public):
            return None
        return self._shortcuts.move(self.match.game, ask, ask.seat in people, len(people) == 1)

    def _plays_itself(self, only_move: str) -> bool:
        if only_move == THROW:
            return self.match.real_dice
        return self.plays_lone_moves and self.match.info.kind == "board"

    def _unlaid(self, game: Game) -> dict[int, list[Group]]:
        return self._laying.unlaid(game, self.people) if self._laying else {}

    def _lay_everything(self, game: Game) -> None:
        if self._laying:
            self._laying.lay_everything(game)
