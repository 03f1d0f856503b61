import pytest

from notifications import segments


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", 1),
        ("a" * 160, 1),
        ("a" * 161, 2),
        ("é" * 306, 2),
        ("a" * 307, 3),
        ("€" * 80, 1),
        ("€" * 80 + "a", 2),
        ("’" + "a" * 69, 1),
        ("’" + "a" * 70, 2),
        ("한" * 135, 3),
        ("🎁" * 35, 1),
        ("🎁" * 36, 2),
    ],
)
def test_segments_are_counted_as_carriers_bill_them(text, expected):
    assert segments.count(text) == expected


def test_one_stray_character_leaves_gsm():
    assert segments.is_gsm("Ñandù [£5]\n")
    assert not any(map(segments.is_gsm, "`\tçá—"))
