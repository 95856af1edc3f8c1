"""How strong the computer players are. Every figure comes with its 95% interval and its sample."""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module

from benchmarks.strength import alone, beginner, endings, euchre_audit, flock, levels
from benchmarks.strength.arena import Plan, add_house_rules
from compendium import catalogue

_WITH_CHOICES = [info.id for info in catalogue.games() if info.player]
_BOARDS = [info.id for info in catalogue.games() if info.family_folder == "boards" and not info.secrets]
_FILLING = [info.id for info in catalogue.games() if "filling" in info.families]
_OPPOSED = [game for game in _WITH_CHOICES if catalogue.get(game).usual_players > 1]


def _window(game: str, plan: Plan) -> None:
    import_module("benchmarks.strength.window").measure(game, plan)


def _peer(game: str, plan: Plan) -> None:
    """Imported late, as only this needs OpenSpiel."""
    if game in _FILLING and game != "four-in-a-row":
        import_module("benchmarks.strength.peer_search").compare(game, plan)
    else:
        import_module(f"benchmarks.strength.peer_{game.replace('-', '_')}").compare(plan)


def _measures(pair: list[str]) -> dict[str, tuple[Callable[[str, Plan], None], list[str]]]:
    """Each with the games that it takes unless told otherwise."""
    return {
        "levels": (partial(levels.compare, pair=pair), _OPPOSED),
        "beginner": (beginner.compare, _BOARDS),
        "solo": (partial(alone.solo, level=pair[0] if pair else "sharp"), ["yams", "bank", "klondike"]),
        "peers": (_peer, ["mill", "euchre", "gin-rummy", "hearts", *_FILLING]),
        "endings": (endings.finish, ["draughts", "mill", "wolves-and-sheep"]),
        "flock": (flock.measure, ["wolves-and-sheep"]),
        "window": (_window, ["draughts"]),
        "skat": (alone.skat, ["skat"]),
        "audit": (euchre_audit.audit, ["euchre"]),
        "speed": (alone.speed, _WITH_CHOICES),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("what", choices=_measures([]))
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seconds", type=float, default=10, help="of CPU time for each figure")
    parser.add_argument("--count", type=int, help="so many seeds instead")
    parser.add_argument("--seed", type=int, default=100_000, help="the first; tuning uses those below")
    parser.add_argument("--effort", type=float, default=1, help="the share of its search that sharp gets")
    add_house_rules(parser)
    parser.add_argument("--levels", nargs="+", default=[], help="two to compare, or one to play solo")
    args = parser.parse_args()
    plan = Plan(args.seed, args.seconds, args.count, args.effort, dict(args.option))
    measure, games = _measures(args.levels)[args.what]
    for game in args.games or games:
        measure(game, plan)


if __name__ == "__main__":
    main()
