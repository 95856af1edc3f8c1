"""The downloads leave modules out, which the box must never come to need."""

import ast
import subprocess
import sys

from compendium.resources import PACKAGE
from tools.package import UNUSED_MODULES

IMPORTING_WITHOUT_THEM = f"""
import importlib, sys
sys.modules.update(dict.fromkeys({UNUSED_MODULES}))
for name in sys.argv[1:]:
    importlib.import_module(name)
"""


def modules_named_in(path):
    """Also those that are imported only within a function."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_all_that_the_box_imports_does_without_what_the_downloads_leave_out():
    named = {name for path in PACKAGE.rglob("*.py") for name in modules_named_in(path)}
    others = sorted(name for name in named if not name.startswith("compendium"))
    tried = subprocess.run(
        [sys.executable, "-c", IMPORTING_WITHOUT_THEM, *others], capture_output=True, text=True
    )
    assert tried.returncode == 0, tried.stderr
