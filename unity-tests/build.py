"""Compiles the Unity package as Unity does: an assembly for each .asmdef, from the files under it.

Usage: build.py DOTNET OUTPUT [--lint] [--keep-server]

OUTPUT/editor gets every assembly, with the stand-ins and their tests. OUTPUT/player gets those that a game ships,
compiled without UNITY_EDITOR and without UnityEditor. OUTPUT/unity6 gets those that have lines for later versions of
Unity. What is up to date is not compiled again.
"""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parent
PACKAGE = ROOT / "unity-package"
SDK = "Detent.Managed"
PROGRAM = "Detent.StandInTests"
# Each has another of Unity's two input systems, so that the code for both is compiled.
EDITOR_DEFINES = ["UNITY_2021_3_OR_NEWER", "ENABLE_LEGACY_INPUT_MANAGER", "UNITY_EDITOR", "UNITY_INCLUDE_TESTS"]
PLAYER_DEFINES = ["UNITY_2021_3_OR_NEWER", "ENABLE_INPUT_SYSTEM"]
UNITY_6_DEFINES = [*EDITOR_DEFINES, "UNITY_2022_2_OR_NEWER", "UNITY_6000_0_OR_NEWER"]
# Unity fills serialised fields itself, and so silences the warnings that they are unused or never assigned.
OPTIONS = ["-nologo", "-nostdlib", "-langversion:9.0", "-deterministic", "-warnaserror", "-nowarn:0169,0649"]


@dataclass(frozen=True)
class Assembly:
    name: str
    sources: list[Path]
    references: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    is_editor_only: bool = False
    is_linted: bool = True


def sources_under(folder: Path) -> list[Path]:
    """The scripts of a folder, less those that a deeper .asmdef claims."""
    claimed = [path.parent for path in folder.rglob("*.asmdef") if path.parent != folder]
    return sorted(path for path in folder.rglob("*.cs") if not any(path.is_relative_to(inner) for inner in claimed))


def read_asmdef(path: Path) -> Assembly:
    asmdef = json.loads(path.read_text(encoding="utf-8"))
    name = asmdef["name"]
    references = [it for it in asmdef.get("references", []) if it != "UnityEditor.TestRunner"]
    is_test = "UNITY_INCLUDE_TESTS" in asmdef.get("defineConstraints", [])
    if not asmdef.get("noEngineReferences"):
        references += ["UnityEngine", "UnityEditor"]
    folders = [ROOT / "sdk-csharp/src" / it for it in ("Generated", "Interop", "Maths")]
    sdk = sorted((ROOT / "sdk-csharp/src").glob("*.cs")) + [it for folder in folders for it in sources_under(folder)]
    return Assembly(
        name,
        sdk if name == SDK else sources_under(path.parent),
        references,
        ["-unsafe"] if asmdef.get("allowUnsafeCode") else [],
        is_editor_only=is_test or asmdef.get("includePlatforms") == ["Editor"],
        is_linted=name != SDK,  # ci/test-csharp does that.
    )


def stand_in(name: str, folder: str, references: list[str], *, is_editor_only: bool) -> Assembly:
    """The stand-ins spell names as Unity does, which the analyzers' naming rules would refuse."""
    names = ["-nowarn:CA1010,CA1707,CA1710,CA1711,CA1716,CA1720,CA1725,CA2211"]
    return Assembly(name, sources_under(TESTS / "StandIns" / folder), references, names, is_editor_only)


def guide(output: Path) -> Assembly:
    """The guide's code samples, as a game's own scripts."""
    pages = "".join((ROOT / f"docs/{page}.md").read_text(encoding="utf-8") for page in ["unity", "unity-components"])
    samples = re.findall(r"```csharp\n(.*?)```", pages, re.DOTALL)
    sources = [output / f"Guide{number}.cs" for number in range(len(samples))]
    for source, sample in zip(sources, samples, strict=True):
        source.write_text(sample, encoding="utf-8")
    return Assembly("Guide", sources, [SDK, "Detent.Logic", "Detent.Unity", "UnityEngine"], is_linted=False)


def editor_assemblies(output: Path) -> dict[str, Assembly]:
    libraries = [
        stand_in("UnityEngine", "UnityEngine", [], is_editor_only=False),
        stand_in("UnityEditor", "UnityEditor", ["UnityEngine"], is_editor_only=True),
        stand_in("UnityEngine.TestRunner", "TestFramework", ["UnityEngine"], is_editor_only=True),
        stand_in("Unity.InputSystem", "InputSystem", [], is_editor_only=False),
        *map(read_asmdef, sorted(PACKAGE.rglob("*.asmdef"))),
        guide(output),
    ]
    sources = [*sources_under(TESTS / "Tests"), ROOT / "sdk-csharp/tests/Behaviour/Assert.cs"]
    options = ["-target:exe", "-nowarn:CA1861"]  # A test's expected values belong in the test, and not in a field.
    tests = Assembly(PROGRAM, sources, [it.name for it in libraries], options, is_editor_only=True)
    return {it.name: it for it in [*libraries, tests]}


def player_assemblies(editor: dict[str, Assembly]) -> dict[str, Assembly]:
    shipped = {name: it for name, it in editor.items() if not it.is_editor_only}
    return {
        name: replace(it, references=[other for other in it.references if other != "UnityEditor"], is_linted=False)
        for name, it in shipped.items()
    }


