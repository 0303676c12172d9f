"""Reads what tests/cores/probe_core.c draws and saves."""
import array
import collections
import os
from pathlib import Path

Readings = collections.namedtuple(
    "Readings", "frames pad1 pad2 pad3 pad4 stick_x look_y mouse_x mouse_y pointer_x pointer_y "
    "pointing coins shortest_coin battery disc lid_open shade device late_pad1 reach")
CORE = Path(os.environ["FLIPCADE_BUILD"]) / "probe_libretro.so"
BATTERY_WORDS = 8192
# On a display of this size, each of its pixels is a block of 5 by 4.
DISPLAY = (1280, 960)


def readings(image):
    """From its own pixels, or from a display that it fills."""
    image = image.convert("RGB")
    return Readings(*(int.from_bytes(bytes(image.getpixel(
        (int((i + 0.5) * image.width / 256), image.height // 480))), "big")
        for i in range(len(Readings._fields))))


def battery(count):
    return array.array("I", [count] * BATTERY_WORDS).tobytes()


def count_in(save):
    """Fails if the save is torn."""
    count = array.array("I", save[:4])[0]
    assert save == battery(count)
    return count
