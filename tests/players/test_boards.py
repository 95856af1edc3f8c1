import json
from pathlib import Path

import pytest

from compendium import Match, catalogue
from compendium.players import Question
from tests.helpers import judge_of, random_match, set_ups

# The other board games have searches of their own.
BOARDS = [info.id for info in catalogue.games() if info.hints == "boards"]


@pytest.mark.parametrize("game", BOARDS)
def test_the_searchs_short_cuts_agree_with_the_rules(game):
    for set_up in set_ups(game):
        for match in random_match(game, 12 if game == "halma" else 160, **set_up):
            rules, position = match.game.rules, match.game.position
            evaluation = judge_of(game)(rules)
            moves = evaluation.moves(position)
            if evaluation.sees_every_move:
                assert sorted(moves) == sorted(rules.moves(position))
            assert set(moves) <= set(rules.moves(position))
            for move in moves[:4]:
                assert evaluation.after(position, move) == rules.after(position, move)


PUZZLES = json.loads(Path(__file__).with_name("forced_wins.json").read_text("utf-8"))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=[puzzle["game"] for puzzle in PUZZLES])
def test_sharp_finds_a_proved_win_and_says_so(puzzle):
    match = Match.new(puzzle["game"], options=puzzle["options"], position=puzzle["position"])
    move, reason = Question.about(match, "sharp", 0).answer()
    assert move in puzzle["moves"]
    assert reason.key == "hint.wins" and reason.get("n") == (puzzle["turns"] + 1) // 2
