"""Writes each .meta file that a Unity package lacks, as Unity would on import, but with a GUID that comes from the path.

Usage: metas.py PACKAGE_FOLDER
"""

import hashlib
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGE_NAME = "com.detent.physics"
SAMPLES = "Samples~"
IMPORTERS = {
    ".asmdef": "AssemblyDefinitionImporter",
    ".cs": "MonoImporter",
    ".json": "TextScriptImporter",
    ".md": "TextScriptImporter",
    ".txt": "TextScriptImporter",
    ".xml": "TextScriptImporter",
}


def assets(folder: Path) -> Iterator[Path]:
    """Every file and folder that Unity imports, in a sample too once a user has copied that."""
    for path in sorted(folder.iterdir()):
        is_hidden = path.name.startswith(".") or path.name.endswith(("~", ".meta"))
        if not is_hidden:
            yield path
        if path.is_dir() and (not is_hidden or path.name == SAMPLES):
            yield from assets(path)


def meta_of(asset: Path) -> Path:
    return asset.with_name(asset.name + ".meta")


def meta_text(asset: Path, package: Path) -> str:
    name = f"{PACKAGE_NAME}/{asset.relative_to(package).as_posix()}"
    lines = ["fileFormatVersion: 2", f"guid: {hashlib.md5(name.encode()).hexdigest()}"]
    if asset.is_dir():
        lines += ["folderAsset: yes", "DefaultImporter:"]
    elif asset == package / "package.json":
        lines.append("PackageManifestImporter:")
    else:
        lines.append(IMPORTERS.get(asset.suffix, "DefaultImporter") + ":")
    lines.append("  externalObjects: {}")
    if asset.suffix == ".cs":
        lines += ["  serializedVersion: 2", "  defaultReferences: []", "  executionOrder: 0", "  icon: {instanceID: 0}"]
    return "\n".join([*lines, "  userData: ", "  assetBundleName: ", "  assetBundleVariant: ", ""])


def write_missing(package: Path) -> None:
    for asset in assets(package):
        if not meta_of(asset).exists():
            meta_of(asset).write_bytes(meta_text(asset, package).encode())


if __name__ == "__main__":
    write_missing(Path(sys.argv[1]))
