"""What PyInstaller puts into the program. `python -m tools.package` runs it."""

import sys
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from tools.package import BUILD, LICENCES, PROJECT, ROOT, UNUSED_MODULES
from tools.package.licences import libraries

PACKAGE = ROOT / "compendium"
# pygame_gui's Chinese, Japanese and Korean fonts would be a third of the program.
UNUSED_FONTS = ["NotoSans[JKS][PRC]*", "freesansbold.ttf"]
# The speech library adds this folder to its own path, where PyInstaller does not look.
VOICES = Path(find_spec("prism").origin).parent / "_native"

data = [(ROOT / name, f"compendium/_data/{name}") for name in ("assets", "locales")]
data += [
    (path, path.parent.relative_to(ROOT))
    for path in PACKAGE.rglob("*.*")
    if path.suffix not in (".py", ".pyc")
]
if sys.platform == "darwin":
    # Nothing may be added to the app, or taken from it, once it is signed.
    data.append((LICENCES, "licences"))
# Games, figures and players are imported by name, which PyInstaller cannot follow.
modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in PACKAGE.rglob("*.py")]
# The compiled part of a library such as tomli has a name that changes with every release.
for library in libraries(PROJECT["dependencies"]).values():
    modules += [".".join(file.parts).split(".cp")[0] for file in library.files if "__mypyc" in file.name]

found = Analysis(
    [str(PACKAGE / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(source), str(target)) for source, target in data],
    binaries=[(str(path), "prism/_native") for path in VOICES.iterdir() if path.suffix != ".lib"],
    hiddenimports=[
        *(module.removesuffix(".__init__") for module in modules),
        "_cffi_backend",
        "websockets.asyncio.server",
    ],
    excludes=UNUSED_MODULES,
)
if sys.platform == "linux":
    # Every desktop has its own, and ours would clash with its drivers and voices.
    found.exclude_system_libraries(["libpython*", "libffi*"])
kept = [
    entry for entry in found.datas if not any(fnmatch(Path(entry[0]).name, font) for font in UNUSED_FONTS)
]
code = PYZ(found.pure)


def program(name: str, console: bool) -> EXE:
    icon = str(BUILD / "icon.ico") if sys.platform == "win32" else None
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("Compendium", console=False)]
if sys.platform == "win32":
    # A Windows program either opens a console whenever it starts, or can print to none.
    programs.append(program("Compendium-console", console=True))
folder = COLLECT(*programs, found.binaries, kept, name="Compendium", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Compendium.app",
        icon=str(ROOT / "assets" / "icon.png"),
        bundle_identifier="org.compendium.box",
        version=PROJECT["version"],
        info_plist={
            "CFBundleLocalizations": ["en", "cs"],
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Phones hold the cards. / Karty drží telefony.",
        },
    )
