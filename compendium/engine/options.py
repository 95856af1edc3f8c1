"""House rules as typed values."""

from collections.abc import Mapping
from functools import cache
from typing import get_type_hints

import msgspec

_SWITCH = {"on": True, "off": False}


class Options(msgspec.Struct, kw_only=True, rename="kebab", forbid_unknown_fields=True):
    """A field for each option of the index: a `bool` for on and off, an `int` for a number, else a `Literal`.

    A game names its struct by annotating `options` in its class.
    """


@cache
def options_form(rules: type) -> type[Options]:
    form: type[Options] = get_type_hints(rules)["options"]
    return form


def read_options(rules: type, chosen: Mapping[str, str]) -> Options:
    form = options_form(rules)
    switches = {field.encode_name for field in msgspec.structs.fields(form) if field.type is bool}
    values = {name: _SWITCH[text] if name in switches else _plain(text) for name, text in chosen.items()}
    return msgspec.convert(values, form)


def _plain(text: str) -> int | str:
    return int(text) if text.isdecimal() else text
