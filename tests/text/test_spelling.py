"""Every Czech word is in a real dictionary, or in the short list of game terms and names beside this file."""

import re
import shutil
import subprocess
from pathlib import Path

import polib
import pytest

from compendium.resources import LOCALES
from compendium.text.markup import blocks, for_reading

GAME_TERMS = set(Path(__file__).with_name("czech-terms.txt").read_text("utf-8").split())


def unknown(words):
    command = ["hunspell", "-d", "cs_CZ", "-i", "utf-8", "-l"]
    run = subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8", check=True)
    return set(run.stdout.split())


@pytest.fixture(autouse=True)
def dictionary():
    if not shutil.which("hunspell"):
        pytest.skip("hunspell is not installed")
    try:
        unknown(["zdvih"])
    except subprocess.CalledProcessError:
        pytest.skip("hunspell has no Czech dictionary; on Debian it is in hunspell-cs")


def prose(path):
    if path.suffix == ".po":
        entries = polib.pofile(str(path))
        texts = [text for entry in entries for text in (entry.msgstr, *entry.msgstr_plural.values())]
        return re.sub(r"\{.*?\}\w*|pip .*", " ", "\n".join(texts))
    source = path.read_text("utf-8")
    if path.suffix == ".toml":
        return re.sub(r"^(#|\[).*", "", source, flags=re.M)
    if path.name == "glossary.md":
        return " ".join(f"{row[0]} {row[-1]}" for block in blocks(source) for row in block.rows)
    # The names and values of options are no Czech.
    source = re.sub(r"\{[\w:.-]+\}|[a-z-]+=[\w,-]+", " ", source).replace("||", " ")
    return " ".join([for_reading(source), *re.findall(r"^!\[(.*)\]", source, re.M)])


def test_the_dictionary_tells_right_from_wrong():
    assert unknown(["vyhrává", "vihrává", "kámen", "kamén"]) == {"vihrává", "kamén"}


def test_czech_is_spelt_right():
    places = {
        word: path.relative_to(LOCALES).as_posix()
        for path in (LOCALES / "cs").rglob("*.*")
        if path.name != "writing.toml"
        for word in re.findall(r"\b[^\W\d_]{2,}\b", prose(path))
    }
    assert len(places) > 3000
    assert {word: places[word] for word in unknown(places) if word.lower() not in GAME_TERMS} == {}
