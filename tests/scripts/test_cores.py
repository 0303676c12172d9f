"""Libretro cores, with the probe core of tests/cores standing in for an emulator."""
import array
import contextlib
import json
import os
import random
import shutil
import signal
import subprocess
import time
import wave
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from cores import probe

COINS = "[coins]\nmode = coin\n"
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
PAD_B, PAD_SELECT, PAD_LEFT, PAD_A, PAD_R2 = 1, 1 << 2, 1 << 6, 1 << 8, 1 << 13
PAD_RIGHT = 1 << 7
COIN = ("tap coin1", "wait 10")
HOLD_START = ("press p1.start", "wait 185", "release p1.start", "wait 1")


class Rig:
    """A cabinet whose only game is the probe's."""

    def __init__(self, folder, cabinet):
        self.folder, self._cabinet = folder, cabinet
        self.core, self.game = folder / "probe_libretro.so", folder / "games/one.probe"
        self.game.parent.mkdir()
        shutil.copy(probe.CORE, self.core)

    def describe(self, info):
        self.core.with_suffix(".info").write_text(info)

    def config(self, keys=""):
        return (f"[cabinet]\ngames = x\noffer_setup = no\nattract_after = 15\n"
                f"[program.x]\ncore = {self.core}\nfile = {self.game}\n{keys}\n")

    def open(self, game="-", keys="", size="1280x960"):
        self.game.write_text(game)
        self.cabinet = self._cabinet(self.config(keys), "--data", self.folder / "data",
                                     "--size", size)
        self.do = self.cabinet.do
        return self

    def play(self, *lines, **options):
        assert self.open(**options).do(*lines, "tap p1.a")["screen"] == "program"
        return self

    def shot(self, *lines):
        self.do(*lines, f"shot {self.folder}/shot.png")
        return Image.open(self.folder / "shot.png").convert("RGB")

    def read(self, *lines):
        return probe.readings(self.shot(*lines))

    def choose(self, row):
        status = self.do()
        if status["screen"] != "pause":
            status = self.do(*HOLD_START)
        for _ in range(6):
            if status["row"] == row:
                return self.do("tap p1.a")
            status = self.do("tap p1.down")
        pytest.fail(f"no {row} in {status}")

    def saves(self, pattern="*.*"):
        return [path for path in (self.folder / "data/saves").rglob(pattern) if path.is_file()]

    def saved_count(self):
        return [probe.count_in(path.read_bytes()) for path in self.saves("*.srm")]


@pytest.fixture
def rig(tmp_path, cabinet):
    return Rig(tmp_path, cabinet)


@pytest.fixture
def attempt(rig, run):
    def tried(game, *options):
        rig.game.write_text(game)
        done = run("try", rig.game, "--core", rig.core, "--ticks", 10, "--shot",
                   rig.folder / "try.png", *options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout), Image.open(rig.folder / "try.png").convert("RGB")

    return tried


@pytest.mark.parametrize("pixel_format", range(3))
def test_each_pixel_format_gives_full_colours(attempt, pixel_format):
    _, picture = attempt(f"format={pixel_format}")
    assert picture.size == (256, 240)
    assert [picture.getpixel(at) for at in ((9, 9), (250, 9), (9, 239))] == [RED, BLUE, WHITE]


def test_a_duplicated_frame_keeps_the_last_picture(attempt):
    result, picture = attempt("freeze=3")
    assert (result["ticks"], probe.readings(picture).frames) == (10, 3)


def test_the_size_and_shape_may_change(attempt):
    result, picture = attempt("grow=5")
    assert (picture.size, result["aspect"]) == ((512, 480), 2)


def test_a_50_hz_game_keeps_its_speed_and_pitch_without_a_gap(attempt, tmp_path):
    result, _ = attempt("fps=50", "--ticks", 150, "--wav", tmp_path / "tone.wav")
    assert (result["fps"], result["samples"]) == (50, 3 * 32000)
    with wave.open(str(tmp_path / "tone.wav")) as sound:
        assert sound.getnframes() == pytest.approx(3 * 48000, abs=480)
        left = array.array("h", sound.readframes(sound.getnframes()))[2 * 48000:2 * 96000:2]
    assert sum(a < 0 <= b for a, b in zip(left, left[1:])) == pytest.approx(1000, abs=5)
    assert max(abs(b - a) for a, b in zip(left, left[1:])) < max(left) / 7


