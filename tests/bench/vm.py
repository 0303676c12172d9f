"""Usage: vm.py [boot|start|memory|lag|disk|sound|idle]...

Measures the installed cabinet beside its peers, all in one emulated guest."""
import json
import random
import re
import statistics
import sys
import time
from pathlib import Path

from devices import device
from harness import Guest, Service, run_timed
from harness.guest import BUILD, EMULATORS

STARTS = 3
PLAY_SECONDS = 20
REFRESH_US = 1e6 / 60
BRICKS = """[cabinet]
games = bricks
[game.bricks]
lives = 9
[coins]
mode = coin
[controls]
coin_keys = yes
"""
RETROARCH = "video_fullscreen = true\nmenu_driver = rgui\naudio_driver = alsa\ninput_driver = udev"
SLOW_DISK = """modprobe -a loop dm-delay
truncate -s 32M /tmp/disk; mkfs.ext4 -q /tmp/disk; loop=$(losetup --find --show /tmp/disk)
dmsetup create slow --table "0 65536 delay $loop 0 0 $loop 0 0 $loop 0 2000"
mount /dev/mapper/slow /mnt"""


def megabytes(status, field="VmRSS"):
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def boot(guest):
    """Of the second boot: the first also makes the cabinet's user and data."""
    guest.run("systemctl stop flipcade; sync")
    guest.power_cut()
    guest.power_on()
    Service(guest).wait(display="Virtual-1")
    shown = guest.run("journalctl -b -u flipcade -o short-monotonic | grep -m1 'showing on'")
    target = guest.run("systemctl show --value -p ActiveEnterTimestampMonotonic multi-user.target")
    print(f"Kernel start to the picture: {float(re.search(r'[0-9.]+', shown)[0]):.1f} s;",
          f"to multi-user.target: {int(target) / 1e6:.1f} s")


def start(guest):
    guest.put(Path(__file__).with_name("first_flip.py"), "/opt/first_flip.py")
    guest.write("/opt/retroarch.cfg", RETROARCH)
    programs = {"Flipcade": "flipcade", "RetroArch": "retroarch --menu -c /opt/retroarch.cfg",
                "modetest": "modetest -M virtio_gpu -s Virtual-1:1024x768 -v"}
    reports = {name: [] for name in programs}
    for _ in range(STARTS):
        for name, command in programs.items():
            reports[name].append(guest.run(f"python3 /opt/first_flip.py 3 {command}"))
    print("| Program | Cold start, s | VmRSS, MB | Of it, not files |\n|---|---|---|---|")
    for name, runs in reports.items():
        times = sorted(float(run.split()[0]) for run in runs)
        print(f"| {name} | {statistics.median(times):.2f} ({times[0]:.2f} to {times[-1]:.2f})",
              f"| {megabytes(runs[-1]):.1f} | {megabytes(runs[-1], 'RssAnon'):.1f} |")


def play(keyboard):
    """Starts a game, then steers, fires and drops coins at random moments, in the background."""
    chance = random.Random(1)
    for name in ("KEY_5", "KEY_1", "KEY_LEFTCTRL"):
        keyboard.play({name: 1}, 0.06, {name: 0}, 1)
    names = ("KEY_LEFT", "KEY_RIGHT", "KEY_LEFTCTRL", "KEY_5")
    presses = [step for name in names * int(PLAY_SECONDS / 0.6)
               for down in (1, 0) for step in ({name: down}, chance.uniform(0.05, 0.1))]
    return keyboard.start(*presses)


def memory(guest):
    def note(moment):
        print(f"VmRSS {moment}: {megabytes(guest.run(f'cat /proc/{service.pid}/status')):.1f} MB")

    keyboard = guest.plug(device("keyboard"))
    service = Service(guest).start("[game.bricks]\nlives = 9\n")
    time.sleep(3)
    note("of the service, in the selector")
    for turn in ("one turn", "two turns"):
        for _ in range(6):
            keyboard.play({"KEY_DOWN": 1}, 0.06, {"KEY_DOWN": 0}, 1)
        note(f"after {turn} of the wheel")
    finish = play(keyboard)
    time.sleep(5)
    note(f"5 s into {service.status()['game']}")
    finish()
    note(f"{PLAY_SECONDS} s in, at the {service.status()['screen']} screen")


