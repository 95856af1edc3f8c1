import re
import shutil
import subprocess
import sys
from base64 import b64decode
from io import BytesIO

import pygame
import pytest

from compendium import catalogue
from compendium.book.printing import Book
from compendium.cli import main
from compendium.storage import files
from compendium.text.translate import LANGUAGES, Words
from compendium.ui.scenes.game_page import GamePage
from compendium.ui.scenes.printing import PrintDialog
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
def test_a_mistake_is_one_line_and_writes_nothing(arguments, cause, tmp_path, home, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["book", *arguments, "--lang", "en"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path for path in [*tmp_path.rglob("*"), *home.rglob("*")] if path.is_file()] == []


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


@pytest.mark.parametrize(("game", "sheet"), [("draughts", False), ("yams", True), ("whist", True)])
def test_a_score_sheet_is_promised_only_where_there_is_one(game, sheet):
    info = catalogue.get(game)
    promise = Words("en").say(PrintDialog(Screen().app, info, info.complete({}))._text)
    html = "".join(Book([info], "en", lambda *_: b"").pieces())
    assert ("score sheet" in promise, "Score sheet:" in html) == (sheet, sheet)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no opener to replace")
@pytest.mark.parametrize("opener", [None, "#!/bin/sh\nexit 3\n"])
def test_a_book_that_no_browser_opens_says_so(tmp_path, monkeypatch, opener):
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("open", "xdg-open") if opener else ():
        (tmp_path / name).write_text(opener)
        (tmp_path / name).chmod(0o755)
    screen = Screen()
    screen.app.open(PrintDialog(screen.app, catalogue.get("twigs"), catalogue.get("twigs").complete({})))
    screen.use("one")
    screen.wait()
    screen.use("open")
    if opener:
        screen.scene._opening._opener.wait()
    screen.wait()
    assert screen.scene._text.key == "book.no-browser"


@pytest.mark.slow
@pytest.mark.skipif(
    not all(map(shutil.which, ["chromium", "pdftotext"])), reason="needs chromium and pdftotext"
)
def test_the_contents_give_the_pages_on_which_the_games_are_printed(tmp_path):
    book, pdf = tmp_path / "book.html", tmp_path / "book.pdf"
    assert main(["book", str(book), "--lang", "en"]) == 0
    browser = ["chromium", "--headless", "--no-sandbox", "--disable-background-networking"]
    subprocess.run(
        [*browser, f"--user-data-dir={tmp_path}", f"--print-to-pdf={pdf}", book.as_uri()], check=True
    )
    contents, *pages = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], text=True).split("\f")
    for number, info in enumerate(Book(catalogue.games(), "en", None).games, 1):
        name = re.escape(info.name("en"))
        page = re.search(rf"\b{number}\. +{name} +(\d+)", contents)[1]
        assert re.search(rf"^ *{number} +{name}", pages[int(page) - 2], re.M), info.id


def test_two_languages_stand_side_by_side_in_large_type(tmp_path):
    out = tmp_path / "kniha.html"
    assert main(["book", str(out), "rams", "--lang", "cs", "--large", "--both-languages"]) == 0
    html = out.read_text("utf-8")
    assert '<body class="large both">' in html
    pairs = re.findall(r'<div lang="cs"><h3>([^<]*)</h3>.*?<div lang="en"><h3>([^<]*)</h3>', html)
    assert {("Cíl hry", "The aim"), ("Příbuzné hry", "Related games")} <= set(pairs)
    ids = re.findall(r'id="(.*?)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#(.*?)"', html)) <= set(ids)


def test_the_window_prints_in_large_type_for_those_who_read_it():
    screen = Screen()
    screen.app.settings.set(text_size=200)
    screen.app.open(GamePage(screen.app, catalogue.get("war")))
    screen.use("book.print", "both-languages", "one")
    screen.wait()
    (path,) = files.out_folder().glob("war-*.html")
    assert '<body class="large both">' in path.read_text("utf-8")
