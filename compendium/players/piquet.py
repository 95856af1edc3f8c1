"""Piquet: keeps its longest suit, its high cards and the makings of sets."""

from collections.abc import Sequence

from compendium.games.tricks.holdings import RISING, sequences
from compendium.games.tricks.piquet import Piquet
from compendium.message import msg
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import Outlook, decide, to_win

_WORTH_KEEPING = 7.5


def advise(situation: Situation[Piquet]) -> Advice:
    return decide(situation, rule)


def rule(game: Piquet, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        return to_win(Outlook(game, seat, moves))
    held = game.held(seat)
    longest = max((card[1] for card in held), key=[card[1] for card in held].count)
    in_runs = {card: len(run) for run in sequences(held) for card in run}

    def worth(card: str) -> float:
        alike = sum(other[0] == card[0] for other in held) * (card[0] in "TJQKA")
        bonus = {3: 3, 4: 9}.get(alike, 0) + max(0, in_runs.get(card, 0) - 2) ** 2
        return RISING.index(card[0]) * 1.2 + 6 * (card[1] == longest) + bonus

    worst = min(held, key=worth)
    if worth(worst) < _WORTH_KEEPING:
        return Advice(worst, msg("hint.adds-least"))
    return Advice("done", msg("hint.keep-rest"))
