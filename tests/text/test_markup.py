import re
from random import Random

import pytest

from compendium import catalogue
from compendium.resources import LOCALES
from compendium.text import glossary
from compendium.text.markup import Block, MarkupError, Span, blocks, for_reading, spans
from compendium.text.pages import read_lessons, rules_file, rules_page
from compendium.text.search import alphabetical
from compendium.text.translate import LANGUAGES
from compendium.text.variants import following

SCRAPS = [
    "**",
    "```",
    "```toml\n",
    "\n",
    "\n\n",
    "|",
    "## ",
    "### ",
    "1. ",
    "- ",
    "[",
    "](",
    ")",
    "![",
    "=",
    '"',
    "\0",
]


def test_bold_and_links():
    assert spans("a **[b](c)** [d] e") == (Span("a "), Span("b", True, "c"), Span(" [d] e"))


def test_scripts_and_pictures_are_left_out_for_reading():
    source = "a [b](c)\n\n```toml\nplayers = 2\n```\n\n![d](start)\n\ne\n"
    assert [block.kind for block in blocks(source)] == ["paragraph", "script", "picture", "paragraph"]
    assert for_reading(source) == "a b\n\ne\n"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("## In full", "In full", "two chapters"),
        ("**A three**", "**A three", "never closed"),
        ("**A three**", "A three", "begins in bold"),
        ("players = 2", "players = two", "script is wrong"),
        ("players = 2", "player = 2", "unknown field `player`"),
        ("2. Emil", "Emil", "2 steps, but there are 1 captions"),
        ("]\n```", "]", "must stand between"),
        ("### A tip", "| a | b |\n| c |\n\n### A tip", "rows differ"),
    ],
)
def test_a_fault_in_a_page_is_named(old, new, cause):
    source = rules_file("twigs", "en").read_text("utf-8")
    with pytest.raises(MarkupError, match=cause):
        rules_page(source.replace(old, new), "en")


@pytest.mark.parametrize(
    ("file", "read"),
    [("rules/yams.md", lambda source: rules_page(source, "en")), ("lessons/mill.md", read_lessons)],
)
def test_mangled_markup_is_read_or_clearly_refused(file, read):
    rng, original, refused = Random(1), (LOCALES / "en" / file).read_text("utf-8"), 0
    original = following(original, catalogue.get("yams").complete({}), "en")
    for _ in range(600):
        source = original
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(source) + 1)
            source = source[:at] + rng.choice(SCRAPS) + source[at + rng.choice([0, 1, 9, 300, 3000]) :]
        try:
            read(source)
        except MarkupError as error:
            refused += 1
            assert len(str(error).split()) > 4
    assert 100 < refused < 580


def test_a_term_is_linked_once_and_only_where_it_has_that_meaning():
    text = [Block("paragraph", "Zdvih bere **nejvyšší trumf**."), Block("item", "Další zdvih.")]
    linked = [span for block in glossary.with_terms(text, "cs", {"tricks"}) for span in spans(block.text)]
    assert [span for span in linked if span.link] == [
        Span("Zdvih", False, "term:zdvih"),
        Span("trumf", True, "term:trumf"),
    ]
    assert glossary.with_terms(text, "cs", {"dice"}) == text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_glossary_is_in_order_and_names_real_pages(lang):
    terms = glossary.terms(lang)
    assert [term.name for term in terms] == sorted(
        {t.name for t in terms}, key=lambda n: alphabetical(n, lang)
    )
    tags = {tag for info in catalogue.games() for tag in (info.id, info.kind, *info.families)}
    assert {tag for term in terms for tag in term.scope} <= tags


def test_czech_alphabetical_order():
    words = ["Cesta", "Císař", "Černý", "Husí", "Chicago", "Sňatek", "Šest", "Zanzi", "Žaludek"]
    assert sorted(set(words), key=lambda word: alphabetical(word, "cs")) == words


@pytest.mark.parametrize(
    ("lang", "synonyms"),
    [("cs", r"štych\w*|atu|sedm[auy]|talón\w*"), ("en", r"decks?|knaves?|ruffs?|rolls?")],
)
def test_a_thing_has_one_name(lang, synonyms):
    # The games of the German-suited pack have its own words.
    own_words = {info.id for info in catalogue.games() if info.german_suited} | {"pub-tricks"}
    paths = [path for path in (LOCALES / lang).rglob("*.*") if path.stem not in own_words]
    texts = {path: path.read_text("utf-8") for path in paths}
    # Only the glossary knows a trick's other name, and Sedma is a game.
    said = {
        path: re.sub(r"^msgid.*|\"roll\"|^\| (Štych|Zdvih) .*|\bSedm[auy]\b|\(sedma\)", "", text, flags=re.M)
        for path, text in texts.items()
    }
    assert [path.name for path in said if re.search(rf"\b({synonyms})\b", said[path], re.I)] == []
