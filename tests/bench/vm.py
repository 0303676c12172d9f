"""Usage: vm.py [boot|start|memory|lag|disk|sound|idle|self_test]...

Measures the installed cabinet beside its peers, in emulated guests."""
import json
import random
import re
import statistics
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from devices import device
from harness import Guest, Service, on_vkms, run_timed
from harness.guest import BUILD, EMULATORS

STARTS = 3
PLAY_SECONDS = 60
GAMES = ("bricks", "racer", "tunnel", "bugs", "maze", "box")
# The canvas and the blanking of 1080p, and the buffer that the mixed path writes there.
MODE = "37.125 960 1004 1026 1100 540 542 545 562"
REFRESH_US = 1e6 / 60
COINS = "[coins]\nmode = coin\n[controls]\ncoin_keys = yes\n"
RETROARCH = "video_fullscreen = true\nmenu_driver = rgui\naudio_driver = alsa\ninput_driver = udev"
SLOW_DISK = """modprobe -a loop dm-delay
truncate -s 32M /tmp/disk; mkfs.ext4 -q /tmp/disk; loop=$(losetup --find --show /tmp/disk)
dmsetup create slow --table "0 65536 delay $loop 0 0 $loop 0 0 $loop 0 2000"
mount /dev/mapper/slow /mnt"""


def megabytes(status, field="VmRSS"):
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def spread(times, places):
    middle, low, high = (f"{pick(times):.{places}f}" for pick in (statistics.median, min, max))
    return f"{middle} ({low} to {high})"


def boot(guest):
    """Of later boots: the first also makes the cabinet's user and data."""
    pictures, targets = [], []
    for _ in range(STARTS):
        guest.run("systemctl stop flipcade; sync")
        guest.power_cut()
        guest.power_on()
        Service(guest).wait(display="Virtual-1")
        shown = guest.run("journalctl -b -u flipcade -o short-monotonic | grep -m1 'showing on'")
        pictures.append(float(re.search(r"[0-9.]+", shown)[0]))
        targets.append(int(guest.run("systemctl show --value -p ActiveEnterTimestampMonotonic "
                                     "multi-user.target")) / 1e6)
    print(f"Seconds from kernel start to the picture: {spread(pictures, 1)};",
          f"to multi-user.target: {spread(targets, 1)}")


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
        print(f"| {name} | {spread([float(run.split()[0]) for run in runs], 2)}",
              f"| {megabytes(runs[-1]):.1f} | {megabytes(runs[-1], 'RssAnon'):.1f} |")


def play(keyboard, seconds):
    """Starts a game, then steers, fires, drops coins and continues, all at random moments."""
    chance = random.Random(1)
    for name in ("KEY_5", "KEY_1", "KEY_LEFTCTRL"):
        keyboard.play({name: 1}, 0.06, {name: 0}, 1)
    names = ("KEY_LEFT", "KEY_RIGHT", "KEY_LEFTCTRL") * 3 + ("KEY_5", "KEY_1")
    keyboard.play(*(step for name in islice(cycle(names), seconds * 10) for down in (1, 0)
                    for step in ({name: down}, chance.uniform(0.03, 0.07))))


def memory(guest):
    def resident():
        return f"{megabytes(guest.run(f'cat /proc/{service.pid}/status')):.1f}"

    keyboard = guest.plug(device("keyboard"))
    service = Service(guest).start(f"[display]\nmode = {MODE}\n")
    time.sleep(3)
    print(f"VmRSS of the service, MB: {resident()} in the selector", end="")
    for _ in GAMES:
        keyboard.play({"KEY_DOWN": 1}, 0.06, {"KEY_DOWN": 0}, 1)
    print(f", {resident()} once it has shown every game; after playing")
    for _ in GAMES * 2:
        play(keyboard, 4)
        print(f"  {service.status()['game']}: {resident()}")
        while service.status()["screen"] != "selector":
            for name in ("KEY_ESC", "KEY_DOWN", "KEY_LEFTCTRL"):
                keyboard.tap(name)
        keyboard.tap("KEY_DOWN")


