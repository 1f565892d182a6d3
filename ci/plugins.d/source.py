"""What the lints of both plugins share: reading C# and C++, and reporting."""

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

Problem = tuple[Path, str]

COMMENT_OR_LITERAL = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", re.DOTALL)


def code_of(path: Path) -> str:
    """A file's text with its comments blanked and its literals emptied. Each line keeps its number."""

    def blanked(match: re.Match[str]) -> str:
        return " " + "\n" * match[0].count("\n") if match[0].startswith("/") else '""'

    return COMMENT_OR_LITERAL.sub(blanked, path.read_text(encoding="utf-8"))


def report(lint: Callable[[Path], Iterable[Problem]]) -> None:
    """Lints the folder that the command line names, and exits with 1 if it has a problem."""
    problems = [f"{path}: {cause}" for path, cause in lint(Path(sys.argv[1]))]
    sys.exit("\n".join(problems) or None)
