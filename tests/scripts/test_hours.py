"""A bar's week: prices as money, the schedule, and emptying the box."""
import csv
import io
import json
import subprocess

import pytest

from cores import probe
from test_service import GESTURE, choose, give_pin, labels_of

BAR = ("[cabinet]\nname = =Pod Żubrem\nidle_exit = 0\nservice_pin = 1112\ncollector_pin = 1113\n"
       "[coins]\nmode = coin\nunit_value = 1 zł\nunits_per_credit = 2\nbundle = 3 for 5 zł\n")
HOURS = ("[schedule]\nopen = Mon-Thu 16:00-23:00, Fri-Sat 16:00-02:00\nfree = Mon 16:00-17:00\n"
         "special = Tue 16:00-18:00\nspecial_units_per_credit = 1\n"
         "quiet = 22:00-02:00\nquiet_volume = 0\n")
MONDAY, TUESDAY, FRIDAY, SATURDAY = (f"clock 2027-03-0{day} " for day in (1, 2, 5, 6))


def coins(count):
    return ["tap coin1"] * count + ["wait 3"]


def start_playing(machine):
    machine.do("tap p1.start")
    return machine.until("play")


@pytest.mark.parametrize("paid, credits", [(2, 1), (4, 2), (5, 3), (6, 3), (7, 4), (10, 6)])
def test_three_for_five_is_exact(cabinet, paid, credits):
    machine = cabinet(BAR)
    assert machine.do(*coins(paid))["credits"] == credits
    assert machine.do(*coins(1))["credits"] == credits + (paid in (4, 6))


@pytest.mark.parametrize("bundle, credits", [("3 for £1", 3), ("3 for 10", 3), ("3 for £1.05", 0),
                                             ("3 for $1", 0)])
def test_a_bundle_that_is_no_whole_number_of_units_sells_nothing(cabinet, bundle, credits):
    machine = cabinet("[coins]\nmode = coin\nunit_value = £0.10\nunits_per_credit = 5\n"
                      f"bundle = {bundle}\n")
    assert machine.do(*coins(10))["credits"] == credits


def test_equal_pins_open_only_the_takings(cabinet):
    machine = cabinet(BAR.replace("1113", "1112"))
    machine.do(*GESTURE)
    assert give_pin(machine, 2)["page"] == "takings"


def test_it_opens_and_closes_and_keeps_coins(cabinet):
    machine = cabinet(BAR + HOURS)
    assert machine.do(FRIDAY + "15:59")["screen"] == "closed"
    status = machine.do(*coins(2), "tap p1.start")
    assert (status["screen"], status["credits"]) == ("closed", 1)
    assert machine.do("wait 3600")["screen"] == "selector"
    assert machine.do(SATURDAY + "01:59")["screen"] == "selector"
    assert machine.do("wait 3600")["screen"] == "closed"
    assert machine.do(*GESTURE)["page"] == "pin"


def test_at_closing_a_game_gets_five_minutes_and_no_continue(cabinet):
    machine = cabinet(BAR.replace("[coins]", "games = x\n[coins]") + HOURS +
                      "[program.x]\ncommand = sleep 600\nidle_exit = 0\n")
    machine.do(MONDAY + "22:59", *coins(4), "tap p1.start", "wait 3700")
    assert "5 minutes" in machine.do()["notice"]
    assert machine.do("wait 17700")["screen"] == "program"
    assert machine.until("closed", limit=60)["credits"] == 1

    machine = cabinet(BAR + HOURS)
    machine.do(MONDAY + "22:58", *coins(4))
    start_playing(machine)
    status = machine.do(MONDAY + "23:00")
    assert machine.until("continue", "gameover")["screen"] == "gameover"
    assert status["credits"] == machine.do("tap p1.start")["credits"] == 1


def test_a_free_hour_changes_the_price_and_nothing_else(cabinet):
    machine = cabinet(BAR + HOURS)
    machine.do(MONDAY + "16:30", *coins(2))
    assert start_playing(machine)["credits"] == 1
    assert machine.do("tap p1.back")["screen"] == "play"


def test_a_game_that_cannot_be_lost_is_timed_once_the_free_hour_is_over(cabinet):
    machine = cabinet(BAR + HOURS + "[access]\nno_losing = yes\nturn_time = 30\n")
    machine.do(MONDAY + "16:30")
    start_playing(machine)
    assert machine.do("wait 2000", MONDAY + "17:00", "wait 1700")["screen"] == "play"
    assert machine.do("wait 400")["screen"] == "continue"


def test_coin_keys_are_sold_once_the_free_hour_is_over(cabinet):
    machine = cabinet(BAR.replace("[coins]", "games = x\n[coins]") + HOURS +
                      "[program.x]\ncommand = sleep 600\n")
    machine.do(MONDAY + "16:30", *coins(2), "tap p1.start", "wait 200")
    assert machine.do("tap p1.back", "wait 30")["credits"] == 1
    assert machine.do(MONDAY + "17:00", "tap p1.back", "wait 30")["credits"] == 0