class Compiler:
    """The .NET SDK's C# compiler. One server compiles everything, since starting it costs more than most assemblies."""

    def __init__(self, dotnet: str, output: Path, *, lints: bool) -> None:
        listed = subprocess.run([dotnet, "--list-sdks"], check=True, capture_output=True, text=True).stdout
        version, home = re.findall(r"^(8\.\S+) \[(.*)\]", listed, re.MULTILINE)[-1]
        self.dotnet = dotnet
        self.sdk = Path(home) / version
        self.pipe = "detent-" + hashlib.sha256(bytes(output)).hexdigest()[:16]
        self.lints = lints
        self.framework = next(Path(home).parent.glob("packs/NETStandard.Library.Ref/*/ref/*/netstandard.dll"))

    def analyzers(self) -> list[str]:
        folder = self.sdk / "Sdks/Microsoft.NET.Sdk/analyzers"
        return [
            f"-analyzer:{folder}/Microsoft.CodeAnalysis.NetAnalyzers.dll",
            f"-analyzer:{folder}/Microsoft.CodeAnalysis.CSharp.NetAnalyzers.dll",
            f"-analyzerconfig:{folder}/build/config/analysislevel_8_recommended.globalconfig",
            f"-analyzerconfig:{TESTS}/analyzers.globalconfig",
        ]

    def compile(self, assembly: Assembly, folder: Path, defines: list[str]) -> None:
        references = [folder / "ref" / f"{name}.dll" for name in assembly.references]
        arguments = [
            *OPTIONS,
            "-target:library",
            "-debug:embedded",
            *assembly.options,
            *(self.analyzers() if self.lints and assembly.is_linted else []),
            f"-define:{';'.join(defines)}",
            f"-out:{folder / assembly.name}.dll",
            f"-refout:{folder / 'ref' / assembly.name}.dll",
            *(f"-reference:{path}" for path in [self.framework, *references]),
            *map(str, assembly.sources),
        ]
        inputs = hashlib.sha256("\n".join(arguments).encode())
        for path in references + assembly.sources:
            inputs.update(path.read_bytes())
        stamp = folder / "ref" / f"{assembly.name}.inputs"
        if stamp.exists() and stamp.read_bytes() == inputs.digest():
            return
        stamp.unlink(missing_ok=True)
        if self.run("csc", "-noconfig", f"-shared:{self.pipe}", "-keepalive:900", *arguments) != 0:
            sys.exit(f"{assembly.name} does not compile in the {folder.name} build")
        stamp.write_bytes(inputs.digest())

    def stop(self) -> None:
        self.run("VBCSCompiler", "-shutdown", f"-pipename:{self.pipe}")

    def run(self, tool: str, *arguments: str) -> int:
        command = [self.dotnet, str(self.sdk / "Roslyn/bincore" / f"{tool}.dll"), *arguments]
        return subprocess.run(command, check=False).returncode


def build(
    compiler: Compiler, assemblies: dict[str, Assembly], folder: Path, defines: list[str], done: set[str]
) -> None:
    """Compiles each assembly that is not done, after those that it refers to."""

    def visit(name: str) -> None:
        if name in done:
            return
        done.add(name)
        for reference in assemblies[name].references:
            if reference not in assemblies:
                sys.exit(f"{name} refers to {reference}, which the {folder.name} does not have")
            visit(reference)
        compiler.compile(assemblies[name], folder, defines)

    (folder / "ref").mkdir(parents=True, exist_ok=True)
    for name in assemblies:
        visit(name)


def borrow(names: set[str], source: Path, folder: Path) -> set[str]:
    """Takes assemblies from another build, for those of this one to refer to."""
    (folder / "ref").mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copy(source / "ref" / f"{name}.dll", folder / "ref")
    return set(names)


def depends_on_version(assembly: Assembly) -> bool:
    return any(re.search(rb"^#(el)?if .*UNITY_\d", it.read_bytes(), re.MULTILINE) for it in assembly.sources)


def build_all(compiler: Compiler, output: Path) -> None:
    editor = editor_assemblies(output)
    build(compiler, editor, output / "editor", EDITOR_DEFINES, set())
    shutil.copy(TESTS / f"{PROGRAM}.runtimeconfig.json", output / "editor")
    # None has a line that depends on the editor.
    same = borrow({SDK, "UnityEngine", "Unity.InputSystem"}, output / "editor", output / "player")
    build(compiler, player_assemblies(editor), output / "player", PLAYER_DEFINES, same)
    unlinted = {name: replace(it, is_linted=False) for name, it in editor.items()}
    unchanged = {name for name, it in editor.items() if not depends_on_version(it)}
    same = borrow(unchanged, output / "editor", output / "unity6")
    build(compiler, unlinted, output / "unity6", UNITY_6_DEFINES, same)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dotnet")
    parser.add_argument("output", type=Path)
    parser.add_argument("--lint", action="store_true", help="run .NET's recommended analyzers")
    parser.add_argument("--keep-server", action="store_true", help="leave the compiler running for the next build")
    arguments = parser.parse_args()
    output = arguments.output.resolve()
    output.mkdir(parents=True, exist_ok=True)
    compiler = Compiler(arguments.dotnet, output, lints=arguments.lint)
    try:
        build_all(compiler, output)
    finally:
        if not arguments.keep_server:
            compiler.stop()


if __name__ == "__main__":
    main()
