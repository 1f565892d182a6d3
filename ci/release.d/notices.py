#!/usr/bin/env python3
"""Prints the licences of all the third-party code in some binaries: crates, Rust's standard library and runtimes."""

import argparse
import html
import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

WORKSPACE = Path(__file__).resolve().parents[2] / "Cargo.toml"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
RULE = "=" * 100


@dataclass(frozen=True, order=True)
class Component:
    name: str
    description: str
    texts: tuple[str, ...]


def output_of(*command: str | Path) -> str:
    # The standard library's manifest uses unstable features of Cargo.
    environment = os.environ | {"RUSTC_BOOTSTRAP": "1"}
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def linked_crates(manifest: Path, selection: list[str], targets: list[str]) -> Iterator[dict[str, Any]]:
    """Yields the metadata of the registry's crates that are linked in. Only `cargo tree` resolves features as a build does."""
    common: list[str | Path] = ["--quiet", "--locked", "--manifest-path", manifest]
    flags = ["--edges=normal,no-proc-macro", "--prefix=none", *(f"--target={target}" for target in targets)]
    linked = set(re.findall(r"^(\S+) v(\S+)", output_of("cargo", "tree", *common, *selection, *flags), re.MULTILINE))
    metadata = json.loads(output_of("cargo", "metadata", *common, "--all-features", "--format-version=1"))
    for crate in metadata["packages"]:
        if crate["source"] is not None and (crate["name"], crate["version"]) in linked:
            yield crate


def licence_files(paths: Iterator[Path]) -> list[Path]:
    return sorted(path for path in paths if path.is_file() and path.suffix != ".rs" and LICENCE_FILE.match(path.name))


def standard_text(identifier: str, sysroot: Path) -> str:
    for path in sysroot / f"share/doc/rust/licenses/{identifier}.txt", Path("/usr/share/common-licenses", identifier):
        if path.is_file():
            return read(path)
    sys.exit(f"notices.py: this machine has no text of the licence {identifier}")


def crate_component(crate: dict[str, Any], sysroot: Path) -> Component:
    """Takes the crate's own licence files or, if it was published without any, the standard texts."""
    name = f"{crate['name']} {crate['version']}"
    texts = [read(path) for path in licence_files(Path(crate["manifest_path"]).parent.iterdir())]
    if not texts:
        identifiers = re.findall(r"[\w.-]+", crate["license"] or "")
        texts = [standard_text(word, sysroot) for word in identifiers if word not in ("AND", "OR", "WITH")]
    if not texts:
        sys.exit(f"notices.py: {name} names no licence")
    facts = [crate["license"], ", ".join(crate["authors"]), crate["repository"] and f"source: {crate['repository']}"]
    return Component(name, "; ".join(filter(None, facts)), tuple(texts))


def standard_library(sysroot: Path, targets: list[str]) -> Iterator[Component]:
    """Rust's own page of notices omits the crates behind backtraces, so it serves only for the code in Rust's tree."""
    library = sysroot / "lib/rustlib/src/rust/library"
    if not library.is_dir():
        sys.exit("notices.py: rust-src is not installed")
    in_tree, _ = read(sysroot / "share/doc/rust/COPYRIGHT-library.html").split('<h2 id="out-of-tree-dependencies">')
    _, in_tree = in_tree.split('<h2 id="longer-version">Longer version</h2>')
    copyrights = re.sub(r"\s*\n\s*", "\n", html.unescape(re.sub(r"<[^>]*>", "", in_tree))).strip()
    texts = [standard_text(identifier, sysroot) for identifier in ("MIT", "Apache-2.0", "Unicode-3.0")]
    texts += [read(path) for path in licence_files(library.rglob("*"))]
    version = output_of("rustc", "--version").split()[1]
    yield Component(f"Rust's standard library {version}", "MIT OR Apache-2.0, and others", (copyrights, *texts))
    for crate in linked_crates(library / "std/Cargo.toml", ["--features=backtrace,panic-unwind"], targets):
        yield crate_component(crate, sysroot)


def three_js() -> Component:
    """The `detent` command holds it, for the pages that it writes."""
    folder = WORKSPACE.parent / "cli/page/three"
    description = "MIT; source: https://github.com/mrdoob/three.js"
    return Component(f"three.js {read(folder / 'VERSION')}", description, (read(folder / "LICENSE"),))


def runtimes(folder: Path) -> Iterator[Component]:
    for runtime in folder.glob("licences/*"):
        yield Component(runtime.name, "linked in by the toolchain", tuple(map(read, sorted(runtime.iterdir()))))


def render(components: list[Component]) -> str:
    """Lists the components, then gives each text once, with the components that it covers."""
    covered: dict[str, list[str]] = defaultdict(list)
    for component in components:
        for text in dict.fromkeys(component.texts):
            covered[text].append(component.name)
    lines = ["Detent's binaries hold code from these projects. The text of each licence follows the list.", ""]
    lines += [f"- {component.name}: {component.description}" for component in components]
    for text, names in covered.items():
        lines += ["", RULE, *names, RULE, "", text]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--package", action="append", required=True, help="a package of the workspace; may be repeated")
    parser.add_argument("--features", default="", help="as for Cargo")
    parser.add_argument("folders", nargs="+", type=Path, help="platforms' folders, as `build` writes them")
    arguments = parser.parse_args()

    sysroot = Path(output_of("rustc", "--print", "sysroot").strip())
    targets = [target for folder in arguments.folders for target in read(folder / "targets").split()]
    selection = [f"--features={arguments.features}", *(f"--package={package}" for package in arguments.package)]
    components = {crate_component(crate, sysroot) for crate in linked_crates(WORKSPACE, selection, targets)}
    components.update(standard_library(sysroot, targets))
    if "detent-cli" in arguments.package:
        components.add(three_js())
    for folder in arguments.folders:
        components.update(runtimes(folder))
    sys.stdout.buffer.write(render(sorted(components)).encode())


if __name__ == "__main__":
    main()
