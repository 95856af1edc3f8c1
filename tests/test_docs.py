"""The manual's examples run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from compendium import catalogue

ROOT = Path(__file__).parents[1]


def test_the_game_of_add_a_game_passes_the_suite(tmp_path):
    for name in ("assets", "compendium", "locales", "tests", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    page = (ROOT / "docs" / "add-a-game.md").read_text("utf-8")
    for name, _, text in re.findall(r"^`(\S+)`\n\n(```+)\w+\n(.*?)^\2$", page, re.M | re.S):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(path.read_text("utf-8") + "\n" + text if path.exists() else text, "utf-8")
    (tmp_path / "compendium/games/dice/twenty/__init__.py").touch()

    files = ["tests/suite", "tests/games/dice/test_twenty.py", "tests/book/test_variants.py"]
    chosen = "(twenty and not twenty-one) or changes_the_page"
    command = [sys.executable, "-m", "pytest", "-q", *files, "-k", chosen]
    run = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"THOROUGH": "2"}, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout


def test_the_python_example_plays_a_match(capsys):
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    assert names["match"].result.winners
    assert "Pasiáns" in capsys.readouterr().out


def test_the_readme_counts_the_games():
    assert f"A box of {len(catalogue.games())} " in (ROOT / "README.md").read_text("utf-8")


def test_every_link_of_the_manual_leads_to_a_page_and_its_heading():
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")]:
        prose = re.sub(r"^(```+).*?^\1$|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.M | re.S)
        for link, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", prose):
            target = page.parent / link if link else page
            assert target.exists(), (page.name, link)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
                assert anchor in slugs, (page.name, link, anchor)
