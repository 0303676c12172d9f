"""Players, devices, the display and the sound card come and go, round after round, and the cabinet
must hold no more at the end than it did early on."""

import json
import os
import random
from collections import namedtuple

import pytest

from devices import device
from harness import wait_for

MINUTES = float(os.environ.get("ENDURANCE_MINUTES", 0))
LEAST_ROUNDS = 8
PATIENCE = 120
# Memory that was set aside becomes resident as each game is first drawn, so a short run has one.
GAMES = "" if MINUTES else "games = bricks"
CONFIG = f"""[cabinet]
{GAMES}
message = Round {{}}
attract_after = 2
idle_exit = 5
initials_time = 5
[coins]
mode = coin
[controls]
coin1 = BTN_NORTH
[display]
mode = {{}}
""".format
MODES = ("13.5 720 739 801 858 240 244 247 262 -hsync -vsync", "640x480")
# The second half of a short run repeats its first, so that nothing in it is met for the first time.
BYSTANDERS = ("touch-screen", "i-pac", "zero-delay", "trackball",
              *(("xin-mo", "spinner", "dualshock") if MINUTES else ()))
CONNECTOR = "/sys/class/drm/card0-Virtual-1/status"

# In the second half, by when the first reloads have made their second set of levels.
MAX_GROWTH_KB = 1024 if MINUTES else 256
MAX_JOURNAL_LINES_A_ROUND = 10
MAX_DATA_KB = 2048

Sample = namedtuple("Sample", "allocated_kb resident_kb threads descriptors journal_lines data_kb")


@pytest.fixture(autouse=True)
def prompt_allocator(guest):
    """A short run cannot wait for the heap's slack to settle, so glibc is told to keep none."""
    if not MINUTES:
        guest.run("systemctl set-environment GLIBC_TUNABLES="
                  "glibc.malloc.mmap_threshold=16384:glibc.malloc.top_pad=0")
    yield
    guest.run("systemctl unset-environment GLIBC_TUNABLES")


def sample(service, pid):
    numbers = service.guest.run(f"""cd /proc/{pid} || exit
        for name in VmData RssAnon Threads; do awk "/^$name:/ {{print \\$2}}" status; done
        ls fd | wc -l
        du -sk /var/lib/flipcade | cut -f1""").split()
    *process, data_kb = map(int, numbers)
    return Sample(*process, service.journal().count("\n"), data_kb)


def mashing(chance, presses):
    for _ in range(presses):
        button = chance.choice(["BTN_SOUTH"] * 6 + ["BTN_EAST", "BTN_START"])
        yield from ({button: 1, "ABS_X": chance.randint(-32768, 32767),
                     "ABS_Y": chance.randint(-32768, 32767)}, 0.08, {button: 0}, 0.08)


def play_a_round(guest, service, chance, number):
    """Ends with the hardware as it began, so that samples compare."""
    pad = guest.plug(device("xbox"))
    bystander = guest.plug(device(BYSTANDERS[number % len(BYSTANDERS)], port="2"))
    wait_for(service.status, lambda status: int(status["controls"]) >= 3, PATIENCE)
    pad.tap("BTN_NORTH")
    wait_for(service.status, lambda status: int(status["credits"]) > 0, PATIENCE)
    for _ in range(number % 5 + 1):
        pad.tap("ABS_HAT0X")
    pad.tap("BTN_START")
    finish = pad.start(*mashing(chance, 40 if MINUTES else 10))
    guest.qmp("device_add", driver="usb-audio", id=f"speaker{number}", audiodev="wav")
    service.wait(PATIENCE, sound="Audio")
    guest.run(f"echo off >{CONNECTOR}")
    service.wait(PATIENCE, display="none")
    guest.qmp("device_del", id=f"speaker{number}")
    guest.run(f"echo detect >{CONNECTOR}")
    service.reload(CONFIG(number, MODES[number % len(MODES)]))
    service.wait(PATIENCE, display="Virtual-1", sound="Intel")
    finish()
    if MINUTES:
        pad.play(*mashing(chance, 40))
    bystander.unplug()
    pad.unplug()
    service.wait(PATIENCE, controls=1)
    # Now and then nobody comes, so the game is given up and attract mode runs.
    if number % 4 == 3:
        service.wait(PATIENCE, screen="attract")


def test_endurance_leaves_nothing_growing(guest, service):
    chance = random.Random(1)
    service.start(CONFIG(0, MODES[0])).wait(PATIENCE, display="Virtual-1", sound="Intel")
    pid, samples, end = service.pid, [], guest.sleep(0) + 60 * MINUTES
    while len(samples) < LEAST_ROUNDS or guest.sleep(0) < end:
        play_a_round(guest, service, chance, len(samples))
        samples.append(sample(service, pid))
        print(len(samples), samples[-1], flush=True)
    print(guest.run("flipcade audits"))
    audit = json.loads(guest.run("flipcade audits --format json"))["lifetime"]
    assert audit["coins"] == len(samples) and audit["plays"] > 0
    assert (service.pid, service.show("NRestarts")) == (pid, "0")

    # A sample can catch a probe or a backup with a file open, so the least of a few is taken.
    few, half = max(len(samples) // 8, 1), (len(samples) - 1) // 2
    first, middle, last = (Sample(*map(min, zip(*part))) for part in
                           (samples[:few], samples[half:half + few], samples[-few:]))
    assert last.descriptors <= first.descriptors and last.threads == first.threads
    assert last.allocated_kb - middle.allocated_kb <= MAX_GROWTH_KB
    assert last.resident_kb - middle.resident_kb <= MAX_GROWTH_KB
    assert samples[-1].journal_lines <= MAX_JOURNAL_LINES_A_ROUND * len(samples)
    assert max(sample.data_kb for sample in samples) <= MAX_DATA_KB
