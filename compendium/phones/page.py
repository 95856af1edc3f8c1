"""The files of the phone's page. They are the same for everyone, and say nothing of any match."""

from typing import NamedTuple

import msgspec
import polib

from compendium.resources import ASSETS, LOCALES
from compendium.text.translate import LANGUAGES

_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


class File(NamedTuple):
    kind: str
    content: bytes


def page_files() -> dict[str, File]:
    """By path."""
    paths = [path for path in (ASSETS / "phone").iterdir() if path.suffix in _KINDS]
    files = {f"/{path.name}": File(_KINDS[path.suffix], path.read_bytes()) for path in paths}
    words = {
        lang: {entry.msgid: entry.msgstr for entry in polib.pofile(str(LOCALES / lang / "phone.po"))}
        for lang in LANGUAGES
    }
    script = b"export default " + msgspec.json.encode(words)
    return files | {"/": files["/index.html"], "/words.js": File(_KINDS[".js"], script)}
