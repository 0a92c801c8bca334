"""`hanoi-edu embed`: the file that it writes, and what it refuses."""

import re

import pytest

from hanoi_edu import HanoiError
from hanoi_edu.classroom.embed import write_page
from hanoi_edu.widgets.board.game import read_game
from tests.support import hanoi_edu

pytestmark = pytest.mark.slow  # each starts the command


def test_it_writes_one_small_file_and_prints_the_iframe(tmp_path):
    out = tmp_path / "새 폴더" / "탑 & '1'.html"
    done = hanoi_edu("embed", "--disks", 15, "--lang", "ko", "--out", out, "--no-helpers")
    assert done.returncode == 0
    assert done.stdout.startswith(
        '<iframe src="%ED%83%91%20%26%20%271%27.html" title="하노이의 탑"'
    )
    assert list(out.parent.iterdir()) == [out]
    assert out.stat().st_size < 150_000
    text = out.read_text(encoding="utf-8")
    assert set(re.findall(r"https?://[^\"]*", text)) == {"http://www.w3.org/2000/svg"}
    assert "&quot;helpers&quot;: false" in text


def test_the_default_file_is_replaced_by_the_next_board(tmp_path):
    assert hanoi_edu("embed", cwd=tmp_path).returncode == 0
    write_page(read_game("B:2 C:1"), tmp_path)
    assert 'aria-label="A: B:2 C:1"' in (tmp_path / "hanoi.html").read_text(encoding="utf-8")


def test_a_name_that_ends_in_a_slash_is_a_folder(tmp_path):
    assert hanoi_edu("embed", "--out", "new/week 1/", cwd=tmp_path).returncode == 0
    assert (tmp_path / "new" / "week 1" / "hanoi.html").is_file()


def test_a_daily_page_has_no_picture_to_go_out_of_date(tmp_path):
    assert hanoi_edu("embed", "--daily", cwd=tmp_path).returncode == 0
    text = (tmp_path / "hanoi.html").read_text(encoding="utf-8")
    assert "&quot;day&quot;: &quot;2" in text
    assert "<svg" not in text


def test_another_file_is_never_overwritten(tmp_path):
    mine = tmp_path / "index.html"
    mine.write_bytes(b"my course")
    with pytest.raises(HanoiError, match="left alone"):
        write_page(read_game(3), mine)
    with pytest.raises(HanoiError, match="Choose another place"):
        write_page(read_game(3), mine / "board.html")
    assert mine.read_bytes() == b"my course"


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        (["--disks", "-3"], "from 1 to 15"),
        (["--disks", "7", "--variant", "twin"], "from 1 to 6"),
        (["--disks", "4", "--from", "A:1"], "Give only --from"),
        (["--daily", "--disks", "4"], "the same for everyone"),
    ],
)
def test_bad_flags_write_nothing(tmp_path, flags, cure):
    done = hanoi_edu("embed", *flags, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert cure in done.stderr
