"""Finds what Unreal's header tool and build tool would reject in a plugin.

Usage: lint_unreal.py PLUGIN_FOLDER
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import reflection
from reflection import Member, Reflected
from source import Problem, code_of, report

BLUEPRINT_TYPES = {"bool", "uint8", "int32", "int64", "float", "double", "FString", "FName", "FText"}
BLUEPRINT_TYPES |= {"FVector", "FVector2D", "FQuat", "FRotator", "FTransform", "FBox", "FColor", "FLinearColor"}
BLUEPRINT_TYPES |= {"FGuid", "FKey", "FFilePath", "FDirectoryPath", "FComponentReference", "FIntPoint"}
OTHER_REFLECTED_TYPES = {"int8", "int16", "uint16", "uint32", "uint64"}
CONTAINERS = {"TArray", "TMap", "TSet"}
REFERENCES = {"TSubclassOf", "TSoftObjectPtr", "TSoftClassPtr", "TEnumAsByte"}
REFERENCES_OF_PROPERTIES = {"TObjectPtr", "TWeakObjectPtr"}
NEEDS_CATEGORY = re.compile(r"Blueprint(Callable|Pure|Read\w+)|(Edit|Visible)(Anywhere|\w+Only)")
FOR_BLUEPRINTS = re.compile(r"Blueprint(Callable|Pure|Read\w+|Assignable|\w+Event)")


def lint(plugin: Path) -> Iterator[Problem]:
    files = [path for path in sorted((plugin / "Source").rglob("*")) if "ThirdParty" not in path.parts]
    sources = [path for path in files if path.suffix in (".h", ".cpp")]
    types = [it for path in sources if path.suffix == ".h" for it in reflection.read(path)]
    yield from check_modules(plugin)
    yield from check_names(sources, types)
    for path in sources:
        yield from ((path, cause) for cause in check_file(path, any(it.path == path for it in types)))
    known = {it.name: it for it in types}
    for reflected in types:
        yield from ((reflected.path, f"{reflected.name}: {cause}") for cause in check_type(reflected, known))


def check_modules(plugin: Path) -> Iterator[Problem]:
    for descriptor in plugin.glob("*.uplugin"):
        for name in (module["Name"] for module in json.loads(descriptor.read_text(encoding="utf-8"))["Modules"]):
            folder = plugin / "Source" / name
            if not (folder / f"{name}.Build.cs").exists():
                yield descriptor, f"the module {name} has no Build.cs"
            if not any(re.search(rf"IMPLEMENT_MODULE\(\w+, {name}\)", code_of(it)) for it in folder.rglob("*.cpp")):
                yield descriptor, f"the module {name} has no IMPLEMENT_MODULE"


def check_names(sources: list[Path], types: list[Reflected]) -> Iterator[Problem]:
    """Unreal drops a type's prefix, an enum's apart, and ignores case. It also builds a module in one folder."""
    files = Counter(path.name.lower() for path in sources)
    yield from ((path, "another file has this name") for path in sources if files[path.name.lower()] > 1)

    def engine_name(reflected: Reflected) -> str:
        return reflected.name[reflected.macro != "UENUM" :].lower()

    names = Counter(map(engine_name, types))
    yield from ((it.path, f"{it.name}: Unreal sees two of this name") for it in types if names[engine_name(it)] > 1)


def check_file(path: Path, is_reflected: bool) -> Iterator[str]:
    includes = re.findall(r"""^\s*#\s*include\s*["<](.*)[">]""", path.read_text(encoding="utf-8"), re.MULTILINE)
    own, code = f"{path.stem}.generated.h", code_of(path)
    if is_reflected and includes[-1:] != [own]:
        yield f"{own} must be its last include"
    if any(name.endswith(".generated.h") and (name != own or not is_reflected) for name in includes):
        yield "it includes a generated header that is not its own"
    if path.suffix == ".cpp" and re.search(r"\b(UCLASS|USTRUCT|UENUM)\(", code):
        yield "the header tool reads only headers"
    if keyword := re.search(r"\b(throw|try|dynamic_cast|typeid)\b", code):
        yield f"Unreal has no exceptions and no RTTI, and so no {keyword[0]}"


def check_type(reflected: Reflected, known: dict[str, Reflected]) -> Iterator[str]:
    if reflected.macro in ("UCLASS", "USTRUCT") and "GENERATED_BODY()" not in reflected.body:
        yield "it has no GENERATED_BODY()"
    if reflected.macro == "UENUM" and "BlueprintType" in reflected.specifiers and reflected.base != "uint8":
        yield "an enum for Blueprints must be a uint8"
    inherited = inherited_members(reflected, known)
    names = Counter(member.name.lower() for member in reflected.members + inherited)
    properties = {member.name.lower() for member in reflected.members + inherited if not member.is_function}
    for member in reflected.members:
        causes = list(check_member(member, known))
        if names[member.name.lower()] > 1:
            causes.append("Unreal has no overloads, and no member may hide another")
        if member.is_function:
            causes += [f"{it.name} hides a property" for it in member.values if it.name.lower() in properties]
        yield from (f"{member.name}: {cause}" for cause in causes)


def inherited_members(reflected: Reflected, known: dict[str, Reflected]) -> list[Member]:
    base = known.get(reflected.base)
    return base.members + inherited_members(base, known) if base else []


def check_member(member: Member, known: dict[str, Reflected]) -> Iterator[str]:
    is_exposed = any(map(FOR_BLUEPRINTS.fullmatch, member.specifiers))
    if any(map(NEEDS_CATEGORY.fullmatch, member.specifiers)) and "Category" not in member.specifiers:
        yield "it needs a Category"
    is_readable = member.specifiers & {"BlueprintReadOnly", "BlueprintReadWrite"}
    if is_readable and member.is_private and "AllowPrivateAccess" not in member.specifiers:
        yield "Blueprints cannot reach a private property"
    for value in member.values:
        if is_exposed and (value.is_static_array or not is_accepted(value.type, member, known, is_exposed=True)):
            yield f"Blueprints do not accept the type of {value.name}, {value.type}"
        elif not is_accepted(value.type, member, known, is_exposed=False):
            yield f"Unreal cannot reflect the type of {value.name}, {value.type}"


def is_accepted(name: str, member: Member, known: dict[str, Reflected], *, is_exposed: bool) -> bool:
    template, _, arguments = name.removesuffix(">").partition("<")
    if template in CONTAINERS:
        items = reflection.split_at_commas(arguments)
        is_flat = all(item.partition("<")[0] not in CONTAINERS for item in items)
        return is_flat and all(is_accepted(item, member, known, is_exposed=is_exposed) for item in items)
    if arguments:
        return template in REFERENCES or (template in REFERENCES_OF_PROPERTIES and not member.is_function)
    if name in known:
        return known[name].macro != "UCLASS" and (not is_exposed or "BlueprintType" in known[name].specifiers)
    is_object = re.fullmatch(r"[AU][A-Z]\w+\*", name) is not None
    return is_object or name in BLUEPRINT_TYPES or (not is_exposed and name in OTHER_REFLECTED_TYPES)


if __name__ == "__main__":
    report(lint)
