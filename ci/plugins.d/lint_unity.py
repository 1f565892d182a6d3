"""Finds what Unity would reject or silently leave out of a package.

Usage: lint_unity.py PACKAGE_FOLDER
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from metas import assets, meta_of
from source import Problem, code_of, report

LIBRARY_SUFFIXES = {".a", ".dll", ".dylib", ".so", ".xcframework"}
# Later editors write version 3, which Unity 2021 cannot read.
OLDEST_IMPORTER = re.compile(r"PluginImporter:.*serializedVersion: 2\n.*CPU: ", re.DOTALL)
UNITYS_ASSEMBLIES = {"UnityEngine.TestRunner", "UnityEditor.TestRunner", "Unity.InputSystem"}


def lint(package: Path) -> Iterator[Problem]:
    yield from check_metas(package)
    yield from check_guids(package)
    yield from check_manifest(package / "package.json")
    yield from check_assemblies(package)
    yield from check_script_names(package)


def check_metas(package: Path) -> Iterator[Problem]:
    imported = set(assets(package))
    for asset in sorted(imported):
        if not meta_of(asset).exists():
            yield asset, "it has no .meta, so Unity ignores it; ci/plugins.d/metas.py writes one"
        elif asset.suffix in LIBRARY_SUFFIXES and not OLDEST_IMPORTER.search(meta_of(asset).read_text()):
            yield asset, "its .meta has no PluginImporter of version 2 with a CPU"
    for meta in sorted(package.rglob("*.meta")):
        if meta.with_suffix("") not in imported and not meta.is_relative_to(package / "Libraries~"):
            yield meta, "it belongs to nothing that Unity imports"


def check_guids(package: Path) -> Iterator[Problem]:
    owners: dict[str, Path] = {}
    for meta in filter(Path.exists, map(meta_of, assets(package))):
        guid = re.search(r"^guid: ([0-9a-f]{32})$", meta.read_text(), re.MULTILINE)
        if not guid:
            yield meta, "it has no GUID of 32 hex digits"
        elif owners.setdefault(guid[1], meta) != meta:
            yield meta, f"its GUID repeats that of {owners[guid[1]]}"


def check_manifest(path: Path) -> Iterator[Problem]:
    for sample in json.loads(path.read_text(encoding="utf-8")).get("samples", []):
        if not (path.parent / sample["path"]).is_dir():
            yield path, f"there is no sample {sample['path']}"


def check_assemblies(package: Path) -> Iterator[Problem]:
    asmdefs = {path.parent: json.loads(path.read_text(encoding="utf-8")) for path in package.rglob("*.asmdef")}
    by_name = {asmdef["name"]: asmdef for asmdef in asmdefs.values()}
    for folder, asmdef in sorted(asmdefs.items()):
        for name in set(asmdef.get("references", [])) - UNITYS_ASSEMBLIES:
            if name not in by_name:
                yield folder, f"it refers to an unknown assembly, {name}"
            elif is_editor_only(by_name[name]) and not is_editor_only(asmdef):
                yield folder, f"a runtime assembly refers to the editor's {name}"
    for script in (path for path in assets(package) if path.suffix == ".cs"):
        owner = next((asmdefs[folder] for folder in script.parents if folder in asmdefs), None)
        causes = (
            check_script(code_of(script), owner) if owner else ["it is in no assembly, so Unity does not compile it"]
        )
        yield from ((script, cause) for cause in causes)


def is_editor_only(asmdef: dict[str, Any]) -> bool:
    return bool(asmdef.get("includePlatforms") == ["Editor"])


def check_script(code: str, asmdef: dict[str, Any]) -> Iterator[str]:
    if not is_editor_only(asmdef) and re.search(r"\bUnityEditor", outside_the_editor(code)):
        yield "a runtime assembly uses UnityEditor outside #if UNITY_EDITOR"
    if asmdef.get("noEngineReferences") and re.search(r"\bUnity(Engine|Editor)\b", code):
        yield "an assembly with noEngineReferences uses the engine"
    if re.search(r"\binit\s*(;|\{|=>)|\brecord\s+\w+\s*[({:<]", code):
        yield "Unity's C# has no init setters and no records"


def outside_the_editor(code: str) -> str:
    """The lines that a player may compile. An unfamiliar condition counts as true."""
    kept, conditions = [], []
    for line in code.splitlines():
        word, condition = [*line.split(maxsplit=1), "", ""][:2]
        if word == "#if":
            conditions.append(condition)
        elif word in ("#else", "#elif"):
            conditions[-1] = "UNITY_EDITOR" if conditions[-1].strip() == "!UNITY_EDITOR" else condition
        elif word == "#endif":
            conditions.pop()
        elif not any(re.fullmatch(r"UNITY_EDITOR\w*( && [^|]*)?\s*", it) for it in conditions):
            kept.append(line)
    return "\n".join(kept)


def check_script_names(package: Path) -> Iterator[Problem]:
    """Unity finds a component's or an asset's class by the name of its file."""
    scripts = [path for path in assets(package) if path.suffix == ".cs"]
    declaration = re.compile(r"^ {0,4}((?:\w+ )*)class (\w+)(?:<.*?>)? : (?:\w+\.)*(\w+)", re.MULTILINE)
    classes = [(path, it[1], it[2], it[3]) for path in scripts for it in declaration.finditer(code_of(path))]
    bases = {name: base for _, _, name, base in classes}
    for path, modifiers, name, base in classes:
        while base in bases and bases[base] != base:
            base = bases[base]
        is_script = base in ("MonoBehaviour", "ScriptableObject") and "abstract" not in modifiers
        if is_script and all(script.stem != name for script in scripts):
            yield path, f"Unity cannot save a {name}, since no file has that name"


if __name__ == "__main__":
    report(lint)
