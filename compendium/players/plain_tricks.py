"""For the trick games with nothing to decide but the cards: a hand long in trumps draws the others'."""

from collections.abc import Sequence

from compendium.games.tricks.family import TrickGame
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import Outlook, decide, to_win


def advise(situation: Situation[TrickGame]) -> Advice:
    return decide(situation, play_for_tricks)


def play_for_tricks(game: TrickGame, seat: int, moves: Sequence[str]) -> Advice:
    look = Outlook(game, seat, moves)
    return to_win(look, draws_trumps=sum(map(look.is_trump, look.held)) * 3 > len(look.held))
