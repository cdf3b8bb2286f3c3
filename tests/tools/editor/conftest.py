from itertools import count

import pytest


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("tools.editor.screens.generating.new_seed", count(1).__next__)
