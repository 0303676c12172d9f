"""What a person does at the cabinet, with a pad and the USB keyboard."""

import re
from pathlib import Path

import pytest

START, A, HAT_X, HAT_Y = (1, 315), (1, 304), (3, 16), (3, 17)


def plug_pad(machine):
    machine.send("/run/pad.pl", Path(__file__).with_name("pad.pl").read_bytes())
    machine.run("udevadm settle")
    controls = int(re.search(r"controls=(\d+)", machine.wait_for("controls=[1-9]"))[1])
    machine.run("mkfifo /run/pad; perl /run/pad.pl /run/pad &>/dev/null &")
    machine.wait_for(f"controls={controls + 1}")


def tap(machine, control, seconds=0.15, value=1):
    kind, code = control
    machine.run(f"echo {kind} {code} {value} >/run/pad; sleep {seconds}; "
                f"echo {kind} {code} 0 >/run/pad; sleep 0.3")


def start(machine, screen):
    """Presses Start until that screen shows, and returns the status."""
    for _ in range(10):
        tap(machine, START)
        if f"screen={screen} " in (status := machine.wait_for("screen=")):
            return status
    pytest.fail(f"Start leads only to {status}")


def choose(machine, *moves):
    """Each move is a count of rows to go down, or up if negative, before pressing the button."""
    for move in moves:
        for _ in range(abs(move)):
            machine.key("down" if move > 0 else "up")
        machine.key("ctrl")
        machine.run("sleep 0.5")


def open_backup_page(machine):
    machine.until("grep /run/flipcade-sticks/ /proc/mounts")
    machine.wait_for("screen=selector.*display=Virtual.*controls=[1-9]")
    machine.key("f2")
    machine.wait_for("screen=service")
    choose(machine, -4)
    machine.run("sleep 1")
