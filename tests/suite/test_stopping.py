"""Giving up and ending early, at random moments of every game.

Who are partners, how many tokens there are and where a round ends are written down here from the rules, or
read off what a player sees. The games are not asked.
"""

from random import Random

import pytest

from compendium import Match, catalogue
from tests.helpers import BYSTANDER, EVERY_GAME, THOROUGH, a_few_set_ups, display_of, played_out, position_of

PAIRS_OF_FOUR = {"whist", "euchre", "belote", "belote-bridge", "manille", "piquet-four", "sedma", "team-ludo"}
POKERS = {"poker", "three-round-poker", "stud-poker"}
TOKENS_EACH = {
    **dict.fromkeys(POKERS | {"baccarat", "sun", "sultan", "fifteen", "around-seven", "ten", "dozen"}, 50),
    **dict.fromkeys(("craps", "twelve", "long-live-eleven", "thirteen", "english-pass", "macao"), 50),
    **{"poker-dice": 50, "good-riddance": 0, "triomphe": 0, "mouche": 0},
}
POT_CARRIES_OVER = {"thirteen", "english-pass", "macao", "poker-dice", "mouche"}
SHEET_AFTER_EACH_DEAL = (
    POKERS
    | {"rummy", "gin-rummy", "good-riddance", "baccarat"}
    | {info.id for info in catalogue.games() if info.family_folder == "tricks"}
)
LAPS_FROM_SEAT_0 = {
    *("there-and-back", "justice", "sparrow", "twenty-one-aces", "marathon", "ladder", "hundred-percent"),
    *("division", "doubles", "heaven-and-hell", "pentagram", "one-equals-two", "thirteen", "evens"),
    *("pairs-and-triples", "progression", "english-pass", "flea", "naughty-flea", "draw-the-pig", "yams"),
    *("thousand", "heads-or-tails", "one-to-sixteen", "cameroon", "villain", "spiral", "alliance", "packets"),
}
"""A round is one turn each, and nobody speaks out of turn."""
TAKE_PART_UNASKED = {"war", "four-suits", "euchre", "baccarat", "mouche"}
"""As when a patience is stuck at once, a partner goes alone, or all the others fold."""
LENGTHS = ("rounds", "deals", "hands")


def partner(game, players, seat):
    return (seat + 2) % 4 if game in PAIRS_OF_FOUR and players == 4 else seat


def starting_scores(match):
    each = match.options["tokens"] if match.info.id == "rams" else TOKENS_EACH.get(match.info.id, 0)
    return (int(each),) * match.players


def remarks(match):
    sheet = display_of(match).result_sheet()
    texts = [sheet.note, *(getattr(cell, "text", None) for row in sheet.rows for cell in row.cells)]
    return {text.key: text for text in texts if hasattr(text, "key")}


def scores_missing_from_the_sheet(match):
    cells = [
        getattr(cell, "text", cell) for row in display_of(match).result_sheet().rows for cell in row.cells
    ]
    return {score for score in match.result.scores if score and score not in cells}


def stopped_both_ways(match, seat):
    """Yield who gave up, if anyone, while the match is so stopped; it then goes on as if it had not been."""
    before = position_of(match)
    match.end_early()
    yield None
    match.undo()
    match.resign(seat)
    yield seat
    match.undo()
    assert position_of(match) == before


def moments(game, set_up):
    """Yield a random match now and then, with the scores after its last whole round if those can be told."""
    options = set_up.get("options", {}) | (
        {"first": "seat"} if "first" in catalogue.get(game).options else {}
    )
    match, rng = Match.new(game, **set_up | {"options": options}), Random(set_up["seed"])
    settled = None
    if game in SHEET_AFTER_EACH_DEAL:
        settled = starting_scores(match)
    elif game in LAPS_FROM_SEAT_0 and match.players > 1:
        settled = match.view(None).scores

    def watch(run, moment):
        nonlocal settled
        if game in SHEET_AFTER_EACH_DEAL and match.info.display().of(run.game, BYSTANDER).sheet(moment):
            settled = run.game.view(None).scores

    while match.result is None and len(match.played) < 150 * THOROUGH:
        if rng.random() < 2 / (2 + len(match.played)):
            yield match, settled, rng.randrange(match.players)
        mover = match.to_move
        match.play(rng.choice(match.legal_moves()), watch)
        if game in LAPS_FROM_SEAT_0 and mover != 0 and match.to_move == 0:
            settled = match.view(None).scores


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_match_can_be_stopped_at_any_moment(game):
    for set_up in a_few_set_ups(game):
        for match, settled, seat in moments(game, set_up):
            seats, tokens = range(match.players), match.game.tokens()
            all_have_moved = {played.seat for played in match.played} == set(seats)
            for quitter in stopped_both_ways(match, seat):
                result, side = match.result, {quitter, partner(game, match.players, seat)}
                assert all(result.places[s] == result.places[partner(game, len(seats), s)] for s in seats)
                assert result.scores == match.view(None).scores
                assert not scores_missing_from_the_sheet(match) or game == "draw-the-pig"  # It has dots.
                assert settled is None or result.scores == settled
                assert match.game.tokens() == tokens
                if game in TOKENS_EACH:
                    pot = remarks(match).get("left-in-pot") if game in POT_CARRIES_OVER else None
                    assert sum(result.scores) + (pot.get("n") if pot else 0) == TOKENS_EACH[game] * len(seats)
                others = [result.places[s] for s in seats if quitter is None or s not in side]
                if quitter is not None:
                    assert not side & set(result.winners)
                    assert all(place < result.places[quitter] for place in others)
                if not all_have_moved and game not in TAKE_PART_UNASKED:
                    assert len(set(others)) <= 1
                    assert quitter is not None or not result.winners


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_stopped_match_opens_with_the_same_result(game):
    match = played_out(game, 3, seed=1)
    for _ in stopped_both_ways(match, 0) if match.result is None else ():
        assert position_of(Match.from_record(match.to_record())) == position_of(match)


def lengths():
    """Two lengths for each game that has a choice of them. A single round may be scored in another way."""
    for info in catalogue.games():
        for name in set(LENGTHS) & set(info.options):
            values = sorted((v for v in info.options[name] if v.isdecimal() and v != "1"), key=int)
            if len(values) > 1 and info.players[-1] > 1:
                yield info.id, name, values[0], values[-1]


@pytest.mark.parametrize(("game", "option", "short", "long"), list(lengths()))
def test_ending_in_the_next_round_gives_the_result_of_the_shorter_match(game, option, short, long):
    players = min(catalogue.get(game).players, key=lambda count: abs(count - 3))
    whole = played_out(game, players=players, options={option: short}, seed=3)
    match, rng = Match.new(game, players, {option: long}, seed=3), Random(1)
    for move in whole.history:
        match.play(move)
    if match.result is None:
        match.play(rng.choice(match.legal_moves()))
        match.end_early()
        assert any(key.startswith("void.") for key in remarks(match))
    assert (match.result.scores, match.result.places) == (whole.result.scores, whole.result.places)
