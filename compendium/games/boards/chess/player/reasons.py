"""Why a move of chess is advised: the first of these facts that holds."""

from collections.abc import Iterator

from compendium.games.boards.chess.moves import (
    GRID,
    KINGS,
    KNIGHTS,
    PAWNS,
    QUEENS,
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
from compendium.games.boards.player.study import Study, passed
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
            if cells[end] in KINGS or is_free or 0 < _pawns(cells[start]) < _pawns(cells[end]):
                found.setdefault(end, set()).add(start)
    return dict(sorted(found.items(), key=lambda entry: -_pawns(cells[entry[0]])))


def _reach(position: Position, square: int) -> int:
    return sum(move.path[0] == square for move in candidates(position))


def _covers(position: Position, square: int, friend: int) -> bool:
    """The mover's piece on the square could take a rival's knight that stood in its friend's place."""
    cells, knight = position.cells, KNIGHTS[1 - position.mover]
    swapped = position._replace(cells=cells[:friend] + knight + cells[friend + 1 :])
    return Move((square, friend), (friend,)) in candidates(swapped)


def reason(position: Position, move: Move, value: float) -> Msg:
    study = Study(RULES, position, move)
    if move.becomes:
        return msg("hint.promotes", piece=kind_of(move.becomes))
    if mates(position, move):
        return msg("hint.mate")
    if abs(value) > DECIDED:
        return msg("hint.forces-mate" if value > 0 else "hint.holds-out", n=moves_to_win(value))
    if move.takes:
        return _of_capture(study)
    return next(_of_threats(study), None) or next(_of_placing(study))


def _of_capture(study: Study) -> Msg:
    own, victim = study.before.cells[study.start], study.before.cells[study.move.takes[0]]
    if not any(study.end in reply.takes for reply in study.replies):
        return msg("hint.captures-freely", piece=kind_of(victim))
    gain = _pawns(victim) - _pawns(own)
    key = "hint.wins-material" if gain > 0 else "hint.invests" if gain else "hint.trades"
    return msg(key, own=kind_of(own), piece=kind_of(victim))


def _of_threats(study: Study) -> Iterator[Msg]:
    cells, again, square = study.after.cells, passed(study.after), study.name(study.end)
    piece = kind_of(cells[study.end])
    if in_check(study.before.cells, study.seat):
        yield msg("hint.flees" if piece == "king" else "hint.shields", own=piece, square=square)
    if rook_path(study.before.cells, study.move):
        yield msg("hint.castles")
    targets = [target for target, starts in _in_danger(again).items() if study.end in starts]
    if len(targets) > 1:
        yield msg("hint.forks", own=piece, square=square, squares=[*map(study.name, targets)])
    if in_check(cells, 1 - study.seat):
        yield msg("hint.checks", n=len(study.replies))
    if (mate := _mate_on(passed(study.before))) and not _mate_on(study.after):
        yield msg("hint.stops-mate", square=mate)
    if mate := _mate_on(again):
        yield msg("hint.threatens-mate", square=mate)
    was, still = _in_danger(passed(study.before)), _in_danger(study.after)
    if study.start in was and study.end not in still:
        yield msg("hint.rescues", own=piece, square=study.name(study.start))
    for saved in was:
        if saved not in still and saved != study.start:
            yield msg("hint.guards", piece=kind_of(cells[saved]), square=study.name(saved))
    for target in targets:
        yield msg("hint.attacks", own=piece, piece=kind_of(cells[target]), square=study.name(target))


def _mate_on(position: Position) -> str | None:
    return next((GRID.name(move.path[1]) for move in RULES.turns(position) if mates(position, move)), None)


def _of_placing(study: Study) -> Iterator[Msg]:
    cells, again, square = study.after.cells, passed(study.after), study.name(study.end)
    piece, home = kind_of(cells[study.end]), (0, 7)[study.seat]
    reach, had = _reach(again, study.end), _reach(study.before, study.start)
    if piece == "pawn" and is_passed(cells, study.seat, study.end):
        yield msg("hint.passed", n=abs(7 - home - GRID.rank(study.end)))
    if piece == "pawn" and study.end in _CENTRE:
        yield msg("hint.centre", square=square)
    if piece in ("knight", "bishop") and GRID.rank(study.start) == home != GRID.rank(study.end):
        yield msg("hint.develops", own=piece, square=square, n=reach)
    file, old_file = GRID.file(study.end), GRID.file(study.start)
    if piece == "rook" and file != old_file and PAWNS[study.seat] not in cells[file::8]:
        yield msg("hint.open-file", file=square[0])
    if piece == "king":
        yield from _of_king(study)
    if piece not in ("pawn", "king") and reach > had:
        yield msg("hint.reaches", own=piece, square=square, n=reach, before=had)
    for friend in (each for each in GRID.squares if cells[each] in SIDES[study.seat][:-1]):
        if attacks(cells, 1 - study.seat, friend) and _covers(again, study.end, friend):
            yield msg("hint.covers", own=piece, piece=kind_of(cells[friend]), square=study.name(friend))
    if (more := len(study.follow_ups) - len(RULES.turns(study.before))) > 0:
        yield msg("hint.frees", n=more)
    if piece == "pawn":
        yield msg("hint.advances", square=square, n=abs(7 - home - GRID.rank(study.end)))
    yield msg("hint.waits", own=piece, square=square, n=len(study.follow_ups))


def _of_king(study: Study) -> Iterator[Msg]:
    cells = study.after.cells
    if QUEENS[1 - study.seat] in cells:
        return
    rival = cells.index(KINGS[1 - study.seat])
    if (way := GRID.distance(study.end, rival)) < GRID.distance(study.start, rival):
        yield msg("hint.king-joins", n=way)
