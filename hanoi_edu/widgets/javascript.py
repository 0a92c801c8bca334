"""Read an ES module's imports and exports, and refuse those that `assets.script` cannot join.

These forms are understood, each at the start of a line, with the imports first:

    import { a, b } from "./other.js";
    import data from "./data.json" with { type: "json" };
    export function …, export class …, export const a = …;
    export default …   (in the entry module only)
"""

import re
from collections.abc import Iterator
from pathlib import Path

IMPORT = re.compile(
    r'^import (\{\s*(?:\w+\s*,\s*)*\w*\s*\}(?= from "[^"]+\.js";)|\w+(?= from "[^"]+\.json"))'
    r' from "([^"]+)"(?: with \{ type: "json" \})?;$',
    re.M,
)
EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) (\w+)[ (])", re.M)
COMMENT = re.compile(r"^[ \t]*(?:/\*\*(?>(?s:.*?)\*/)|//.*)[ \t]*\n", re.M)

_TEMPLATE = r"`(?:\\[\s\S]|\$\{(?:[^`{}]|\{[^{}]*\}|`[^`]*`)*+\}|[^`\\])*+`"
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_REGEX = r"/(?:(?<=[(\[!]/)|(?<=[\s,=:>&|?] /)|(?<=return /))(?:\\.|\[.*?\]|[^/\\\n])+/"
_NOT_CODE = re.compile(rf"//.*|/\*(?s:.*?)\*/|{_TEMPLATE}|{_STRING}|{_REGEX}")
_REWRITTEN = re.compile(r"^[ \t]*(?://|/\*\*)|^(?:import|export) |\$\{[^}]*\bimport\b", re.M)
_KEYWORD = re.compile(r"(?:import|export)(?<![\w$.#]..port)(?![\w$:])")
_AWAIT = re.compile(r"^(?:(?:export )?(?:const|let) [^=\n]+= |for )?await\b", re.M)


def read_module(path: Path, is_entry: bool) -> str:
    """A module's text, if `IMPORT`, `EXPORT` and `COMMENT` find what they should and no more."""
    text = path.read_text(encoding="utf-8")
    code = _NOT_CODE.sub(lambda found: " " * len(found[0]), text)
    for at, problem in [*_in_quoted_text(text), *_in_statements(text, code, is_entry)]:
        raise refusal(path, text, at, problem)
    return text


def refusal(path: Path, text: str, at: int, problem: str) -> SyntaxError:
    line = text.count("\n", 0, at) + 1
    return SyntaxError(f"{path}, line {line}: {problem}")


def _in_quoted_text(text: str) -> Iterator[tuple[int, str]]:
    for quoted in _NOT_CODE.finditer(text):
        is_risky = "\n" in quoted[0] or quoted[0].startswith("`")
        if is_risky and (found := _REWRITTEN.search(text, quoted.start() + 1, quoted.end())):
            yield found.start(), "joining would take this for a comment, an import or an export."


def _in_statements(text: str, code: str, is_entry: bool) -> Iterator[tuple[int, str]]:
    """The `code` is the text with spaces in place of its comments and strings."""
    for keyword in _KEYWORD.finditer(code):
        at = keyword.start()
        if not _is_understood(text, code, at, is_entry):
            yield at, f"write this {keyword[0]} in a form that widgets/javascript.py lists."
    if not is_entry and (found := _AWAIT.search(code)):
        yield found.start(), "only the entry module may await outside a function."


def _is_understood(text: str, code: str, at: int, is_entry: bool) -> bool:
    if IMPORT.match(text, at):
        return not re.sub(r"import [^;]*;", "", code[:at]).strip()
    if EXPORT.match(text, at):
        return not (code.startswith("export const", at) and _declares_several(code[at:]))
    return is_entry and code.startswith("export default ", at)


def _declares_several(code: str) -> bool:
    """Whether the first statement has a comma outside all brackets."""
    depth = 0
    for character in code:
        depth += (character in "([{") - (character in ")]}")
        if depth == 0 and character in ",;":
            return character == ","
    return False
