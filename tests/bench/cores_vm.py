"""Usage: cores_vm.py [frame|back|scroll|sound|start]...

Measures a game in Nestopia's core, in the cabinet and in RetroArch, in emulated guests."""
import collections
import json
import math
import random
import re
import statistics
from pathlib import Path

from cores import probe, roms
from devices import device
from harness import Service, on_vkms, run_timed, wait_for
from harness.guest import EMULATORS
from harness.sound import RATE

from vm import COINS, MODE, REFRESH_US, RETROARCH, STARTS, measure_all, megabytes, spread

CORE = "/usr/lib/x86_64-linux-gnu/libretro/nestopia_libretro.so"
GAME = "/srv/colours.nes"
PROGRAM = f"[program.nes]\ncore = nestopia\nfile = {GAME}\n"
# 59.94 Hz, so that a 60 Hz game's sound must be slowed by a thousandth.
SMALL_MODE = "6.282 320 336 368 400 240 244 247 262"
PRESSES = 100
QUITS = 3
SCROLL_STEPS = 40
SOUND_SECONDS = 90
# Each thread's name and processor time, in nanoseconds, and then the clock.
THREAD_TIMES = """for task in $(pgrep -x 'flipcade|libretro-core' | sed 's|.*|/proc/&/task/*|'); do
    read name <$task/comm; read used rest <$task/schedstat; echo $name $used; done
    read now rest </proc/uptime; echo clock ${now/./}0000000"""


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
    guest.write(GAME, roms.nes())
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


def timed(guest, config, drive):
    """Returns the rows of --timing from when drive(keyboard) says, and what else it returns."""
    keyboard, results = guest.plug(device("keyboard")), []
    rows = run_timed(guest, 0, config + on_vkms(guest, MODE),
                     during=lambda: results.extend(drive(keyboard)))
    keyboard.unplug()
    (first_us, *_, last_us), *others = results
    return [row for row in rows if first_us <= row["start_us"] <= last_us + 50_000], *others


def missed(rows):
    return f"{rows[-1]['missed_flips'] - rows[0]['missed_flips']} of {len(rows)} flips missed"


def median_ms(rows, first, last):
    """A mean would take in the time of whatever interrupts some frames."""
    return statistics.median(row[last] - row[first] for row in rows if row["committed_us"]) / 1000


def frame_ms_by_thread(guest, seconds=5):
    used = collections.Counter()
    readings = guest.run(f"{THREAD_TIMES}; echo; sleep {seconds}; {THREAD_TIMES}").split("\n\n")
    for sign, reading in zip((-1, 1), readings):
        for name, ns in map(str.split, reading.splitlines()):
            used[name] += sign * int(ns)
    frames = used.pop("clock") / 1000 / REFRESH_US
    del used["timing"]
    return {name: ns / 1e6 / frames for name, ns in used.items()}


def frame(guest):
    """In coin mode, where the credits and the time are drawn over the game. Each press changes
    every pixel of the core's picture."""
    def drive(keyboard):
        chance = random.Random(1)
        keyboard.play(*taps("KEY_5"), 1, *taps("KEY_1"), 2, *taps("KEY_LEFTCTRL"), 14)
        times = keyboard.play(*(step for _ in range(PRESSES) for down in (1, 0) for step in (
            {"KEY_LEFTALT": down}, chance.uniform(0.03, 0.07))))
        return times, frame_ms_by_thread(guest)

    guest.write(GAME, roms.nes())
    core_ms = json.loads(guest.run(f"flipcade try {GAME} --core nestopia"))["frame_ms"]
    for game in ("bricks", "nes"):
        rows, threads = timed(guest, f"[cabinet]\ngames = {game}\n{PROGRAM}{COINS}", drive)
        before_ms = median_ms(rows, "start_us", "drawn_us")
        scale_ms = median_ms(rows, "drawn_us", "written_us")
        lag_ms = statistics.mean(row["lag_us"] for row in rows if row["lag_us"]) / 1000
        # A press waits half a refresh on average, which a few hundred presses give only roughly.
        even_ms = statistics.mean(row["flip_us"] - row["start_us"] + REFRESH_US / 2
                                  for row in rows if row["flip_us"]) / 1000
        print(f"{game}: input to flip {lag_ms:.1f} ms, or {even_ms:.2f} for presses spread evenly;",
              f"{before_ms:.2f} ms from wake to picture,",
              f"{scale_ms:.2f} to scale and commit it; {missed(rows)}")
        print("  A frame's processor time by thread, in ms:",
              ", ".join(f"{name} {ms:.3f}" for name, ms in threads.items() if ms > 0.0005))
    outside_ms = sum(threads.values()) - scale_ms - core_ms
    print(f"The core alone takes {core_ms:.2f} ms. All else but the scaler takes",
          f"{outside_ms:.2f}, which is {outside_ms / core_ms:.1%} of that")


