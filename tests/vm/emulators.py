"""`make test-emulators`: the examples in docs/programs.md, with Debian's own programs."""

import re
from pathlib import Path

import pytest

from devices import device
from harness import Guest, Service, wait_for
from harness.guest import EMULATORS

EXAMPLES = re.findall(r"```\w*\n(.*?)```",
                      (Path(__file__).parents[2] / "docs/programs.md").read_text(), re.DOTALL)
DOOM = ("chocolate-doom", "freedoom")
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
RED, BLUE = 0, 2
# A NES program whose screen is blue, or red while A is held.
NES_CODE = bytes.fromhex(
    "2c0220 10fb"                      # wait for the blanking
    "a901 8d1640 a900 8d1640"          # latch the pad
    "a212 ad1640 2901 f002 a216"       # choose the colour
    "a93f 8d0620 a900 8d0620 8e0720"   # make it the backdrop
    "8d0620 8d0620 4c0080")            # leave the palette, and start again
NES_VECTORS = bytes.fromhex("0080") * 3
NES_ROM = (b"NES\x1a\1".ljust(16, b"\0") + NES_CODE.ljust(0x4000 - len(NES_VECTORS), b"\0")
           + NES_VECTORS)


def example(start):
    return next(text for text in EXAMPLES if text.startswith(start))


@pytest.fixture(scope="module")
def machine():
    with Guest("emulators", image_packages=(*EMULATORS, *DOOM), real_time=True) as guest:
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
    guest.sleep(1)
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
    def await_colour(channel):
        wait_for(lambda: machine.screen("retroarch").crop((300, 200, 700, 500)).getcolors(1),
                 lambda only: only and 2 * only[0][1][channel] > sum(only[0][1]), SLOW)

    machine.run("mkdir -p /srv/roms/nes")
    machine.write("/srv/roms/nes/blue.nes", NES_ROM)
    machine.write("/srv/retroarch.cfg", example("video_fullscreen"))
    machine.run(example("sudo apt install retroarch").split("\n", 1)[1].replace("sudo ", ""))
    service = start(machine, "nes", example("[program.nes]"))
    service.wait(display="lent")
    await_colour(BLUE)
    machine.pad.play({"BTN_EAST": 1})
    await_colour(RED)
    machine.pad.play({"BTN_EAST": 0})
    await_colour(BLUE)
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
    assert machine.run("find /var/lib/flipcade-program -name pong.cfg").strip()


def test_doom_is_played_as_far_as_a_saved_game(machine):
    """Doom saves only a game that is being played, so the file shows that its menu was passed."""
    def tap(*codes):
        for code in codes:
            machine.pad.play({code: 1}, 1, {code: 0}, 2)

    machine.run("""mkdir -p /srv/doom
        ln -s /usr/share/games/doom/freedoom1.wad '/srv/doom/Free Doom.wad'""")
    section = example("[program.doom]").replace("p1.back=", "p1.e=KEY_F2, p1.f=KEY_X, p1.back=")
    service = start(machine, "doom", section)
    service.wait(display="lent")
    wait_for(lambda: len(machine.screen("doom-title").getcolors(1 << 20)), (50).__lt__, SLOW)
    tap(*["BTN_SOUTH"] * 4)
    machine.sleep(10)
    machine.screen("doom-play")
    tap("BTN_TL", "BTN_START", "BTN_TR", "BTN_START")
    wait_for(lambda: machine.run("find /var/lib/flipcade-program -name '*.dsg'").strip(), bool, 60)
    leave(machine, service, "chocolate-doom")
