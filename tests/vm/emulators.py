"""`make test-emulators`: the examples in docs/programs.md, with Debian's own programs."""

import io
import re
import zipfile
from pathlib import Path

import pytest

from devices import device
from harness import Guest, Service, wait_for
from harness.guest import EMULATORS, SOUND

EXAMPLES = re.findall(r"```\w*\n(.*?)```",
                      (Path(__file__).parents[2] / "docs/programs.md").read_text(), re.DOTALL)
DOOM = ("chocolate-doom", "freedoom")
HOME = "/var/lib/flipcade-program"
SMALL_GPU = "virtio-gpu-pci,id=gpu,xres=640,yres=480"
SLOW = 60
VOLUME = 10
RED, GREEN, BLUE = range(3)
# A NES program that hums. The top of its screen is green, and the rest blue, or red under A.
NES_CODE = bytes.fromhex(
    "a93f 8d0620 a900 8d0620 8e0720 8d0620 8d0620 60"   # 8000: make X the backdrop
    "a901 8d1540 a9bf 8d0040 a9fd 8d0240 a900 8d0340"   # 8014: start a square wave
    "2c0220 10fb"                                       # 8028: wait for the blanking
    "a21a 200080 a008 a200 ca d0fd 88 d0f8"             # green, for 70 lines
    "a901 8d1640 a900 8d1640"                           # latch the pad
    "a212 ad1640 2901 f002 a216"                        # choose the colour
    "200080 4c2880")
NES_VECTORS = bytes.fromhex("1480") * 3
NES_ROM = (b"NES\x1a\1".ljust(16, b"\0") + NES_CODE.ljust(0x4000 - len(NES_VECTORS), b"\0")
           + NES_VECTORS)
# An 8080 program for the board of Space Invaders. It lights the top quarter of the screen and
# sounds the saucer. A coin and then Start light the rest.
BOARD_CODE = bytes.fromhex(
    "210024 7d e618 fe18 3f 9f 77 23 7c fe40 c20300"    # 00: the top quarter
    "3e21 d303 db01 47"                                 # 12: the sound; note the switches
    "d306 db01 a8 e601 ca1900"                          # 19: wait for a coin
    "d306 db01 e604 ca2300"                             # 23: wait for Start
    "210024 36ff 23 7c fe40 c22f00"                     # 2c: the whole screen
    "d306 c33800")                                      # 38: keep the watchdog quiet


def example(start):
    return next(text for text in EXAMPLES if text.startswith(start))


def run_example(guest, start):
    """Runs the commands that follow the installation."""
    guest.run(example(start).split("\n", 1)[1].replace("sudo ", ""), timeout=5 * SLOW)


@pytest.fixture(scope="module")
def machine():
    with Guest("emulators", devices=(SMALL_GPU, "usb-kbd", *SOUND),
               image_packages=(*EMULATORS, *DOOM)) as guest:
        guest.pad = guest.plug(device("xbox"))
        yield guest


@pytest.fixture(autouse=True)
def journal(machine):
    """Shown if the test fails."""
    yield
    machine.run("systemctl stop flipcade")
    print(machine.run("journalctl -o short-monotonic -t flipcade -t flipcade-program | tail -n 30"))


def start(guest, name, section, rotate=0, coins=""):
    service = Service(guest).start(f"{section}[cabinet]\ngames = {name}\n{coins}"
                                   f"[display]\nrotate = {rotate}\n[audio]\nvolume = {VOLUME}\n")
    guest.sleep(2)
    guest.screen(f"{name}-{rotate}-selector")
    guest.pad.tap("BTN_SOUTH")
    service.wait(screen="program", display="lent")
    return service


def leave(guest, service, process):
    guest.pad.play({"BTN_START": 1, "BTN_SELECT": 1})
    service.wait(screen="selector", display="Virtual-1")
    guest.pad.play({"BTN_START": 0, "BTN_SELECT": 0})
    wait_for(service.status, lambda status: status["sound"] != "none")
    assert guest.call(f"pidof {process}").returncode != 0


def assert_quiet_sound(guest):
    """Each of the programs is many times louder than this by itself."""
    heard = guest.listen()
    wait_for(lambda: heard().seconds > 1 and heard().peak > 2, timeout=SLOW)
    assert heard().peak <= 0x8000 * (VOLUME / 100) ** 2 + 1


def is_mostly(channel):
    return lambda colour: colour[channel] > 100 and 2 * colour[channel] > sum(colour)


def is_white(colour):
    return min(colour) > 200


def share_of(picture, matches):
    return sum(count for count, colour in picture.getcolors(1 << 20)
               if matches(colour)) / (picture.width * picture.height)


