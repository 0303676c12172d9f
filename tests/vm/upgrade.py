"""Release 1.0.0's own package is set up and played by its manual, and then upgraded to today's."""

import json

import pytest

from cores import probe
from harness import Device, Guest, Service, wait_for
from harness.guest import BUILD, KEYBOARD, image_with
from harness.libraries import missing_packages
from test_cores import CORE
from test_package import BOOT_CONFIG, MAKE_BOOT_PARTITION
from test_power_cuts import KERNEL_OPTIONS, SMALL_SCREEN
from test_sticks import choose

OLD_PACKAGE = BUILD / "release-1.0.0/build/deb/flipcade_1.0.0_amd64.deb"
CONFIG = """[cabinet]
name = Bar #1              ; the name has a mark in it
message = "Quiz ; 8 pm"
games = bricks, note, box, nes
attract_after = 0
[coins]
mode = coin
coin1_value = 50
units_per_credit = 50
bonus_units = 200
price_text = 50p a play, 5 for £2
[game.bricks]
lives = 1
[program.note]
command = sh -c 'echo played >>note'
[program.nes]
title = NES
command = true
folder = /srv/roms/nes
pattern = *.nes, *.zip
input = pads
"""
ON_BOOT_PARTITION = "[cabinet]\r\ncontinues = no\r\ninitials_time = 5\r\n"
PANEL = Device("Bar panel", 0x0079, 0x0006, phys="usb-test-1/input0",
               keys=["BTN_TRIGGER", "BTN_THUMB", "BTN_BASE5", "BTN_BASE6"],
               axes={"ABS_X": (0, 255, 127), "ABS_Y": (0, 255, 127)})
COIN = "BTN_BASE5"
GESTURE = "up up down down left right left right".split()
PIN_1111 = ["ctrl"] * 4 + ["right", "right", "up", "up", "ctrl"]


def keys(guest, *names):
    for name in names:
        guest.key(name)


def reboot(guest):
    guest.run("sync -f /boot/firmware; sync")
    guest.power_cut()
    guest.power_on()


def lose_a_game(guest, service):
    keys(guest, "1")
    wait_for(lambda: guest.key("ctrl", "left") or service.status()["screen"],
             "gameover".__eq__, 120)
    service.wait(screen="initials")
    guest.sleep(1)
    keys(guest, "right", "ctrl", "ctrl")
    service.wait(60, screen="selector")


def launch_note(guest, service, times):
    keys(guest, "down")
    service.wait(game="note")
    keys(guest, "1")
    wait_for(lambda: guest.run("cat /var/lib/flipcade-program/note", check=False),
             ("played\n" * times).__eq__)
    service.wait(screen="selector")
    keys(guest, "up")


def work_the_old_menu(guest, panel):
    keys(guest, "f2")
    choose(guest, 2, 2, 0)
    panel.tap(COIN)
    guest.sleep(1.5)
    choose(guest, 0)
    for moves in ((0, 3, 0), (0, 0, 8)):
        keys(guest, "f2", "f2")
        choose(guest, *moves)
    keys(guest, *PIN_1111, "f2", "f2")
    choose(guest, 6)
    keys(guest, "f2")


def read_all(guest):
    """The settings with where each comes from, the scores and the audits."""
    return (dict(line.split(" =", 1) for line in guest.run("flipcade check").splitlines()),
            *(json.loads(guest.run(f"flipcade {what} --format json"))
              for what in ("scores", "audits")))


def holds(new, old):
    """Whether all of `old` is in `new`, which may have more fields."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture
def machine():
    package = max(BUILD.glob("deb/flipcade_*_amd64.deb"), key=lambda path: path.stat().st_mtime)
    files = {f"root/{folder}/{deb.name}": deb
             for folder, own in (("old", OLD_PACKAGE), ("new", package))
             for deb in (own, *missing_packages(image_with(), own))}
    files |= {"srv/roms/nes/Home.nes": "fps=60", CORE[1:]: probe.CORE}
    with Guest("upgrade", [SMALL_SCREEN, KEYBOARD], files, installed=False,
               kernel_options=KERNEL_OPTIONS) as guest:
        guest.run(MAKE_BOOT_PARTITION)
        guest.run("dpkg -i /root/old/*.deb", timeout=280)
        guest.write("/etc/flipcade.ini", CONFIG)
        guest.write(BOOT_CONFIG, ON_BOOT_PARTITION)
        reboot(guest)
        yield guest
        guest.screen("upgrade")
        print(guest.run("journalctl -o short-monotonic -n 30 -u 'flipcade*'"))


def test_an_upgrade_from_1_0_0_loses_nothing(machine):
    panel, service = machine.plug(PANEL), Service(machine)
    service.wait(screen="selector", display="Virtual-1", controls=2)
    work_the_old_menu(machine, panel)
    for _ in range(5):
        panel.tap(COIN)
    service.wait(screen="selector", credits=7)
    lose_a_game(machine, service)
    launch_note(machine, service, 1)
    credits = int(service.status()["credits"])
    settings, scores, audits = read_all(machine)
    from_the_menu = {key for key, value in settings.items() if "service menu" in value}
    assert from_the_menu >= {"controls.coin1", "cabinet.service_pin", "audio.volume"}
    assert scores and all(score["initials"] for score in scores)

    # As `make install-deb` does it, with the cabinet running.
    print(machine.run("dpkg -i --force-confold /root/new/*.deb", timeout=600))
    service.wait(screen="selector", credits=credits, display="Virtual-1")
    assert json.loads(machine.run("flipcade status --format json"))["notice"] == ""
    new_settings, new_scores, new_audits = read_all(machine)
    assert {key: (value, new_settings.get(key)) for key, value in settings.items()
            if new_settings.get(key) != value and not value.endswith("# default")} == {}
    retired = {"all_time": "old_rules", "today": "old_today"}
    assert holds(new_scores, [score | {"table": retired[score["table"]]} for score in scores])
    assert holds(new_audits, audits)
    print(f"kept {credits} credits, {sorted(from_the_menu)}, {scores} and {audits['lifetime']}")

    panel.tap(COIN)
    service.wait(credits=credits + 1)
    launch_note(machine, service, 2)
    keys(machine, *GESTURE)
    service.wait(screen="service")
    keys(machine, *PIN_1111)
    credits = int(service.status()["credits"])
    choose(machine, 8)
    service.wait(credits=credits + 1)
    keys(machine, "f2")

    # The units that 1.0.0 lacked work with no reboot, and all is still there after one.
    machine.run("systemctl is-active flipcade-{core,helper}.socket flipcade-publish.path")
    service.reload(CONFIG.replace("command = true", "core = probe"))
    wait_for(lambda: keys(machine, "up") or service.status()["game"], "nes".__eq__)
    keys(machine, "ctrl")
    wait_for(lambda: machine.run("pgrep -u flipcade-core -x libretro-core", check=False))
    before = read_all(machine)
    reboot(machine)
    service.wait(screen="selector", credits=credits + 1, display="Virtual-1")
    assert read_all(machine) == before
    assert machine.run("systemctl --failed --no-legend 'flipcade*'") == ""