def test_a_zipped_game_is_found_among_other_files(rig, run):
    with zipfile.ZipFile(rig.folder / "game.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("read me.txt", "fps=20")
        archive.writestr("__MACOSX/._Игра.probe", "fps=30")
        archive.writestr("../Игра.PROBE", "fps=50")
    done = run("try", archive.filename, "--core", rig.core, "--ticks", 1)
    assert json.loads(done.stdout)["fps"] == 50
    os.truncate(archive.filename, 20)
    assert "cannot unpack game.zip" in run("try", archive.filename, "--core", rig.core).stderr


def test_try_finds_the_core_by_the_extension_or_says_why_not(rig, run):
    rig.game.write_text("crash=3")
    assert "give --core" in run("try", rig.game).stderr
    assert "nothing is not installed" in run("try", rig.game, "--core", "nothing").stderr
    rig.describe('supported_extensions = "abc|probe"\r\n')
    done = run("try", rig.game, env=os.environ | {"LIBRETRO_DIRECTORY": str(rig.folder)})
    assert done.returncode == 1 and "it crashed: Aborted" in done.stderr


def test_a_script_runs_a_frame_a_tick_from_power_on_however_long_the_preview(rig):
    cold = rig.play().read().frames
    assert rig.read("wait 100").frames == cold + 100
    assert rig.cabinet.close() == 0
    shutil.rmtree(rig.folder / "data")
    assert rig.play("wait 200").read().frames == cold


def test_four_pads_sticks_and_a_trackball_reach_the_core(rig):
    seen = rig.play(keys="controller = mouse").read(
        "press p1.a", "press p2.b", "press p3.h", "press p4.left", "press p4.back",
        "axis p1 x 0.25", "axis p1 look_y -1", "move p1 5 -3", "wait 1", "spin p1 7", "wait 1")
    assert seen[1:5] == (PAD_B, PAD_A, PAD_R2, PAD_LEFT | PAD_SELECT)
    assert (seen.stick_x, seen.look_y) == (pytest.approx(8192, abs=1), 0x8001)
    assert (seen.mouse_x, seen.mouse_y, seen.device) == (12, 0x10000 - 3, 0x102)


def test_a_touch_is_the_pointer(rig):
    seen = rig.play().read("touch 0.75 0.5", "wait 2")
    assert seen.pointing and seen.pointer_x == pytest.approx(16384, abs=200)
    assert not rig.read("untouch", "wait 2").pointing


@pytest.mark.parametrize("rotation", (0, 1))
def test_the_pointer_takes_no_account_of_borders_and_turns(rig, rotation):
    """The touch screen's reader has allowed for both already."""
    rig.play(game=f"rotation={rotation}", size="1920x1080").do("touch 0.75 0.875", "wait 2")
    picture = rig.shot("wait 300") if rotation else rig.shot()
    seen = probe.readings(picture.crop(picture.getbbox()).rotate(-90 * rotation, expand=True))
    assert (seen.pointer_x, seen.pointer_y) == pytest.approx((16384, 24576), abs=200)


@pytest.mark.parametrize("keys, opposite", (
    ("", PAD_RIGHT), ("cocktail = own", PAD_LEFT), ("options = probe_cabinet=Cocktail", PAD_LEFT)))
def test_on_a_cocktail_table_it_faces_whoever_started_it(rig, keys, opposite):
    rig.describe('systemname = "Arcade"\n')
    rig.open("dips=1", keys=keys + "\n[cabinet]\ncocktail = yes").do("tap p2.a", "wait 300")
    rig.do("press p2.left", "press p2.a", "press p1.left", "wait 2")
    seen = probe.readings(rig.shot().rotate(180))
    assert seen[1:3] == (PAD_LEFT | PAD_B, opposite)


def test_a_game_in_turns_faces_the_side_that_takes_over_after_a_lull(rig):
    rig.play(keys="cocktail = turns\n[cabinet]\ncocktail = yes").do("wait 300")
    assert rig.read("tap p1.a", "press p2.left", "wait 60")[1:3] == (0, 0)
    assert probe.readings(rig.shot("wait 70").rotate(180))[1:3] == (PAD_LEFT, PAD_LEFT)
    assert rig.read("release p2.left", "wait 130", "press p1.a", "wait 2")[1:3] == (PAD_B, PAD_B)


ONE_SWITCH = "[access]\none_switch = yes\nscan_time = 1\n"


def test_one_switch_works_each_control_in_turn_until_somebody_helps(rig):
    rig.play(keys=ONE_SWITCH)
    assert rig.read("press p1.a", "wait 200").pad1 == PAD_RIGHT
    assert rig.read("release p1.a", "wait 90", "press p1.a", "wait 2").pad1 == PAD_LEFT
    assert rig.read("release p1.a", "wait 400", "press p1.a", "wait 2").pad1 == PAD_A
    assert rig.read("release p1.a", "tap p1.up", "press p1.a", "wait 2").pad1 == PAD_B
    assert rig.read("release p1.a", "wait 610", "press p1.a", "wait 2").pad1 == PAD_RIGHT


def test_one_switch_can_make_the_game_wait_between_presses(rig):
    still = rig.play(keys=ONE_SWITCH).read("wait 630", "tap p1.a", "wait 60").frames
    assert rig.read("wait 100").frames == still
    assert 30 < rig.read("tap p1.a", "wait 200").frames - still < 60


def test_one_switch_pays_for_an_arcade_game_and_leaves_it_only_when_asked_twice(rig):
    rig.describe('systemname = "Arcade"\n')
    rig.play(*COIN, keys=COINS + ONE_SWITCH)
    assert rig.read("wait 510", "tap p1.a", "wait 40").coins == 1 and rig.do()["credits"] == 0
    assert rig.do("wait 640", "tap p1.a")["row"] == "RESUME"
    assert rig.do("wait 130")["row"] == "QUIT"
    assert rig.do("tap p1.a")["screen"] == "selector"


def test_a_game_for_button_a_gets_the_switch_as_it_is_and_a_long_hold_leaves(rig):
    rig.play(keys="one_switch = yes\n" + ONE_SWITCH)
    assert rig.read("press p1.a", "wait 290").pad1 == PAD_B
    assert rig.do("wait 20")["screen"] == "pause"


@pytest.mark.parametrize("keys, sold", [("", False), ("one_switch = yes\n", True)])
def test_one_switch_is_sold_only_a_program_that_it_can_play_and_leave(cabinet, keys, sold):
    machine = cabinet("[cabinet]\ngames = x, box, maze\n[program.x]\ncommand = sleep 60\n"
                      + keys + COINS + ONE_SWITCH)
    assert machine.do(*COIN, "tap p1.a")["credits"] == 1 - sold
    if sold:
        machine.do("wait 125", "press p1.a", "wait 305", "release p1.a")
        machine.until("selector", limit=200)
    else:
        assert {machine.do("wait 60")["game"] for _ in range(4)} == {"box", "maze"}


def test_one_switch_is_offered_a_way_out_of_a_long_folder(rig, cabinet):
    for number in range(30):
        rig.game.with_stem(f"game {number}").write_text("-")
    machine = cabinet(rig.config(ONE_SWITCH).replace("games = x", "games = x, box")
                      .replace(f"file = {rig.game}", f"folder = {rig.game.parent}"))
    assert machine.do("tap p1.a", "wait 680")["title"].startswith("game")
    assert machine.do("tap p1.a")["title"] == "x"


def test_scrolling_loads_nothing_and_the_card_that_is_chosen_plays(rig, cabinet):
    for name, game in (("a", "crash=1"), ("b", "hang=1"), ("c", "refuse=1"), ("d", "-")):
        rig.game.with_stem(name).write_text(game)
    machine = cabinet(rig.config().replace(f"file = {rig.game}", f"folder = {rig.game.parent}"))
    assert machine.do("wait 40", *["tap p1.down"] * 2, "press p1.down", "wait 1")["title"] == "d"
    assert family(machine.process.pid) == [machine.process.pid]
    assert machine.do("release p1.down", "wait 40", "tap p1.a", "wait 40")["screen"] == "program"


def test_a_vertical_game_fills_a_vertical_screen_and_is_boxed_on_a_wide_one(rig):
    tall = rig.play(game="rotation=1", keys="[display]\nrotate = 90").shot("wait 300")
    assert tall.size == (960, 1280)
    assert [tall.getpixel(at) for at in ((20, 2), (20, 1000), (959, 600))] == [BLUE, RED, WHITE]
    assert rig.cabinet.close() == 0
    wide = rig.play(game="rotation=1").shot()
    assert [wide.getpixel((x, 100)) for x in (278, 290, 1002)] == [BLACK, BLUE, BLACK]


def test_a_credit_buys_five_minutes_of_real_time_and_then_a_countdown(rig):
    rig.play(*COIN, game="fps=10 freeze=1", keys="idle_exit = 0\n" + COINS)
    assert rig.do("wait 2980")["screen"] == "program"
    assert rig.do("wait 20")["screen"] == "continue"
    assert rig.do("wait 600")["screen"] == "selector"


def test_the_game_stands_still_in_the_countdown_and_a_coin_continues_it(rig):
    rig.play(*COIN, keys="time_per_credit = 2\n" + COINS)
    assert rig.do("wait 400")["screen"] == "continue"
    status = rig.do(*COIN, "wait 60")
    assert (status["screen"], status["credits"]) == ("program", 0)
    assert 120 < rig.read().frames < 140


def test_a_player_who_is_still_firing_gets_the_whole_countdown(rig):
    rig.play(*COIN, keys="time_per_credit = 2\n" + COINS)
    assert rig.do(*["tap p1.a"] * 80)["screen"] == "continue"
    assert rig.do("tap p1.back")["screen"] == "selector"


def test_credits_and_time_show_over_the_game(rig):
    def foot(*lines):
        picture = rig.shot(*lines)
        return picture.crop((0, 900, 640, 960)), picture.crop((640, 900, 1280, 960))

    rig.play(*COIN, keys=COINS)
    credits, left = foot()
    assert foot("wait 60")[1] != left and foot()[0] == credits
    assert foot(*COIN)[0] != credits


def test_without_credit_a_console_game_does_not_start(rig):
    assert rig.open(keys=COINS).do("tap p1.a")["screen"] == "selector"
    assert rig.do("wait 60", "press p1.a", "wait 1")["screen"] == "selector"


def test_each_payment_in_an_arcade_core_is_one_coin_press(rig):
    rig.describe('systemname = "Arcade (various)"\n')
    rig.play(keys=COINS)
    assert rig.read("wait 130", "tap p1.back", "wait 30").coins == 0
    assert rig.read(*COIN * 3, "wait 90").coins == 3
    assert rig.do()["credits"] == 0


@pytest.mark.parametrize("game, info, cause", [
    ("opengl=1", "", "needs OpenGL"),
    ("-", 'hw_render = "true"', "needs OpenGL"),
    ("-", 'firmware0_path = "bios.rom"\nfirmware0_opt = "false"', "firmware bios.rom is missing"),
    ("refuse=1", "", "cannot load it")])
def test_a_game_that_cannot_run_says_why_and_costs_nothing(rig, run, game, info, cause):
    rig.describe(info)
    status = rig.open(game, COINS).do(*COIN, "tap p1.a", "wait 30")
    assert (status["screen"], status["credits"]) == ("selector", 1) and cause in status["notice"]
    assert rig.cabinet.close() == 0
    audits = run("audits", "--data", rig.folder / "data", "--format", "json")
    assert json.loads(audits.stdout)["lifetime"]["plays"] == 0


def test_one_regions_firmware_in_the_bios_folder_is_enough(rig):
    rig.describe("".join(f'firmware{i}_desc = "({region} BIOS)"\nfirmware{i}_path = {region}.bin\n'
                         for i, region in enumerate(("JP", "US"))))
    (rig.folder / "bios").mkdir()
    (rig.folder / "bios/US.bin").touch()
    assert rig.play().read().frames > 0


@pytest.mark.parametrize("game, ticks, cause, credits", [
    ("crash=100", 130, "it crashed: Aborted", 1),
    ("hang=100", 130, "it hung", 1),
    ("freeze=1 crash=3700", 3730, "it crashed: Aborted", 0),
    ("shutdown=100", 130, "", 0)])
def test_a_core_that_stops_returns_to_the_selector_by_the_refund_rule(rig, game, ticks, cause,
                                                                      credits):
    rig.play(*COIN, game=game, keys=COINS).do(f"wait {ticks - 30}")
    status = rig.cabinet.until("selector", doing=["wait 1"], limit=40)
    assert (status["notice"], rig.do("wait 2")["credits"]) == (cause, credits)


def test_pause_saves_loads_restarts_and_quits(rig):
    rig.play().choose("LOAD")
    assert rig.choose("SAVE")["screen"] == "pause"
    rig.choose("RESUME")
    saved = rig.read().frames
    rig.choose("LOAD")
    assert saved - 2 <= rig.read().frames <= saved
    rig.choose("RESTART")
    assert rig.read().frames < 10
    assert rig.choose("QUIT")["screen"] == "selector"


@pytest.mark.parametrize("lines", [(), HOLD_START])
def test_closing_time_ends_a_game_even_if_it_is_paused(rig, lines):
    rig.play("clock 2027-03-05 22:59", "wait 2", game="freeze=1",
             keys="idle_exit = 0\n[schedule]\nopen = Fri 16:00-23:00")
    rig.do(*lines, "clock 2027-03-05 23:30")
    rig.cabinet.until("closed", doing=["wait 600"], limit=70)


def test_free_play_resumes_and_coin_mode_never_does(rig):
    rig.play().choose("QUIT")
    assert rig.read("tap p1.a").frames > 180
    assert rig.cabinet.close() == 0
    assert rig.play(*COIN, keys=COINS).read().frames < 10
    assert rig.do(*HOLD_START)["screen"] == "selector"
    assert rig.cabinet.close() == 0
    assert rig.play(keys="[coins]\nmode = free").read().frames > 180


def test_no_state_replaces_a_newer_battery_save(rig):
    rig.play().do("tap p1.b")
    rig.choose("SAVE")
    rig.choose("RESUME")
    rig.do("tap p1.b")
    rig.choose("LOAD")
    assert rig.read().battery == 2
    assert rig.cabinet.close() == 0
    rig.saves("*.srm")[0].write_bytes(probe.battery(9))
    seen = rig.play().read()
    assert seen.battery == 9 and seen.frames < 10


def test_a_save_beside_the_game_is_taken_up_and_left_alone(rig):
    beside = rig.game.with_suffix(".srm")
    beside.write_bytes(probe.battery(41))
    assert rig.play().read("tap p1.b").battery == 42
    assert rig.cabinet.close() == 0
    assert (rig.saved_count(), probe.count_in(beside.read_bytes())) == ([42], 41)


def test_a_section_that_is_given_another_file_of_the_same_name_starts_another_save(rig):
    for place in "ab":
        rig.game = rig.folder / place / "games/one.probe"
        rig.game.parent.mkdir(parents=True)
        assert rig.play().read("tap p1.b").battery == 1
        assert rig.cabinet.close() == 0
    assert rig.saved_count() == [1, 1]


@pytest.mark.parametrize("name, cause", [("a.nes", "may be damaged"), ("a.fds", "disksys.rom")])
def test_optional_firmware_is_blamed_only_for_a_disk(rig, run, name, cause):
    rig.describe('firmware0_path = "disksys.rom"\nfirmware0_opt = "true"')
    (rig.folder / name).write_text("refuse=1")
    assert cause in run("try", rig.folder / name, "--core", rig.core).stderr


def test_a_damaged_state_is_passed_over(rig):
    rig.play().do("wait 100")
    assert rig.cabinet.close() == 0
    state, = rig.saves("*.resume")
    state.write_bytes(b"?" + state.read_bytes()[1:])
    assert rig.play().read().frames < 10


def test_the_preview_and_attract_mode_show_the_game_and_save_nothing(rig):
    def shows_game(picture):
        colours = {colour: count for count, colour in picture.getcolors(1 << 20)}
        return min(colours.get(RED, 0), colours.get(BLUE, 0)) > 3000

    assert not shows_game(rig.open("scribble=1").shot())
    assert shows_game(rig.shot("wait 60"))
    assert shows_game(rig.shot("wait 1400")) and rig.do()["screen"] == "attract"
    assert rig.cabinet.close() == 0
    assert rig.saves() == []


def test_attract_mode_shows_the_games_own_pixels_unless_a_notice_is_over_them(rig):
    assert rig.open().read("wait 1400").frames in range(200, 300)
    assert rig.cabinet.close() == 0
    assert rig.open(keys="misspelt = 1").do("wait 1400")["screen"] == "attract"
    assert rig.shot().size == (320, 240)


def test_the_menu_changes_discs(rig):
    rig.play(*COIN, game="discs=1", keys=COINS).choose("NEXT DISC")
    rig.choose("RESUME")
    assert (rig.read().disc, rig.read().lid_open, rig.read("wait 60").lid_open) == (1, 1, 0)


def test_options_come_from_the_config_and_then_the_service_menu(rig):
    def enter(row):
        for _ in range(30):
            if rig.do()["row"].lower() == row.lower():
                return rig.do("tap p1.a", "wait 30")
            rig.do("tap p1.down")
        pytest.fail(f"no {row}")

    keys = 'options = other = 1, probe_shade = "a, b"'
    assert rig.play(keys=keys).read().shade == ord("a")
    rig.do("tap service")
    for row in ("Game options", "Core options", "x"):
        enter(row)
    assert rig.do("tap p1.left")["row"].lower() == "shade"
    assert rig.read("tap service").shade == ord("d")
    assert rig.cabinet.close() == 0
    shutil.rmtree(rig.folder / "data/saves")
    assert rig.play(keys=keys).read().shade == ord("d")


def test_running_ahead_removes_the_games_own_lag(rig):
    assert rig.play(keys="run_ahead = 2").read("press p1.a", "wait 1").late_pad1 == PAD_B
    assert rig.read("wait 100").frames - rig.read("wait 100").frames == -100
    assert rig.cabinet.close() == 0
    shutil.rmtree(rig.folder / "data")
    assert rig.play().read("press p1.a", "wait 2").late_pad1 == 0


@pytest.mark.parametrize("game, info, frames", [
    ("-", "", 2), ("leaky=1", "", 0), ("-", 'savestate_features = "basic"', 0)])
def test_only_a_core_with_sound_states_runs_ahead(rig, attempt, game, info, frames):
    rig.describe(info)
    (rig.folder / "try.ini").write_text(rig.config("run_ahead = 2"))
    result, _ = attempt(game, "--ticks", 90, "--config", rig.folder / "try.ini")
    assert (result["run_ahead"], result["samples"]) == (frames, pytest.approx(48000, abs=1))


def test_check_warns_of_a_non_commercial_core_only_in_coin_mode(rig, run):
    rig.describe('license = "Non-commercial"\n')
    rig.game.touch()
    for keys in ("", COINS):
        (rig.folder / "check.ini").write_text(rig.config(keys))
        done = run("check", "--config", rig.folder / "check.ini")
        assert done.returncode == 0 and ("forbids commercial use" in done.stderr) == bool(keys)


def family(pid):
    children = [int(child) for path in Path(f"/proc/{pid}/task").glob("*/children")
                for child in path.read_text().split()]
    return [pid, *(each for child in children for each in family(child))]


def test_a_kill_leaves_the_save_whole_and_fresh(rig, monkeypatch):
    """The game changes all of its memory in every frame. KILLS sets how many kills."""
    monkeypatch.setenv("TMPDIR", str(rig.folder))
    chance, worst = random.Random(1), 0
    for _ in range(int(os.environ.get("KILLS", 3))):
        rig.play(game="scribble=1")
        first, asked = rig.read().battery, [time.monotonic()]
        while rig.saved_count() < [first] or chance.random() > 0.005:
            rig.do("wait 1")
            asked.append(time.monotonic())
        for pid in reversed(family(rig.cabinet.process.pid)):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        rig.cabinet.close()
        age = asked[-1] - asked[rig.saved_count()[0] - first]
        worst = max(worst, age)
    print(f"the oldest save was {worst:.2f} s old")
    assert worst < 5


@pytest.mark.skipif("DISK_CUTS" not in os.environ, reason="part of `make soak`; it needs root")
def test_what_has_reached_the_disk_at_any_moment_is_a_whole_and_fresh_save(rig):
    """A copy of the device under a mounted ext4 is what a power cut would leave."""
    def shell(command):
        subprocess.run(command, shell=True, check=True, cwd=rig.folder)

    chance, ages = random.Random(1), []
    shell("mkdir data cut; truncate -s 8M disk; mkfs.ext4 -q disk; mount -o loop disk data")
    try:
        rig.play(game="scribble=1")
        first, asked, cuts = rig.read().battery, [time.monotonic()], []
        for cut in range(int(os.environ["DISK_CUTS"])):
            for _ in range(chance.randrange(100, 250) + 200 * (cut == 0)):
                time.sleep(1 / 60)
                rig.do("wait 1")
                asked.append(time.monotonic())
            cuts.append(time.monotonic())
            shutil.copy(rig.folder / "disk", rig.folder / f"disk{cut}")
        assert rig.cabinet.close() == 0
    finally:
        shell("umount --lazy data")
    for cut, moment in enumerate(cuts):
        shell(f"mount -o loop disk{cut} cut; cp cut/saves/x{rig.game}/one.srm .; umount cut")
        ages.append(moment - asked[probe.count_in((rig.folder / "one.srm").read_bytes()) - first])
        (rig.folder / "one.srm").unlink()
    print(f"the oldest of {len(ages)} saves was {max(ages):.2f} s old")
    assert max(ages) < 5
