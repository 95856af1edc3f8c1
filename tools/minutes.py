"""Simulates matches and writes how long they take: python -m tools.minutes [GAME...]"""

import argparse
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from statistics import fmean

import msgspec

from compendium import catalogue
from compendium.catalogue import GameInfo, lengths
from compendium.catalogue.lengths import Length
from compendium.engine.luck import Luck
from compendium.engine.requests import Ask, Moment
from compendium.engine.run import Knowledge, Run
from compendium.layout import Viewpoint
from compendium.players import Question
from tools.playing import uncopied_run
from tools.tables import write_by_game

# The pace, in seconds. docs/figures.md states it.
PRESS = 2.5
DECISION, BOARD_DECISION = 5, 10
DIE, SHUFFLED_CARD, SHEET = 0.5, 0.15, 10

MOVES, FEWEST_MATCHES, MOST_MATCHES = 2500, 12, 150
"""A set-up is played until it has had so many moves, in so many matches."""
CHEAP = 4
"""A game with no computer player is so quick to simulate that it gets this many times the moves."""
GIVE_UP_AFTER = 3000
NOISE = 0.1
"""A house rule that changes the length by less than this share is left out of the table."""
NO_BEARING = ("first", "hints", "steady-hand", "winnable")


@dataclass
class Played:
    seconds: float = 0
    moves: int = 0


def thinking_time(info: GameInfo, ask: Ask) -> float:
    if ask.forced:
        return 0
    if len(ask.moves) == 1 or info.player is None:
        return PRESS
    return BOARD_DECISION if info.family_folder == "boards" and not info.secrets else DECISION


def play(info: GameInfo, players: int, options: Mapping[str, str], seed: int) -> Played:
    """One match among gentle computers, which are the cheapest and the most like a family."""
    game, display, played = info.unbegun(players, options), info.display(), Played()
    # Only a computer player needs the copies that make a run slow.
    run = Run(Run.opening(game, game.start), Luck(seed)) if info.player else uncopied_run(game, seed)

    def watch(run: Run, moment: Moment) -> None:
        shown = display(run.game, Viewpoint(None, 0, None))
        played.seconds += shown.rest(moment) / 1000 + (SHEET if shown.sheet(moment) else 0)

    while (ask := run.ask) and played.moves < GIVE_UP_AFTER:
        move = ask.moves[0]
        if len(ask.moves) > 1 and info.player:
            knowledge = Knowledge.of(ask.seat, run.checkpoint(), real_dice=False)
            move = Question(info.player, knowledge, "gentle", f"{seed}/{played.moves}").judgement().best
        played.seconds += thinking_time(info, ask)
        played.moves += 1
        run.answer(move, watch)
        run.take_events()
    played.seconds += sum(DIE if luck.isdecimal() else SHUFFLED_CARD for luck in run.drawn)
    return played


def mean_seconds(info: GameInfo, players: int, options: Mapping[str, str]) -> float:
    """Every set-up gets the same seeds, so that a house rule which changes nothing shows no difference."""
    matches: list[Played] = []
    moves = MOVES if info.player else CHEAP * MOVES
    for seed in count():
        matches.append(play(info, players, options, seed))
        enough = sum(match.moves for match in matches) >= moves and len(matches) >= FEWEST_MATCHES
        if enough or len(matches) == MOST_MATCHES:
            break
    return fmean(match.seconds for match in matches)


def house_rules(info: GameInfo) -> Iterator[dict[str, str]]:
    """Each departure from the defaults by itself, and those that a preset makes together."""
    for name, (_, *others) in info.options.items():
        if name not in NO_BEARING:
            yield from ({name: value} for value in others)
    for preset in info.presets.values():
        departures = {name: value for name, value in preset.items() if value != info.options[name][0]}
        if len(departures) > 1:
            yield departures


def measure(info: GameInfo) -> Length:
    usual = {players: mean_seconds(info, players, {}) for players in info.players}
    some_counts = sorted({info.players[0], info.usual_players, _middle(info.players), info.players[-1]})
    factors = {}
    for rules in house_rules(info):
        by_count = {players: mean_seconds(info, players, rules) / usual[players] for players in some_counts}
        if len(rules) > 1 or any(abs(factor - 1) >= NOISE for factor in by_count.values()):
            name = " ".join(f"{option}={value}" for option, value in rules.items())
            factors[name] = {players: round(factor, 2) for players, factor in by_count.items()}
    return Length({players: round(seconds) for players, seconds in usual.items()}, factors)


def _middle(counts: tuple[int, ...]) -> int:
    return counts[(len(counts) - 1) // 3]


def write(game: str, length: Length) -> None:
    known = {info.id for info in catalogue.games()}
    table = msgspec.json.decode(lengths.TABLE.read_bytes()) | {game: length}
    write_by_game(lengths.TABLE, {each: table[each] for each in known & set(table)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    for info in [catalogue.get(game) for game in parser.parse_args().games] or catalogue.games():
        started = time.process_time()
        length = measure(info)
        write(info.id, length)
        minutes = " ".join(f"{players}:{seconds / 60:.1f}" for players, seconds in length.seconds.items())
        print(f"{info.id:20} {minutes}  ({time.process_time() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
