"""Czech grammar that a spelling check cannot see."""

import re

import polib
import pytest

from compendium import Match, catalogue
from compendium.message import msg
from compendium.resources import LOCALES
from compendium.text import glossary
from compendium.text.translate import Words
from compendium.text.writing import before_number

MESSAGES = {
    (path.stem, entry.msgid, text)
    for path in (LOCALES / "cs").rglob("*.po")
    for entry in polib.pofile(str(path))
    for text in (entry.msgstr, *entry.msgstr_plural.values())
}


def matching(pattern):
    return sorted(message for message in MESSAGES if re.search(pattern, message[2]))


@pytest.mark.parametrize(
    "phrase",
    ["z 1", "ze 2", "ze 3", "z 5", "ze 6", "ze 7", "z 10", "ze 12", "z 15", "ze 20", "z 52", "ze 100",
     "z 1000", "s 1", "se 4", "se 7", "s 8", "v 1", "ve 2", "ve 4", "v 6", "Ve 13", "k 5", "ke 150", "k 501"],
)  # fmt: skip
def test_a_preposition_fits_its_number(phrase):
    word, number = phrase.split()
    assert before_number(f"hra {word[0]} ", int(number), "cs") == f"hra {word} "


def test_messages_fit_the_preposition_to_any_number():
    words = catalogue.get("rummy").words("cs")
    assert [words("status", n=1, of=count) for count in (3, 5)] == ["1. hra ze 3", "1. hra z 5"]
    assert matching(r"\b([zvk]e) \{") == []


def test_no_written_number_has_the_wrong_preposition():
    texts = [text for *_, text in MESSAGES] + [info.rules("cs") for info in catalogue.games()]
    texts += [path.read_text("utf-8") for path in (LOCALES / "cs" / "lessons").iterdir()]
    # An old name is kept as it was spelt.
    pairs = {pair for text in texts for pair in re.findall(r"\b(?<!Belote )([zsvkZSVK] )(\d+)", text)}
    assert len(pairs) > 5
    assert [(word, n) for word, n in pairs if before_number(word, int(n), "cs") != word] == []


def test_nobody_is_addressed_by_a_name_that_would_need_the_vocative():
    assert matching(r"(^|[.!] )\{who:seat\}, ") == []


def test_an_unnamed_player_is_not_said_to_play():
    assert matching(r"^Hraje \{who") == []


def test_one_die_is_spoken_of_in_the_singular():
    games = [info for info in catalogue.games() if getattr(Match.new(info.id).game, "dice_count", 0) == 1]
    asked = {info.id: Match.new(info.id, options={"first": "seat"}) for info in games}
    prompts = {
        game: match.words("cs").say(match.ask.prompt.with_args(who=0)) for game, match in asked.items()
    }
    assert prompts["sparrow"] == "Hráč 1: hoď kostkou."
    assert [game for game, prompt in prompts.items() if "kostkami" in prompt] == []


def test_the_log_says_with_a_verb_what_was_said():
    words = catalogue.get("manille").words("cs")
    assert words("says", who=0, what=msg("move.hearts")) == "Hráč 1 volí srdce"
    assert words("says", who=0, what=msg("move.leave")) == "Hráč 1 říká „Zvolí spoluhráč“"


def test_the_games_own_terms():
    assert catalogue.get("skat").words("cs")("ask.kontra", who=0) == "Hráč 1: dáš kontra?"
    assert catalogue.get("poker").words("cs")("move.fold") == "Zahodit"
    assert "Štych" in [term.name for term in glossary.terms("cs")]


def test_court_cards_are_j_q_and_k_except_in_the_german_pack():
    assert [Words("cs", german=german).card("QH") for german in (False, True)] == ["Q♥", "Sv♥"]
    # In chess notation D is the queen.
    pages = [path for path in (LOCALES / "cs").rglob("*.md") if path.stem != "chess"]
    assert [path.name for path in pages if re.search(r"\b[BD]\b", path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("game", "shown", "old"),
    [
        ("ecarte", "Écarté", "Pryč z cesty"),
        ("triomphe", "Triumf", "Triky"),
        ("imperial", "Imperiál", "Císař"),
        ("belote-two-three", "Belote pro dva a tři", "Belote s 2 a 3 hráči"),
    ],
)
def test_a_game_is_found_by_its_old_name_too(game, shown, old):
    assert catalogue.get(game).name("cs") == shown
    assert catalogue.find(old).id == catalogue.named(old)[0].id == game
