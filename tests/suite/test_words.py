"""Every game has all its words in both languages."""

from collections import Counter
from dataclasses import is_dataclass
from math import inf
from random import Random

import pytest

from compendium import Match, catalogue
from compendium.layout import Viewpoint
from compendium.message import Msg
from compendium.players import Question
from compendium.sitting.looking_back import name_of
from compendium.text.pages import rules_page
from compendium.text.translate import LANGUAGES
from tests.helpers import EVERY_GAME, THOROUGH, display_of, set_ups

pytestmark = pytest.mark.parametrize("game", EVERY_GAME)
PLAIN = {str, int, float, bool, type(None)}


def messages_in(thing):
    waiting = [thing]
    while waiting:
        thing = waiting.pop()
        if type(thing) in PLAIN:
            continue
        if isinstance(thing, Msg):
            yield thing
        elif isinstance(thing, list | tuple):
            waiting += thing
        elif isinstance(thing, dict):
            waiting += thing.values()
        elif is_dataclass(thing):
            waiting += [getattr(thing, name) for name in thing.__dataclass_fields__]


def said_in_a_match(game, set_up, longest):
    match, rng = Match.new(game, **set_up), Random(0)
    attempts, shown = ["x", " ", "0", "zz 99", "a1-", "²", "AS", "JC", "7H", "X"], []

    times_without_sheet = Counter()

    def watch(run, moment):
        if times_without_sheet[moment] >= 3 * THOROUGH and not looking:
            return
        display = match.info.display().of(run.game, Viewpoint(None, 0, None))
        assert display.rest(moment) >= 0
        if not (sheet := display.sheet(moment)):
            times_without_sheet[moment] += 1
        if sheet or looking:
            shown.append((sheet, display.layout()))

    while match.ask:
        seat, moves = match.to_move, match.legal_moves()
        yield match.ask.prompt.with_args(who=seat)
        # The later in a long match, the less there is that has not been said.
        chance = THOROUGH * min(0.05, 2 / (len(match.played) + 1))
        if looking := len(match.played) < 5 * THOROUGH or rng.random() < chance:
            yield from filter(None, map(match.refusal, [*attempts[-12:], *rng.sample(attempts, 10)]))
            layout = display_of(match, Viewpoint(seat, seat, seat, moves)).layout()
            order = layout.order and layout.order.label
            yield from (m.with_args(n=1) if m is order else m for m in messages_in(layout))
            yield Question.about(match, "gentle", 0).answer().reason
            if match.info.player and len(moves) > 1:
                yield from filter(None, (name_of(move, match, layout) for move in rng.sample(moves, 2)))
        move = rng.choice(moves)
        attempts += [move, move.split()[0], move[:-1]]
        match.play(move, watch)
        if match.ask and len(match.played) > longest:
            match.end_early()
    yield from messages_in(shown)
    yield from messages_in(display_of(match).result_sheet())
    yield from (event.message for event in match.events)


def test_every_event_refusal_and_label_has_words(game):
    first, *others = set_ups(game)
    said = set(said_in_a_match(game, first, inf))
    for set_up in others:
        said.update(said_in_a_match(game, set_up, 160 if THOROUGH == 1 else inf))
    for lang in LANGUAGES:
        words = catalogue.get(game).words(lang)
        for message in said:
            assert "??" not in words.say(message)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_options_and_presets_have_words(game, lang):
    info = catalogue.get(game)
    wanted = [f"preset.{name}" for name in info.presets]
    for name, values in info.options.items():
        wanted.append(f"option.{name}")
        if set(values) != {"on", "off"}:
            wanted += [f"option.{name}.{value}" for value in values if not value.isdecimal()]
    assert [key for key in wanted if not info.words(lang).knows(key)] == []
    for preset in info.presets.values():
        assert info.complete(preset) != info.complete({})


@pytest.mark.parametrize("lang", LANGUAGES)
def test_rules_come_in_short_and_in_full(game, lang):
    info = catalogue.get(game)
    page = rules_page(info.rules(lang), lang)
    assert info.rules(lang).startswith(f"# {info.name(lang)}\n")
    assert len(page.steps) == len(info.display().pictures.steps) == 3
    assert len(page.notes) == 2
    assert all(lead and rest for lead, rest in (page.headline, *page.steps, *page.notes))
