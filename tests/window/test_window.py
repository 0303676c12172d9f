"""The desktop window, under Xvfb. SDL's disk driver records what it plays."""

import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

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


@pytest.mark.parametrize("start", ["key 1", "mousedown 1 sleep 0.1 mouseup 1"])
def test_a_coin_and_a_key_or_a_click_start_a_game(display, tmp_path, start):
    config, sound = tmp_path / "config.ini", tmp_path / "sound.raw"
    config.write_text("[coins]\nmode = coin\n")
    options = ["--config", config, "--data", tmp_path / "data"]
    env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "disk",
                        "SDL_DISKAUDIOFILE": str(sound)}

    def xdotool(words):
        subprocess.run(["xdotool", *words.split()], env=env, check=True)

    def audit(name):
        output = subprocess.check_output([FLIPCADE, "audits", "--format", "json", *options])
        return json.loads(output)["lifetime"][name]

    with running(f"{FLIPCADE}-window", *options, env=env, stderr=subprocess.PIPE) as window:
        eventually(lambda: len(ImageGrab.grab(xdisplay=display).getcolors(1 << 20)) > 16)
        xdotool("search --name Flipcade windowfocus --sync")
        xdotool("mousemove 480 270 keydown 5 sleep 0.06 keyup 5")
        eventually(lambda: audit("coins") == 1)
        xdotool(start)
        eventually(lambda: audit("plays") == 1)
        eventually(lambda: any(sound.read_bytes()))
        window.send_signal(signal.SIGINT)
        assert window.wait() == 0
        assert "Ctrl+C" in window.stderr.read()
