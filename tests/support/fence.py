import pytest

from engine import shelf


@pytest.fixture(autouse=True)
def fenced(tmp_path, monkeypatch):
    """The editor saves wherever it is told, and random input may tell it anything."""
    write = shelf.write_atomically

    def write_inside(path, data):
        if not path.resolve().is_relative_to(tmp_path):
            raise PermissionError("outside the test's folder")
        write(path, data)

    monkeypatch.setattr(shelf, "write_atomically", write_inside)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
