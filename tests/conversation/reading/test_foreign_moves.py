import re
from pathlib import Path

import pytest

from .foreign_questions import result
from .questions import wordings


def table(language):
    listed = (Path(__file__).parent / f"moves_{language}.txt").read_text()
    return [
        (language, kind, expected, wordings(texts))
        for kind, expected, texts in re.findall(r"^(\w+) = (.+):\n((?:(?!\w+ = ).*\n)+)", listed, re.M)
    ]


@pytest.mark.parametrize(("language", "kind", "expected", "texts"), table("es") + table("ko"))
def test_replies(language, kind, expected, texts):
    assert {text: got for text in texts if (got := result(text, kind, language)) != expected} == {}
