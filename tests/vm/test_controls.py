"""Controls on a real kernel, through udev, libinput and libevdev, seen by `flipcade inputs`."""

import re

import pytest

from devices import MODELS, device, plays
from harness.guest import BUILD, wait_for

QUEUE_EVENTS = 2048
TILT = re.compile(r"p\d\.(look_)?[xy] ")


class Inputs:
    """`flipcade inputs`, running in the guest."""

    def __init__(self, guest):
        self.guest, self.pid, self._seen = guest, None, 0

    def start(self, config="", devices=0, command="flipcade inputs --config /tmp/inputs.ini"):
        self.guest.write("/tmp/inputs.ini", config)
        self._seen = 0
        self.pid = int(self.guest.run(
            f": >/tmp/inputs.out >/tmp/inputs.err; {command}"
            " >/tmp/inputs.out 2>/tmp/inputs.err & echo $!"))
        self.wait_devices(devices)

    def stop(self):
        self.guest.run(f"kill -KILL {self.pid}; while kill -0 {self.pid}; do sleep 0.05; done",
                       check=False)

    def wait_devices(self, count):
        """Besides the guest's own USB keyboard."""
        wait_for(lambda: re.findall(r"reading (\d+)", self.guest.read("/tmp/inputs.err").decode()),
                 lambda counts: counts[-1:] == [str(count + 1)])

    def _lines(self):
        lines = self.guest.read("/tmp/inputs.out").decode().splitlines()
        return [line for line in lines if not TILT.match(line)][self._seen:]

    def take(self, enough):
        lines = wait_for(self._lines, enough)
        self._seen += len(lines)
        return lines

    def expect(self, *lines):
        assert self.take(lambda got: len(got) >= len(lines)) == list(lines)


@pytest.fixture
def inputs(guest):
    running = Inputs(guest)
    yield running
    running.stop()


def test_every_device_plays_with_no_config(guest, inputs):
    inputs.start()
    for model in (model for model in MODELS.sections() if "plays" in MODELS[model]):
        steps, lines = plays(model)
        plugged = guest.plug(device(model))
        inputs.wait_devices(int("reader" in MODELS[model]))
        plugged.play(*steps)
        inputs.expect(*lines)
        plugged.unplug()
        inputs.wait_devices(0)


def test_twins_sit_by_port_and_get_their_seats_back(guest, inputs):
    right = guest.plug(device("zero-delay", "1.3"))
    left = guest.plug(device("zero-delay", "1.2"))
    dual = [guest.plug(device("xin-mo", "1.4")) for _ in range(2)]
    inputs.start(devices=4)
    for seat, stick in enumerate([left, right, *dual], 1):
        stick.play({288: 1})
        inputs.expect(f"p{seat}.a down")
    left.unplug()
    inputs.expect("p1.a up")
    right.play({288: 0})
    inputs.expect("p2.a up")
    left = guest.plug(device("zero-delay", "1.2"))
    inputs.wait_devices(4)
    left.play({"ABS_X": 0})
    inputs.expect("p1.left down")


def test_a_normally_closed_acceptor_gives_every_edge_of_fifty_pulses(guest, inputs):
    encoder = guest.plug(device("i-pac"))
    encoder.play({"KEY_5": 1})
    inputs.start("[controls]\ncoin1 = KEY_5 on Ultimarc*\n", devices=1)
    encoder.play(*[{"KEY_5": 0}, 0.01, {"KEY_5": 1}, 0.01] * 50)
    inputs.expect("coin1 down", *["coin1 up", "coin1 down"] * 50)


def test_a_key_held_at_the_start_is_no_press_and_works_afterwards(guest, inputs):
    keyboard = guest.plug(device("keyboard"))
    keyboard.play({"KEY_LEFTCTRL": 1})
    inputs.start(devices=1)
    keyboard.play({"KEY_LEFTCTRL": 0}, {"KEY_C": 1}, {"KEY_LEFTCTRL": 1})
    inputs.expect("p1.g down", "p1.a down")


