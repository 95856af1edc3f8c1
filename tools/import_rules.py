"""Two contracts for import-linter: what each file of a game may know, and that imports run in no circle."""

from graphlib import CycleError, TopologicalSorter

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output

GAMES = "compendium.games"
_EVERYONE = {"message", "resources"}
# For each role: the roles under `games/` that it may import, and the packages outside.
_MAY_IMPORT = {
    "rules": {"rules", "engine"},
    "display": {"rules", "display", "engine", "layout", "geometry"},
    "art": {"display", "art", "drawing", "geometry"},
    "player": {"rules", "player", "engine", "search"},
}
# Rules get their luck from the engine alone.
_BARRED_LIBRARIES = {
    "rules": {"pygame", "random", "secrets", "time"},
    "display": {"pygame", "secrets", "time"},
    "art": {"secrets", "time"},
    "player": {"pygame", "secrets", "time"},
}


def role_of(module: str) -> str:
    """Under `games/`, a name such as `display` or `display_sheets` gives the role, and any other is rules."""
    if not module.startswith(GAMES):
        return module.split(".")[1]
    first_words = [name.partition("_")[0] for name in module.split(".")[2:]]
    return next((word for word in first_words if word in _MAY_IMPORT), "rules")


def family_of(module: str) -> str | None:
    """None for what all the families share."""
    names = module.split(".")[2:]
    return names[0] if module.startswith(GAMES) and len(names) > 1 and names[0] not in _MAY_IMPORT else None


class _ListsFaults(Contract):
    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class Roles(_ListsFaults):
    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        faults = [
            f"{importer} -> {imported}"
            for importer in sorted(graph.modules)
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if not self._allows(importer, imported)
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    @staticmethod
    def _allows(importer: str, imported: str) -> bool:
        if not importer.startswith(GAMES):
            return not imported.startswith(GAMES)
        if not imported.startswith("compendium."):
            return imported not in _BARRED_LIBRARIES[role_of(importer)]
        own_family = family_of(imported) in (None, family_of(importer))
        return own_family and role_of(imported) in _MAY_IMPORT[role_of(importer)] | _EVERYONE


class NoCircles(_ListsFaults):
    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        imports = {
            module: graph.find_modules_directly_imported_by(module) for module in sorted(graph.modules)
        }
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as circle:
            return ContractCheck(kept=False, metadata={"faults": [" <- ".join(circle.args[1])]})
        return ContractCheck(kept=True)
