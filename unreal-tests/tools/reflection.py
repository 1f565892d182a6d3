"""Reads the reflected types of a header, and writes what UnrealHeaderTool would: `X.generated.h`, and definitions."""

import re
from dataclasses import dataclass, field
from pathlib import Path

PROPERTY_FLAGS = ("Transient", "DuplicateTransient", "TextExportTransient", "NonPIEDuplicateTransient")
COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"', re.DOTALL)
TYPE_HEAD = re.compile(r"\s*(?:class|struct)\s+(?:\w+_API\s+)?(\w+)(?:\s+final)?\s*(?::\s*public\s+(\w+)[^{]*)?\{")


class HeaderError(Exception):
    """Something that UnrealHeaderTool would refuse, or that this tool cannot read."""


@dataclass
class Function:
    name: str
    specifiers: set[str]
    result: str
    parameters: list[str]
    qualifier: str


@dataclass
class ReflectedType:
    name: str
    base: str | None
    is_class: bool
    specifiers: set[str]
    body: str
    body_line: int
    properties: list[tuple[str, set[str]]] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)


def blank_comments_and_strings(text: str) -> str:
    return COMMENT_OR_STRING.sub(lambda match: " " + "\n" * match[0].count("\n"), text)


def find_closing(text: str, opening: int) -> int:
    pair = {"(": r"[()]", "{": r"[{}]"}[text[opening]]
    depth = 0
    for bracket in re.compile(pair).finditer(text, opening):
        depth += 1 if bracket[0] == text[opening] else -1
        if depth == 0:
            return bracket.start()
    raise HeaderError(f"nothing closes {text[opening : opening + 40]!r}")


def find_macros(text: str, names: str) -> list[tuple[str, set[str], int]]:
    """Each use of the macros: its name, the words in its brackets, and where it ends."""
    uses = []
    for match in re.finditer(rf"^\s*({names})\(", text, re.MULTILINE):
        end = find_closing(text, match.end() - 1)
        uses.append((match[1], set(re.findall(r"\w+", text[match.end() : end])), end + 1))
    return uses


def split_parameters(text: str) -> list[str]:
    """The parameters, without their defaults."""
    while (flatter := re.sub(r"(UPARAM)?\([^()]*\)", "", text)) != text:
        text = flatter
    return [each.split("=")[0].strip() for each in re.split(r",(?![^<]*>)", text) if each.strip()]


def read_property(body: str, start: int) -> str:
    declaration = re.compile(r"[^;={]*").match(body, start)
    name = declaration and re.search(r"([A-Za-z_]\w*)\s*(\[\w+\])?\s*$", declaration[0])
    if not name:
        raise HeaderError(f"cannot read the property {body[start : start + 60]!r}; bit-fields are not supported")
    return name[1]


def read_function(body: str, start: int, specifiers: set[str]) -> Function:
    head = re.compile(r"\s*((?:UPARAM\([^)]*\))?[^(]*?)(\w+)\(").match(body, start)
    if not head:
        raise HeaderError(f"cannot read the function {body[start : start + 60]!r}")
    end = find_closing(body, head.end() - 1)
    qualifier = " const" if re.compile(r"\s*const\b").match(body, end + 1) else ""
    return Function(head[2], specifiers, head[1].strip(), split_parameters(body[head.end() : end]), qualifier)


def read_types(header: Path) -> list[ReflectedType]:
    text = blank_comments_and_strings(header.read_text(encoding="utf-8"))
    types = []
    for macro, specifiers, start in find_macros(text, "UCLASS|USTRUCT"):
        head = TYPE_HEAD.match(text, start)
        body = text[head.end() : find_closing(text, head.end() - 1)] if head else ""
        if not head or "GENERATED_BODY" not in body:
            raise HeaderError(f"no type with GENERATED_BODY() follows {macro} at {text[start : start + 60]!r}")
        line = text.count("\n", 0, head.end() + body.index("GENERATED_BODY")) + 1
        reflected = ReflectedType(head[1], head[2], macro == "UCLASS", specifiers, body, line)
        for member, words, position in find_macros(body, "UPROPERTY|UFUNCTION"):
            if member == "UPROPERTY":
                reflected.properties.append((read_property(body, position), words))
            else:
                reflected.functions.append(read_function(body, position, words))
        types.append(reflected)
    return types