def test_a_console_game_is_timed_only_outside_the_free_hour(cabinet, tmp_path):
    (tmp_path / "slow.probe").write_text("fps=10 freeze=1")
    machine = cabinet(BAR.replace("[coins]", "games = x\n[coins]") + HOURS +
                      f"[program.x]\ncore = {probe.CORE}\nfile = {tmp_path}/slow.probe\n"
                      "idle_exit = 0\n", "--data", tmp_path / "data")
    assert machine.do(TUESDAY + "19:00", *coins(2), "tap p1.start")["credits"] == 0
    assert machine.do(MONDAY + "16:30", "wait 3100")["screen"] == "program"
    assert machine.do(MONDAY + "17:00", "wait 2980")["screen"] == "program"
    assert machine.do("wait 40")["screen"] == "continue"


@pytest.mark.parametrize("paid", [True, False])
def test_a_set_time_is_extended_in_the_free_hour_only_for_a_paid_game(cabinet, tmp_path, paid):
    (tmp_path / "slow.probe").write_text("fps=10 freeze=1")
    machine = cabinet(BAR.replace("[coins]", "games = x\n[coins]") + HOURS +
                      f"[program.x]\ncore = {probe.CORE}\nfile = {tmp_path}/slow.probe\n"
                      "time_per_credit = 130\n", "--data", tmp_path / "data")
    machine.do(TUESDAY + "19:00" if paid else MONDAY + "16:30", *coins(2), "tap p1.start")
    status = machine.do(MONDAY + "16:30", "wait 1320")
    assert (status["screen"], status["credits"]) == (("continue", 0) if paid else ("selector", 1))
    if paid:
        assert machine.do("tap p1.start", "wait 1300")["screen"] == "program"


def test_a_special_hour_has_its_own_price(cabinet):
    machine = cabinet(BAR + HOURS)
    assert machine.do(TUESDAY + "17:59", *coins(2))["credits"] == 2
    assert machine.do("wait 3600")["credits"] == 1


@pytest.mark.parametrize("time, heard", [("21:00", True), ("22:00", False)])
def test_quiet_hours_hold_the_volume_down(cabinet, tmp_path, time, heard):
    machine = cabinet(HOURS, "--wav", tmp_path / "out.wav")
    machine.do(MONDAY + time, "wait 300", "tap p1.down")
    machine.close()
    assert any((tmp_path / "out.wav").read_bytes()[-20000:]) == heard


def test_a_collector_empties_the_box_and_can_do_nothing_else(cabinet, run, tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPCADE_STICKS", str(tmp_path / "sticks"))
    (tmp_path / "sticks/one").mkdir(parents=True)
    data = tmp_path / "data"
    machine = cabinet(BAR, "--data", data)
    machine.do(MONDAY + "20:00", *coins(7), *GESTURE)
    assert give_pin(machine, 3)["page"] == "takings"
    assert set(labels_of(machine)) == {"EMPTY THE BOX", "SINCE", "QR CODE", "SAVE TO A USB STICK",
                                       "PAST COLLECTIONS", "EXIT"}
    choose(machine, "EMPTY THE BOX", "YES, IT IS EMPTIED", "QR CODE")
    machine.do(f"shot {tmp_path}/qr.png", "tap p1.a")
    receipt = subprocess.check_output(["zbarimg", "-q", "--raw", "--oneshot", "-Sbinary",
                                       tmp_path / "qr.png"], stderr=subprocess.DEVNULL).decode()
    assert "Cabinet: =Pod Żubrem\nCollection: 1\n" in receipt and "Takings: 7 zł" in receipt
    machine.do(*coins(2))
    choose(machine, "BACK", "SAVE TO A USB STICK")
    machine.do("wait 3")
    choose(machine, "SAVE")
    machine.do("wait 3")
    assert choose(machine, "OK", "BACK", "EXIT")["screen"] == "selector"
    machine.close()

    options = ["--config", machine.config, "--data", data]
    saved, = (tmp_path / "sticks/one/flipcade-exports").iterdir()
    text = saved.read_text(encoding="utf-8-sig")
    assert text == run("audits", "--format", "csv", *options).stdout
    rows = {row["span"]: row for row in csv.DictReader(io.StringIO(text))}
    assert [rows[span]["takings"] for span in ("lifetime", "period", "collection")] == list("927")
    assert rows["collection"]["ended"].startswith("2027-03-01 20:00")
    assert (rows["day"]["cabinet"], rows["day"]["currency"]) == ("'=Pod Żubrem", "zł")
    audits = json.loads(run("audits", "--format", "json", *options).stdout)
    assert (audits["cabinet"], audits["collections"][0]["takings"]) == ("=Pod Żubrem", 7)


def test_a_collectors_pin_does_not_end_the_wait_for_the_operators(cabinet):
    machine = cabinet(BAR)
    for wait in (0, 125, 245):
        machine.do(f"wait {wait}", *GESTURE[:0 if wait else None])
        give_pin(machine, 1)
    machine.do("wait 490")
    assert give_pin(machine, 3)["page"] == "takings"
    choose(machine, "EXIT")
    machine.do(*GESTURE)
    give_pin(machine, 1)
    machine.do("wait 490")
    assert give_pin(machine, 2)["page"] == "pin"


def test_the_menu_sets_the_zone_and_the_clock(cabinet, monkeypatch):
    monkeypatch.setenv("TZ", "UTC")
    machine = cabinet(HOURS)
    assert machine.do(MONDAY + "14:30")["screen"] == "closed"
    machine.do("tap service")
    choose(machine, "SETTINGS", "CLOCK", "TIME ZONE", "EUROPE", "BERLIN", "OK", "HOUR",
           "SET THE CLOCK", "OK")
    assert machine.do("tap service")["screen"] == "selector"
