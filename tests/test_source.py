"""Rules for the source that ruff cannot check."""

import ast
import re

from tests.support.server import CHECKOUT

MODULES = [
    path
    for folder in ("games", "notifications", "partyhost")
    for path in (CHECKOUT / folder).rglob("*.py")
    if "migrations" not in path.parts
]


def test_no_folder_is_crowded():
    folders = [path.parent for path in MODULES if path.stem != "__init__"]
    assert {str(folder) for folder in folders if folders.count(folder) > 16} == set()


def is_a_faulty_pattern(node):
    match node:
        case ast.FormattedValue(value=ast.Tuple() | ast.Constant(value=int())):
            return True  # In an f-string, a count such as {1,20} needs double braces.
        case ast.Constant(value=str(text)):
            # Debian 12's Python mismatches a possessive group. An atomic one, (?>...), does the same job.
            return bool(re.search(r"(?<![\\(])\)(?:[*+?]|\{[\d,]+\})\+", text))
    return False


def faulty_lines(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if is_a_faulty_pattern(node)]


def test_no_pattern_has_a_lost_count_or_a_possessive_group():
    assert faulty_lines('rf"a{1,20}"\n"(?:ab)?+"\nrf"a{{1,20}}+(?>ab)"') == [2, 1]
    found = {str(path): faulty_lines(path.read_text("utf-8")) for path in MODULES}
    assert {path: lines for path, lines in found.items() if lines} == {}
