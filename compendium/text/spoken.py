"""Turns what is written for the eye into what a voice can say."""

import re

from compendium.message import SUITS_BY_SIGN
from compendium.text.translate import Words

_SIGNS = {"−": "minus", "×": "times", "+": "plus", "=": "equals"}
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
_NEXT_CARD = re.compile(r"(?<=[♣♦♥♠]) (?=\w+[♣♦♥♠])")
_DOMINO = re.compile(r"([0-6])\|([0-6])")
_DICE = re.compile(r"(?<![\w-])[1-6](?:-[1-6])+(?![\w-])")


def for_the_ear(text: str, words: Words) -> str:
    ranks = {words.rank(rank): rank for rank in "23456789TJQKA"}
    card = re.compile(rf"(?<!\w)({'|'.join(ranks)})?([{''.join(SUITS_BY_SIGN)}])")

    def say_card(found: re.Match[str]) -> str:
        suit = SUITS_BY_SIGN[found[2]]
        return card_name(ranks[found[1]] + suit, words) if found[1] else words(f"suit.{suit}")

    def say_dice(found: re.Match[str]) -> str:
        return words.listed([die_name(int(face), words) for face in found[0].split("-")])

    text = _DOMINO.sub(lambda found: words("spoken.domino", a=found[1], b=found[2]), text)
    text = _LINK.sub(r"\1", text).replace("**", "").replace(" ·", ",")
    text = _DICE.sub(say_dice, card.sub(say_card, _NEXT_CARD.sub(", ", text)))
    for sign, name in _SIGNS.items():
        text = text.replace(sign, f" {words(f'spoken.{name}')} ")
    return " ".join(text.split())


def card_name(code: str, words: Words) -> str:
    if words.has_dominoes:
        return words("spoken.domino", a=code[0], b=code[1])
    if code == "X" or words.pictured(code):
        return words.card(code)
    return words(
        f"spoken.rank.{code[0]}" if code[0] in "JQKA" else "spoken.number", suit=code[1], rank=code[0]
    )


def die_name(face: int, words: Words) -> str:
    return words(f"spoken.pips.{face}")
