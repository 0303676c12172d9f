"""Other people's programs under the real units, with kms-client standing in for an emulator."""

import re

import pytest

from devices import device
from harness import wait_for
from harness.guest import BUILD

CLIENT_COLOUR = (0x20, 0xc0, 0x60)
HOME = "/var/lib/flipcade-program"
LOG = f"{HOME}/log"
COINS = "[coins]\nmode = coin\n[controls]\ncoin_keys = yes\n"
LAUNCHES = 50


def config(command="kms-client", more=""):
    return f"[cabinet]\ngames = x\noffer_setup = no\n[program.x]\ncommand = {command}\n{more}"


def logged(manner="play"):
    return f"sh -c 'exec kms-client {manner} >{LOG}'"


@pytest.fixture(autouse=True)
def client(guest):
    guest.put(BUILD / "kms-client", "/usr/local/bin/kms-client")
    guest.run(f"rm -f {LOG}")


def read_log(guest, kind):
    return re.findall(rf"^{kind} (.*)", guest.run(f"cat {LOG}"), re.MULTILINE)


def await_client(guest):
    guest.run(f"until grep -qs ready {LOG}; do sleep 0.1; done", timeout=30)


def await_selector(service, **wanted):
    service.wait(screen="selector", display="Virtual-1", **wanted)


def insert_coin(guest, service, credits):
    guest.coin()
    service.wait(credits=credits)


def presses(*keys):
    return [f"{key} {value}" for key in keys for value in (1, 0)]


def test_a_program_gets_the_screen_the_sound_and_one_keyboard_and_gives_them_back(guest, service):
    pad = guest.plug(device("xbox"))
    service.start(config(logged(), COINS))
    insert_coin(guest, service, 1)
    pad.play({"BTN_SOUTH": 1})
    await_client(guest)
    assert guest.screen("program").getpixel((4, 4)) == CLIENT_COLOUR
    assert "Flipcade virtual keyboard" in read_log(guest, "device")
    assert all(name.startswith("Flipcade virtual") for name in read_log(guest, "device"))

    pad.play({"BTN_SOUTH": 0})
    pad.tap("ABS_HAT0X", -1)
    pad.tap("BTN_EAST")
    for key in ("tab", "p", "f3", "g"):
        guest.key(key)
    insert_coin(guest, service, 1)
    assert read_log(guest, "event") == presses("KEY_LEFT", "KEY_LEFTALT", "KEY_G")

    pad.play({"BTN_START": 1, "BTN_SELECT": 1})
    await_selector(service)
    pad.play({"BTN_START": 0, "BTN_SELECT": 0})
    wait_for(service.status, lambda status: status["sound"] != "none")
    assert len(guest.screen().getcolors(1 << 20)) > 16
    service.wait(screen="selector", credits=1, timeout=0)
    assert not {"KEY_ESC 1", "KEY_5 1"} & set(read_log(guest, "event"))


def test_each_credit_spent_sends_one_coin_to_the_pads(guest, service):
    service.start(config(logged(), "input = pads\ncoins = forward\n" + COINS))
    insert_coin(guest, service, 1)
    guest.key("ctrl")
    await_client(guest)
    assert sum("pad" in name for name in read_log(guest, "device")) == 4
    guest.sleep(2)
    guest.key("1")
    service.wait(credits=0)
    guest.sleep(0.5)
    guest.key("esc")
    guest.coin()
    wait_for(lambda: read_log(guest, "event"),
             presses("BTN_START", "BTN_SELECT", "BTN_START", "BTN_SELECT").__eq__, timeout=5)
    guest.key("shift")
    await_selector(service, credits=0)


def test_a_raw_program_reads_the_real_controls(guest, service):
    service.start(config(logged(), "input = raw\n"))
    guest.key("ctrl")
    await_client(guest)
    assert not any("virtual" in name for name in read_log(guest, "device"))
    guest.key("tab")
    guest.key("shift")
    await_selector(service)
    assert read_log(guest, "event")[:2] == presses("KEY_TAB")