def print_play(name, guest, game):
    keyboard = guest.plug(device("keyboard"))
    rows = run_timed(guest, 0, f"[cabinet]\ngames = {game}\n{COINS}{on_vkms(guest, MODE)}",
                     during=lambda: play(keyboard, PLAY_SECONDS))
    keyboard.unplug()
    last_input_us = max(row["input_us"] or 0 for row in rows)
    rows = [row for row in rows if 0 < last_input_us - row["start_us"] < PLAY_SECONDS * 1e6]
    flips = [row["flip_us"] for row in rows if row["flip_us"]]
    gaps = [round((later - sooner) / REFRESH_US) for sooner, later in zip(flips, flips[1:])]
    # The cabinet's own count also has the frames that the scan overtook.
    missed = max(sum(gaps) - len(gaps), rows[-1]["missed_flips"] - rows[0]["missed_flips"])
    lags = [row["lag_us"] / 1000 for row in rows if row["lag_us"]]
    work = [(row["written_us"] - row["start_us"]) / 1000 for row in rows if row["committed_us"]]
    print(f"| {name} | {statistics.mean(work):.1f} | {statistics.mean(lags):.1f}",
          f"| {statistics.quantiles(lags, n=100)[-1]:.1f} | {missed} of {sum(gaps):,} |",
          flush=True)


def print_play_heading(subject):
    print(f"| {subject} | Work, ms | Mean lag | 99th percentile | Missed flips |")
    print("|---" * 5 + "|")


def lag(guest):
    print_play_heading(f"On the {guest.name} clock")
    for game in ("bricks", "racer"):
        print_play(game, guest, game)
    guest.put(BUILD / "bench/plain_loop", "/usr/local/bin/flipcade")
    print_play("bricks, in the plain loop", guest, "bricks")
    guest.run("rm /usr/local/bin/flipcade")


def disk(guest):
    """Each coin that goes in during play is saved."""
    guest.run("flipcade script - --data /root/.local/state/flipcade </dev/null")
    print_play_heading("Disk")
    guest.run(SLOW_DISK + "; mv /root/.local/state/flipcade /mnt; sync")
    guest.run("ln -s /mnt/flipcade /root/.local/state/flipcade")
    seconds = guest.call("touch /mnt/probe; TIMEFORMAT=%1R; time sync /mnt/probe").stderr.strip()
    print_play(f"{seconds} s to sync", guest, "bricks")
    saved = json.loads(guest.run("flipcade audits --data /mnt/flipcade --format json"))["lifetime"]
    assert saved["coins"] > 0, "the cabinet was not using the slow disk"
    print(f"\nCoins saved on it: {saved['coins']}")
    guest.run("umount /mnt; dmsetup remove slow")


def sound(guest):
    Service(guest).start().wait(sound="Intel")
    delays = guest.run("for _ in {1..100}; do cat /proc/asound/Intel/pcm0p/sub0/status; "
                       "sleep 0.05; done")
    queued = [int(frames) / 48 for frames in re.findall(r"delay *: (\d+)", delays)]
    print(f"Sound queued on the {guest.name} clock, in ms: {spread(queued, 1)}")


def idle(guest, seconds=5):
    service = Service(guest).start("[cabinet]\ndisplay_off_after = 1\n")
    service.wait(display="asleep", sound="none")
    count = f"awk '{{n += $1; w += $3}} END {{print n, w}}' /proc/{service.pid}/task/*/schedstat"
    counts = guest.run(f"{count}; sleep {seconds}; {count}")
    ns, wakes, ns_after, wakes_after = map(float, counts.split())
    print(f"Display off: {(ns_after - ns) / 1e7 / seconds:.1f}% of an emulated core,",
          f"{(wakes_after - wakes) / seconds:.0f} wake-ups a second")


def self_test(guest):
    Service(guest).start(on_vkms(guest, MODE)).wait(sound="Intel")
    print(guest.run("flipcade self-test", timeout=1800))


def measure_all(name, measures, **options):
    chosen = [each for each in measures if each.__name__ in sys.argv[1:] or not sys.argv[1:]]
    if not chosen:
        return
    with Guest(name, **options) as guest:
        for measure in chosen:
            guest.reset()
            guest.pin_cores()
            measure(guest)
            print(flush=True)


if __name__ == "__main__":
    measure_all("real", (boot, start, memory, lag, sound, idle), image_packages=EMULATORS,
                real_time=True)
    measure_all("counted", (lag, disk, sound, self_test), counted=True)
