import pytest

from tests.support.pages import soup, words


@pytest.mark.parametrize(
    ("name", "promises"),
    [
        ("privacy", ["never shared with third parties", "erased 30 days after"]),
        ("sms-terms", ["Text STOP", "Text HELP", "rates may apply", "Agreeing is optional"]),
    ],
)
def test_each_is_public_and_comes_as_a_file_that_stands_alone(client, monkeypatch, name, promises):
    monkeypatch.setenv("PARTYHOST_OPERATOR", "Smith & <Sons>")
    monkeypatch.setenv("PARTYHOST_CONTACT", "help@example.com")
    page, file = client.get(f"/{name}/"), client.get(f"/{name}.html")

    assert [
        text for text in ["Smith & <Sons>", "help@example.com", *promises] if text not in words(page)
    ] == []
    assert words(file) == words(page)
    assert file["Content-Disposition"] == f'attachment; filename="{name}.html"'
    assert soup(file).select("[src], [href^='/']") == []
