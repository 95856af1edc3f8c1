import re
from base64 import b64decode
from io import BytesIO

import pygame
import pytest

from compendium import catalogue
from compendium.book.printing import Book
from compendium.cli import main
from compendium.storage import files
from compendium.text.translate import LANGUAGES
from compendium.ui.scenes.game_page import GamePage
from tests.screen import Screen


def test_the_command_writes_one_file_with_pictures_and_a_sheet(tmp_path):
    out = tmp_path / "kniha.html"
    assert main(["book", str(out), "yams", "Dáma", "yams", "--lang", "cs"]) == 0
    html = out.read_text("utf-8")
    assert re.findall(r'<article id="(.*?)"', html) == ["draughts", "yams"]
    assert "Zápisový arch: Yams" in html
    sources = re.findall(r'src="(.*?)"', html)
    # Three steps and the example of each, and the board at the start.
    assert len(set(sources)) == 9
    for source in sources:
        assert (
            pygame.image.load(BytesIO(b64decode(source.removeprefix("data:image/jpeg;base64,")))).width > 200
        )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_link_of_the_whole_book_stays_inside_it(lang):
    html = "".join(Book(catalogue.games(), lang, lambda *_: b"").pieces())
    ids = re.findall(r'id="(.*?)"', html)
    assert len(ids) == len(set(ids))
    assert {info.id for info in catalogue.games()} <= set(ids)
    assert set(re.findall(r'href="(.*?)"', html)) <= {f"#{name}" for name in ids}
    assert not re.search(r"\*\*|```|url\(|<script.", html.replace("<script>", "", 1))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["skat"], "ends in .html"), (["a.html", "skatt"], "skat"), (["no/a.html", "skat"], "cannot write")],
)
def test_a_mistake_is_one_line_and_writes_nothing(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["book", *arguments, "--lang", "en"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_the_button_never_overwrites_a_file():
    folder = files.out_folder()
    folder.mkdir(parents=True)
    (folder / "twigs-rules.html").write_text("mine")
    screen = Screen(keyboard=True)
    screen.app.open(GamePage(screen.app, catalogue.get("twigs")))
    screen.use("book.print", "one")
    screen.wait()
    assert screen.has("open")
    assert (folder / "twigs-rules.html").read_text() == "mine"
    assert "bare trunk" in (folder / "twigs-rules-2.html").read_text("utf-8").replace("\u00a0", " ")
