"""The installed unit, played by pad, finger and keyboard."""

import re

import pytest
from PIL import ImageChops

from harness import Device, wait_for

PAD = Device("Test pad", 0x045E, 0x028E, phys="usb-test-1/input0",
             keys=["BTN_SOUTH", "BTN_EAST", "BTN_NORTH", "BTN_WEST", "BTN_SELECT", "BTN_START"],
             axes={"ABS_X": (-32768, 32767), "ABS_Y": (-32768, 32767),
                   "ABS_HAT0X": (-1, 1), "ABS_HAT0Y": (-1, 1)})
GLASS = 4095
TOUCH_SCREEN = Device("Test touch screen", 0x0EEF, 0x0005, phys="usb-test-2/input0",
                      keys=["BTN_TOUCH"], props=["INPUT_PROP_DIRECT"],
                      axes={"ABS_X": (0, GLASS), "ABS_Y": (0, GLASS), "ABS_MT_SLOT": (0, 9),
                            "ABS_MT_TRACKING_ID": (0, 65535), "ABS_MT_POSITION_X": (0, GLASS),
                            "ABS_MT_POSITION_Y": (0, GLASS)})
TWO_GAMES = "[cabinet]\ngames = box, bricks\nattract_after = 600\n[game.bricks]\nlives = 9\n"
FACTOR = 3
PUSH_SECONDS = 0.5


class Pad:
    def __init__(self, guest):
        self.device = guest.plug(PAD)

    def next_game(self):
        self.device.tap("ABS_HAT0X")

    def choose(self):
        self.device.tap("BTN_START")

    def push(self, direction):
        self.device.play({"ABS_X": 32767 * direction}, PUSH_SECONDS, {"ABS_X": 0})

    def fire(self):
        self.device.tap("BTN_SOUTH")


class Finger:
    def __init__(self, guest):
        self.device = guest.plug(TOUCH_SCREEN)

    def touch(self, x, y, seconds=0.1):
        self.device.play({"ABS_MT_TRACKING_ID": 1, "ABS_MT_POSITION_X": int(x * GLASS),
                          "ABS_MT_POSITION_Y": int(y * GLASS), "BTN_TOUCH": 1},
                         seconds, {"ABS_MT_TRACKING_ID": -1, "BTN_TOUCH": 0}, 0.1)

    def next_game(self):
        self.touch(0.2, 0.72)

    def choose(self):
        self.touch(0.75, 0.4)

    def push(self, direction):
        self.touch(0.5 + 0.33 * direction, 0.8, PUSH_SECONDS)

    def fire(self):
        self.touch(0.5, 0.8)


class Keyboard:
    def __init__(self, guest):
        self.guest = guest

    def next_game(self):
        self.guest.key("right")

    def choose(self):
        self.guest.key("1")

    def push(self, direction):
        self.guest.key("right" if direction > 0 else "left", hold=PUSH_SECONDS)

    def fire(self):
        self.guest.key("ctrl")


def changed_share(before, after):
    changed = ImageChops.difference(before, after).convert("L").point(lambda level: level and 255)
    return changed.histogram()[255] / (before.width * before.height)


def paddle_place(screen):
    """The middle of the long pale bar low in the field, as a fraction of the width, or None."""
    pale = screen.getchannel("R").point(lambda level: level > 180)
    left, right = int(screen.width * 0.17), int(screen.width * 0.83)
    for y in range(int(screen.height * 0.87), int(screen.height * 0.93)):
        if bar := re.search(b"\1{60,}", pale.crop((left, y, right, y + 1)).tobytes()):
            return (left + sum(bar.span()) / 2) / screen.width
    return None


def test_the_selector_is_sharp_and_moves(guest, service):
    service.start().wait(screen="selector", display="Virtual-1")
    first = wait_for(lambda: guest.screen("selector"), lambda s: len(s.getcolors(1 << 20)) > 16)
    canvas = first.crop((0, 0, 341 * FACTOR, 256 * FACTOR))
    assert canvas.reduce(FACTOR).resize(canvas.size, 0) == canvas
    wait_for(guest.screen, lambda later: changed_share(first, later) > 0.001)


@pytest.mark.parametrize("player_class", [Pad, Finger, Keyboard])
def test_a_player_picks_a_game_and_plays_it(guest, service, player_class):
    name = player_class.__name__.lower()
    player = player_class(guest)
    service.start(TWO_GAMES).wait(screen="selector", game="box")
    player.next_game()
    service.wait(screen="selector", game="bricks")
    player.choose()
    service.wait(screen="howto", game="bricks")
    guest.screen(f"{name}-howto")
    service.wait(screen="play", game="bricks")

    def pushed(direction):
        player.push(direction)
        return paddle_place(guest.screen(f"{name}-play"))
    wait_for(lambda: pushed(-1), lambda place: place and place < 0.3, timeout=90)
    wait_for(lambda: pushed(1), lambda place: place and place > 0.7, timeout=90)

    heard = guest.listen()
    player.fire()
    wait_for(lambda: heard().peak, lambda peak: peak > 1000)


def test_volume_0_is_silence(guest, service):
    service.start("[audio]\nvolume = 0\n")
    # QEMU still holds the end of the last test's sound, and plays that first.
    leftover = guest.listen()
    wait_for(lambda: leftover().seconds, lambda seconds: seconds > 0.5)
    heard = guest.listen()
    guest.key("right")
    wait_for(lambda: heard().seconds, lambda seconds: seconds > 1)
    assert heard().peak == 0


def test_it_is_nearly_idle_with_the_display_off(guest, service):
    service.start("[cabinet]\ndisplay_off_after = 1\n").wait(display="asleep", sound="none")
    count = f"awk '/^voluntary/ {{n += $2}} END {{print n}}' /proc/{service.pid}/task/*/status"
    before, after = map(int, guest.run(f"{count}; sleep 3; {count}").split())
    assert (after - before) / 3 < 25
    guest.key("right")
    service.wait(display="Virtual-1")
