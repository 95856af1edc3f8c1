"""What must hold of the rules of every game in the catalogue."""

from random import Random

import pytest

from compendium import IllegalMove, Match, catalogue, limits, suggest
from tests.helpers import (
    EVERY_GAME,
    THOROUGH,
    a_few_set_ups,
    played_out,
    position_of,
    random_match,
    set_ups,
    shortest,
)
from tools.playing import uncopied_run

pytestmark = pytest.mark.parametrize("game", EVERY_GAME)


def test_random_matches_end_and_conserve_cards_and_tokens(game):
    for set_up in set_ups(game):
        players, rng, stock = set_up["players"], Random(set_up["seed"]), set()
        run = uncopied_run(catalogue.get(game).unbegun(players, set_up.get("options", {})), set_up["seed"])
        for _ in range(limits.MOVES // 5):
            stock.add((tuple(sorted(run.game.table.cards())), run.game.tokens()))
            assert (run.ask is None) == (run.game.result is not None)
            if run.ask is None:
                break
            moves = run.ask.legal_moves()
            assert len(set(moves)) == len(moves) > 0
            run.answer(rng.choice(moves))
        assert len(stock) == 1, set_up
        result = run.game.result
        assert result is not None, set_up
        assert len(result.places) == len(result.scores) == players
        assert bool(result.winners) == (result.outcome == "won")
        assert all(result.places[seat] == 1 for seat in result.winners)


def test_undo_and_redo_restore_the_position(game):
    for set_up in a_few_set_ups(game):
        seen = []
        for match in random_match(game, 10 * THOROUGH, **set_up):
            seen.append(position_of(match))
        for position in reversed(seen[:-1]):
            match.undo()
            assert position_of(match) == position
        for position in seen[1:]:
            match.redo()
            assert position_of(match) == position


def test_a_record_restores_the_position(game):
    every = a_few_set_ups(game)
    for set_up in every if THOROUGH > 1 else every[-1:]:
        whole = played_out(game, 400 * THOROUGH**4, **set_up)
        assert position_of(Match.from_record(whole.to_record())) == position_of(whole)


def test_an_illegal_move_changes_nothing(game):
    match = played_out(game, 5, seed=1)
    before = position_of(match)
    for move in ("", "nonsense", "resign 0", "end early", None, 5):
        with pytest.raises(IllegalMove):
            match.play(move)
    assert position_of(match) == before


def test_a_computer_can_take_any_seat(game):
    """Its guess has the same legal moves, and Steady chooses one. Other tests ask Gentle and Sharp."""
    for set_up in a_few_set_ups(game):
        for match in random_match(game, 100 * THOROUGH, **set_up):
            made = len(match.played)
            if match.result is None and made % 3 == 0:
                guess = match.knowledge().imagine(Random(0))
                assert (guess.ask.seat, list(guess.ask.moves)) == (match.to_move, match.legal_moves())
            if match.result is None and made < 60 * THOROUGH and made % 23 == 5:
                assert suggest(match, "steady", 1) in match.legal_moves()


def test_computers_finish_a_match(game):
    match = Match.new(game, options=shortest(game), seed=2)
    while match.result is None and len(match.played) < 5000:
        match.play(suggest(match, "gentle", 1))
    assert match.result is not None