def test_a_release_lost_to_an_overflow_is_recovered(guest, inputs):
    pad = guest.plug(device("xbox"))
    inputs.start(devices=1)
    pad.play({"BTN_A": 1})
    inputs.expect("p1.a down")
    guest.run(f"kill -STOP {inputs.pid}")
    pad.play({"BTN_A": 0}, {"BTN_B": 1}, *[{"ABS_Z": 255}, {"ABS_Z": 0}] * 500)
    guest.run(f"kill -CONT {inputs.pid}")
    inputs.expect("p1.a up", "p1.b down")


def test_touch_screens_follow_the_picture(guest, inputs):
    glass, resistive, mouse = (guest.plug(device(model)) for model in
                               ("touch-screen", "resistive-screen", "screen-as-mouse"))
    inputs.start("[display]\nrotate = 90\n", devices=3)
    glass.play(*[[("ABS_MT_SLOT", slot), ("ABS_MT_TRACKING_ID", slot), ("ABS_MT_POSITION_X", x),
                  ("ABS_MT_POSITION_Y", 100), ("BTN_TOUCH", 1)]
                 for slot, x in enumerate((250, 600))],
               {"ABS_MT_POSITION_Y": 300}, {"ABS_MT_TRACKING_ID": -1})
    inputs.expect("touch1 down 0.100 0.750", "touch2 down 0.100 0.400", "touch2 move 0.300 0.400",
                  "touch2 up 0.300 0.400")
    glass.unplug()
    inputs.expect("touch1 up 0.100 0.750")
    for screen, button in ((resistive, "BTN_TOUCH"), (mouse, "BTN_LEFT")):
        screen.play({"ABS_X": 200, "ABS_Y": 900, button: 1}, 0.05, {button: 0})
        inputs.expect("touch1 down 0.900 0.800", "touch1 up 0.900 0.800")


def test_options_and_grabs_change_while_running_and_a_stall_loses_nothing(guest, inputs):
    def order(line):
        guest.run(f"echo '{line}' >/tmp/orders")

    guest.put(BUILD / "input-driver", "/tmp/input-driver")
    guest.run("rm -f /tmp/orders; mkfifo /tmp/orders")
    encoder = guest.plug(device("i-pac"))
    inputs.start(devices=1, command="/tmp/input-driver <>/tmp/orders")
    order("ignore Ultimarc*")
    inputs.wait_devices(0)
    encoder.play({"KEY_6": 1})
    order("coin1 KEY_6")
    inputs.expect("coin1 down")

    # A device with a coin switch stays grabbed, so that no program counts its coins too.
    order("coin1 KEY_6 on No such device")
    inputs.expect("coin1 up")
    order("suspend yes")
    wait_for(lambda: guest.call("timeout 1 flipcade inputs").stderr,
             lambda said: "reading 2" in said)
    order("suspend no")
    wait_for(lambda: guest.call("timeout 1 flipcade inputs").returncode == 1)

    # A pad, since the kernel buffers more for it, should the guest's threads be slow.
    pad = guest.plug(device("xbox", "2"))
    inputs.wait_devices(2)
    order("stall yes")
    inputs.expect("stalled")
    pad.play(*[{"BTN_A": 1}, {"BTN_A": 0}, 0.004] * (QUEUE_EVENTS // 2 + 5))
    order("stall no")
    inputs.expect(*["p1.a down", "p1.a up"] * (QUEUE_EVENTS // 2 + 5))


def test_a_usb_keyboard_is_grabbed_and_ctrl_c_quits(guest, inputs):
    inputs.start()
    second = guest.call("flipcade inputs")
    assert second.returncode == 1 and "the running cabinet" in second.stderr
    console = guest.run("cat /sys/class/tty/tty0/active")
    guest.key("alt", "f3")
    inputs.expect("p1.b down", "p1.b up")
    assert guest.run("cat /sys/class/tty/tty0/active") == console
    guest.key("ctrl", "c")
    wait_for(lambda: guest.call(f"kill -0 {inputs.pid}").returncode)
