"""The player's screens, through `flipcade script`."""
import json
import re
import subprocess
import wave

import pytest
from PIL import Image

from conftest import FLIPCADE

GAMES = re.findall(r"^game\.(\w+)\.difficulty", subprocess.run(
    [FLIPCADE, "check", "--config", "/dev/null"], capture_output=True, text=True).stdout, re.M)
COIN = "[coins]\nmode = coin\n"
ONE_LIFE = "[cabinet]\ngames = bricks\nidle_exit = 0\n[game.bricks]\nlives = 1\n"
STICK = ["press p1.up", "press p1.a", "wait 25", "release p1.a", "press p1.left", "wait 25",
         "release p1.up", "tap p1.a", "release p1.left", "press p1.right", "wait 30",
         "release p1.right", "press p1.down", "wait 10", "release p1.down"]
FINGERS = ["touch 0.07 0.9 1", "wait 2", "touch 0.07 0.8 1", "touch 0.93 0.9 2", "wait 30",
           "touch 0.02 0.9 1", "wait 25", "untouch 2", "touch 0.14 0.9 1", "wait 30", "untouch",
           "wait 1", "touch 0.4 0.4", "wait 5", "untouch", "wait 1", "touch 0.6 0.7", "wait 5",
           "untouch", "wait 1"]


def play(cabinet, config):
    running = cabinet(config)
    assert running.do("tap p1.start", "tap p1.start")["screen"] == "play"
    return running


def lose_with_a_score(running):
    status = running.until("continue")
    assert status["score"][0] > 0
    return status


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("by", ["stick", "touch"])
def test_each_game_is_played_from_selector_to_game_over(cabinet, game, by):
    running = cabinet("", "--size", "1280x720")
    for _ in range(GAMES.index(game)):
        running.do("tap p1.down") if by == "stick" else running.touch(0.2, 0.72)
    status = running.do("tap p1.a") if by == "stick" else running.touch(0.5, 0.5)
    assert (status["screen"], status["game"]) == ("howto", game)
    assert running.do("wait 300")["screen"] == "play"
    status = running.until("continue", "gameover", doing=STICK if by == "stick" else FINGERS)
    assert status["score"][0] > 0
    running.until("gameover")
    assert running.until("selector")["game"] == game


def test_the_wheel_follows_the_operators_order_and_wraps(cabinet):
    running = cabinet("[cabinet]\ngames = box, bricks\n")
    assert [running.do(line)["game"] for line in ("", "tap p1.right", "tap p2.down", "tap p1.up",
                                                  "spin p1 70\nwait 1")] == [
        "box", "bricks", "box", "bricks", "box"]


@pytest.mark.parametrize("lines", [["tap p1.back"], ["press p1.start", "wait 70"],
                                   ["touch 0.99 0.01", "wait 2", "untouch", "wait 2"]])
def test_free_play_pauses_and_coin_play_does_not(cabinet, lines):
    assert play(cabinet, "").do(*lines)["screen"] == "pause"
    running = cabinet(COIN)
    assert running.do("tap coin1", "tap p1.start", "tap p1.start", *lines)["screen"] == "play"


def test_pause_holds_the_game_still_then_resumes_or_quits(cabinet):
    running = play(cabinet, "")
    before = running.do("wait 300", "tap p1.back")
    assert running.do("wait 1500")["score"] == before["score"]
    assert running.do("tap p1.a")["screen"] == "play"
    assert running.do("tap p1.back", "tap p1.down", "tap p1.a")["screen"] == "selector"


def test_starting_and_joining_each_take_a_credit(cabinet):
    running = cabinet(COIN + "[cabinet]\ngames = box\n")
    assert running.do("tap p1.start")["screen"] == "selector"
    assert running.do("tap coin1", "tap coin1", "tap p1.start", "tap p3.start")["credits"] == 0
    assert running.do("wait 300", "tap p2.start")["lives"] == [3, 0, 3, 0]
    status = running.do("tap coin1", "tap p2.start", "tap p2.start")
    assert (status["lives"], status["credits"]) == ([3, 3, 3, 0], 0)


def test_a_player_with_no_seat_of_their_number_takes_a_free_one(cabinet):
    status = cabinet("[cabinet]\ngames = bricks\n").do("tap p4.start", "tap p4.a", "tap p1.start")
    assert status["lives"] == [3, 3, 0, 0]


def test_a_coin_restarts_the_countdown_and_a_continue_starts_from_zero(cabinet):
    running = cabinet(COIN + ONE_LIFE)
    running.do("tap coin1", "tap p1.start", "tap p1.start")
    assert lose_with_a_score(running)["screen"] == "continue"
    assert running.do("tap p1.start", "wait 300", "tap coin1", "wait 500")["screen"] == "continue"
    status = running.do("tap p1.start")
    assert (status["screen"], status["credits"], status["score"][0]) == ("play", 0, 0)


def letters(text):
    keys, at, lines = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 0, []
    for letter in text:
        steps, at = keys.index(letter) - at, keys.index(letter)
        lines += ["tap p1.right" if steps > 0 else "tap p1.left"] * abs(steps) + ["tap p1.a"]
    return lines


