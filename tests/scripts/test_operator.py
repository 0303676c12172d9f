"""`check`, `scores` and `audits`, and data that has been through a kill or an upgrade."""
import csv
import json
import pathlib
import resource
import shutil
import sqlite3

import pytest

ROOT = pathlib.Path(__file__).parents[2]
COINS = "[coins]\nmode = coin\n"


@pytest.fixture
def released(tmp_path):
    """A copy of the data folder that release 1.0.0 left. Every later release must open it."""
    return shutil.copytree(ROOT / "tests/data/1.0.0", tmp_path / "released")


@pytest.fixture
def check(run, tmp_path):
    def checked(text):
        (tmp_path / "c.ini").write_text(text)
        return run("check", "--config", "c.ini", "--data", "none", cwd=tmp_path)

    return checked


def test_check_prints_origins_and_masks_secrets(check, tmp_path):
    result = check("[cabinet]\nname = Bar #1\nservice_pin = 8642\n[link]\nkey = hush hush\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert "cabinet.name = Bar #1 # c.ini:2\n" in result.stdout
    assert "game.bricks.lives = 3 # default\n" in result.stdout
    assert "8642" not in result.stdout and "hush" not in result.stdout
    assert not (tmp_path / "none").exists()


def test_check_fails_on_each_problem(check, run, tmp_path):
    result = check("[game.brick]\nlives = 2\n[game.bricks]\nlives = 0\nlevels = nowhere\n")
    assert result.returncode == 1
    assert result.stderr.startswith(
        "c.ini:1: unknown section [game.brick]; did you mean [game.bricks]?\nc.ini:4: ")
    assert "\nc.ini:5: nowhere: " in result.stderr
    result = run("check", "--config", tmp_path / "missing.ini", "--data", tmp_path)
    assert result.returncode == 1 and "No such file" in result.stderr


def test_the_sample_sets_nothing_and_is_valid_once_uncommented(check):
    sample = (ROOT / "flipcade.ini").read_text()
    assert "c.ini" not in check(sample).stdout
    lines = [line[1:] if line[:1] == ";" and line[1:2] != " " else line
             for line in sample.splitlines()]
    result = check("\n".join(lines) + "\ncommand = true\n")
    assert "c.ini:" in result.stdout and "c.ini:" not in result.stderr


def test_the_first_releases_data_still_opens(cabinet, run, released):
    machine = cabinet("[coins]\nmode = broken\n", "--data", released)
    assert machine.do("wait 1")["credits"] == 2
    scores = json.loads(run("scores", "--data", released, "--format", "json").stdout)
    assert (scores[0]["game"], scores[0]["initials"]) == ("bricks", "AAA")
    audits = json.loads(run("audits", "--data", released, "--format", "json").stdout)
    assert (audits["lifetime"]["coins"], audits["period"]["games"]["bricks"]["plays"]) == (3, 1)
    settings = run("check", "--data", released, "--config", machine.config).stdout
    assert "audio.volume = 75 # service menu" in settings
    assert "coins.mode = coin # last good" in settings


@pytest.mark.parametrize("initials", ["=A1", "007", "-1", "A,\""])
def test_names_stay_text_in_a_spreadsheet(run, released, initials):
    database = sqlite3.connect(released / "flipcade.db")
    database.execute("UPDATE scores SET initials = ?", [initials])
    database.commit()
    database.close()
    rows = csv.DictReader(run("scores", "--data", released, "--format", "csv").stdout.splitlines())
    assert next(rows)["initials"] == ("" if initials[0] == "A" else "'") + initials
    rows = json.loads(run("scores", "--data", released, "--format", "json").stdout)
    assert rows[0]["initials"] == initials


def test_audits_agree_in_every_format(run, released):
    rows = list(csv.DictReader(
        run("audits", "--data", released, "--format", "csv").stdout.splitlines()))
    assert [(row["span"], row["game"], row["plays"]) for row in rows] == [
        ("lifetime", "", "1"), ("lifetime", "bricks", "1"), ("period", "", "1"),
        ("period", "bricks", "1"), ("day", "", "1")]
    assert run("audits", "--data", released).stdout.splitlines()[1].split() == ["coins", "3", "3"]


def test_a_kill_in_play_gives_the_credit_back_once(cabinet, run, tmp_path):
    machine = cabinet(COINS, "--data", tmp_path)
    machine.do("tap coin1", "tap coin1")
    assert machine.until("play", doing=["tap p1.start"])["credits"] == 1
    second = run("script", "-", "--data", tmp_path, input="")
    assert second.returncode == 1 and "in use by another flipcade" in second.stderr
    machine.process.kill()
    machine.close()
    for _ in range(2):
        machine = cabinet(COINS, "--data", tmp_path)
        assert machine.do()["credits"] == 2
        machine.close()
    audits = json.loads(run("audits", "--data", tmp_path, "--format", "json").stdout)
    assert audits["lifetime"]["refunds"] == 1


def test_the_menu_erases_scores_and_keeps_the_audits(cabinet, run, released):
    machine = cabinet(COINS, "--data", released)
    machine.do("tap service", *["tap p1.up"] * 3, "tap p1.a", "tap p1.down", "tap p1.a")
    assert machine.do("tap p1.down")["row"] == "YES, ERASE THE SCORES"
    machine.do("tap p1.a")
    assert json.loads(run("scores", "--data", released, "--format", "json").stdout) == []
    assert "bricks" in run("audits", "--data", released).stdout


def test_the_guides_prices_give_three_plays_for_five_zloty(cabinet):
    example = (ROOT / "docs/operator.md").read_text().split("```ini")[1].split("```")[0]
    machine = cabinet(example)
    assert machine.do(*["tap coin1"] * 2)["credits"] == 1
    status = machine.do(*["tap coin1"] * 3)
    assert (status["credits"], status["notice"]) == (3, "")


@pytest.mark.parametrize("text", [
    "[coins] mode = coin\n",
    "".join(f"[program.p{n}]\ncommand = true\n" for n in range(3000)) + COINS],
    ids=["beside the heading", "after too many programs"])
def test_coin_mode_is_never_dropped(check, text):
    result = check(text)
    assert result.returncode == 1 and "coins.mode = coin #" in result.stdout


def databases(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.db*")}


def test_a_damaged_backup_is_kept_too(cabinet, released):
    for name in ("flipcade.db", "backup.db"):
        (released / name).write_text(name * 500)
    machine = cabinet(COINS + "units_per_credit = 1\n", "--data", released)
    assert machine.do("tap coin1")["credits"] == 1
    machine.close()
    assert {b"flipcade.db" * 500, b"backup.db" * 500} <= set(databases(released).values())


def test_nothing_is_put_beside_a_newer_releases_database(cabinet, released):
    database = sqlite3.connect(released / "flipcade.db")
    database.execute("PRAGMA user_version = 99")
    database.close()
    before = databases(released)
    machine = cabinet(COINS, "--data", released)
    assert "newer release" in machine.do("tap coin1")["notice"]
    machine.close()
    assert databases(released) == before


def test_a_stop_in_play_keeps_the_time_played(run, tmp_path):
    run("script", "-", "--data", tmp_path, input="tap p1.start\ntap p1.start\nwait 180\n")
    audits = json.loads(run("audits", "--data", tmp_path, "--format", "json").stdout)
    assert audits["lifetime"]["seconds_played"] == 3


def test_play_goes_on_when_no_file_may_grow(run, tmp_path):
    (tmp_path / "c.ini").write_text(COINS)
    result = run("script", "-", "--config", tmp_path / "c.ini", "--data", tmp_path / "data",
                 input="tap coin1\ntap p1.start\nstatus\n",
                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    status = json.loads(result.stdout)
    assert (result.returncode, status["screen"]) == (0, "howto")
    assert status["notice"].startswith("Not saving")
