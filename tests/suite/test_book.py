"""Every game's page is complete, and its example and lessons play as their captions say."""

from itertools import product

import pytest

from compendium import catalogue
from compendium.book.reading import full_rules
from compendium.book.tour import Tour, pictured, show_me
from compendium.text import glossary
from compendium.text.markup import spans, under_headings
from compendium.text.pages import START, lessons, page
from compendium.text.translate import LANGUAGES, Words
from tests.helpers import EVERY_GAME

# By this scope the tests of one page run together, and it is read once.
pytestmark = pytest.mark.parametrize(("game", "lang"), list(product(EVERY_GAME, LANGUAGES)), scope="module")

SECTIONS = ["need", "aim", "set-up", "turn play hand", "scoring", "end", "example", "house-rules", "tip"]


def usual_page(game, lang):
    return page(game, lang, catalogue.get(game).usual_options(lang))


def test_the_page_has_its_sections_in_order(game, lang):
    sections = dict(under_headings(usual_page(game, lang).full, 3))
    kinds = {Words(lang)(f"section.{key}"): kind for kind in SECTIONS for key in kind.split()}
    assert [kinds[title] for title in sections if title in kinds] == SECTIONS
    assert all(sections.values())


def test_the_example_has_a_diagram(game, lang):
    pictures = [block.marker for block in usual_page(game, lang).full if block.kind == "picture"]
    assert set(pictures) - {START}
    info = catalogue.get(game)
    for which in pictures:
        frame = pictured(info, lang, None if which == START else int(which), info.usual_options(lang)).frame
        assert frame.layout.parts
        assert frame.sheet is None


def test_samples_play_as_their_captions_claim(game, lang):
    info = catalogue.get(game)
    for samples in [
        show_me(info, lang, info.usual_options(lang)),
        *(lesson.parts for lesson in lessons(game, lang)),
    ]:
        tour = Tour(info, samples, lang)
        assert len(tour) > 1
        for place in range(len(tour)):
            if place:
                tour.advance()
            step, match = tour.step, tour.sitting.match
            assert step.scores in (None, list(match.view(None).scores)), tour.caption
            assert step.winners is None or list(match.result.winners) == step.winners, tour.caption
            assert step.refused not in match.legal_moves(), tour.caption
            assert not tour.wanted or tour.sitting.acting is not None, tour.caption
        assert not tour.wanted


def test_links_lead_somewhere_and_related_games_link_back(game, lang):
    terms = {glossary.TERM + term.key for term in glossary.terms(lang)}
    info = catalogue.get(game)
    links = {
        span.link for block in full_rules(info, lang, info.usual_options(lang)) for span in spans(block.text)
    }
    assert links - terms - {""} == set(usual_page(game, lang).related) == set(usual_page(game, "en").related)
    for other in usual_page(game, lang).related:
        assert f"]({game})" in "".join(block.text for block in usual_page(other, lang).full)
