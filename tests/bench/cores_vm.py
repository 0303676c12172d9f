"""Usage: cores_vm.py [start|frame]...

Measures a game in Nestopia's core, in the cabinet and in RetroArch, in emulated guests."""
import json
import random
import re
import statistics
import sys
from pathlib import Path

from cores import roms
from devices import device
from harness import Guest, Service, on_vkms, run_timed, wait_for
from harness.guest import EMULATORS

from vm import COINS, MODE, RETROARCH, STARTS, megabytes, spread

CORE = "/usr/lib/x86_64-linux-gnu/libretro/nestopia_libretro.so"
GAME = "/srv/colours.nes"
PROGRAM = f"[program.nes]\ncore = nestopia\nfile = {GAME}\n"
PRESSES = 200


def taps(*names):
    return [step for name in names for step in ({name: 1}, 0.04, {name: 0}, 0.04)]


def seconds_to_play(guest, keyboard, previewed):
    """A cold press follows the step on to the game's card too closely for a preview."""
    service = Service(guest).start(f"[cabinet]\ngames = bricks, nes\noffer_setup = no\n{PROGRAM}")
    service.wait(display="Virtual-1")
    guest.run("rm -rf /var/lib/flipcade-core/saves; sync; echo 3 >/proc/sys/vm/drop_caches")
    keyboard.play(2, *(taps("KEY_DOWN") + [10] if previewed else []))
    pressed = keyboard.play(*taps(*["KEY_DOWN"] * (not previewed), "KEY_LEFTCTRL"), 5)[-2] / 1e6
    log = "journalctl -o short-monotonic -n 1 -g playing -t flipcade-core"
    return wait_for(lambda: float(re.search(r"[0-9.]+", guest.call(log).stdout + " 0")[0]),
                    lambda shown: shown > pressed) - pressed


def start(guest):
    keyboard = guest.plug(device("keyboard"))
    times = {previewed: [seconds_to_play(guest, keyboard, previewed) for _ in range(STARTS)]
             for previewed in (True, False)}
    statuses = [guest.run(f"cat /proc/{pid}/status") for pid in
                guest.run("pgrep -x 'flipcade|run-core|libretro-core'").split()]
    Service(guest).stop()
    guest.put(Path(__file__).with_name("first_flip.py"), "/opt/first_flip.py")
    guest.write("/opt/retroarch.cfg", RETROARCH)
    command = f"retroarch -c /opt/retroarch.cfg -L {CORE} {GAME}"
    runs = [guest.run(f"python3 /opt/first_flip.py 3 {command}") for _ in range(STARTS)]
    print(f"Seconds to the first frame: {spread(times[True], 2)} from a preview,",
          f"{spread(times[False], 2)} cold; RetroArch, through software GL,",
          spread([float(run.split()[0]) for run in runs], 2), flush=True)
    print("VmRSS, MB:", " + ".join(f"{megabytes(status):.1f}" for status in statuses),
          f"= {sum(map(megabytes, statuses)):.1f}; RetroArch {megabytes(runs[-1]):.1f}")


def timed_play(guest, game):
    chance, keyboard = random.Random(1), guest.plug(device("keyboard"))
    steps = [step for _ in range(PRESSES) for down in (1, 0)
             for step in ({"KEY_LEFTALT": down}, chance.uniform(0.03, 0.07))]
    rows = run_timed(guest, 0, f"[cabinet]\ngames = {game}\n{PROGRAM}{COINS}{on_vkms(guest, MODE)}",
                     during=lambda: keyboard.play(*taps("KEY_5"), 1, *taps("KEY_1"), 2,
                                                  *taps("KEY_LEFTCTRL"), 2, *steps))
    keyboard.unplug()
    last_us = max(row["input_us"] or 0 for row in rows)
    return [row for row in rows if 0 < last_us - row["start_us"] < PRESSES * 0.09e6]


def frame(guest):
    core_ms = json.loads(guest.run(f"flipcade try {GAME} --core nestopia"))["frame_ms"]
    for game in ("bricks", "nes"):
        rows = timed_play(guest, game)
        drawn = [row for row in rows if row["committed_us"]]
        before_ms = statistics.mean(row["drawn_us"] - row["start_us"] for row in drawn) / 1000
        scale_ms = statistics.mean(row["written_us"] - row["drawn_us"] for row in drawn) / 1000
        lag_ms = statistics.mean(row["lag_us"] for row in rows if row["lag_us"]) / 1000
        print(f"{game}: input to flip {lag_ms:.1f} ms; {before_ms:.2f} ms from wake to picture,",
              f"{scale_ms:.2f} to scale it; {rows[-1]['missed_flips'] - rows[0]['missed_flips']}",
              f"of {len(rows)} flips missed", flush=True)
    print(f"The core alone takes {core_ms:.2f} ms; the rest is {before_ms / core_ms - 1:.1%} of it")


for measure, options in ((frame, {"counted": True}), (start, {"real_time": True})):
    if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
        with Guest(f"cores-{measure.__name__}", image_packages=EMULATORS, **options) as guest:
            guest.reset()
            guest.pin_cores()
            guest.write(GAME, roms.nes())
            measure(guest)
            print(flush=True)
