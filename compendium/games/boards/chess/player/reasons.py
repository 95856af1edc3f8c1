"""Why a move of chess is advised: the first of these facts that holds."""

from collections.abc import Iterator

from compendium.games.boards.chess.moves import (
    GRID,
    PAWNS,
    RULES,
    SIDES,
    attacks,
    candidates,
    cells_after,
    in_check,
    rook_path,
)
from compendium.games.boards.chess.notation import kind_of
from compendium.games.boards.chess.player.evaluation import WORTH, is_passed
from compendium.games.boards.player.chances import moves_to_win
from compendium.games.boards.player.look import Look, passed
from compendium.games.boards.positions import Move, Position
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED

_CENTRE = GRID.read("d4 e4 d5 e5")


def mates(position: Position, move: Move) -> bool:
    checks = in_check(cells_after(position.cells, move), 1 - position.mover)
    return checks and not RULES.turns(RULES.after(position, move))


def _pawns(piece: str) -> int:
    """What it is worth, as a beginner counts."""
    return WORTH[piece.lower()] // WORTH["p"]


def _in_danger(position: Position) -> dict[int, set[int]]:
    """What the mover attacks that is unguarded or worth more, the dearest first; and from where."""
    cells, found = position.cells, dict[int, set[int]]()
    for move in candidates(position):
        start, end = move.path
        if move.takes == (end,):
            is_free = not attacks(cells_after(cells, move), 1 - position.mover, end)
            if cells[end] in "Kk" or is_free or 0 < _pawns(cells[start]) < _pawns(cells[end]):
                found.setdefault(end, set()).add(start)
    return dict(sorted(found.items(), key=lambda entry: -_pawns(cells[entry[0]])))


def _reach(position: Position, square: int) -> int:
    return sum(move.path[0] == square for move in candidates(position))


def reason(position: Position, move: Move, value: float) -> Msg:
    look = Look(RULES, position, move)
    if move.becomes:
        return msg("hint.promotes", piece=kind_of(move.becomes))
    if mates(position, move):
        return msg("hint.mate")
    if abs(value) > DECIDED:
        return msg("hint.forces-mate" if value > 0 else "hint.holds-out", n=moves_to_win(value))
    if move.takes:
        return _of_capture(look)
    return next(_of_threats(look), None) or next(_of_placing(look))


def _of_capture(look: Look) -> Msg:
    own, victim = look.before.cells[look.start], look.before.cells[look.move.takes[0]]
    if not any(look.end in reply.takes for reply in look.replies):
        return msg("hint.captures-freely", piece=kind_of(victim))
    gain = _pawns(victim) - _pawns(own)
    key = "hint.wins-material" if gain > 0 else "hint.invests" if gain else "hint.trades"
    return msg(key, own=kind_of(own), piece=kind_of(victim))


def _of_threats(look: Look) -> Iterator[Msg]:
    cells, again, square = look.after.cells, passed(look.after), look.name(look.end)
    piece = kind_of(cells[look.end])
    if in_check(look.before.cells, look.seat):
        yield msg("hint.flees" if piece == "king" else "hint.shields", own=piece, square=square)
    if rook_path(look.before.cells, look.move):
        yield msg("hint.castles")
    targets = [target for target, starts in _in_danger(again).items() if look.end in starts]
    if len(targets) > 1:
        yield msg("hint.forks", own=piece, square=square, squares=[*map(look.name, targets)])
    if in_check(cells, 1 - look.seat):
        yield msg("hint.checks", n=len(look.replies))
    if (mate := _mate_on(passed(look.before))) and not _mate_on(look.after):
        yield msg("hint.stops-mate", square=mate)
    if mate := _mate_on(again):
        yield msg("hint.threatens-mate", square=mate)
    was, still = _in_danger(passed(look.before)), _in_danger(look.after)
    if look.start in was and look.end not in still:
        yield msg("hint.rescues", own=piece, square=look.name(look.start))
    for saved in was:
        if saved not in still and saved != look.start:
            yield msg("hint.guards", piece=kind_of(cells[saved]), square=look.name(saved))
    for target in targets:
        yield msg("hint.attacks", own=piece, piece=kind_of(cells[target]), square=look.name(target))


def _mate_on(position: Position) -> str | None:
    return next((GRID.name(move.path[1]) for move in RULES.turns(position) if mates(position, move)), None)


def _of_placing(look: Look) -> Iterator[Msg]:
    cells, again, square = look.after.cells, passed(look.after), look.name(look.end)
    piece, home = kind_of(cells[look.end]), (0, 7)[look.seat]
    reach, had = _reach(again, look.end), _reach(look.before, look.start)
    if piece == "pawn" and is_passed(cells, look.seat, look.end):
        yield msg("hint.passed", n=abs(7 - home - GRID.rank(look.end)))
    if piece == "pawn" and look.end in _CENTRE:
        yield msg("hint.centre", square=square)
    if piece in ("knight", "bishop") and GRID.rank(look.start) == home != GRID.rank(look.end):
        yield msg("hint.develops", own=piece, square=square, n=reach)
    file, old_file = GRID.file(look.end), GRID.file(look.start)
    if piece == "rook" and file != old_file and PAWNS[look.seat] not in cells[file::8]:
        yield msg("hint.open-file", file=square[0])
    if piece == "king":
        yield from _of_king(look)
    if piece not in ("pawn", "king") and reach > had:
        yield msg("hint.reaches", own=piece, square=square, n=reach, before=had)
    # With a rival's piece in place of the seat's own, the moves show what guards it.
    for friend in (each for each in GRID.squares if cells[each] in SIDES[look.seat][:-1]):
        swapped = again._replace(cells=cells[:friend] + SIDES[1 - look.seat][1] + cells[friend + 1 :])
        if attacks(cells, 1 - look.seat, friend) and Move((look.end, friend), (friend,)) in candidates(
            swapped
        ):
            yield msg("hint.covers", own=piece, piece=kind_of(cells[friend]), square=look.name(friend))
    if (more := len(look.follow_ups) - len(RULES.turns(look.before))) > 0:
        yield msg("hint.frees", n=more)
    if piece == "pawn":
        yield msg("hint.advances", square=square, n=abs(7 - home - GRID.rank(look.end)))
    yield msg("hint.waits", own=piece, square=square, n=len(look.follow_ups))


def _of_king(look: Look) -> Iterator[Msg]:
    cells = look.after.cells
    if SIDES[1 - look.seat][4] in cells:
        return
    rival = cells.index(SIDES[1 - look.seat][-1])
    if (way := GRID.distance(look.end, rival)) < GRID.distance(look.start, rival):
        yield msg("hint.king-joins", n=way)
