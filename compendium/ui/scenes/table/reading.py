"""What a table has to say to those who have it read aloud."""

from compendium.message import msg
from compendium.sitting import Sitting
from compendium.text.translate import Words
from compendium.ui.scenes.table import accounts
from compendium.ui.scenes.table.turn import Turn


def of_a_turn(sitting: Sitting, turn: Turn, words: Words, overheard: bool) -> list[str]:
    """A prompt, a refusal or a hint may give a hand away, so others hear only what all know."""
    match = sitting.match
    assert match.ask is not None
    news = accounts.latest_news(match, words, len(match.events))
    if not overheard:
        saying = turn.saying(words, match.ask)
        return [news, saying.sentence, saying.detail]
    remark = words("spoken.refused") if turn.refusal else words("spoken.hinted") if turn.hint else ""
    reminder = sitting.public_layout().reminder or ""
    return [news, words.call(msg("spoken.your-turn", who=turn.seat)), words.say(reminder), remark]
