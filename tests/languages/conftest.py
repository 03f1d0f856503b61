import pytest

from tests.support.masking import mask_korean


@pytest.fixture
def masking(monkeypatch):
    mask_korean(monkeypatch)
