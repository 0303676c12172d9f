"""The meter, the lockout and the lamps, on the kernel's simulated GPIO chip and its LEDs."""

import re

import pytest

from harness import wait_for
from route import CHIP, MAKE_CHIP

CONFIG = """[coins]
mode = coin
coin1_value = 3
units_per_credit = 3
credit_limit = 2
[controls]
coin1 = KEY_5
[outputs]
meter = gpio 17
meter_pulse = 100
lockout = gpio 27 inverted
start1 = led start
"""
LINES = "/sys/devices/platform/gpio-sim.0/gpiochip*"
TRACING = "/sys/kernel/tracing"
# The LED lasts as long as this process does.
LED = ("import os, signal, struct; "
       "os.write(os.open('/dev/uleds', os.O_RDWR), struct.pack('64si', b'start', 1)); "
       "signal.pause()")


@pytest.fixture
def plug_in_chip(guest):
    guest.run(f"""set -e; modprobe uleds; {MAKE_CHIP}
        systemd-run --unit=led python3 -c "{LED}"
        mountpoint -q {TRACING} || mount -t tracefs none {TRACING}
        echo >{TRACING}/trace; echo 1 >{TRACING}/events/gpio/gpio_value/enable""")
    wait_for(lambda: guest.call("test -O /sys/class/leds/start").returncode == 0)
    guest.run("udevadm settle")
    yield lambda: guest.run(f"echo 1 >{CHIP}/live; udevadm settle")
    guest.run(f"""systemctl stop flipcade led; echo 0 >{TRACING}/events/gpio/gpio_value/enable
        echo 0 >{CHIP}/live; rmdir {CHIP}/bank {CHIP}; modprobe -r gpio-sim""")


def test_owed_pulses_wait_for_the_line_and_outlive_a_kill(guest, service, plug_in_chip):
    def level(path):
        return int(guest.run(f"cat {path}"))

    def meter_pulses():
        levels = re.findall(r"gpio_value: (\d+) set (\d)", guest.run(f"cat {TRACING}/trace"))
        return levels.count((min(levels)[0], "1")) if levels else 0

    lamp, lockout = "/sys/class/leds/start/brightness", f"{LINES}/sim_gpio27/value"
    service.start(CONFIG)
    assert level(lamp) == 0
    guest.coin()
    service.wait(credits=1)
    wait_for(lambda: level(lamp) == 1)
    wait_for(lambda: level(lamp) == 0)

    guest.run("systemctl kill -s KILL flipcade; systemctl restart flipcade")
    service.wait(credits=1)
    plug_in_chip()
    wait_for(lambda: (meter_pulses(), level(lockout)), (3, 1).__eq__, timeout=10)
    guest.coin()
    service.wait(credits=2, timeout=10)
    wait_for(lambda: (meter_pulses(), level(lockout)), (6, 0).__eq__, timeout=10)
    guest.sleep(1)
    assert meter_pulses() == 6