def back(guest):
    """From the press on QUIT in the pause menu, which shows the selector on that tick."""
    def drive(keyboard):
        pause = ({"KEY_1": 1, "KEY_ESC": 1}, 1.2, {"KEY_1": 0, "KEY_ESC": 0}, 0.2)
        presses = [keyboard.play(1, *taps("KEY_LEFTCTRL"), 1, *pause, *taps("KEY_UP"), 0.2,
                                 *taps("KEY_LEFTCTRL"), 0.2)[-2] for _ in range(QUITS)]
        return presses, presses

    guest.write(GAME, roms.nes())
    rows, presses = timed(guest, f"[cabinet]\ngames = nes\noffer_setup = no\n{PROGRAM}", drive)
    assert guest.run("grep -c playing /tmp/timed.log").strip() == str(QUITS)
    shown = [next(row["flip_us"] for row in rows if (row["input_us"] or 0) >= pressed) - pressed
             for pressed in presses]
    print(f"Back to the selector, in ms: {spread([us / 1000 for us in shown], 1)}")


def scroll(guest):
    """Some stops are too short for a preview, some catch it loading, and some let it run."""
    def drive(keyboard):
        chance = random.Random(1)
        steps = [step for _ in range(SCROLL_STEPS)
                 for step in (*taps("KEY_DOWN"), chance.choice((0.05, 0.2, 0.3, 0.5, 1)))]
        return (keyboard.play(2, *steps, *taps("KEY_DOWN"), 1),
                guest.run("pgrep -c -x libretro-core"))

    for number in range(10, 50):
        guest.write(f"/srv/nes/Game {number}.nes", roms.nes())
    rows, cores = timed(guest, "[cabinet]\ngames = nes\noffer_setup = no\n"
                        "[program.nes]\ncore = nestopia\nfolder = /srv/nes\n", drive)
    assert int(cores) > 0, "no preview was running"
    print(f"Scrolling through previews: {missed(rows)}")


def sound(guest):
    """The test core's 1000 Hz tone, as the sound card got it. Two samples of a pure tone foretell
    the third, so what differs from that is a click."""
    guest.put(probe.CORE, "/opt/probe_libretro.so")
    for rate in (60, 50):
        guest.write("/srv/tone.probe", f"freeze=1 fps={rate}")
        keyboard = guest.plug(device("keyboard"))
        Service(guest).start("[cabinet]\ngames = x\noffer_setup = no\n[program.x]\nidle_exit = 0\n"
                             "core = /opt/probe_libretro.so\nfile = /srv/tone.probe\n"
                             + on_vkms(guest, SMALL_MODE)).wait(sound="Intel")
        keyboard.play(*taps("KEY_LEFTCTRL"), 5)
        heard = guest.listen()
        guest.sleep(SOUND_SECONDS)
        tone = heard()
        guest.reset()
        samples, twice_cosine = tone.samples, 2 * math.cos(2 * math.pi * 1000 / RATE)
        click = max(abs(a - twice_cosine * b + c) for a, b, c in
                    zip(samples, samples[1:], samples[2:]))
        cycles = sum(a < 0 <= b for a, b in zip(samples, samples[1:]))
        print(f"A {rate} Hz game for {tone.seconds:.0f} s: {cycles / tone.seconds:.2f} Hz;",
              f"the worst click is {click:.0f}, in a tone of {tone.peak}", flush=True)


measure_all("cores-counted", (frame, back, scroll, sound), image_packages=EMULATORS, counted=True)
measure_all("cores-real", (start,), image_packages=EMULATORS, real_time=True)
