"""Chooses among the deals that are known to come out, which are few enough to come round again."""

import secrets
from collections.abc import Mapping

from compendium.catalogue import deals
from compendium.storage import saves


def unseen_deal(game: str, options: Mapping[str, str]) -> int | None:
    """One that the household has not played yet. None leaves the choice to the match."""
    if not (numbers := deals.to_choose_from(game, options)):
        return None
    seen = {each.record.seed for each in saves.everything(game) if each.record and each.record.game == game}
    return secrets.choice([number for number in numbers if number not in seen] or numbers)
