"""Backups and restores from the service menu, with a folder standing for the stick."""
import json
import os
import shutil

import pytest

from test_service import choose

OLD = ('[cabinet]\nname = Joe\'s: bar\nmessage = "Hot # dogs ; 2 zł"\n'
       "[coins]\nmode = coin\nunits_per_credit = 2\n"
       '[program.x]\ncommand = "/opt/my game/run" --full\n')
NEW = "[cabinet]\nname = Second\nidle_exit = 20\n"
COIN = ["tap coin1", "wait 30"]
SAVE = "saves/nes/Zelda: 100%?.srm"


class Site:
    """One cabinet's config and data, over several starts."""

    def __init__(self, folder, config, cabinet, run):
        folder.mkdir()
        self.data, self.config = folder / "data", folder / "flipcade.ini"
        self.config.write_text(config)
        self._options = ["--config", self.config, "--data", self.data]
        self._cabinet, self._run = cabinet, run

    def play(self, *lines, rows=()):
        """Runs the lines, then chooses the rows, from the Backup page on."""
        machine = self._cabinet("", *self._options)
        status = machine.do(*lines)
        if rows:
            machine.do("tap service")
            choose(machine, "BACKUP")
            machine.do("wait 3")
        for row in rows:
            status = choose(machine, row) if row else machine.do("tap p1.a")
            status = machine.do("wait 3")
        assert machine.close() == 0
        return status

    def back_up(self, row="BACK UP EVERYTHING"):
        assert self.play(rows=[row])["row"] == "OK"

    def restore(self, scope="EVERYTHING", answer="YES, RESTORE"):
        return self.play(rows=["RESTORE", None, scope, answer])

    def settings(self):
        lines = self._run("check", *self._options).stdout.splitlines()
        return dict(line.rsplit(" # ", 1)[0].split(" = ", 1) for line in lines)

    def lifetime(self):
        audits = self._run("audits", "--format", "json", *self._options).stdout
        return json.loads(audits)["lifetime"]

    def save(self, text):
        (self.data / SAVE).parent.mkdir(parents=True, exist_ok=True)
        (self.data / SAVE).write_text(text)


@pytest.fixture
def backups(tmp_path, monkeypatch):
    (tmp_path / "sticks/1234-ABCD").mkdir(parents=True)
    monkeypatch.setenv("FLIPCADE_STICKS", str(tmp_path / "sticks"))
    return tmp_path / "sticks/1234-ABCD/flipcade-backups"


@pytest.fixture
def old(tmp_path, backups, cabinet, run):
    site = Site(tmp_path / "old", OLD, cabinet, run)
    site.play(*COIN * 4, rows=["BACK", "SETTINGS", "AUDIO", "VOLUME"])
    site.save("first")
    return site


@pytest.fixture
def new(tmp_path, backups, cabinet, run):
    return Site(tmp_path / "new", NEW, cabinet, run)


def test_a_new_card_gets_everything_but_the_credits(old, new):
    old.back_up()
    new.restore()
    assert new.play()["credits"] == 0
    assert new.settings() == old.settings()
    assert (new.data / SAVE).read_text() == "first"
    assert new.lifetime() == old.lifetime() | {"units_cleared": 4}
    assert new.config.with_name("flipcade.ini.before-restore-1").read_text() == NEW


def test_an_old_backup_lowers_no_total_and_what_it_replaces_is_kept(old):
    old.back_up()
    old.play(*COIN * 2, rows=["BACK", "RESETS", "CREDITS", "YES, CLEAR THE CREDITS"])
    old.play(*COIN * 2)
    old.save("second")
    before = old.lifetime()
    old.restore()
    assert old.play()["credits"] == 1
    assert old.lifetime() == before
    assert (old.data / SAVE).read_text() == "first"
    assert (old.data / SAVE.replace("/", "/.before-restore-1/", 1)).read_text() == "second"


