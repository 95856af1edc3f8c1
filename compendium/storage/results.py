"""Each person's results, from an index of the finished matches that can always be made anew."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from compendium import catalogue
from compendium.storage import files, saves

_SCHEMA = """
create table if not exists folder (stamp text);
create table if not exists matches (name blob primary key, changed real);
create table if not exists places (
    member text, game text, rules text, name blob, changed real, won int, merit real, score text,
    primary key (member, game, rules, name)
) without rowid;
create index if not exists by_name on places (name);
create index if not exists by_date on places (member, changed);
create table if not exists tallies (
    member text, game text, rules text, played int, won int, merit real, score text
);
"""
# SQLite takes the bare column `score` from the row that has the greatest merit.
_TALLY = """
insert into tallies
select member, game, rules, count(*), sum(won), max(merit), score from places group by member, game, rules
"""
# Some file systems keep times to two seconds, so a folder changed more lately may yet change unnoticed.
_SETTLED = 2.5


class Tally(NamedTuple):
    """One person's matches of one game under one set of house rules."""

    game: str
    options: dict[str, str]
    played: int
    won: int
    best: int | None


def tallies() -> dict[str, list[Tally]]:
    """By member, the most played first."""
    found: dict[str, list[Tally]] = {}
    query = "select member, game, rules, played, won, score from tallies order by played desc, game"
    for member, game, rules, played, won, best in _ask(query):
        tally = Tally(game, msgspec.json.decode(rules), played, won, None if best is None else int(best))
        found.setdefault(member, []).append(tally)
    return found


def matches_of(member: str, most: int) -> list[str]:
    """The names of the saves, the latest first."""
    query = "select name from places where member = ? order by changed desc limit ?"
    return [os.fsdecode(name) for (name,) in _ask(query, member, most)]


def _ask(query: str, *values: object) -> list[Any]:
    path = files.cache_folder() / "results-1.sqlite"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return _answer(path, query, values)
    except (OSError, sqlite3.Error):
        with suppress(OSError):
            path.unlink()
        return _answer(":memory:", query, values)


def _answer(index: Path | str, query: str, values: tuple[object, ...]) -> list[Any]:
    with closing(sqlite3.connect(index)) as database, database:
        database.executescript(_SCHEMA)
        _catch_up(database, saves.shelf(saves.FINISHED))
        return database.execute(query, values).fetchall()


def _catch_up(database: sqlite3.Connection, folder: Path) -> None:
    stamp = None
    with suppress(OSError):
        changed = folder.stat().st_mtime
        stamp = f"{folder!a} {changed}" if time.time() - changed > _SETTLED else None
    if stamp and database.execute("select stamp from folder").fetchone() == (stamp,):
        return
    there = {(os.fsencode(name), changed) for name, changed in saves.dated(folder).items()}
    known = set(database.execute("select name, changed from matches"))
    for table in ("matches", "places"):
        database.executemany(f"delete from {table} where name = ? and changed = ?", known - there)
    for name, changed in there - known:
        database.execute("insert or replace into matches values (?, ?)", (name, changed))
        rows = _places(folder / os.fsdecode(name), changed)
        database.executemany("insert or replace into places values (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    if there != known:
        database.execute("delete from tallies")
        database.execute(_TALLY)
    database.execute("delete from folder")
    database.execute("insert into folder values (?)", (stamp,))


def _places(path: Path, changed: float) -> Iterator[tuple[object, ...]]:
    saved = saves.describe(path).record
    if saved is None or saved.result is None:
        return
    info, rules = catalogue.get(saved.game), msgspec.json.encode(saved.options, order="sorted").decode()
    # What a board game counts, men or horses, is no score to beat.
    counts = saved.sets_records and info.kind != "board"
    sign = -1 if info.load().lowest_wins else 1
    for number, (seat, score) in enumerate(zip(saved.seats, saved.result.scores, strict=True)):
        if seat.member and seat.person:
            best = (sign * float(score), str(score)) if counts and score is not None else (None, None)
            yield (
                seat.member,
                saved.game,
                rules,
                os.fsencode(path.name),
                changed,
                number in saved.result.winners,
                *best,
            )
