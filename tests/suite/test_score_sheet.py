"""Every card game of several deals keeps a score sheet."""

import pytest

from compendium import Match, Seat, catalogue
from compendium.book.score_sheet import printed_sheet
from compendium.layout import SCORE_SHEET
from compendium.layout.score_sheet import score_sheet
from compendium.sitting.score_sheet import deal_rows
from compendium.text.translate import LANGUAGES
from tests.helpers import display_of, random_match
from tests.screen import Screen

OF_SEVERAL_DEALS = [
    *(info.id for info in catalogue.games() if info.family_folder == "tricks"),
    *(
        "rummy",
        "zoliky",
        "gin-rummy",
        "good-riddance",
        "baccarat",
        "poker",
        "stud-poker",
        "three-round-poker",
    ),
    *("mistigri", "old-bachelor", "alliance", "packets", "four-suits"),
]


@pytest.mark.parametrize("game", OF_SEVERAL_DEALS)
def test_a_deal_is_written_down_in_words(game):
    options = {"rounds": "3"} if game in ("mistigri", "old-bachelor") else {}
    for match in random_match(game, seed=2, options=options):
        if len(match.played) % 8 == 0 and SCORE_SHEET in display_of(match).layout().peeks:
            break
    deals = deal_rows(match)
    assert deals
    for lang in LANGUAGES:
        assert (
            printed_sheet("", score_sheet(match.game, deals), match.words(lang)).count("<tr>")
            == len(deals) + 2
        )


def test_the_totals_run_on_from_deal_to_deal_and_names_stay_text():
    match = Match.new("skat", seats=[Seat("<b>Eva"), Seat(), Seat()], options={"deals": "3"}, seed=1)
    after_each = []
    while match.result is None:
        match.play(match.legal_moves()[-1])
        if len(match.game.ledger) > len(after_each):
            after_each.append(list(match.game.totals))
    deals = deal_rows(match)
    assert [deal.totals for deal in deals] == after_each
    assert [sum(deal.gains) for deal in deals] == [-120] * 3
    assert "&lt;b&gt;Eva" in printed_sheet("Skat", score_sheet(match.game, deals), match.words("en"))


def test_the_sheet_is_printed_to_a_file_of_its_own(home, monkeypatch):
    opened, screen = [], Screen()
    monkeypatch.setattr("compendium.ui.scenes.table.score_sheet.Opening", opened.append)
    screen.sit_down("score-pad", [True, True], ["score 0 5", "score 1 7", "score 0 -2"])
    screen.use("tool:peek 0", "print")
    assert opened == list(home.glob("out/*.html")) != []
    assert "<td>3 (−2)</td>" in opened[0].read_text("utf-8")
