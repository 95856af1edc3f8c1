"""A player who takes what is offered and looks one move ahead, against the gentle level on the boards."""

from typing import Any

from benchmarks.strength.arena import Computer, Plan, dice_for
from benchmarks.strength.levels import duel
from compendium import Match, catalogue
from compendium.games.boards.filling import CountingGame, FillingGame, LineGame
from compendium.games.boards.gomoku.rules import MARKS, Gomoku, along, lines_of, marked
from compendium.games.boards.halma.rules import HalmaRules
from compendium.games.boards.losing_draughts.rules import LosingRules
from compendium.games.boards.positions import Move, Position
from compendium.games.boards.rules import BoardGame
from compendium.games.boards.wolves_and_sheep.rules import PACK, WolvesRules

_WIN = 1000


def beginner(match: Match) -> str:
    """Wins if it can, or takes the most pieces less those that the reply takes. Racers press on."""
    game, rng = match.game, dice_for(match)
    assert isinstance(game, BoardGame)
    rules, position = game.rules, game.position
    sign = -1 if isinstance(rules, LosingRules) else 1

    def haul(before: Position, move: Move) -> int:
        return _WIN if rules.victor(rules.after(before, move)) == before.mover else sign * len(move.takes)

    def merit(move: Move) -> tuple[int, int, float]:
        start, end = move.path[0], move.path[-1]
        if isinstance(rules, HalmaRules):
            gained = rules.way_left(start, position.mover) - rules.way_left(end, position.mover)
            return haul(position, move), gained, rng.random()
        after = rules.after(position, move)
        ended = -_WIN if rules.winner(after) == position.mover else _WIN
        reply = max((haul(after, each) for each in rules.moves(after)), default=ended)
        pressing = isinstance(rules, WolvesRules) and position.mover == PACK and end < start
        return haul(position, move) - reply, pressing, rng.random()

    return str(rules.notation(max(game.legal().values(), key=merit)))


def filling_beginner(match: Match) -> str:
    """Wins if it can, or gains the most less what the reply gains."""
    game, rng = match.game, dice_for(match)
    assert isinstance(game, FillingGame)

    def haul(before: Any, move: int) -> int:
        after = game.after(before, move)
        if isinstance(game, LineGame):
            return _WIN if game.winning_lines(after) else 0
        assert isinstance(game, CountingGame)
        return int(game.counts(after)[before.mover] - game.counts(before)[before.mover])

    def merit(move: int) -> tuple[int, float]:
        after = game.after(game.position, move)
        replies = game.moves(after) if after.mover != match.to_move else []
        reply = max((haul(after, each) for each in replies), default=0)
        return haul(game.position, move) - reply, rng.random()

    return game.notation(max(game.legal().values(), key=merit))


def gomoku_beginner(match: Match) -> str:
    """Wins if it can, blocks a win, and otherwise makes its longest unbroken line longer."""
    game, rng = match.game, dice_for(match)
    assert isinstance(game, Gomoku)
    cells, mover = game.position
    lines = lines_of(game.grid.size, game.needed)

    def longest(square: int, seat: int) -> int:
        mark = MARKS[seat]
        halves = (along(marked(cells, square, "|"), line).split("|") for line in lines if square in line)
        return 1 + max(len(a + b) - len(a.rstrip(mark) + b.lstrip(mark)) for a, b in halves)

    def merit(square: int) -> tuple[bool, bool, int, float]:
        own = longest(square, mover)
        return own >= game.needed, longest(square, 1 - mover) >= game.needed, own, rng.random()

    return game.notation(max(game.legal().values(), key=merit))


def compare(game: str, plan: Plan) -> None:
    player = filling_beginner if "filling" in catalogue.get(game).families else beginner
    if game == "gomoku":
        player = gomoku_beginner
    print(f"{game}: a beginner against gentle: {duel(game, player, Computer('gentle'), plan)}", flush=True)
