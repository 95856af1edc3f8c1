"""Matches as PGN and PDN, the files that other chess and draughts programs exchange."""

import time
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from compendium import catalogue, limits, record
from compendium.catalogue import GameInfo
from compendium.match import Match
from compendium.message import Msg, msg, shortened
from compendium.record import RecordError, Seat
from compendium.storage import files, moving
from compendium.storage.portable_text import UNFINISHED, Written, games_in, text_of
from compendium.storage.trouble import cause

_UNKNOWN = "?"
_LONGEST_QUOTE = 60
# The last takes any bytes at all, so that no name can keep a game from being read.
_ENCODINGS = ["utf_8", "utf_16", "cp1250", "cp852"]


class Imported(NamedTuple):
    paths: list[Path]
    refusals: list[Msg]
    remarks: list[Msg]
    """About games that were taken, but not whole."""


def game_for(path: Path) -> GameInfo | None:
    """The game whose files have this ending."""
    return next((info for info in catalogue.games() if path.suffix.lower() == f".{info.portable}"), None)


def can_write(match: Match) -> bool:
    return bool(match.info.portable) and match.info.notation().options.items() <= match.options.items()


def write(match: Match) -> str:
    notation, words = match.info.notation(), match.info.words(lang="en")
    position = record.decode(match.to_record()).position
    result = UNFINISHED
    if match.result:
        winner = match.result.winners[0] if len(match.result.winners) == 1 else None
        result = next(text for text, seat in notation.results.items() if seat == winner)
    white, black = (seat.name or _UNKNOWN for seat in match.seats)
    tags = {"Event": _UNKNOWN, "Site": _UNKNOWN, "Date": "????.??.??", "Round": _UNKNOWN}
    tags |= {"White": white, "Black": black, "Result": result, **notation.tags}
    if position is not None:
        tags |= {"SetUp": "1", "FEN": notation.fen(position)}

    again = Match.new(match.info.id, options=match.options, position=position)
    number, movetext = notation.first_number(again.game), list[str]()
    for move in match.history:
        if record.is_stop(move):
            break
        if again.to_move == 0 or not movetext:
            movetext.append(f"{number}." if again.to_move == 0 else f"{number}...")
        number += again.to_move == 1
        movetext.append(words.say(notation.written(again.game, move)))
        again.play(move)
    return text_of(tags, [*movetext, result])


def take_in(path: Path, info: GameInfo) -> Imported:
    """Keep the file's good games among our matches. Raises RecordError if it has none, and OSError."""
    games = list(islice(games_in(_text_in(path), info.notation().results), limits.GAMES_IN_A_FILE + 1))
    if not games:
        raise RecordError("the file has no game", msg("portable.empty"))
    if len(games) > limits.GAMES_IN_A_FILE:
        raise RecordError("the file has too many games", msg("portable.too-many", n=limits.GAMES_IN_A_FILE))
    matches, refusals, remarks = [], [], []
    for number, game in enumerate(games, 1):
        try:
            match, remark = _played(info, game)
        except RecordError as error:
            refusals.append(msg("portable.game", game=number, what=error.reason))
            continue
        matches.append(match)
        if remark:
            remarks.append(msg("portable.game", game=number, what=remark))
    return Imported([taken.path for taken in moving.adopt(matches, time.time())], refusals, remarks)


def _text_in(path: Path) -> str:
    from charset_normalizer import from_bytes

    try:
        data = files.read_bytes(path, limits.MATCH_BYTES)
    except OSError as error:
        raise RecordError(f"cannot read {path}: {error}", msg("record.unread", cause=cause(error))) from error
    text = str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=float("inf")).best() or "")
    return "\n".join(text.splitlines())


def _played(info: GameInfo, game: Written) -> tuple[Match, Msg | None]:
    notation, match = info.notation(), _set_up(info, game)
    number = notation.first_number(match.game)
    for written in game.moves:
        meanings = notation.meanings(match.game, written)
        if len(meanings) != 1:
            key = "portable.ambiguous" if meanings else "portable.illegal"
            raise RecordError(key, msg(key, number=number, move=shortened(written, _LONGEST_QUOTE)))
        if match.result:
            # Elsewhere a draw by repetition or by quiet moves has to be claimed.
            return match, msg("portable.drawn-sooner", number=number)
        number += match.to_move == 1
        match.play(meanings[0])
    result = game.tags.get("result", "") if game.result == UNFINISHED else game.result
    if match.result is None and result in notation.results:
        if (winner := notation.results[result]) is None:
            match.end_early()
        else:
            match.resign(1 - winner)
    return match, None


def _set_up(info: GameInfo, game: Written) -> Match:
    notation, tags = info.notation(), game.tags
    if variant := notation.other_game(tags):
        raise RecordError(variant, msg("portable.variant", name=shortened(variant, _LONGEST_QUOTE)))
    seats = [Seat(tags.get(side, "").strip(f"{_UNKNOWN} ")) for side in ("white", "black")]
    try:
        position: Any = notation.position(tags["fen"]) if tags.get("fen") else None
        match = Match.new(info.id, options=notation.options, seed=0, position=position, seats=seats)
    except ValueError as error:
        reason = msg("portable.position", fen=shortened(tags["fen"], 2 * _LONGEST_QUOTE))
        raise RecordError(str(error), reason) from error
    # So that the same game, brought in again, is known.
    match.id = sha256(repr(game).encode()).hexdigest()[:16]
    return match
