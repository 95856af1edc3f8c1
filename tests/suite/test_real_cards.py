"""A deal that is played with real cards and entered scores just as it does on screen."""

import json
from pathlib import Path
from random import Random

import pytest

from compendium import IllegalMove, Match, catalogue
from compendium.engine import hand
from compendium.games.cards.gin_rummy.hands import count
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.skat.value import LADDER
from compendium.layout.score_sheet import score_sheet
from compendium.sitting.rematch import rematch
from compendium.sitting.score_sheet import deal_rows
from compendium.text.translate import LANGUAGES
from tests.helpers import display_of, play, tallies
from tests.screen import Screen

KEPT = [info.id for info in catalogue.games() if info.real_cards]
SUIT_NAMES = {suit: name for name, suit in SUIT_MOVES.items()}
DEAL_ENDS = {"deal is scored", "all passed", "deal over", "gone down", "voided"}
RECORDED_SKAT = json.loads((Path(__file__).parents[1] / "games/tricks/recorded_skat.json").read_text("utf-8"))


def yes_if(fact):
    return "yes" if fact else "no"


# Each of these tells what the players would see of a finished deal, and none of what it scored.


def skat(game):
    seat, contract = game.declarer, game.contract
    if seat is None:
        yield "nobody"
        first, second, _ = game.round_from(game.eldest)
        if game.options.ramsch:
            yield f"points {game.card_points_of(first)}"
            if game.card_points_of(first) < 120:
                yield f"points {game.card_points_of(second)}"
        return
    yield f"seat {seat}"
    yield from ["higher"] if contract.bid > LADDER[11] else []
    yield from (f"bid {contract.bid}", contract.game)
    if tops := game.reckoning.matadors:
        yield f"with {tops}" if tops > 0 else f"without {-tops}"
    said = contract.extras()
    if game.international and contract.ouvert and "schwarz" in said:
        said.remove("schwarz")
    if contract.game != "null" or contract.bid <= 46:
        yield " ".join(said) or "play"
    if contract.doubling > 1:
        yield "kontra"
        yield from [f"kontra {contract.threatened}".strip()] if len(game.kontras()) > 1 else []
        yield yes_if(contract.doubling == 4)
    points, tricks = game.card_points_of(seat), game.taken(seat)
    yield from [] if contract.game == "null" else [f"points {points}"]
    if contract.game == "null" or points <= 22:
        yield yes_if(tricks)
    elif points == 120:
        yield yes_if(tricks == 10)


def marias(game):
    if not game.trump:
        yield from (
            game.contract,
            f"seat {game.declarer}",
            *game.calls,
            "done",
            yes_if(not game.has_failed()),
        )
        return
    announced = [name for name, part in game.parts.items() if not part.against and name != "game"]
    yield from (SUIT_NAMES[game.trump], " ".join(announced) or "game", *game.calls, "done")
    if game.tricks:
        counts = {"declarer": game.count(game.declarer), "defence": game.count(game.left_of(game.declarer))}
        yield f"points {counts['declarer'].in_tricks}"
        yield from (f"{worth} {side}" for side, each in counts.items() for worth in each.marriages)
        yield "done"
        sevens = [(side, each.last_seven) for side, each in counts.items() if each.last_seven is not None]
        yield next((f"{side} {'won' if won else 'lost'}" for side, won in sevens), "no seven")


def euchre(game):
    if game.maker is None:
        yield "nobody"
        return
    risk = game.out if game.players == 4 else game.looked
    yield from (f"seat {game.maker}", yes_if(risk), f"tricks {game.taken(*game.side(game.maker))}")


def belote(game):
    if game.maker is None:
        yield "nobody"
        return
    takers = game.team(game.maker)
    yield f"seat {takers[0]}"
    if hasattr(game, "contract"):
        yield from (game.contract, {1: "no", 2: "double", 4: "redouble"}[game.doubling])
    else:
        yield SUIT_NAMES[game.trump]
    teams = sorted(game.teams(), key=lambda team: team != takers)
    points = [game.points(game.captured(*team)) + 10 * (game.tricks[-1].winner in team) for team in teams]
    yield from (f"points {each}" for each in points[: 1 if game.players == 4 else 3])
    if sum(map(bool, points)) == 1:
        yield yes_if(any(game.taken(*team) == game.trick_count for team in teams))
    yield from (f"belote {game.team(seat)[0]}" for seat in game.belotes.values())
    if game.declared:
        yield f"declared {game.team(game.declared[0][0])[0]}"
        yield f"points {sum(each.points for _, each in game.declared)}"
    yield "done"


