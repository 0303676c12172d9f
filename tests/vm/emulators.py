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
# MAME's Lua: prints each of the machine's controls that is pressed.
WATCH_PORTS = """
local seen = {}
emu.register_frame_done(function()
    if not seen.frame then seen.frame = true; print("first frame") end
    for _, port in pairs(manager.machine.ioport.ports) do
        for name, field in pairs(port.fields) do
            if manager.machine.ioport:type_pressed(field.type, field.player) and not seen[name] then
                seen[name] = true; print("pressed " .. name)
            end
        end
    end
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
        print(printed(guest))


def printed(guest):
    return guest.run("journalctl -o cat -t flipcade-program")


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
    machine.write("/srv/retroarch.cfg",
                  example("video_fullscreen") + "menu_timedate_enable = false\n")
    section = re.sub(r"(folder|pattern) =.*\n", "", example("[program.nes]"))
    service = start(machine, "nes", section.replace("-L nestopia", "--menu --verbose"))
    await_output(machine, "Flipcade virtual pad 1")
    wait_for(lambda: len(machine.screen().getcolors(1 << 20)), lambda count: count > 3, SLOW)
    time.sleep(20)
    before = machine.screen("retroarch-menu")
    time.sleep(3)
    assert not ImageChops.difference(before, machine.screen()).getbbox()
    machine.pad.tap("ABS_HAT0Y", 1, hold=1)
    wait_for(lambda: ImageChops.difference(before, machine.screen("retroarch-moved")).getbbox())
    leave(machine, service, "retroarch")


def test_mame_is_launched_given_a_coin_driven_by_a_pad_and_left(machine):
    machine.run("""mkdir -p /srv/mame/roms; cd /srv/mame; touch roms/{pong,unlisted}.zip
        /usr/games/mame -listfull pong >titles.txt""", timeout=SLOW)
    machine.write("/srv/watch.lua", WATCH_PORTS)
    section = example("[program.mame]").replace(
        "-skip_gameinfo", "-skip_gameinfo -autoboot_script /srv/watch.lua")
    service = start(machine, "mame", section)
    await_output(machine, "first frame")

    def coin_up():
        machine.pad.tap("BTN_SELECT")
        return printed(machine)
    wait_for(coin_up, lambda log: "pressed Coin 1" in log, 60)
    machine.screen("mame-pong")
    leave(machine, service, "mame")