def on_vkms(guest, config):
    guest.run("modprobe vkms && udevadm settle")
    connector = guest.run("basename /sys/devices/platform/vkms/drm/card*/*-Virtual-*")
    return f"{config}[display]\nmode = 640x480\nconnector = {connector.split('-', 1)[1]}"


def print_play(name, guest, config):
    keyboard = guest.plug(device("keyboard"))
    rows = run_timed(guest, 0, on_vkms(guest, config), during=lambda: play(keyboard)())
    keyboard.unplug()
    in_play_us = rows[-1]["start_us"] - (PLAY_SECONDS - 2) * 1e6
    rows = [row for row in rows if row["start_us"] > in_play_us]
    flips = [row["flip_us"] for row in rows if row["flip_us"]]
    gaps = [round((later - sooner) / REFRESH_US) for sooner, later in zip(flips, flips[1:])]
    lags = [row["lag_us"] / 1000 for row in rows if row["lag_us"]]
    work = statistics.mean(row["work_us"] / 1000 for row in rows if row["work_us"])
    print(f"| {name} | {work:.1f} | {statistics.mean(lags):.1f}",
          f"| {statistics.quantiles(lags, n=100)[-1]:.1f}",
          f"| {sum(gaps) - len(gaps)} of {sum(gaps):,} | {max(gaps)} |")


def print_play_heading(subject):
    print(f"| {subject} | Work, ms | Mean lag | 99th percentile | Missed flips",
          "| Longest gap, refreshes |\n" + "|---" * 6 + "|")


def lag(guest):
    print_play_heading("Loop")
    print_play("Flipcade", guest, BRICKS)
    guest.put(BUILD / "bench/plain_loop", "/usr/local/bin/flipcade")
    print_play("drawing right after each flip", guest, BRICKS)
    guest.run("rm /usr/local/bin/flipcade")


def disk(guest):
    """Each coin that goes in during play is saved."""
    guest.run("flipcade script - --data /root/.local/state/flipcade </dev/null")
    print_play_heading("Disk")
    guest.run(SLOW_DISK + "; mv /root/.local/state/flipcade /mnt; sync")
    guest.run("ln -s /mnt/flipcade /root/.local/state/flipcade")
    began = time.monotonic()
    guest.run("touch /mnt/probe; sync /mnt/probe")
    print_play(f"{time.monotonic() - began:.1f} s to sync", guest, BRICKS)
    saved = json.loads(guest.run("flipcade audits --data /mnt/flipcade --format json"))["lifetime"]
    assert saved["coins"] > 0, "the cabinet was not using the slow disk"
    print(f"\nSaved on it: {saved['coins']} coins and {saved['plays']} play")
    guest.run("umount /mnt; dmsetup remove slow")


def sound(guest):
    Service(guest).start(BRICKS).wait(sound="Intel")
    delays = guest.run("for _ in {1..100}; do cat /proc/asound/Intel/pcm0p/sub0/status; "
                       "sleep 0.05; done")
    queued = [int(frames) / 48 for frames in re.findall(r"delay *: (\d+)", delays)]
    print(f"Sound queued, by the kernel's count: median {statistics.median(queued):.1f} ms,",
          f"most {max(queued):.1f} ms")


def idle(guest, seconds=5):
    service = Service(guest).start("[cabinet]\ndisplay_off_after = 1\n")
    service.wait(display="asleep", sound="none")
    count = f"awk '{{n += $1; w += $3}} END {{print n, w}}' /proc/{service.pid}/task/*/schedstat"
    counts = guest.run(f"{count}; sleep {seconds}; {count}")
    ns, wakes, ns_after, wakes_after = map(float, counts.split())
    print(f"Display off: {(ns_after - ns) / 1e7 / seconds:.1f}% of an emulated core,",
          f"{(wakes_after - wakes) / seconds:.0f} wake-ups a second")


ROWS = {row.__name__: row for row in (boot, start, memory, lag, disk, sound, idle)}
chosen = [ROWS[name] for name in sys.argv[1:] or ROWS]
with Guest("bench", packages=EMULATORS) as booted:
    for measure in chosen:
        booted.reset()
        measure(booted)
        print(flush=True)