def whist(game):
    side = game.winner()
    yield from (f"seat {side}", f"tricks {game.taken(*game.team(side))}")
    yield from [] if game.options.honours == "off" else [f"honours {len(game.honours(side))}"]


def hearts(game):
    yield next(f"seat {seat}" for seat in range(4) if "QS" in game.captured(seat))
    left = 13
    for seat in range(3):
        taken = sum(card[1] == "H" for card in game.captured(seat))
        yield from [f"hearts {taken}"] if left else []
        left -= taken


def sedma(game):
    if game.trick_seats:
        yield from ("burnt", f"seat {game.team(game.trick_seats[-1])[0]}")
        return
    points = [game.deal_points(team) for team in game.teams()]
    yield from (f"points {each}" for each in points[: 1 if points[0] == 90 else -1])
    if 90 in points:
        yield yes_if(any(game.taken(*team) == len(game.tricks) for team in game.teams()))


def rummy(game):
    yield from ["nobody"] if game.held() else [f"seat {game.turn}", yes_if(game.just_opened)]
    for seat in range(game.players):
        if cards := game.table[hand(seat)]:
            unopened = len(game.pack) > 53 and seat not in game.opened
            yield "unopened" if unopened else f"points {game.hand_value(cards)}"


def gin_rummy(game):
    if game.showdown is None:
        yield "nobody"
        return
    yield f"seat {game.turn}"
    yield from (f"points {count(way.odd, game.standard)}" for way in game.showdown.hands.values())


TELLERS = {"zoliky": rummy, "gin": gin_rummy} | {
    each.__name__: each for each in (skat, marias, euchre, belote, whist, hearts, sedma, rummy)
}


def entering(match, kept):
    """A watcher that enters each of the match's deals as it ends, and compares the scores."""

    def watch(run, moment):
        if moment.name in DEAL_ENDS:
            assert kept.game.dealing == getattr(run.game, "dealer", kept.game.dealing)
            deals = len(kept.game.booked)
            for move in TELLERS[match.info.id.partition("-")[0]](run.game):
                # Where nothing else is left to say, `done` is not asked for.
                if move != "done" or move in kept.legal_moves():
                    kept.play(move)
            assert len(kept.game.booked) == deals + 1
            assert list(kept.game.scores()) == list(run.game.scores())

    return watch


def some_move(moves, rng):
    """At random, but for a liking to get on, without which few rummy deals would be won."""
    getting_on = [move for move in moves if move.startswith(("meld", "add", "knock", "big"))]
    return rng.choice(getting_on or moves)