@pytest.mark.parametrize("mode, typed, saved", [("filtered", "CAB", "CAB"), ("filtered", "A55", ""),
                                                ("unfiltered", "A55", "A55")])
def test_a_score_is_on_disk_before_its_initials(cabinet, run, tmp_path, mode, typed, saved):
    def table():
        return run("scores", "--data", tmp_path / "data", "--format", "json").stdout

    running = cabinet(ONE_LIFE + f"[cabinet]\ninitials = {mode}\n", "--data", tmp_path / "data")
    running.do("tap p1.start", "tap p1.start")
    score = lose_with_a_score(running)["score"][0]
    running.until("initials")
    assert re.search(rf"\b{score}\b", table())
    assert running.do(*letters(typed), "tap p1.start")["screen"] == "scores"
    assert f'"initials": {json.dumps(saved)}' in table()


def test_attract_comes_when_idle_and_the_waking_press_starts_nothing(cabinet):
    running = cabinet("[cabinet]\nattract_after = 5\ndisplay_off_after = 60\n")
    assert running.do("wait 290")["screen"] == "selector"
    assert running.do("wait 20")["screen"] == "attract"
    assert running.do("tap p1.start")["screen"] == "selector"
    assert running.do("wait 3700")["asleep"]
    status = running.do("tap p1.start")
    assert (status["screen"], status["asleep"]) == ("selector", False)


def test_an_abandoned_game_ends(cabinet):
    running = play(cabinet, "[cabinet]\nidle_exit = 10\n[game.bricks]\nlives = 9\n")
    assert running.do("wait 580")["screen"] == "play"
    assert running.do("wait 240")["screen"] == "selector"


def test_a_reload_changes_the_price_without_ending_the_game(cabinet):
    running = play(cabinet, "")
    running.config.write_text(COIN + "[cabinet]\ngames = box\n")
    status = running.do("reload", "tap p2.start")
    assert (status["screen"], status["game"], status["lives"][1]) == ("play", "bricks", 0)


def test_a_bad_level_is_named_on_screen_and_skipped(cabinet, tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "mine.txt").write_text("\n\nnonsense\n")
    running = cabinet(f"[game.bricks]\nlevels = {tmp_path / 'levels'}\n")
    assert running.do("wait 1")["notice"].startswith("mine.txt:3: ")
    assert running.do("tap p1.start", "tap p1.start")["screen"] == "play"


@pytest.mark.parametrize("display, canvas", [
    ("1920x1080", (480, 270)), ("1280x720", (426, 240)), ("1024x768", (341, 256)),
    ("1280x1024", (320, 256)), ("800x480", (400, 240)), ("720x1280", (240, 426)),
    ("480x640", (240, 320))])
def test_every_screen_draws_at_every_size(cabinet, tmp_path, display, canvas):
    running = cabinet(ONE_LIFE + "[cabinet]\nmessage = Привет, café\n[display]\noverscan = 5\n",
                      "--size", display)
    shot, seen = f"shot {tmp_path}/shot.png", set()
    for lines in ([], ["tap p1.start"], ["tap p1.start"], ["tap p1.back"], ["tap p1.back"]):
        seen.add(running.do(*lines, shot)["screen"])
    lose_with_a_score(running)
    for screen in ("continue", "gameover", "initials", "scores", "attract"):
        running.until(screen)
        seen.add(running.do("wait 20", shot)["screen"])
    running.do(*["wait 350", shot] * 7)
    assert len(seen) == 9
    assert Image.open(tmp_path / "shot.png").size == canvas


def test_a_coin_of_one_tick_counts_once_and_pays_on_the_next(cabinet):
    running = cabinet(COIN)
    bounce = ["press coin1", "release coin1"]
    pulse = [*bounce, "press coin1", "wait 1", "release coin1", *bounce]
    assert running.do(*pulse, "wait 1")["credits"] == 1
    status = running.do(*pulse, "tap p1.start")
    assert (status["screen"], status["credits"]) == ("howto", 1)


def test_buttons_e_to_h_are_bound_and_pressed_like_the_rest(cabinet):
    running = cabinet("[controls]\np1.e = KEY_F5\np4.h = KEY_F6\ntouch_calibration = 1 0 0 0 1 0\n")
    checked = subprocess.run([FLIPCADE, "check", "--config", running.config], check=True,
                             capture_output=True, text=True)
    assert "controls.p4.h = KEY_F6" in checked.stdout
    assert running.do("tap p1.e", "tap p4.h")["screen"] == "selector"
    running.until("attract")
    assert running.do("tap p2.g")["screen"] == "selector"


def test_a_script_saves_its_sound(tmp_path):
    def run(path):
        return subprocess.run([FLIPCADE, "script", "-", "--wav", path], input="wait 59\n",
                              capture_output=True, text=True)

    assert run(tmp_path / "heard.wav").returncode == 0
    with wave.open(str(tmp_path / "heard.wav")) as heard:
        assert heard.getnframes() == heard.getframerate()
        assert max(memoryview(heard.readframes(heard.getnframes())).cast("h")) > 1000
    failed = run(tmp_path / "missing" / "heard.wav")
    assert failed.returncode == 1 and "cannot write" in failed.stderr
