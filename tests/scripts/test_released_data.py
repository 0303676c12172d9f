"""What release 2.0.0 left on a card and on a stick, with a row in every table. It was stopped in a
paid game of Bricks, after making the backup. Every later release must open all of it."""
import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from cores import probe
from test_backups import Site

RELEASED = Path(__file__).resolve().parents[1] / "data/2.0.0"
SAVE = "saves/nes/Pokémon.nes/Pokémon.srm"
# A start refunds the game that was cut short, and notes the config that it finds.
MOVED_BY_A_START = {"stamp", "ledger", "open_payments", "audit_totals", "audit_games", "audit_days",
                    "remembered"}


def tables(path, options="mode=ro"):
    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?{options}", uri=True)) as database:
        database.row_factory = sqlite3.Row
        return {name: [dict(row) for row in database.execute(f"SELECT * FROM {name}")]
                for name, in database.execute("SELECT name FROM sqlite_schema").fetchall()}


def lost_tables(site, moved):
    """Those that no longer hold each of the release's values. They may have gained columns."""
    now = tables(site.data / "flipcade.db")
    return [name for name, rows in tables(RELEASED / "data/flipcade.db", "immutable=1").items()
            if name not in moved and not all(
                any(row.items() <= kept.items() for kept in now[name]) for row in rows)]


@pytest.fixture
def site(tmp_path, cabinet, run):
    site = Site(tmp_path / "site", (RELEASED / "flipcade.ini").read_text(), cabinet, run)
    shutil.copytree(RELEASED / "data", site.data)
    return site


def test_it_has_a_row_in_every_table():
    assert all(tables(RELEASED / "data/flipcade.db", "immutable=1").values())


@pytest.mark.parametrize("missing, notice", [
    ((), ""), (("flipcade.db", "essentials-2"), "Damaged data restored in full"),
    (("flipcade.db", "essentials-1"), "Damaged data restored in full")])
def test_each_copy_of_the_data_opens_whole(site, run, missing, notice):
    for name in missing:
        (site.data / name).unlink()
    status = site.play("wait 2")
    assert (status["credits"], status["notice"]) == (2, notice)
    assert lost_tables(site, MOVED_BY_A_START) == []
    lifetime = site.lifetime()
    assert [lifetime[name] for name in ("coins", "units_paid", "plays", "refunds")] == [5, 15, 6, 1]
    assert site.settings()["audio.volume"] == "75"
    scores = json.loads(run("scores", "--data", site.data, "--format", "json").stdout)
    assert {"all_time", "winner_2026-12-01"} <= {score["table"] for score in scores}
    assert probe.count_in((site.data / SAVE).read_bytes()) > 0


def test_its_save_is_where_the_game_looks_for_it(site, cabinet, tmp_path):
    before = probe.count_in((site.data / SAVE).read_bytes())
    (tmp_path / "NES").mkdir()
    (tmp_path / "NES/Pokémon.nes").write_text("-")
    machine = cabinet("[cabinet]\ngames = nes\n[coins]\nmode = free\n[program.nes]\n"
                      f"core = {probe.CORE}\nfolder = {tmp_path}/NES\n", "--data", site.data)
    machine.do("wait 4", "tap p1.a", "wait 20", "tap p1.b")
    assert machine.close() == 0
    assert probe.count_in((site.data / SAVE).read_bytes()) == before + 1


def test_its_last_good_values_stand_in_for_a_spoilt_config(site):
    site.config.write_text("?")
    settings = site.settings()
    assert (settings["cabinet.name"], settings["coins.unit_value"]) == ("Bar #1", "£0.25")


def test_its_backup_is_restored_to_a_new_card(tmp_path, cabinet, run, monkeypatch):
    shutil.copytree(RELEASED / "stick", tmp_path / "sticks/1234-ABCD")
    monkeypatch.setenv("FLIPCADE_STICKS", str(tmp_path / "sticks"))
    new = Site(tmp_path / "new", "[cabinet]\nname = New\n", cabinet, run)
    new.restore()
    new.play("wait 2")
    assert lost_tables(new, MOVED_BY_A_START | {"marks"}) == []
    assert (new.settings()["cabinet.name"], new.lifetime()["units_paid"]) == ("Bar #1", 12)
    assert (new.data / SAVE).read_bytes() == (RELEASED / "data" / SAVE).read_bytes()
