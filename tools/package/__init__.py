"""Builds what a family installs. See docs/packaging.md."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD, DIST, PACKAGING = ROOT / "build", ROOT / "dist", ROOT / "packaging"
FOLDER = DIST / "Compendium"
LICENCES = BUILD / "licences"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
UNUSED_MODULES = ["PIL", "_hashlib", "bz2", "numpy", "pkg_resources", "setuptools", "ssl", "tkinter"]
"""Libraries ask for these but can do without them, so the downloads leave them out."""
