"""Runs in the guest as root and carries out the harness's requests, one JSON line each way."""

import base64
import ctypes
import fcntl
import itertools
import json
import os
import struct
import subprocess
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PORT = "/dev/virtio-ports/agent"
EV_KEY, EV_REL, EV_ABS = 1, 2, 3
UI_DEV_CREATE = 0x5501
UI_DEV_SETUP = 0x405C5503
UI_ABS_SETUP = 0x401C5504
UI_SET_EVBIT = 0x40045564
UI_SET_BIT = {EV_KEY: 0x40045565, EV_REL: 0x40045566, EV_ABS: 0x40045567}
UI_SET_PHYS = 0x4008556C
UI_SET_PROPBIT = 0x4004556E
UI_GET_SYSNAME = 0x8040552C

libevdev = ctypes.CDLL("libevdev.so.2")
players = ThreadPoolExecutor(max_workers=16)
playing = {}
tickets = itertools.count()
plugged = set()


def lookup(function, name):
    number = getattr(libevdev, function)(name.encode())
    if number < 0:
        raise ValueError(f"{name} is not an evdev name")
    return number


def event_code(name):
    """Takes 'BTN_SOUTH', or a bare number for a key or button that has no name."""
    if str(name).isdigit():
        return EV_KEY, int(name)
    return (lookup("libevdev_event_type_from_code_name", name),
            lookup("libevdev_event_code_from_code_name", name))


def plug(name, bus, vendor, product, version, phys, keys, axes, rel, props):
    device = os.open("/dev/uinput", os.O_WRONLY)
    for kind, code in map(event_code, [*keys, *rel, *axes]):
        fcntl.ioctl(device, UI_SET_EVBIT, kind)
        fcntl.ioctl(device, UI_SET_BIT[kind], code)
    for axis, (low, high, *rest) in axes.items():
        value, fuzz, flat, resolution = rest + [0] * (4 - len(rest))
        fcntl.ioctl(device, UI_ABS_SETUP, struct.pack(
            "H6i", event_code(axis)[1], value, low, high, fuzz, flat, resolution))
    for prop in props:
        fcntl.ioctl(device, UI_SET_PROPBIT, lookup("libevdev_property_from_name", prop))
    if phys:
        fcntl.ioctl(device, UI_SET_PHYS, phys.encode() + b"\0")
    fcntl.ioctl(device, UI_DEV_SETUP,
                struct.pack("4H80sI", bus, vendor, product, version, name.encode(), 0))
    fcntl.ioctl(device, UI_DEV_CREATE)
    plugged.add(device)
    sysname = fcntl.ioctl(device, UI_GET_SYSNAME, bytes(64)).rstrip(b"\0").decode()
    node = next(Path("/sys/devices/virtual/input", sysname).glob("event*"))
    known_to_udev = Path("/run/udev/data/c" + (node / "dev").read_text().strip())
    while not known_to_udev.exists():
        time.sleep(0.02)
    return device, f"/dev/input/{node.name}"


def unplug(device):
    plugged.remove(device)
    os.close(device)


def unplug_all():
    for device in list(plugged):
        unplug(device)


def play_steps(device, steps):
    times = []
    for step in steps:
        if not isinstance(step, list):
            time.sleep(step)
            continue
        events = [(*event_code(name), value) for name, value in step] + [(0, 0, 0)]
        packed = b"".join(struct.pack("llHHi", 0, 0, *event) for event in events)
        times.append(time.monotonic_ns() // 1000)
        os.write(device, packed)
    return times


def play(device, steps):
    ticket = next(tickets)
    playing[ticket] = players.submit(play_steps, device, steps)
    return ticket


def finish(ticket):
    return playing.pop(ticket).result()


def run(command, timeout):
    # Output goes to memory files, so that a background child does not hold the command open.
    with open(os.memfd_create("out"), "w+", errors="replace") as out, \
            open(os.memfd_create("err"), "w+", errors="replace") as err:
        status = subprocess.run(["bash", "-c", command], stdin=subprocess.DEVNULL, stdout=out,
                                stderr=err, timeout=timeout).returncode
        out.seek(0)
        err.seek(0)
        return status, out.read(), err.read()


def sleep(seconds):
    time.sleep(seconds)
    return time.monotonic()


def write(path, data, mode):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(base64.b64decode(data))
    Path(path).chmod(mode)


def read(path):
    return base64.b64encode(Path(path).read_bytes()).decode()


def main():
    calls = {call.__name__: call
             for call in (plug, unplug, unplug_all, play, finish, run, sleep, write, read)}
    while not os.path.exists(PORT):
        time.sleep(0.05)
    port = os.open(PORT, os.O_RDWR)
    with open(port, closefd=False) as requests, open(port, "w") as replies:
        print("{}", file=replies, flush=True)
        for line in requests:
            request = json.loads(line)
            try:
                reply = {"return": calls[request["execute"]](**request["arguments"])}
            except Exception:
                reply = {"error": traceback.format_exc()}
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