def turn_of(picture, is_top):
    """How far clockwise the picture is turned, going by the side that has the top's colour."""
    width, height = picture.size
    halves = {0: (0, 0, width, height // 2), 90: (width // 2, 0, width, height),
              180: (0, height // 2, width, height), 270: (0, 0, width // 2, height)}
    return max(halves, key=lambda turn: share_of(picture.crop(halves[turn]), is_top))


def await_colour(guest, name, matches, least):
    wait_for(lambda: share_of(guest.screen(name), matches), lambda share: share > least, SLOW)


@pytest.mark.parametrize("rotate", [0, 90])
def test_retroarch_is_turned_quiet_and_played_with_a_pad(machine, rotate):
    shot = f"nes-{rotate}"
    machine.run("mkdir -p /srv/roms/nes")
    machine.write("/srv/roms/nes/blue.nes", NES_ROM)
    machine.write("/srv/retroarch.cfg", example("video_fullscreen"))
    run_example(machine, "sudo apt install retroarch")
    service = start(machine, "nes", example("[program.nes]"), rotate)
    await_colour(machine, shot, is_mostly(GREEN), 0.1)
    machine.pad.play({"BTN_EAST": 1})
    await_colour(machine, shot, is_mostly(RED), 0.3)
    machine.pad.play({"BTN_EAST": 0})
    await_colour(machine, shot, is_mostly(BLUE), 0.3)
    picture = machine.screen(shot)
    assert turn_of(picture, is_mostly(GREEN)) == rotate
    assert picture.crop(picture.getbbox()).size == ((360, 480) if rotate else (640, 480))
    assert_quiet_sound(machine)
    leave(machine, service, "retroarch")


@pytest.fixture(scope="module")
def arcade_roms(machine):
    run_example(machine, "sudo apt install mame")
    chips = re.findall(r"^(\S+) +(\d+) +CRC", machine.run("/usr/games/mame -listroms invaders"),
                       re.MULTILINE)
    with io.BytesIO() as data:
        with zipfile.ZipFile(data, "w") as archive:
            for name, size in chips:
                archive.writestr(name, BOARD_CODE.ljust(int(size), b"\0"))
        machine.write("/srv/mame/roms/invaders.zip", data.getvalue())
    machine.write("/srv/mame/flipcade.cfg", example("<mameconfig"))


def test_mame_is_turned_quiet_paid_for_and_saves_as_it_leaves(machine, arcade_roms):
    def press_past_the_warning():
        """MAME says that these are not the game's own ROMs, and waits for a key."""
        machine.pad.play({"BTN_SOUTH": 1}, 0.3, {"BTN_SOUTH": 0}, 0.7)
        return share_of(machine.screen(shot), is_white)

    shot, rotate = "mame-90", 90
    section = example("[program.mame]").replace(
        "-mouse", "-mouse -ctrlrpath /srv/mame -ctrlr flipcade")
    service = start(machine, "mame", section, rotate,
                    "[coins]\nmode = coin\n[controls]\ncoin_keys = yes\n")
    wait_for(press_past_the_warning, lambda share: share > 0.1, SLOW)
    assert turn_of(machine.screen(shot), is_white) == rotate
    assert_quiet_sound(machine)
    machine.pad.play({"BTN_START": 1}, 0.3, {"BTN_START": 0}, 1)
    assert share_of(machine.screen(), is_white) < 0.3
    machine.coin()
    machine.sleep(1)
    machine.pad.play({"BTN_START": 1}, 0.3, {"BTN_START": 0})
    await_colour(machine, f"{shot}-play", is_white, 0.5)
    leave(machine, service, "mame")
    service.wait(credits=0)
    assert "<mameconfig" in machine.run(f"find {HOME} -name invaders.cfg -exec cat {{}} +")


def test_doom_is_quiet_and_played_as_far_as_a_saved_game(machine):
    """Doom saves only a game that is being played, so the file shows that its menu was passed."""
    def tap(*codes):
        for code in codes:
            machine.pad.play({code: 1}, 0.3, {code: 0}, 0.7)

    machine.run("""mkdir -p /srv/doom
        ln -s /usr/share/games/doom/freedoom1.wad '/srv/doom/Free Doom.wad'""")
    section = example("[program.doom]").replace("p1.back=", "p1.e=KEY_F2, p1.f=KEY_X, p1.back=")
    service = start(machine, "doom", section)
    await_colour(machine, "doom-title", is_mostly(RED), 0.15)
    assert_quiet_sound(machine)
    tap(*["BTN_SOUTH"] * 4)
    machine.sleep(3)
    machine.screen("doom-play")
    tap("BTN_TL", "BTN_START", "BTN_TR", "BTN_START")
    wait_for(lambda: machine.run(f"find {HOME} -name '*.dsg'").strip(), bool, SLOW)
    leave(machine, service, "chocolate-doom")
