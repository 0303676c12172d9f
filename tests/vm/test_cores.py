"""Libretro cores under the real units, with the probe core of tests/cores."""

import os
import random
import re

import pytest

from cores import probe
from harness import Guest, Service, wait_for
from harness.guest import ARTIFACTS, HERE

CORE = "/usr/local/lib/libretro/probe_libretro.so"
SAVE = "/var/lib/flipcade-core/saves/x/srv/one.probe/one.srm"
COINS = "[coins]\nmode = coin\n[controls]\ncoin_keys = yes\n"
LOOKED = 1 << 7
CONFIG = ("[cabinet]\ngames = x\noffer_setup = no\n"
          "[program.x]\ncore = probe\nfile = /srv/one.probe\n")
# Plays at about 60 frames a second, and counts them on the console.
PLAY_ON = f"""{{ echo tap p1.a; while sleep 0.1; do echo wait 6; echo status; done; }} |
    flipcade script - --config /etc/flipcade.ini --data {SAVE.split("/saves")[0]} |
    grep --line-buffered -o '"tick": [0-9]*' >/dev/ttyS0 &"""


def start(guest, game, keys=""):
    guest.run(f"mkdir -p {os.path.dirname(CORE)}; systemctl stop flipcade; rm -rf {SAVE[:-7]}")
    guest.put(probe.CORE, CORE)
    guest.write("/srv/one.probe", game)
    return Service(guest).start(CONFIG + keys)


def play(guest, service):
    """Returns once the game's own picture fills the display."""
    service.wait(screen="selector", display="Virtual-1")
    guest.key("ctrl")
    wait_for(guest.screen, lambda screen: screen.getpixel((1020, 300)) == (0, 0, 255))


def read(guest):
    return probe.readings(guest.screen("core"))


@pytest.fixture
def journal(guest):
    yield
    print(guest.run("journalctl -o cat -n 20 -u flipcade -u flipcade-core"))


def test_a_core_plays_confined_and_is_saved_and_gone_with_the_cabinet(guest, journal):
    service = start(guest, "doors=1")
    play(guest, service)
    assert read(guest).reach == LOOKED
    assert guest.run("ps -o user:20= -C libretro-core").split()[-1] == "flipcade-core"
    guest.key("alt")
    wait_for(lambda: read(guest).battery)
    service.stop()
    assert probe.count_in(guest.read(SAVE)) == 1
    guest.run("while pgrep -u flipcade-core; do sleep 0.1; done", timeout=10)


def test_a_slow_core_gets_every_coin_whole_and_a_frozen_one_is_killed(guest, journal):
    service = start(guest, "slow_ms=50", "coins = forward\n" + COINS)
    play(guest, service)
    for _ in range(3):
        guest.coin()
    wait_for(lambda: read(guest), lambda seen: seen.coins == 3 and not seen.pad1)
    assert read(guest).shortest_coin == 6
    frozen = guest.run("pgrep -x libretro-core").split()[-1]
    guest.run(f"kill -STOP {frozen}")
    service.wait(screen="selector")
    assert "it hung" in service.journal()
    guest.run(f"while test -e /proc/{frozen}; do sleep 0.1; done", timeout=10)


@pytest.mark.skipif("CORE_POWER_CUTS" not in os.environ, reason="part of `make soak`")
def test_a_power_cut_leaves_the_save_whole_and_fresh():
    """The game changes all of its memory in every frame, and counts them there."""
    chance, ages, saved = random.Random(1), [], 0
    files = {"usr/sbin/init": HERE / "bare-init", "etc/flipcade.ini": CONFIG,
             CORE.lstrip("/"): probe.CORE, "srv/one.probe": "scribble=1 freeze=1"}
    with Guest("core-cuts", devices=(), files=files) as guest:
        for _ in range(int(os.environ["CORE_POWER_CUTS"])):
            guest.run(PLAY_ON)
            guest.sleep(chance.uniform(6, 9))
            guest.power_cut()
            console = (ARTIFACTS / "core-cuts.console").read_text()
            played = max(map(int, re.findall(r'"tick": (\d+)', console)))
            assert played > 5 * 60
            guest.power_on()
            before, saved = saved, probe.count_in(guest.read(SAVE))
            ages.append((before + played - saved) / 60)
            print(f"after {played} frames, the save was {ages[-1]:.1f} s of play old", flush=True)
    assert max(ages) < 5
