"""Settings and steps that look right to an operator, but would cost games, money or the menu."""
import sqlite3

import pytest

from test_hours import BAR, FRIDAY, HOURS, coins
from test_service import choose, give_pin, labels_of


@pytest.fixture
def check(run, tmp_path):
    def checked(text):
        (tmp_path / "slip.ini").write_text(text)
        return run("check", "--config", tmp_path / "slip.ini", "--data", tmp_path / "data")

    return checked


@pytest.mark.parametrize("text, cause", [
    ("[schedule]\nfree = 16:00-17:00 Mon", "days before their times"),
    ("[schedule]\nfree = Mon 12-1", "two digits"),
    ("[schedule]\nopen = Mon-Fri 16:00-23:00; Sat 12:00-02:00", "starts a comment"),
    ("[schedule]\nopen = Mon 16:00-23:00\nopen = Tue 16:00-23:00", "on one line"),
    ("[cabinet]\nservice_pin = 1234\ncollector_pin = 1234", "must differ"),
    ("[outputs]\nmeter = gpio 17\nstart1 = GPIO17 inverted", "shares its line"),
    ("[outputs]\nstart1 = led a\nstart2 = led a", "shares its line"),
    ("[contest]\nname = Cup\nfrom = 2027-12-20\nto = 2027-01-05", "before the contest's first"),
    ("[coins]\nmode = coin\nunits_per_credit = 5\nbundle = 3 for 1", "less than one credit"),
])
def test_check_names_the_slip(check, text, cause):
    result = check(text)
    assert result.returncode == 1 and cause in result.stderr


@pytest.mark.parametrize("text", [
    "[schedule]\nfree = Mon 16:00-17:00 ; Monday is slow\nopen = 10-02;\nquiet = 22-6 # Sat",
    "[outputs]\nmeter = gpio 17\nstart1 = gpio 18\nstart2 = led a\nstart3 = led b",
    "[contest]\nname = Cup\nfrom = 2027-12-20\nto = 2027-12-20",
    "[coins]\nmode = coin\nunits_per_credit = 2\nbundle = 2 for 2",
])
def test_their_neighbours_are_good(check, text):
    assert check(text).returncode == 0


def test_a_bundle_written_in_pounds_sells_nothing_and_keeps_the_coins(cabinet):
    config = "[coins]\nmode = coin\nunit_value = £0.10\nunits_per_credit = 5\nbundle = 3 for 1"
    machine = cabinet(config)
    status = machine.do(*coins(10))
    assert status["credits"] == 0 and "coins.bundle" in status["notice"]
    machine.config.write_text(config + "0")
    assert machine.do("reload", "wait 5")["credits"] == 3


def test_the_menu_refuses_the_service_pin_as_the_collectors(cabinet):
    machine = cabinet(BAR)
    machine.do("tap service")
    choose(machine, "SETTINGS", "CABINET", "COLLECTOR'S PIN")
    assert give_pin(machine, 2)["page"] == "typing"


def test_a_coin_slot_can_be_tested_out_of_hours(cabinet):
    machine = cabinet(BAR + HOURS + "[outputs]\nlockout = gpio 27\n")
    assert machine.do(FRIDAY + "10:00")["lockout"]
    machine.do("tap service")
    assert not choose(machine, "TESTS", "SWITCH TEST")["lockout"]


def test_no_period_is_closed_that_a_restart_would_reopen(cabinet, tmp_path):
    cabinet(BAR, "--data", tmp_path / "data").close()
    database = sqlite3.connect(tmp_path / "data/flipcade.db")
    database.execute("PRAGMA user_version = 99")
    database.close()
    machine = cabinet(BAR, "--data", tmp_path / "data")
    machine.do("tap service")
    choose(machine, "TAKINGS", "EMPTY THE BOX")
    assert labels_of(machine) == ["QR CODE", "BACK"]


@pytest.mark.parametrize("text, missing", [
    ("[cabinet]\ncollector_pin = 1113\n", "service_pin"),
    ("[schedule]\nspecial = Mon 16:00-18:00\n", "special_units_per_credit"),
    ("[contest]\nname = Cup\nfrom = 2027-03-05\n", "both dates")])
def test_a_key_that_does_nothing_alone_names_the_one_that_it_needs(check, text, missing):
    result = check(text)
    assert result.returncode == 1 and missing in result.stderr
