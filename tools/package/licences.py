"""Gathers the licences of all that goes into the built program."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from tools.package import PACKAGING, PROJECT, ROOT

_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)


def libraries(requirements: Iterable[str]) -> dict[str, Distribution]:
    """These and all that they need on this system, by name."""
    found = {}
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            library = distribution(requirement.name)
            found[library.name] = library
            found.update(libraries(library.requires or []))
    return found


def gather(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PACKAGING / "licences", folder)
    _copy(ROOT / "LICENSE", folder / "Compendium" / "LICENSE")
    _copy(_pythons_licence(), folder / "Python" / "LICENSE.txt")
    for name, library in libraries(PROJECT["dependencies"]).items():
        texts = [file for file in library.files or [] if _LICENCE.search(str(file))]
        if not texts:
            raise FileNotFoundError(f"{name} has no licence among its files")
        for text in texts:
            _copy(Path(text.locate()), folder / name / text)


def _pythons_licence() -> Path:
    places = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    return next(text for place in places for text in place.glob("LICENSE*.txt"))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