def write_body_macro(reflected: ReflectedType) -> str:
    if not reflected.is_class:
        base = f"using Super = {reflected.base}; " if reflected.base else ""
        return f"{base}static UScriptStruct* StaticStruct(); friend struct StandIn::TReflection<{reflected.name}>"
    implementations = "".join(
        f"public: virtual {function.result} {function.name}_Implementation({', '.join(function.parameters)})"
        f"{function.qualifier}; "
        for function in reflected.functions
        if "BlueprintNativeEvent" in function.specifiers and f"{function.name}_Implementation" not in reflected.body
    )
    return f"{implementations}STAND_IN_CLASS({reflected.name}, {reflected.base})"


def write_generated_header(header: Path, types: list[ReflectedType]) -> str:
    file_id = f"FID_{header.stem}"
    lines = [
        '#include "UObject/ScriptMacros.h"',
        f"#ifdef {file_id}_generated_h",
        f'#error "{header.name} is included twice: it needs #pragma once"',
        "#endif",
        f"#define {file_id}_generated_h",
        *(f"#define {file_id}_{each.body_line}_GENERATED_BODY {write_body_macro(each)}" for each in types),
        "#undef CURRENT_FILE_ID",
        f"#define CURRENT_FILE_ID {file_id}",
    ]
    return "\n".join(lines) + "\n"


def write_event(owner: str, function: Function) -> list[str]:
    """An event runs its Blueprint graph, or else its native implementation."""
    names = [re.findall(r"\w+", parameter)[-1] for parameter in function.parameters]
    has_result = function.result != "void"
    addresses = ", ".join(f"&{name}" for name in names + ["ReturnValue"] * has_result)
    is_native = "BlueprintNativeEvent" in function.specifiers
    fallback = f"return {function.name}_Implementation({', '.join(names)});" if is_native else ""
    return [
        f"{function.result} {owner}::{function.name}({', '.join(function.parameters)}){function.qualifier} {{",
        f"{function.result} ReturnValue{{}};" if has_result else "",
        f'if (!StandIn::RunEventGraph(this, "{function.name}", {{{addresses}}})) {{ {fallback} }}',
        "return ReturnValue; }" if has_result else "}",
    ]


def write_description(reflected: ReflectedType) -> list[str]:
    name = reflected.name
    lines = [f"template <> struct StandIn::TReflection<{name}> {{ static auto* Describe() {{"]
    if reflected.is_class:
        base = f"{reflected.base}::StaticClass()"
        flags = "CLASS_Abstract" if "Abstract" in reflected.specifiers else "CLASS_None"
        functions = ", ".join(f'"{function.name}"' for function in reflected.functions)
        lines += [
            f'auto* Type = FAccess::MakeClass("{name[1:]}", sizeof({name}), {base}, FAccess::Construct<{name}>, {flags});',
            f"Type->StandInFunctions = {{{functions}}};",
        ]
    else:
        base = f"{reflected.base}::StaticStruct()" if reflected.base else "nullptr"
        lines.append(f'auto* Type = FAccess::MakeStruct("{name[1:]}", sizeof({name}), {base});')
        lines.append(f"FAccess::AddLifeCycle<{name}>(Type);")
    for member, specifiers in reflected.properties:
        flags = " | ".join(f"CPF_{flag}" for flag in PROPERTY_FLAGS if flag in specifiers) or "CPF_None"
        kind = f"FAccess::MakeProperty<decltype({name}::{member})>()"
        lines.append(f'FAccess::AddProperty(Type, {kind}, "{member}", offsetof({name}, {member}), {flags});')
    return [*lines, "return Type; } };"]


def write_definitions(header: Path, types: list[ReflectedType]) -> str:
    lines = [f'#include "{header}"', '#include "StandInAccess.h"']
    for reflected in types:
        name = reflected.name
        lines += write_description(reflected)
        getter = f"UClass* {name}::StaticClass" if reflected.is_class else f"UScriptStruct* {name}::StaticStruct"
        lines.append(f"{getter}() {{ static auto* Type = StandIn::TReflection<{name}>::Describe(); return Type; }}")
        if reflected.is_class:
            lines.append(f"static const int32 IndexOf{name} = StandIn::FAccess::GetClasses().Add({name}::StaticClass);")
        for function in reflected.functions:
            if function.specifiers & {"BlueprintImplementableEvent", "BlueprintNativeEvent"}:
                lines += write_event(name, function)
    return "\n".join(lines) + "\n"
