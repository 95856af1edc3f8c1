"""Every question of every game gets a legal hint, with its reason in both languages."""

import inspect
import re
from dataclasses import replace
from importlib import import_module
from math import isfinite
from random import Random

import pytest

from compendium import Match, catalogue
from compendium.players.hints import Hint
from compendium.text.translate import LANGUAGES
from tests.helpers import THOROUGH, set_ups, shortest

WITH_CHOICES = [info for info in catalogue.games() if info.player]


def check_that_any_move_can_be_valued(question, *moves):
    judgement = question.comparison(*moves, share=0.3)
    assert all(isfinite(judgement.values[move]) for move in moves)
    assert 0 <= judgement.scale.equal < judgement.scale.costly
    assert all(0 <= chance <= 1 for chance in judgement.chances)


@pytest.mark.parametrize("info", WITH_CHOICES, ids=lambda info: info.id)
def test_every_kind_of_question_has_a_hint(info):
    asked, rng = {}, Random(info.id)
    for set_up in set_ups(info.id):
        match = Match.new(info.id, **set_up | {"options": set_up.get("options", {}) | shortest(info.id)})
        while match.ask and len(match.played) < (170 if info.id == "no-hearts" else 70) * THOROUGH:
            moves, kind = match.legal_moves(), match.ask.prompt.key
            move = rng.choice(moves)
            if (
                len(moves) > 1
                and asked.setdefault(kind, 0) < 3 * THOROUGH
                and (not asked[kind] or rng.random() < 0.2)
            ):
                asked[kind] += 1
                hint = Hint.about(match)
                question = replace(hint.question, effort=0.03)
                move, reason, _ = replace(hint, question=question).answer()
                assert move in moves
                check_that_any_move_can_be_valued(question, move, rng.choice([m for m in moves if m != move]))
                cs, en = (match.words(lang).say(reason) for lang in ("cs", "en"))
                assert cs and en and "??" not in cs + en and "\n" not in cs + en
            match.play(move)
    assert asked


def reasons_in(module, seen):
    """Those that a player's module names, and the players' modules that it imports."""
    seen.add(module)
    source = inspect.getsource(import_module(module))
    named = set(re.findall(r'"(hint\.[a-z-]+)"', source))
    for imported in re.findall(r"from (compendium\.games\S*\.player\S*) import", source):
        if imported not in seen:
            named |= reasons_in(imported, seen)
    return named


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_that_a_player_names_has_words(lang):
    """Also the rare ones, which no short match would reach."""
    found = set()
    for info in WITH_CHOICES:
        words = Match.new(info.id).words(lang)
        named = reasons_in(f"compendium.games.{info.player}", set())
        found |= named
        assert [key for key in named if not words.knows(key)] == [], info.id

    assert {"hint.take", "hint.holds-out"} <= found
