from pathlib import Path

import pytest

from hanoi_edu.files import read_path, write_whole


def test_a_failed_write_leaves_the_earlier_file(tmp_path, monkeypatch):
    def locked(*_):
        raise PermissionError

    (earlier := tmp_path / "tree.png").write_bytes(b"earlier")
    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(PermissionError):
        write_whole(earlier, b"later")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {earlier: b"earlier"}


def test_paths_as_they_are_typed():
    assert read_path("~/과제") == Path.home() / "과제"
    assert read_path("~no-such-user").name == "~no-such-user"
    with pytest.raises(ValueError, match="not the name of a file"):
        read_path("a\0b")