def test_what_was_replaced_is_itself_a_backup(old, new, backups):
    before = new.settings()
    old.back_up()
    new.restore()
    new.play()
    shutil.copytree(new.data / "before-restore-1", backups / "undo")
    new.restore()
    new.play()
    assert new.settings() == before


@pytest.mark.parametrize("row", ["BACK UP SETTINGS", "BACK UP EVERYTHING"])
def test_a_clone_takes_neither_name_nor_takings(old, new, backups, row):
    old.back_up(row)
    new.restore("SETTINGS ALONE")
    new.play()
    assert new.settings() == old.settings() | {"cabinet.name": "Second"}
    assert new.lifetime()["coins"] == 0 and not (new.data / SAVE).exists()
    named = [path for path in backups.glob("*/*.*") if b"Joe" in path.read_bytes()]
    assert bool(named) == (row == "BACK UP EVERYTHING")


def test_no_is_no(old, new):
    old.back_up()
    assert new.restore(answer="NO")["page"] == "scope"
    new.play()
    assert new.config.read_text() == NEW and new.lifetime()["coins"] == 0


@pytest.mark.parametrize("done", range(4))
def test_a_restore_that_was_cut_short_is_finished_without_the_stick(old, new, backups, done):
    old.back_up()
    new.restore()
    shutil.rmtree(backups.parent)
    decided = (new.data / "restore-everything.db").read_bytes()
    if done == 3:
        new.play()
        (new.data / "restore-everything.db").write_bytes(decided)
    elif done:
        new.config.rename(f"{new.config}.before-restore-1")
    if done == 2:
        os.rename(f"{new.config}.restoring", new.config)
    assert new.play()["credits"] == 0
    assert new.settings() == old.settings()
    assert new.lifetime() == old.lifetime() | {"units_cleared": 4}
    assert new.config.with_name("flipcade.ini.before-restore-1").read_text() == NEW


def halve(path):
    path.write_bytes(path.read_bytes()[:path.stat().st_size // 2])


def link(path):
    path.symlink_to(path.rename(path.with_name("elsewhere")))


def pipe(path):
    path.unlink()
    os.mkfifo(path)


@pytest.mark.parametrize("spoil", [halve, link, pipe])
@pytest.mark.parametrize("name", ["books.db", "settings.ini"])
def test_a_spoilt_backup_changes_nothing(old, new, backups, name, spoil):
    old.back_up()
    spoil(next(backups.glob(f"*/{name}")))
    assert new.restore()["row"] == "CLOSE"
    new.play()
    assert new.config.read_text() == NEW and not (new.data / SAVE).exists()
    assert new.lifetime()["coins"] == 0


def test_settings_saved_by_notepad_restore_the_same(old, new, backups):
    old.back_up()
    file = next(backups.glob("*/settings.ini"))
    file.write_bytes(file.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    new.restore()
    new.play()
    assert new.settings() == old.settings()


def test_wifi_and_ssh_neither_leave_a_cabinet_nor_come_in(old, new, backups):
    wifi = "[system]\nwifi_name = {0}\nwifi_password = {0}-password\nwifi_country = PL\n"
    old.config.write_text(OLD + wifi.format("old") + "time_zone = Europe/Warsaw\n")
    new.config.write_text(NEW + wifi.format("new"))
    old.back_up()
    assert not any(b"old-password" in path.read_bytes() for path in backups.glob("*/*.*"))
    with open(next(backups.glob("*/settings.ini")), "a") as file:
        file.write("[system]\nwifi_name = planted\n")
    assert new.restore()["row"] == "SECONDS"
    new.play()
    assert "new-password" in new.config.read_text() and "planted" not in new.config.read_text()
    assert new.settings()["system.time_zone"] == "Europe/Warsaw"


def test_a_coin_cabinet_with_a_spoilt_config_makes_no_backup(old):
    old.config.write_text(OLD.replace("= 2\n", "= two\n"))
    with pytest.raises(pytest.fail.Exception, match="no row BACK UP EVERYTHING"):
        old.back_up()
