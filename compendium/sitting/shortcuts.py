"""Moves that the sitting makes for people, so that they need not be asked. They are ordinary moves."""

from dataclasses import dataclass

from compendium.engine import Ask, Game, hand


@dataclass(frozen=True)
class Aids:
    """The help that the people want."""

    marks: bool = True
    safe_moves: bool = False
    forced_cards: bool = False
    """Only for a person alone: among several, the pace would tell that the card was forced."""
    counting: bool = False
    coach: bool = False


class Shortcuts:
    def __init__(self) -> None:
        self.aids = Aids()
        self.playing_out = False
        """Somebody has claimed the rest of the deal."""
        self.declined: str | None = None
        """The key of the public question to which everyone has said no."""
        self.paused = False
        """After an undo a move waits for its person, or it could never be taken back."""

    def move(self, game: Game, ask: Ask, is_person: bool, alone: bool) -> str | None:
        if self.playing_out:
            return ask.moves[0]
        if not is_person or self.paused:
            return None
        if ask.in_public and ask.in_public.question.key == self.declined:
            return ask.in_public.no
        lone_card = ask.private and len(ask.moves) == 1 and hand(ask.seat) in game.table
        if self.aids.forced_cards and alone and lone_card and ask.moves[0] in game.table[hand(ask.seat)]:
            return ask.moves[0]
        return game.safe_move(ask.moves) if self.aids.safe_moves else None

    def note_answer(self, ask: Ask, move: str) -> None:
        """Anything but a no is news, to which people may want to answer."""
        if not ask.in_public or move != ask.in_public.no:
            self.declined = None

    def stop(self) -> None:
        self.playing_out, self.declined = False, None