def test_pointers_extra_buttons_one_coin_key_and_the_quit_key_get_through(guest, service):
    spinner, glass = guest.plug(device("spinner")), guest.plug(device("resistive-screen", "2"))
    service.start(config(logged(), "keys = p1.f=KEY_N+KEY_ENTER, quit=KEY_LEFTSHIFT\n" + COINS))
    insert_coin(guest, service, 1)
    guest.key("ctrl")
    await_client(guest)
    guest.sleep(2)
    for key in ("z", "x", "esc", "esc"):
        guest.key(key)
        guest.sleep(0.5)
    spinner.play({"REL_X": 7}, 0.1, {"REL_X": 7}, 0.1)
    glass.play({"ABS_X": 500, "ABS_Y": 250, "BTN_TOUCH": 1}, 0.1, {"BTN_TOUCH": 0}, 0.1)
    guest.key("f2", hold=0.02)
    await_selector(service, credits=0)
    events = read_log(guest, "event")
    assert [event for event in events if re.match(r"KEY.* 1|REL", event)] == [
        "KEY_Z 1", "KEY_ENTER 1", "KEY_N 1", "KEY_5 1", "REL_X 7", "REL_X 7", "KEY_LEFTSHIFT 1"]
    touched = dict(event.split() for event in events)
    assert [int(touched[axis]) / 65535 for axis in ("ABS_X", "ABS_Y")] == pytest.approx(
        [0.5, 0.25], abs=0.02)


@pytest.mark.parametrize("coins, keys, credits", [("launch", 0, 1), ("forward", 1, 0)])
def test_a_raw_program_cannot_count_a_coin_that_the_cabinet_counts(guest, service, coins, keys,
                                                                   credits):
    service.start(config(logged(), f"input = raw\ncoins = {coins}\n" + COINS))
    if coins == "launch":
        insert_coin(guest, service, 1)
    guest.key("ctrl")
    await_client(guest)
    guest.sleep(2)
    guest.coin()
    guest.key("tab")
    guest.sleep(1)
    events = read_log(guest, "event")
    assert (events.count("KEY_5 1"), events.count("KEY_TAB 1")) == (keys, 1)
    guest.key("f2", hold=0.02)
    await_selector(service, credits=credits)


def test_a_raw_program_gets_only_the_coin_keys_that_were_paid_for(guest, service):
    acceptor, pad = guest.plug(device("zero-delay")), guest.plug(device("xbox", "2"))
    service.start(config(logged(), "input = raw\ncoins = forward\n[coins]\nmode = coin\n"
                                   "[controls]\ncoin1 = BTN_BASE6\n"))
    for credits in (1, 2):
        acceptor.play({"BTN_BASE6": 1}, 0.05, {"BTN_BASE6": 0}, 1)
        service.wait(credits=credits)
    guest.key("ctrl")
    await_client(guest)
    guest.sleep(2)
    for key in ("5", "6", "tab"):
        guest.key(key)
    pad.play({"BTN_SELECT": 1}, 0.1, {"BTN_SELECT": 0}, 1, {"BTN_EAST": 1}, 0.1, {"BTN_EAST": 0})
    assert [event for event in read_log(guest, "event") if event.endswith(" 1")] == [
        "KEY_TAB 1", "KEY_6 1", "BTN_EAST 1"]
    guest.key("f2", hold=0.02)
    await_selector(service, credits=1)
    guest.key("f2")
    service.wait(screen="service")


def test_its_sound_comes_out_of_the_cabinets_card_at_the_cabinets_volume(guest, service):
    guest.write("/srv/tone", f"""#!/usr/bin/python3 -IS
import ctypes
alsa, pcm = ctypes.CDLL("libasound.so.2"), ctypes.c_void_p()
assert alsa.snd_pcm_open(ctypes.byref(pcm), b"default", 0, 0) == 0
assert alsa.snd_pcm_set_params(pcm, 2, 3, 1, 48000, 1, 500000) == 0
wave = (b"\\x00\\x70" * 60 + b"\\x00\\x90" * 60) * 400
alsa.snd_pcm_writei(pcm, wave, ctypes.c_ulong(48000))
print("ready", file=open("{LOG}", "w"), flush=True)
while True:
    alsa.snd_pcm_writei(pcm, wave, ctypes.c_ulong(48000))
""", mode=0o755)
    service.start(config("/srv/tone", "[audio]\nvolume = 20\n"))
    guest.key("ctrl")
    await_client(guest)
    heard = guest.listen()
    guest.sleep(1)
    assert heard().peak == pytest.approx(0x7000 * 0.2 ** 2, rel=0.2)


