"""Reads the reflected declarations of an Unreal header."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from source import code_of

SPECIFIERS = r"\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)\s*"
TYPE = re.compile(
    rf"\b(UCLASS|USTRUCT|UENUM){SPECIFIERS}(?:enum class|class|struct|enum) (?:\w+_API )?(\w+)([^{{]*)\{{"
)
MEMBER = re.compile(rf"\b(UPROPERTY|UFUNCTION){SPECIFIERS}([^;{{]*)")
DELEGATE = re.compile(rf"\bDECLARE_DYNAMIC_\w+{SPECIFIERS}")


@dataclass(frozen=True)
class Value:
    """A property, a parameter or a result. Its type has no `const` and no `&`."""

    type: str
    name: str
    is_static_array: bool = False


@dataclass(frozen=True)
class Member:
    name: str
    is_function: bool
    specifiers: set[str]
    values: list[Value]
    is_private: bool = False


@dataclass(frozen=True)
class Reflected:
    """A class, a struct, an enum or a delegate. The macro of a delegate is DECLARE, and it has one member."""

    path: Path
    macro: str
    name: str
    specifiers: set[str] = field(default_factory=set)
    base: str = ""
    body: str = ""
    members: list[Member] = field(default_factory=list)


def read(path: Path) -> list[Reflected]:
    code = code_of(path)
    types = []
    for match in TYPE.finditer(code):
        macro, specifiers, name, heading = match.groups()
        body = within_brackets(code, match.end(), "{", "}")
        base = re.search(r":\s*(?:public )?(\w+)", heading)
        members = [member(it, body, macro) for it in MEMBER.finditer(body)]
        types.append(Reflected(path, macro, name, words(specifiers), base[1] if base else "", body, members))
    return types + [delegate(path, match) for match in DELEGATE.finditer(code)]


def words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def within_brackets(code: str, start: int, opening: str, closing: str) -> str:
    """The text from `start`, which follows an opening bracket, to the bracket that closes it."""
    depth = 1
    for bracket in re.compile(f"[{opening}{closing}]").finditer(code, start):
        depth += 1 if bracket[0] == opening else -1
        if depth == 0:
            return code[start : bracket.start()]
    return code[start:]


def split_at_commas(text: str) -> list[str]:
    """Commas within brackets do not count."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "(<{") - (letter in ")>}")
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def value(declaration: str) -> Value:
    declaration = re.sub(rf"UPARAM{SPECIFIERS}", "", declaration).split("=")[0]
    declaration = re.sub(r"\b(const|static|virtual|mutable|class|struct)\b|&|:\s*1\s*$", " ", declaration)
    match = re.fullmatch(r"(.*[\s*])(\w+)\s*(\[.*\])?\s*", declaration, re.DOTALL)
    if not match:
        raise ValueError(f"cannot read the declaration {declaration.strip()!r}")
    return Value(re.sub(r"\s*([<>,*])\s*", r"\1", match[1].strip()), match[2], bool(match[3]))


def member(match: re.Match[str], body: str, owners_macro: str) -> Member:
    macro, specifiers, declaration = match.groups()
    labels = re.findall(r"^\s*(public|protected|private):", body[: match.start()], re.MULTILINE)
    is_private = labels[-1] == "private" if labels else owners_macro == "UCLASS"
    if macro == "UPROPERTY":
        own = value(declaration)
        return Member(own.name, False, words(specifiers), [own], is_private)
    head, tail = re.sub(rf"^UPARAM{SPECIFIERS}", "", declaration).split("(", 1)
    result, parameters = value(head), split_at_commas(within_brackets(tail, 0, "(", ")"))
    results = [] if result.type == "void" else [Value(result.type, "ReturnValue")]
    return Member(result.name, True, words(specifiers), results + [value(it) for it in parameters], is_private)


def delegate(path: Path, match: re.Match[str]) -> Reflected:
    arguments = split_at_commas(match[1])
    results = [value(f"{arguments.pop(0)} ReturnValue")] if "_RetVal" in match[0].split("(")[0] else []
    name, *rest = arguments
    parameters = [value(f"{kind} {label}") for kind, label in zip(rest[::2], rest[1::2], strict=True)]
    signature = Member(name, True, {"BlueprintImplementableEvent"}, results + parameters)
    return Reflected(path, "DECLARE", name, {"BlueprintType"}, members=[signature])