@pytest.mark.parametrize("deals", [6, pytest.param(500, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", KEPT)
def test_entered_deals_score_as_they_did_on_screen(game, deals):
    info, rng = catalogue.get(game), Random(game)
    while deals > 0:
        options = {name: rng.choice(values) for name, values in info.options.items()}
        match = Match.new(game, rng.choice(info.players), options, rng.randrange(2**32))
        kept = Match.new(game, match.players, options, real_cards=True)
        watch = entering(match, kept)
        while match.result is None and len(kept.game.booked) < deals:
            match.play(some_move(match.legal_moves(), rng), watch)
        if match.result:
            assert play(kept, "finish").result == match.result
        deals -= len(kept.game.booked)


@pytest.mark.parametrize("recorded", RECORDED_SKAT, ids=lambda recorded: recorded["id"])
def test_recorded_games_of_skat_come_out_as_recorded(recorded):
    match = Match.new("skat", options=recorded["options"], packs=[recorded["pack"].split()])
    kept = Match.new("skat", options=recorded["options"], real_cards=True)
    for move in recorded["moves"].split(","):
        match.play(move, entering(match, kept))
    while match.result is None:
        # The record stops where the rest was claimed or conceded.
        match.play(match.legal_moves()[0], entering(match, kept))
    assert list(kept.game.scores()) == recorded["scores"]


@pytest.mark.parametrize("game", KEPT)
def test_any_entries_and_corrections_have_words_and_are_saved(game):
    info, rng = catalogue.get(game).as_played(real_cards=True), Random(game)
    match = Match.new(game, info.players[-1], real_cards=True)
    while match.result is None and len(match.played) < 60:
        display = display_of(match)
        texts = [
            match.ask.prompt,
            match.game.opening,
            *map(display.label, match.game.question.answers if match.game.question else ()),
        ]
        assert all(match.words(lang).say(text) for lang in LANGUAGES for text in texts[:30])
        match.play(rng.choice(match.legal_moves()))
    deals = deal_rows(match)
    for sheet in (score_sheet(match.game, deals), *(deal.sums for deal in deals)):
        for words in map(match.words, LANGUAGES):
            assert all(
                words.say(getattr(cell, "text", cell) or "-") for row in sheet.rows for cell in row.cells
            )
    assert Match.from_record(match.to_record()).log(None, "cs") == match.log(None, "cs")


@pytest.mark.parametrize(
    ("game", "before", "move", "reason"),
    [
        ("skat", "seat 0, bid 18, clubs, with 1, play", "points 121", "0 to 120"),
        ("skat", "seat 0", "bid 19", "no such bid"),
        ("euchre", "seat 0, no", "tricks 6", "0 to 5"),
        ("hearts", "seat 0, hearts 9", "hearts 5", "0 to 4"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_reason(game, before, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(Match.new(game, real_cards=True), before).play(move)


def test_a_correction_carries_through_the_later_deals():
    """The tie leaves the takers' 81 waiting for the winners of the next deal, unless it was no tie."""
    match = Match.new("belote", real_cards=True)
    play(match, "seat 0, hearts, points 81, done, seat 1, clubs, points 100, done")
    assert match.view(None).scores[:2] == (62, 81 + 100 + 81)
    play(match, "correct 1, seat 0, cancel")
    assert match.view(None).scores[:2] == (62, 81 + 100 + 81)
    play(match, "correct 1, seat 0, hearts, points 91, done, seat 0")
    match.end_early()
    assert match.result.scores[:2] == (91 + 62, 71 + 100)


def test_four_play_only_with_real_cards_and_the_dealer_sits_out():
    for game, refused in (("skat", {"players": 4}), ("chess", {"real_cards": True})):
        with pytest.raises(ValueError, match=game):
            Match.new(game, **refused)
    assert Match.new("skat", 4, real_cards=True).legal_moves() == ["seat 0", "seat 1", "seat 2", "nobody"]
    match = Match.new("marias", 4, {"deals": "3"}, real_cards=True)
    play(match, "betl, seat 1, done, yes")
    assert match.view(None).scores == (-15, 30, -15, 0)
    play(match, "clubs, game, done, clubs, game, done, clubs, game, done, finish")
    assert rematch(match).real_cards


@pytest.mark.parametrize("keyboard", [False, True])
def test_four_keep_their_skat_at_the_screen(keyboard):
    screen = Screen("cs", keyboard=keyboard)
    screen.type("skat")
    screen.use("tile:skat", "real-cards", "plus", "name 0")
    screen.type("Eva")
    screen.use("start")
    match = screen.scene.match

    def press(*names):
        for name in names:
            screen.wait()
            screen.use(name)

    deal = ["move:seat 0", "move:bid 18", "move:clubs", "move:with 2", "move:play"]
    press(*deal, "digit:7", "digit:2", "move:points 72")
    assert match.view(None).scores == (36, 0, 0, 0)
    press("tool:peek 0", "deal 1", "correct", *deal, "digit:5", "digit:2", "move:points 52")
    assert match.view(None).scores == (-72, 0, 0, 0)
    press("tool:rules", "close", "tool:menu", "end", "yes")
    ((tally,),) = tallies().values()
    assert (tally.game, tally.played, tally.won) == ("skat", 1, 0)
