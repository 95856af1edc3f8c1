"""Whether the sharp level wins what is won: proved positions, and endings with pieces to spare."""

import json
from random import Random

from benchmarks.strength.arena import Computer, Plan, play
from compendium import Match
from compendium.games.boards.rules import BoardGame
from tools.forced_wins import FILE

# The options, and each side's pieces: K is a king.
_ENDINGS = {
    "draughts": [
        ({}, "KKKKK", "K"),
        ({}, "mmmmmm", "mmm"),
        ({"rules": "czech"}, "KKKK", "K"),
        ({"rules": "czech", "king": "short"}, "KK", "K"),
        ({"king": "short"}, "KKK", "K"),
    ],
    "mill": [({}, "mmmmmm", "mmm"), ({}, "mmmmmmm", "mmmm"), ({"flying": "on"}, "mmmmmmmm", "mmmm")],
}


def _scattered(game: str, options: dict[str, str], white: str, black: str, seed: int) -> Match:
    """Each side stands in its own half, and White is to move with nothing to take."""
    board, rng = Match.new(game, options=options).game, Random(seed)
    assert isinstance(board, BoardGame)
    grid = board.rules.grid
    names = [grid.name(square) for square in grid.squares if board.rules.in_play(square)]
    while True:
        halves = (
            rng.sample(names[: len(names) // 2], len(white)),
            rng.sample(names[len(names) // 2 :], len(black)),
        )
        own, other = (
            [kind.strip("m") + name for kind, name in zip(kinds, half, strict=True)]
            for kinds, half in zip((white, black), halves, strict=True)
        )
        match = Match.new(game, options=options, seed=seed, position={"white": own, "black": other})
        if match.ask and not any("x" in move for move in match.ask.moves):
            return match


def finish(game: str, plan: Plan) -> None:
    sharp, steady = Computer("sharp", plan.effort), Computer("steady")
    puzzles, solved = [each for each in json.loads(FILE.read_text("utf-8")) if each["game"] == game], 0
    for puzzle in puzzles:
        match = play(Match.new(game, None, puzzle["options"], 0, position=puzzle["position"]), [sharp] * 2)
        assert match.result
        solved += (
            match.result.winners == (puzzle["position"]["to_move"],) and len(match.played) <= puzzle["turns"]
        )
    print(f"{game}: {solved} of {len(puzzles)} forced wins made in the fewest turns", flush=True)
    for options, white, black in _ENDINGS.get(game, ()):
        results = [
            play(_scattered(game, options, white, black, seed), [sharp, steady]).result
            for seed in plan.seeds()
        ]
        won = sum(result is not None and result.winners == (0,) for result in results)
        print(f"{game} {options}, {white} against {black}: {won} of {len(results)} won", flush=True)
