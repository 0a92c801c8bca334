from pathlib import Path

import pytest

from hanoi_edu import HanoiError
from hanoi_edu.files import decode, read_path, write_whole
from tests.checking.corpus import PROGRAMS
from tests.support import ROOT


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_homework_is_decoded_exactly(encoding):
    programs = [program["code"] for program in PROGRAMS.values()]
    notebooks = [path.read_text("utf-8") for path in ROOT.glob("notebooks/**/*.ipynb")]
    others = ["", "A C\n", "1 3\r\n", "# coding: cp1252\nprint('원반')\n"]
    for text in programs + notebooks + others:
        data = text.encode(encoding, "replace")
        assert decode(data) == data.decode(encoding)


def test_bytes_that_are_no_text_give_the_cure():
    with pytest.raises(HanoiError, match="Save it as UTF-8"):
        decode(b"\x98\x81\xff")
