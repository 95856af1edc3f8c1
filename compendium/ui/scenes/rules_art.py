"""The pictures of a game's rules, and the pack in which they are drawn."""

from collections.abc import Mapping
from functools import cache

from pygame import Surface

from compendium.catalogue import GameInfo
from compendium.drawing.attire import Attire
from compendium.drawing.kit import Art, art
from compendium.drawing.materials import rounded
from compendium.match import Match
from compendium.ui import pictures
from compendium.ui.app import App


def _diagram(
    width: int, info: GameInfo, which: str | int, lang: str, pictured: pictures.PicturedOptions
) -> Surface:
    return rounded(
        pictures.picture(width, info, which, lang, pictured),
        width * (0.05 if isinstance(which, int) else 0.025),
    )


def attire_for_rules(app: App, info: GameInfo) -> Attire:
    return Attire(pack=app.pack(info, app.settings.now.german_pack and _usually_suits_german_pack(info)))


@cache
def _usually_suits_german_pack(info: GameInfo) -> bool:
    return info.kind == "cards" and Match.new(info.id).suits_german_pack


def picture_of(info: GameInfo, lang: str, options: Mapping[str, str], which: str | int) -> Art:
    return art(_diagram, info, which, lang, info.as_pictured(options))
