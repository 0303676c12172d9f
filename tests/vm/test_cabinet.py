"""The installed unit, played by pad, finger and keyboard."""

import re
import statistics

import pytest
from PIL import ImageChops

from harness import Device, on_vkms, run_timed, wait_for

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
REFRESH_US = 1e6 / 60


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


def ticks_a_second(rows):
    elapsed_us = rows[-1]["start_us"] - rows[0]["start_us"]
    return sum(row["ticks"] for row in rows[1:]) * 1e6 / elapsed_us


def test_vkms_gets_one_flip_for_each_vblank(guest):
    rows = run_timed(guest, 4, on_vkms(guest, "640x480"), during=lambda: guest.key("right"))
    flips = [row["flip_us"] for row in rows if row["flip_us"]]
    refreshes = [(later - sooner) / REFRESH_US for sooner, later in zip(flips, flips[1:])]
    assert min(refreshes) > 0.9
    assert statistics.median(refreshes) == pytest.approx(1, abs=0.02)
    assert ticks_a_second(rows) == pytest.approx(60, rel=0.03)
    assert any(row["lag_us"] for row in rows)


@pytest.mark.parametrize("card, setting, early",
                         [("vkms", "yes", True), ("vkms", "no", False), ("virtio", "yes", False)])
def test_a_large_frame_is_finished_after_its_commit_where_that_is_safe(guest, card, setting, early):
    display = on_vkms(guest, "1024x768") if card == "vkms" else "[display]\n"
    config = f"[cabinet]\ngames = racer\n{display}early_flip = {setting}\n"
    rows = run_timed(guest, 2, config, during=lambda: [guest.key("1", hold=0.3) for _ in "12"])
    rows = [row for row in rows if row["committed_us"]]
    finished_late = [row["written_us"] - row["committed_us"] > 300 for row in rows[-60:]]
    assert (statistics.mean(finished_late) > 0.5) == early


def test_a_card_with_no_vblank_runs_at_the_right_speed_without_spinning(guest):
    rows = run_timed(guest, 4)
    assert ticks_a_second(rows) == pytest.approx(60, rel=0.03)
    assert len(rows) <= sum(row["ticks"] for row in rows) + 2


def test_it_is_nearly_idle_with_the_display_off(guest, service):
    service.start("[cabinet]\ndisplay_off_after = 1\n").wait(display="asleep", sound="none")
    count = f"awk '/^voluntary/ {{n += $2}} END {{print n}}' /proc/{service.pid}/task/*/status"
    before, after = map(int, guest.run(f"{count}; sleep 3; {count}").split())
    assert (after - before) / 3 < 25
    guest.key("right")
    service.wait(display="Virtual-1")
