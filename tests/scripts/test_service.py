"""The service menu, worked as an operator would: by stick and one button, or by touch."""
import json
import random

import pytest

GESTURE = [f"tap p1.{way}" for way in "up up down down left right left right".split()]
PIN = "[cabinet]\nservice_pin = 1112\n"
COINS = "[coins]\nmode = coin\n"


def move_to(machine, label):
    status = machine.do()
    for _ in range(20):
        if status["row"] == label:
            return status
        status = machine.do("tap p1.down")
    pytest.fail(f"no row {label} on {status['page']}")


def choose(machine, *labels):
    for label in labels:
        move_to(machine, label)
        status = machine.do("tap p1.a")
    return status


def labels_of(machine):
    labels = [machine.do()["row"]]
    while (row := machine.do("tap p1.down")["row"]) != labels[0]:
        labels.append(row)
    return labels


def give_pin(machine, last_digit):
    """Three ones, then a digit of the top row, then OK."""
    return machine.do(*["tap p1.a"] * 3, *["tap p1.right"] * (last_digit - 1), "tap p1.a",
                      *["tap p1.right"] * (3 - last_digit), "tap p1.up", "tap p1.up", "tap p1.a",
                      "tap p1.down", "tap p1.down", "tap p1.right")


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def in_force(run, data):
    def settings(machine):
        lines = run("check", "--config", machine.config, "--data", data).stdout.splitlines()
        return dict(line.split(" = ", 1) for line in lines)

    return settings


@pytest.fixture
def audits(run, data):
    return lambda: json.loads(run("audits", "--data", data, "--format", "json").stdout)


def explore(machine, shot, seen):
    """Presses every row of the page on show, and of each page that opens from it."""
    page = machine.do(f"shot {shot}")["page"]
    seen.add(page)
    for label in labels_of(machine)[:-1]:
        status = machine.do() if label in ("GUIDED SET-UP", "CLOCK") else choose(machine, label)
        if status["page"] == page:
            continue
        if status["row"] and status["page"] != "confirm":
            explore(machine, shot, seen)
            continue
        seen.add(machine.do(f"shot {shot}")["page"])
        ways_out = {"typing": ["tap p1.up", *["tap p1.left"] * 2, "tap p1.a"],
                    "wizard": ["wait 7300", "press p1.a", "wait 125", "release p1.a"],
                    "switches": ["press p1.a", "wait 125", "release p1.a"],
                    "patterns": [f"shot {shot}", "tap p1.a"] * 8}
        status = machine.do(*ways_out.get(status["page"], ["tap p1.a"]))
        assert status["page"] == page, label
    choose(machine, "EXIT" if page == "home" else "BACK")


def test_every_page_and_row_works_with_a_stick_and_one_button(cabinet, tmp_path):
    machine, seen = cabinet("[program.x]\ncommand = x\n", "--size", "640x480"), set()
    machine.do("tap coin1", "tap service")
    explore(machine, tmp_path / "page.png", seen)
    assert machine.do()["screen"] == "selector"
    assert seen == set("home settings section typing options controls players wizard "
                       "seats slots learn calibrate audits totals audit_list audit "
                       "tests switches patterns takings qr export collections scores "
                       "winners outputs sound health library backup resets confirm "
                       "power offer self_test".split())


def test_nothing_on_a_default_panel_opens_it_or_adds_a_credit(cabinet):
    machine, chance = cabinet(), random.Random(1)
    controls = [f"p{seat}.{name}" for seat in range(1, 5)
                for name in "up down left right a b c d start back".split()]
    tries = [GESTURE, ["touch 0.02 0.02", "wait 200", "untouch"],
             ["press p1.down", "wait 200", "release p1.down"]]
    tries += [[f"{chance.choice(['press', 'release'])} {chance.choice(controls)}", "wait 5"]
              for _ in range(200)]
    for lines in tries:
        status = machine.do(*lines)
        assert status["screen"] not in ("service", "setup") and status["credits"] == 0


def test_a_menu_change_holds_until_the_file_changes_that_key(cabinet, data, in_force):
    machine = cabinet("[audio]\nvolume = 33\n", "--data", data)
    machine.do("tap service")
    choose(machine, "SETTINGS", "AUDIO")
    machine.do("tap p1.right", "tap p1.right", "tap p1.left")
    choose(machine, "BACK", "BACK", "GAME OPTIONS", "BRICKS", "LIVES")
    machine.do("tap service")
    assert in_force(machine)["audio.volume"].startswith("35 # service menu")
    assert machine.until("play", doing=["tap p1.start"])["lives"][0] == 4
    machine.config.write_text("[audio]\nvolume = 80\n")
    assert in_force(machine)["audio.volume"] == f"80 # {machine.config}:2"