def test_one_that_hangs_and_leaves_a_child_is_ended(guest, service):
    service.start(config(logged("hang")))
    guest.key("ctrl")
    await_client(guest)
    guest.key("f2", hold=0.02)
    asked = guest.sleep(0)
    await_selector(service)
    print(f"the selector was seen back after {guest.sleep(0) - asked:.1f} s")
    assert guest.call("pidof kms-client").returncode != 0


def test_one_that_crashes_is_refunded_and_its_output_is_in_the_journal(guest, service):
    service.start(config("kms-client crash", COINS))
    insert_coin(guest, service, 1)
    guest.key("ctrl")
    wait_for(service.journal, lambda journal: "program.x: it crashed: Segmentation" in journal)
    await_selector(service, credits=1)
    guest.screen("program-crashed")
    assert "device Flipcade virtual" in guest.run("journalctl -n 20 -t flipcade-program")


def test_it_has_a_home_and_cannot_reach_the_secrets(guest, service):
    guest.write("/srv/look", f"""#!/bin/sh
        exec >{LOG}; echo "user $(id -un) $HOME"
        for path in /etc/flipcade.ini /boot/firmware/flipcade.ini /var/lib/flipcade/flipcade.db \\
            /dev/uinput /run/flipcade-program-input.socket /etc/hostname
        do test -r $path && echo "reads $path"; done
        echo ready""", mode=0o755)
    guest.run("mkdir -p /boot/firmware")
    guest.write("/boot/firmware/flipcade.ini", "[cabinet]\nservice_pin = 4711\n")
    service.start(config("/srv/look"))
    guest.key("ctrl")
    await_client(guest)
    assert read_log(guest, "user") == [f"flipcade-program {HOME}"]
    assert read_log(guest, "reads") == ["/etc/hostname"]


def test_check_names_what_the_user_cannot_reach_and_the_cure(guest):
    guest.run("mkdir -p /home/pi/roms && chmod 700 /home/pi && touch /home/pi/roms/a.zip")
    guest.write("/etc/flipcade.ini", config(more="folder = /home/pi/roms\n"))
    problem = guest.call("flipcade check")
    assert problem.returncode == 1
    assert problem.stderr.startswith("/etc/flipcade.ini:6: program.x.folder: the user flipcade-pr")
    guest.run(problem.stderr.split("sudo ")[1] + "flipcade check")


def test_fifty_launches_leave_memory_and_descriptors_flat(guest, service):
    guest.run(f"install -D -m 666 /dev/null {LOG}")
    service.start(config(f"sh -c 'exec kms-client >>{LOG}'"))
    pid = service.pid

    def launch(number):
        """The selector heeds no press until the panel has been quiet for a moment."""
        def press():
            guest.sleep(0.2)
            guest.key("ctrl", hold=0.02)
            return guest.read(LOG).count(b"ready")
        wait_for(press, lambda count: count == number)
        guest.key("f2" if number % 2 else "shift", hold=0.02)

    def use_after(numbers):
        for number in numbers:
            launch(number)
        await_selector(service)
        wait_for(service.status, lambda status: status["sound"] != "none")
        return (int(guest.run(f"awk '/RssAnon/ {{print $2}}' /proc/{pid}/status")),
                len(guest.run(f"ls /proc/{pid}/fd /proc/{pid}/task").split()))

    kilobytes, handles = use_after(range(1, 6))
    later_kilobytes, later_handles = use_after(range(6, LAUNCHES + 1))
    print(f"after 5 launches {kilobytes} kB, after {LAUNCHES} {later_kilobytes} kB")
    assert (service.pid, later_handles) == (pid, handles)
    # Memory that was set aside at the start counts only once it is touched.
    assert later_kilobytes - kilobytes < 256
