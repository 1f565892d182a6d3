"""Prepares a build, as UnrealBuildTool does: it runs the header tool, and joins the sources into a few large units.

Run it from the repository's root, with the build's folder as its argument.
"""

import sys
from collections import defaultdict
from pathlib import Path

from reflection import HeaderError, read_types, write_definitions, write_generated_header

MODULES = Path("unreal-plugin/Source")
TESTS = Path("unreal-tests")


def get_unit(source: Path) -> str:
    """Such as `Detent-Play` for all that is in Public/Play and Private/Play, or `tests-nodes`."""
    if source.is_relative_to(MODULES):
        module, _visibility, *folders = source.parent.relative_to(MODULES).parts
        return "-".join([module, *folders[: 2 if folders[:1] == ["Logic"] else 1]])
    folders = list(source.parent.relative_to(TESTS).parts)
    return "-".join(folders[: 2 if folders[0] == "tests" else 1])


def find_sources(pattern: str) -> list[Path]:
    return sorted([*MODULES.glob(f"Detent*/**/{pattern}"), *TESTS.glob(f"*/**/{pattern}")])


def fill_folder(folder: Path, files: dict[str, str]) -> None:
    """Leaves unchanged files alone, so that make does too."""
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.iterdir():
        if stale.name not in files:
            stale.unlink()
    for name, text in files.items():
        if not (folder / name).exists() or (folder / name).read_text(encoding="utf-8") != text:
            (folder / name).write_text(text, encoding="utf-8")


def main(build: Path) -> None:
    generated: dict[str, str] = {}
    units: defaultdict[str, str] = defaultdict(str)
    game = ""
    for source in find_sources("*.cpp"):
        units[f"{get_unit(source)}.cpp"] += f'#include "{source}"\n'
        game += f'#include "{source}"\n' if source.is_relative_to(MODULES / "Detent") else ""
    for header in find_sources("*.h"):
        if f'"{header.stem}.generated.h"' not in header.read_text(encoding="utf-8"):
            continue
        try:
            types = read_types(header)
            if f"{header.stem}.generated.h" in generated:
                raise HeaderError("another reflected header has this name")
        except HeaderError as error:
            sys.exit(f"{header}: {error}")
        generated[f"{header.stem}.generated.h"] = write_generated_header(header, types)
        generated[f"{header.stem}.gen.cpp"] = write_definitions(header, types)
        units[f"{get_unit(header)}.cpp"] += f'#include "{header.stem}.gen.cpp"\n'
    # The test of macros spoils whatever follows it.
    everything = "".join(units[name] for name in sorted(units, key=lambda name: name == "tests-macros.cpp"))
    fill_folder(build / "generated", generated | {"Game.cpp": game, "Everything.cpp": everything})
    fill_folder(build / "units", units)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