def test_touch_alone_turns_dials_scrolls_and_types(cabinet, data, in_force):
    machine = cabinet(COINS, "--data", data)
    machine.do("tap service")
    machine.touch(0.4, 0.13)
    assert machine.touch(0.4, 0.29)["row"] == "MODE"
    machine.do("touch 0.81 0.19", "wait 34", "untouch", "wait 2")
    machine.touch(0.65, 0.19)
    assert machine.touch(0.8, 0.95)["row"] == "COIN 4 UNITS"
    assert machine.touch(0.4, 0.5)["page"] == "typing"
    for x, y in [(0.2, 0.7), (0.2, 0.58), (0.8, 0.58), (0.5, 0.83), (0.8, 0.83)]:
        machine.touch(x, y)
    settings = in_force(machine)
    assert settings["coins.units_per_credit"] == "3 # service menu"
    assert settings["coins.price_text"] == "£1 # service menu"
    assert [machine.touch(0.22, 0.95)["page"] for _ in range(3)] == ["settings", "home", ""]


def test_wrong_pins_are_slowed_over_a_restart_too(cabinet, data):
    machine = cabinet(PIN, "--data", data)
    assert machine.do(*GESTURE)["page"] == "pin"
    for wait in (0, 125, 245):
        machine.do(f"wait {wait}")
        assert give_pin(machine, 3)["page"] == "pin"
    assert give_pin(machine, 2)["page"] == "pin"
    machine.close()
    machine = cabinet(PIN, "--data", data)
    assert machine.do("touch 0.02 0.02", "wait 185", "untouch")["page"] == "pin"
    assert give_pin(machine, 2)["page"] == "pin"
    machine.do("wait 300")
    assert give_pin(machine, 2)["page"] == "home"


def test_each_reset_asks_first_and_clears_only_its_own(cabinet, data, audits, in_force):
    machine = cabinet(COINS, "--data", data)
    machine.do("tap coin1", "tap service", "tap coin2")
    assert choose(machine, "ADD A CREDIT")["credits"] == 3
    choose(machine, "SETTINGS", "AUDIO", "VOLUME", "BACK", "BACK", "RESETS", "CREDITS", "NO")
    choose(machine, "PERIOD AUDITS", "YES, START A NEW PERIOD", "BACK")
    counts = audits()
    assert (counts["lifetime"]["coins"], counts["lifetime"]["service_credits"]) == (2, 1)
    assert (counts["period"]["coins"], machine.do()["credits"]) == (0, 3)
    assert choose(machine, "CREDITS", "YES, CLEAR THE CREDITS", "BACK")["credits"] == 0
    assert audits()["lifetime"]["units_cleared"] == 2
    assert in_force(machine)["audio.volume"] == "75 # service menu"
    choose(machine, "MENU SETTINGS", "YES, FORGET THEM")
    assert in_force(machine)["audio.volume"] == "70 # default"


def test_a_game_waits_under_the_menu_and_a_forgotten_menu_closes(cabinet):
    machine = cabinet()
    machine.until("play", doing=["tap p1.start"])
    assert machine.do("tap service", "wait 10000")["screen"] == "service"
    assert machine.do("wait 900")["screen"] == "play"


def test_set_up_is_offered_for_one_minute_and_only_on_a_new_cabinet(cabinet, tmp_path):
    def offered(config, folder, wait=0):
        machine = cabinet(config, "--data", tmp_path / folder)
        assert machine.do("wait 1")["screen"] == "selector"
        screen = machine.do(f"wait {wait}", "press p1.down", "wait 185")["screen"]
        machine.close()
        return screen == "setup"

    assert offered("; all comments\n[coins]\n", "a", wait=3300)
    assert not offered("", "a")
    assert offered("[cabinet]\noffer_setup = yes\n", "a")
    assert not offered("", "b", wait=3500)
    assert not offered(COINS, "c")


def test_a_museum_with_only_a_touch_screen_gets_to_the_service_menu(cabinet, data):
    def type_pin():
        for x, y in [(0.4, 0.3), (0.5, 0.3), (0.6, 0.45), (0.4, 0.58), (0.6, 0.7)]:
            status = machine.touch(x, y)
        return status["page"]

    machine = cabinet("", "--data", data)
    assert machine.touch(0.5, 0.2)["screen"] == "selector"
    assert machine.do("touch 0.5 0.2", "wait 185", "untouch", "wait 2")["page"] == "language"
    assert [machine.touch(0.5, 0.95)["page"] for _ in range(7)] == [
        "rotation", "seats", "learn", "price", "volume", "access", "access"]
    machine.touch(0.4, 0.19)
    assert type_pin() == "access"
    assert [machine.touch(0.5, 0.95)["screen"] for _ in range(2)] == ["setup", "selector"]
    machine.close()
    machine = cabinet("", "--data", data)
    machine.do("touch 0.03 0.05", "wait 185", "untouch", "wait 2")
    assert type_pin() == "home"
