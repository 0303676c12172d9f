"""Weekly and monthly tables, a named contest, and the venue's logo and pictures."""
import json

import pytest
from PIL import Image

from test_service import choose

QUICK = "[cabinet]\ngames = bricks\ncontinues = no\nidle_exit = 0\n[game.bricks]\nlives = 1\n"
CONTEST = ("[contest]\nweekly = yes\nmonthly = yes\nname = Spring Cup\ngame = bricks\n"
           "from = 2020-03-05\nto = 2020-03-08\n")


@pytest.fixture
def tables(run, tmp_path):
    def by_name(machine):
        machine.do("wait 2")
        rows = json.loads(run("scores", "--format", "json", "--config", machine.config,
                              "--data", tmp_path / "data").stdout)
        return {row["table"]: row["time"][:10] for row in rows if row["place"] == 1}

    return by_name


def play(machine, day):
    machine.do(f"clock {day} 12:00", "tap p1.b", "tap p1.start")
    machine.until("play")
    machine.until("gameover", doing=("tap p1.a", "wait 30"))
    machine.until("selector", doing=("wait 120",))


def test_winners_are_kept_and_only_the_contests_days_count(cabinet, tables, tmp_path):
    machine = cabinet(QUICK + CONTEST, "--data", tmp_path / "data")
    for day in ("2020-03-04", "2020-03-08", "2020-03-09"):
        play(machine, day)
    found = tables(machine)
    assert found["winner_2020-03-05"] == "2020-03-08"
    assert found["winner_2020-W11"] == "2020-03-09"
    assert set(found) == {"all_time", "winner_2020-03-05", "winner_2020-W10", "winner_2020-W11",
                          "winner_2020-03"}


def test_a_removed_score_wins_nothing_and_a_reset_keeps_past_winners(cabinet, tables, tmp_path):
    machine = cabinet(QUICK + CONTEST, "--data", tmp_path / "data")
    play(machine, "2020-03-06")
    machine.do("tap service")
    choose(machine, "SCORES", "BRICKS")
    machine.do("tap p1.down", "tap p1.a")
    choose(machine, "YES, REMOVE IT")
    assert tables(machine) == {}
    machine.do("tap service")
    play(machine, "2020-03-07")
    play(machine, "2020-03-10")
    machine.do("tap service")
    assert choose(machine, "SCORES", "BRICKS", "ERASE THEM ALL",
                  "YES, ERASE THE SCORES")["page"] == "scores"
    assert set(tables(machine)) == {"winner_2020-03-05", "winner_2020-W10"}


def test_nothing_is_kept_unasked(cabinet, tables, tmp_path):
    machine = cabinet(QUICK, "--data", tmp_path / "data")
    play(machine, "2020-03-06")
    assert set(tables(machine)) == {"all_time"}


def test_check_names_a_picture_that_cannot_be_shown(run, tmp_path):
    Image.new("RGB", (100, 100)).save(tmp_path / "1.png")
    (tmp_path / "venue.ini").write_text(f"[venue]\npictures = {tmp_path}\n")
    check = ("check", "--config", tmp_path / "venue.ini", "--data", tmp_path / "data")
    assert run(*check).returncode == 0
    (tmp_path / "2.jpg").write_text("not a picture")
    result = run(*check)
    assert result.returncode == 1 and result.stderr.startswith(f"{tmp_path}/2.jpg: cannot be shown")


def test_the_logo_and_each_sound_picture_are_shown(cabinet, tmp_path):
    def colours():
        machine.do(f"shot {tmp_path}/shot.png")
        return {colour for _, colour in Image.open(tmp_path / "shot.png").getcolors(1 << 20)}

    folder, marks = tmp_path / "pictures", [(1, 2, 250), (2, 250, 1), (250, 1, 2)]
    folder.mkdir()
    logo = Image.new("RGBA", (1200, 300), (*marks[1], 0))
    logo.paste((*marks[0], 255), (300, 0, 900, 300))
    logo.save(folder / "Logo.PNG")
    Image.new("RGB", (1920, 1080), marks[1]).save(folder / "2.png")
    Image.new("RGB", (100, 100), marks[2]).save(folder / "10.png")
    (folder / "3.jpg").write_text("not a picture")
    machine = cabinet(f"[cabinet]\ngames = box\nattract_after = 5\n[venue]\npictures = {folder}\n")
    machine.do("wait 5")
    assert colours() & set(marks) == {marks[0]}
    seen = []
    for _ in range(30):
        machine.do("wait 190")
        seen += colours() & set(marks[1:]) - set(seen)
    assert seen == marks[1:]
