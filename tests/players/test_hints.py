"""Every question of every game gets a legal hint, with its reason in both languages."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import polib
import pytest

from compendium import Match, catalogue, players
from compendium.players import Question
from compendium.resources import LOCALES
from compendium.text.translate import LANGUAGES
from tests.helpers import THOROUGH, set_ups, shortest

WITH_CHOICES = [info for info in catalogue.games() if info.player]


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
                and asked.setdefault(kind, 0) < 4 * THOROUGH
                and (not asked[kind] or rng.random() < 0.2)
            ):
                asked[kind] += 1
                move, reason = replace(Question.about(match, "sharp", 0), effort=0.03).answer()
                assert move in moves
                cs, en = (match.words(lang).say(reason) for lang in ("cs", "en"))
                assert cs and en and "??" not in cs + en and "\n" not in cs + en
            match.play(move)
    assert asked


@pytest.mark.parametrize("player", sorted({info.player for info in WITH_CHOICES}))
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_that_a_player_names_has_words(player, lang):
    """Also the rare ones, which no short match would reach."""
    home = Path(players.__file__).parent
    sources = [*home.glob(f"{player}.py"), *home.glob(f"{player}/*.py")]
    named = {key for source in sources for key in re.findall(r'"(hint\.[a-z-]+)"', source.read_text("utf-8"))}
    files = (LOCALES / lang / "table.po", LOCALES / lang / "hints" / f"{player}.po")
    assert sources
    assert named <= {entry.msgid for file in files for entry in polib.pofile(str(file))}
