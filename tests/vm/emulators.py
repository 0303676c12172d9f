"""`make test-emulators`: the examples in docs/programs.md, with Debian's RetroArch and MAME."""

import re
import time
from pathlib import Path

import pytest
from PIL import ImageChops

from devices import device
from harness import Guest, Service, wait_for

EXAMPLES = re.findall(r"```\w*\n(.*?)```",
                      (Path(__file__).parents[2] / "docs/programs.md").read_text(), re.DOTALL)
SLOW = 300
# MAME's Lua. Pong takes seconds a frame in the guest, so only a key that is held is seen.
WATCH_KEYS = """
local input, started = manager.machine.input, false
emu.register_frame_done(function()
    if not started then started = true; print("first frame") end
    if input:code_pressed(input:code_from_token("KEYCODE_LEFT")) then print("left is held") end
    io.stdout:flush()
end)
"""


def example(start):
    return next(text for text in EXAMPLES if text.startswith(start))


@pytest.fixture(scope="module")
def machine():
    with Guest("emulators", packages=("retroarch", "mame")) as guest:
        guest.pad = guest.plug(device("xbox"))
        yield guest
        print(guest.run("journalctl -o cat -t flipcade-program | uniq | tail -n 30"))


def await_output(guest, text):
    log = wait_for(lambda: guest.run("sleep 1; journalctl -o cat -t flipcade -t flipcade-program"
                                     " | tac | sed '/: starting /q'"),
                   lambda log: text in log or re.search(r"program\.\w+: (it|cannot) ", log), SLOW)
    assert text in log


def start(guest, name, section):
    service = Service(guest).start(f"{section}idle_exit = 0\n[cabinet]\ngames = {name}\n")
    time.sleep(1)
    guest.pad.tap("BTN_SOUTH")
    service.wait(screen="program")
    return service


def leave(guest, service, process):
    guest.pad.play({"BTN_START": 1, "BTN_SELECT": 1})
    service.wait(screen="selector", display="Virtual-1")
    guest.pad.play({"BTN_START": 0, "BTN_SELECT": 0})
    wait_for(service.status, lambda status: status["sound"] != "none")
    assert guest.call(f"pidof {process}").returncode != 0


def test_retroarch_is_launched_driven_by_a_pad_and_left(machine):
    machine.write("/srv/retroarch.cfg", example("video_fullscreen"))
    section = re.sub(r"(folder|pattern) =.*\n", "", example("[program.nes]"))
    service = start(machine, "nes", section.replace("-L nestopia", "--menu --verbose"))
    await_output(machine, "Flipcade virtual pad 1")

    def chosen_row():
        """The top of the menu's bright green line, or None."""
        labels = machine.screen("retroarch").crop((80, 80, 500, 480))
        red, green, _ = labels.split()
        box = ImageChops.subtract(green, red).point(lambda lead: lead > 120).getbbox()
        return box and box[1]

    def move_down():
        machine.pad.tap("ABS_HAT0Y", 1, hold=1)
        return chosen_row()
    first = wait_for(chosen_row, lambda row: row is not None, SLOW)
    wait_for(move_down, lambda row: row and row > first, 60)
    leave(machine, service, "retroarch")


def test_mame_is_launched_driven_by_a_pad_and_left(machine):
    machine.run("""mkdir -p /srv/mame/roms; cd /srv/mame; touch roms/{pong,unlisted}.zip
        /usr/games/mame -listfull pong >titles.txt""", timeout=SLOW)
    machine.write("/srv/watch.lua", WATCH_KEYS)
    section = example("[program.mame]").replace(
        "-skip_gameinfo", "-skip_gameinfo -autoboot_script /srv/watch.lua")
    service = start(machine, "mame", section)
    await_output(machine, "first frame")
    machine.pad.play({"ABS_HAT0X": -1})
    await_output(machine, "left is held")
    machine.pad.play({"ABS_HAT0X": 0})
    machine.screen("mame-pong")
    leave(machine, service, "mame")
