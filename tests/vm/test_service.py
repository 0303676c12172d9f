"""The unit and the console: what keeps the cabinet up, and what it leaves behind."""

import re
from pathlib import Path

import pytest

from harness import wait_for
from harness.console import TAKEN, USABLE, console_text, front_console_modes

ROOT = Path(__file__).resolve().parents[2]
COIN_MODE = "[cabinet]\nattract_after = 0\n[coins]\nmode = coin\n[controls]\ncoin_keys = yes\n"


def insert_coin(guest, service, credits):
    guest.coin()
    service.wait(credits=credits)


@pytest.mark.parametrize("signal", ["SEGV", "STOP"], ids=["crash", "hang"])
def test_the_selector_returns_with_the_credit(guest, service, signal):
    service.start(COIN_MODE)
    insert_coin(guest, service, 1)
    failed = service.pid
    guest.run(f"kill -{signal} {failed}")
    wait_for(lambda: service.pid, lambda pid: pid not in (0, failed), timeout=60)
    service.wait(screen="selector", credits=1, display="Virtual-1")
    assert front_console_modes(guest) == TAKEN


def test_a_reload_applies_the_config_in_the_same_process(guest, service):
    service.start("[cabinet]\ngames = box\n").wait(game="box")
    pid = service.pid
    service.reload("[cabinet]\ngames = bricks\n")
    service.wait(game="bricks")
    wait_for(lambda: service.show("ActiveState"), lambda state: state == "active")
    assert service.pid == pid
    assert front_console_modes(guest) == TAKEN


def test_no_key_reaches_the_console_until_it_stops(guest, service):
    service.start()
    pid = service.pid
    for keys in (["z"], ["z"], ["z"], ["ctrl", "c"], ["ctrl", "alt", "f1"]):
        guest.key(*keys)
    assert service.pid == pid
    assert front_console_modes(guest) == TAKEN
    service.stop()
    assert front_console_modes(guest) == USABLE
    guest.key("q")
    guest.key("q")
    wait_for(lambda: console_text(guest, 1), lambda text: "qq" in text)
    assert "zz" not in console_text(guest, 1) + console_text(guest, 9)
    guest.key("ctrl", "u")


def test_a_getty_does_not_disturb_it(guest, service):
    service.start()
    pid = service.pid
    guest.run("systemctl restart getty@tty1")
    guest.sleep(1)
    assert (service.pid, service.status()["display"]) == (pid, "Virtual-1")
    assert front_console_modes(guest) == TAKEN


def test_frames_run_in_real_time_while_they_leave_room_for_the_rest(guest, service):
    def real_time_threads():
        threads = guest.run(f"ps -L -o rtprio=,comm= -p {service.pid}").splitlines()
        return [line.split() for line in threads if line.split()[0] != "-"]

    light = "[cabinet]\ngames = box\n[display]\nmode = 640x480\n"
    both = [["10", "flipcade"], ["20", "sound"]]
    service.start(light)
    wait_for(real_time_threads, both.__eq__)
    service.reload("[cabinet]\ngames = maze\nattract_after = 1\n[display]\nmode = 5120x2160\n")
    wait_for(real_time_threads, both[1:].__eq__)
    service.reload(light)
    wait_for(real_time_threads, both.__eq__)


def test_no_frame_reads_the_disk_though_the_cache_is_emptied(guest, service):
    service.start().wait(display="Virtual-1")
    disk_faults = f"cut -d' ' -f12 /proc/{service.pid}/task/{service.pid}/stat"
    before = guest.run(f"sync; echo 3 >/proc/sys/vm/drop_caches; {disk_faults}")
    for game in ("racer", "tunnel", "bugs", "maze", "box"):
        guest.key("down")
        service.wait(game=game)
        guest.sleep(0.5)
    assert guest.run(disk_faults) == before


def test_it_works_without_privileges(guest, service):
    service.start().wait(display="Virtual-1")
    status = wait_for(service.status, lambda status: status["sound"] != "none")
    assert int(status["controls"]) > 0
    process = guest.run(f"cat /proc/{service.pid}/status")
    assert not re.search(r"^Uid:.*\t0\b", process, re.MULTILINE)
    assert "CapBnd:\t0000000000000000" in process
    assert guest.run("stat -c %G:%a /dev/uinput") == "flipcade:660\n"


def test_every_unit_is_confined(guest):
    """The card's own units are not in the package, so they are put beside those that are."""
    for unit in (ROOT / "image/files").rglob("*.service"):
        guest.put(unit, f"/run/systemd/system/{unit.name}")
    guest.run("systemctl daemon-reload")
    for unit in [*ROOT.glob("systemd/*.service"), *(ROOT / "image/files").rglob("*.service")]:
        name = unit.name.replace("@", "@games")
        print(guest.run(f"systemd-analyze security --threshold=30 {name}").splitlines()[-1])


@pytest.mark.parametrize("ending", ["ctrl_c", "crash"])
def test_run_by_hand_it_gives_the_console_back(guest, ending):
    guest.run("openvt -f -s -c 3 -- sh -c 'exec flipcade 2>/tmp/by-hand.log'")
    wait_for(lambda: front_console_modes(guest), lambda modes: modes == TAKEN)
    log = wait_for(lambda: guest.run("cat /tmp/by-hand.log"), lambda log: "showing on" in log)
    assert "Virtual-1" in log and "Ctrl+C" in log
    if ending == "crash":
        guest.run("kill -SEGV $(pidof flipcade)")
    else:
        guest.key("ctrl", "c")
    wait_for(lambda: guest.call("pidof flipcade").returncode)
    assert front_console_modes(guest) == USABLE
    guest.run("chvt 1")
