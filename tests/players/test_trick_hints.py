"""The trick games' hints are true, use only what the seat has seen, and exist for any card."""

from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

from compendium import Match, catalogue
from compendium.engine import hand
from compendium.engine.script import dealt
from compendium.message import msg
from compendium.players import Question
from compendium.search.situation import Situation
from tests.helpers import THOROUGH, play
from tests.players.trick_facts import CARDS, Deal, is_true

GAMES = [info.id for info in catalogue.games() if info.family_folder == "tricks"]


def steadys_judgement(match, knowledge, guess):
    """Its reasons are Sharp's too."""
    rng, ask = Random(guess), match.ask
    situation = Situation(knowledge.imagine(rng).game, ask.seat, ask.moves, "steady", rng, knowledge)
    return import_module(f"compendium.games.{match.info.player}").judge(situation)


def decisions(game, count):
    """Mostly Steady's moves lead to them. Each comes with the moves to explain, and their reasons."""
    rng = Random(game)
    while count:
        match = Match.new(game, rng.choice(catalogue.get(game).players), seed=count)
        while match.ask and count:
            moves = match.ask.moves
            if len(moves) == 1:
                match.play(moves[0])
                continue
            count, knowledge = count - 1, match.knowledge()
            one, other = (steadys_judgement(match, knowledge, guess) for guess in (0, 1))
            explained = moves if set(moves) <= set(match.game.table[hand(match.to_move)]) else [one.best]
            reasons = {move: one.reason(move) for move in explained}
            assert reasons == {move: other.reason(move) for move in explained}
            yield match, reasons
            match.play(rng.choice(moves) if rng.random() < 0.15 else one.best)


@pytest.mark.parametrize("game", GAMES)
def test_every_fact_is_true_of_the_real_deal(game):
    for match, reasons in decisions(game, 30 * THOROUGH):
        for move, reason in reasons.items():
            if not reason.key.startswith("hint.row"):
                deal = Deal(match.game, match.to_move, move, match.ask.moves)
                if game == "marias" and match.game.phase == "laying away" and match.game.contract == "trumps":
                    deal.ranking = match.game.ranking_for(match.game.table[f"chosen {deal.seat}"][0][1])
                assert is_true(reason, deal), (move, reason, deal.hands, deal.trick)
                assert all(match.words(lang, german_pack=True).say(reason) for lang in ("cs", "en"))


def test_the_facts_about_rows_are_true():
    ranks = "A23456789TJQK"

    def further(card, spine):
        below, above = ranks.split(card[0])
        return [[rank + card[1] for rank in way] for way in (below[::-1], above) if way and spine not in way]

    seen = set()
    for match, reasons in decisions("good-riddance", 60):
        held, laid = match.game.table[hand(match.to_move)], match.game.table["rows"]
        for card, reason in reasons.items():
            about = reason.get("kept", card)
            ways = further(about, [*laid, about][0][0])
            waiting = [each for way in ways for each in way]
            own = sum(each in held for each in waiting)
            seen.add(reason.key)
            assert {
                "hint.row-ends": not waiting,
                "hint.row-opens": set(reason.get("cards", ())) == {way[0] for way in ways} & set(held),
                "hint.row-leads-to": reason.get("n") == own,
                "hint.row-blocks": reason.get("n") == len(waiting) - own and about in reasons,
                "hint.row-gives": reason.get("n") == len(waiting) - own,
            }[reason.key]
    assert len(seen) == 5


def test_marias_says_stych():
    words = Match.new("marias").words("cs")
    never = {"wins-match", "first-trick", "sheds-points", "take-free", "under-points"}
    cards = dict.fromkeys(["best", "kept", "top", "card", "over"], "AH")
    said = [
        words.say(msg(f"hint.{key}", n=2, of=3, out=2, who=0, suit="H", **cards))
        for key in set(CARDS) - never
    ]
    assert [text for text in said if "zdvih" in text.lower()] == []


@pytest.mark.parametrize("behind", [0, 500, -500])
def test_an_ace_thrown_to_the_declarer_is_costly_whatever_the_match_needs(behind):
    """Seat 0 plays grand and leads the best jack. Seat 1 has no trump, and could spare a seven."""
    hands = "JC JS JH AC TC KC QC 9C 8S 8H", "AS TS AH TH 7D 8D 7C 9S 9H 7S", "JD AD TD KD QD 9D KS QS KH QH"
    match = Match.new(
        "skat", options={"deals": "1"}, position={"scores": [behind, 0, 0]}, packs=[dealt(*hands)]
    )
    play(match, "pass, pass, bid 18, hand, grand, play, JC")
    both = replace(Question.about(match, "sharp", 0), effort=0.1).comparison("7D", "AS")
    assert both.lead("7D", "AS") > both.scale.costly
