import ast
import re
from pathlib import Path

import polib
import pytest
from fontTools.ttLib import TTFont

import compendium
from compendium.drawing.lettering import SUITS_BY_SIGN, font_file
from compendium.resources import LOCALES
from compendium.text.markup import Block, blocks
from compendium.text.search import fold
from compendium.text.translate import Words

FILES = sorted({str(path.relative_to(lang)) for lang in LOCALES.iterdir() for path in lang.rglob("*.po")})
SOURCES = list(Path(compendium.__file__).parent.rglob("*.py"))

INTERFACE = {
    entry.msgid
    for name in ("interface", "household")
    for entry in polib.pofile(str(LOCALES / "en" / f"{name}.po"))
}


def forms(lang, file):
    entries = polib.pofile(str(LOCALES / lang / file))
    assert not entries.fuzzy_entries()
    return {entry.msgid: list(entry.msgstr_plural.values()) or [entry.msgstr] for entry in entries}


def placeholders(texts):
    return {name for text in texts for name in re.findall(r"\{(\w+)", text)} - {"n"}


@pytest.mark.parametrize("file", FILES)
def test_both_languages_have_the_same_messages(file):
    czech, english = forms("cs", file), forms("en", file)
    assert czech.keys() == english.keys()
    for key in czech:
        assert (len(czech[key]), len(english[key])) in ((1, 1), (3, 2)), key
        assert all(czech[key] + english[key]), key
        assert placeholders(czech[key]) == placeholders(english[key]), key


def test_every_key_written_in_the_code_has_words():
    known = {key for file in FILES for key in forms("en", file)}
    missing = [
        f"{source.name}: {node.args[0].value}"
        for source in SOURCES
        for node in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", "")) in ("msg", "words", "tell", "whisper")
        and node.args
        and isinstance(node.args[0], ast.Constant)
        and node.args[0].value not in known
    ]
    assert missing == []


def test_the_font_has_every_letter():
    drawable = {*map(chr, TTFont(font_file(False)).getBestCmap()), *SUITS_BY_SIGN, "\n"}
    used = {letter for path in LOCALES.rglob("*.*") for letter in path.read_text("utf-8")}
    assert used - drawable == set()


def test_czech_plurals():
    assert [Words("cs")("cards", n=n) for n in (0, 1, 2, 5, 22)] == [
        "0 karet",
        "1 karta",
        "2 karty",
        "5 karet",
        "22 karet",
    ]


def test_cards_have_the_same_letters_in_both_languages():
    assert [Words(lang).card(code) for lang in ("cs", "en") for code in ("JH", "TS")] == [
        "J♥",
        "10♠",
        "J♥",
        "10♠",
    ]


def test_folding():
    assert (fold("Člověče, NEZLOB se!"), fold("Nine Men’s Morris")) == (
        "clovece nezlob se",
        "nine mens morris",
    )


def test_markup():
    assert blocks("## A\ntwo\nlines\n\n- one\n2. two\n\n| x | y |\n| - | - |\n| 1 | 2 |") == [
        Block("heading", "A", level=2),
        Block("paragraph", "two lines"),
        Block("item", "one", marker="•"),
        Block("item", "two", marker="2."),
        Block("table", rows=[["x", "y"], ["1", "2"]]),
    ]


@pytest.mark.parametrize("file", [file for file in FILES if "/" in file.replace("\\", "/")])
def test_a_games_words_do_not_replace_the_interfaces(file):
    assert forms("en", file).keys() & INTERFACE == set()
