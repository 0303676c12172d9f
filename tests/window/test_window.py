"""The desktop window, under Xvfb. SDL's disk driver records what it plays."""

import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from cores import probe

FLIPCADE = os.environ["FLIPCADE"]


def eventually(probe):
    deadline = time.monotonic() + 30
    while not probe():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def display():
    with running("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "960x540x24",
                 stdout=subprocess.PIPE) as server:
        yield ":" + server.stdout.readline().strip()


@pytest.fixture
def env(display, tmp_path):
    return os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "disk",
                         "SDL_DISKAUDIOFILE": str(tmp_path / "sound.raw")}


def xdotool(env, words):
    subprocess.run(["xdotool", *words.split()], env=env, check=True)


@contextmanager
def window(env, folder, config):
    """Gives the options that name its config and data."""
    (folder / "config.ini").write_text(config)
    options = ["--config", folder / "config.ini", "--data", folder / "data"]
    with running(f"{FLIPCADE}-window", *options, env=env, stderr=subprocess.PIPE) as process:
        eventually(lambda: len(ImageGrab.grab(xdisplay=env["DISPLAY"]).getcolors(1 << 20)) > 16)
        xdotool(env, "search --name Flipcade windowfocus --sync")
        yield options
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
        assert "Ctrl+C" in process.stderr.read()


def audit(options, name):
    output = subprocess.check_output([FLIPCADE, "audits", "--format", "json", *options])
    return json.loads(output)["lifetime"][name]


@pytest.mark.parametrize("start", ["key 1", "mousedown 1 sleep 0.1 mouseup 1"])
def test_a_coin_and_a_key_or_a_click_start_a_game(env, tmp_path, start):
    with window(env, tmp_path, "[coins]\nmode = coin\n") as options:
        xdotool(env, "mousemove 480 270 keydown 5 sleep 0.06 keyup 5")
        eventually(lambda: audit(options, "coins") == 1)
        xdotool(env, start)
        eventually(lambda: audit(options, "plays") == 1)
        eventually(lambda: any((tmp_path / "sound.raw").read_bytes()))


def test_coin_keys_count_though_one_frame_reads_them_all(env, tmp_path):
    with window(env, tmp_path, "[coins]\nmode = coin\n") as options:
        xdotool(env, "key --delay 0 5 6 7")
        eventually(lambda: audit(options, "coins") == 3)


def test_a_program_is_launched_and_the_selector_comes_back(env, tmp_path):
    log = tmp_path / "log"
    log.touch()

    def launched_twice():
        xdotool(env, "key 1 sleep 0.5")
        return log.read_text().count("ran") >= 2

    with window(env, tmp_path,
                f"[cabinet]\ngames = x\n[program.x]\ncommand = sh -c 'echo ran >>{log}'\n"):
        eventually(launched_twice)


def test_a_core_is_played_in_the_window_with_its_sound_and_saves(env, tmp_path):
    def seen():
        return ImageGrab.grab(xdisplay=env["DISPLAY"]).convert("RGB").getpixel((200, 300))

    (tmp_path / "one.probe").write_text("scribble=1")
    with window(env, tmp_path, "[cabinet]\ngames = x\n[audio]\nmusic_volume = 0\n[program.x]\n"
                f"core = {probe.CORE}\nfile = {tmp_path}/one.probe\n"):
        xdotool(env, "key 1")
        eventually(lambda: seen() == (255, 0, 0))
        eventually(lambda: list(tmp_path.rglob("one.srm")))
        eventually(lambda: any((tmp_path / "sound.raw").read_bytes()[-4000:]))
