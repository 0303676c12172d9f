"""Other people's programs, launched as plain children by `flipcade script`."""
import array
import json
import os
import shlex
import socket
import sys

import pytest
from PIL import Image

COINS = "[coins]\nmode = coin\n"
COIN = ("tap coin1", "wait 2")
# A program runs in real time for its first two seconds.
SETTLE = "wait 125"


def program(command, more="", games="x"):
    return f"[cabinet]\ngames = {games}\n[program.x]\ncommand = {command}\n{more}"


def play_through(machine):
    assert machine.do("press p1.a", "wait 1", "release p1.a")["screen"] == "program"
    return machine.until("selector", doing=["wait 2"])


@pytest.fixture
def roms(tmp_path):
    def made(*names):
        (tmp_path / "roms").mkdir(exist_ok=True)
        for name in names:
            (tmp_path / "roms" / name).touch()
        return f"folder = {tmp_path}/roms\n"

    return made


@pytest.fixture
def recorder(tmp_path):
    """A command that saves its arguments, and a function that reads them."""
    script = tmp_path / "re cord"
    script.write_text(
        f"#!/bin/sh\ncat; echo noise\nprintf '%s\\0' \"$PWD\" \"$@\" >{tmp_path}/args")
    script.chmod(0o755)
    return f'"{script}"', lambda: os.fsdecode((tmp_path / "args").read_bytes()).split("\0")[:-1]


def test_words_and_odd_file_names_arrive_intact(cabinet, roms, recorder, tmp_path):
    names = ["$(x) `y`; *.z", "-f {name}.z", 'a "b" c\'s.z', "Éclair\n2.z", "\udce9 latin.z"]
    command, arguments = recorder
    command += r""" Joe's "a \"b\"" --x='c d' '' $HOME e\ f {name} {file}"""
    machine = cabinet(program(command, roms(*names) + "directory = /usr\n"))
    seen = set()
    for _ in names:
        assert play_through(machine)["notice"] == ""
        *fixed, name, path = arguments()
        assert fixed == ["/usr", "Joe's", 'a "b"', "--x=c d", "", "$HOME", "e f"]
        assert path == f"{tmp_path}/roms/{name}.z"
        seen.add(name + ".z")
        machine.do("tap p1.down")
    assert seen == set(names)


def test_a_list_of_titles_names_sorts_and_sifts_the_files(cabinet, roms, recorder, tmp_path):
    (tmp_path / "list").write_text(
        '\ufeffzed   "Alpha "One" (set 1)"\r\nName:  Description:\r\nAB "Zulu"\r\ngone "Gone"\r\n')
    folder = roms("ab.ZIP", "zed.7z", "bios.zip", "zed.txt", ".ab.zip")
    machine = cabinet(program(recorder[0],
                              f"{folder}titles = {tmp_path}/list\npattern = *.zip, *.7z\n"))
    assert [machine.do("tap p1.down")["title"] for _ in range(3)] == [
        "Zulu", 'Alpha "One" (set 1)', "Zulu"]
    play_through(machine)
    assert recorder[1]()[1:] == [f"{tmp_path}/roms/ab.ZIP"]


def test_five_thousand_entries_are_quick_to_get_through(cabinet, roms):
    folder = roms(*(f"{letter}{number:03}.z" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"
                    for number in range(200)))
    machine = cabinet(program("true", folder + "title = All\n", games="x, box"))

    def title(*lines):
        return machine.do(*lines)["title"]

    assert [title(), title("tap p1.a"), title("tap p1.up")] == ["All", "A000", "Back"]
    ways = ("left", "right", "right", "down", "left", "left")
    assert [title(f"tap p1.{way}") for way in ways] == [
        "Y000", "A000", "B000", "B001", "B000", "A000"]
    assert title("press p1.down", "wait 360", "release p1.down") > "H"
    assert title("reload", "wait 9") == title("tap p1.b", "tap p1.a") != "A000"
    assert machine.touch(0.71, 0.92)["title"] == "M000"
    assert title("spin p1 60", "wait 2") == "M001"
    fling = [line for step in range(6) for line in (f"touch 0.2 {0.8 - step / 8}", "wait 1")]
    assert "M015" < title(*fling, "untouch", "wait 200") < "N"
    assert machine.touch(0.03, 0.07)["title"] == "All"


def test_a_picture_is_shown_and_a_bad_one_gets_the_placeholder(cabinet, roms, tmp_path):
    folder = roms("a.z", "b.z", "c.z", "d.z")
    Image.new("RGB", (640, 480), (10, 200, 30)).save(tmp_path / "roms/a.png")
    (tmp_path / "roms/b.png").write_bytes((tmp_path / "roms/a.png").read_bytes()[:200])
    Image.new("1", (5000, 5000), 1).save(tmp_path / "roms/c.png")
    os.mkfifo(tmp_path / "roms/d.png")
    machine = cabinet(program("true", folder))
    colours = []
    for _ in range(4):
        machine.do("wait 15", f"shot {tmp_path}/shot.png", "tap p1.down")
        with Image.open(tmp_path / "shot.png") as shot:
            colours.append({colour for _, colour in shot.crop((260, 80, 440, 190)).getcolors(9999)})
    assert colours[0] == {(10, 200, 30)}
    assert all(len(placeholder) > 20 for placeholder in colours[1:])


@pytest.mark.parametrize("command, more, cause", [
    ("/no/such", "", "cannot run /no/such: No such file or directory"),
    ("true", "directory = /no/such\n", "cannot enter /no/such: No such file or directory"),
    ("sh -c 'exit 3'", "", "it stopped with error 3"),
    ("sh -c 'kill -SEGV $$'", "", "it crashed: Segmentation fault"),
    ("true", "", "it ended at once"),
    ("sh -c '(sleep 0.2; exit 4) &'", "", "it stopped with error 4"),
    ("echo %ROM%", "", "%ROM% is another front end's placeholder; write {file}"),
    ("echo [rompath]/[name][romext]", "",
     "[rompath]/[name][romext] is another front end's placeholder; write {file}"),
    ("true", "keys = p1.a=KEY_POWER\n",
     "a key is a name from the keyboard, such as KEY_ENTER, or none"),
    ("echo 'a b", "", "a quote in the command is not closed at the end of a word"),
])
def test_a_failure_is_explained_and_refunded(cabinet, command, more, cause):
    machine = cabinet(program(command, more + COINS))
    assert machine.do("tap p1.a")["screen"] == "selector"
    machine.do(*COIN)
    status = play_through(machine)
    assert (status["notice"], status["credits"]) == (cause, 1)


@pytest.mark.parametrize("ending", [
    ["press p1.start", "wait 181"], ["press p2.start", "press p2.back", "wait 61"],
    ["touch 0.99 0.01", "wait 181"], ["tap service"], ["wait 600"],
], ids=["start", "combination", "corner", "service", "idle"])
def test_each_way_out_ends_it(cabinet, ending):
    machine = cabinet(program("sleep 99", "idle_exit = 10\n"))
    status = machine.do("press p1.start", SETTLE, "wait 200", "release p1.start", "wait 2")
    assert (status["screen"], status["game"]) == ("program", "x")
    assert machine.do(*ending, "wait 60")["screen"] == "selector"


def test_one_that_ignores_sigterm_and_leaves_children_is_gone_in_six_seconds(cabinet, tmp_path):
    (tmp_path / "hang.py").write_text(f"""import os, signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
if os.fork() == 0:
    os.setsid()
    os.fork()
open("{tmp_path}/pid" + str(os.getpid()), "w")
time.sleep(99)""")
    machine = cabinet(program(shlex.join([sys.executable, "-S", f"{tmp_path}/hang.py"])))
    machine.do("tap p1.a", SETTLE)
    assert machine.do("tap service", "wait 352")["screen"] == "selector"
    assert [os.path.exists(f"/proc/{pid.name[3:]}") for pid in tmp_path.glob("pid*")] == [False] * 3


def test_a_credit_buys_time_and_the_audits_count_it(cabinet, run, tmp_path):
    machine = cabinet(program("sleep 99", "time_per_credit = 30\n" + COINS), "--data", tmp_path)
    machine.do(*COIN, *COIN, "tap p1.a", SETTLE, *COIN)
    assert machine.do("wait 1800")["credits"] == 1
    status = machine.until("selector")
    assert status["credits"] == 1, "with nobody there, the credit from before is kept"
    assert machine.close() == 0
    lifetime = json.loads(run("audits", "--data", tmp_path, "--format", "json").stdout)["lifetime"]
    assert (lifetime["plays"], lifetime["continues"], lifetime["seconds_played"]) == (1, 1, 60)


def test_forwarding_spends_a_credit_only_for_a_coin_key(cabinet):
    machine = cabinet(program("sleep 99", "coins = forward\n" + COINS))
    steps = [([*COIN * 3, "tap p1.a", SETTLE], 3), (COIN, 3), (["tap p1.start"], 3),
             (["tap p1.start"], 3), (["tap p2.start"], 2), (["tap p1.back"], 1),
             (["wait 200", "press p2.start", "wait 240", "release p2.start"], 1)]
    for lines, credits in steps:
        assert machine.do(*lines, "wait 30")["credits"] == credits, lines
    assert machine.do()["screen"] == "selector"


def test_the_launch_includes_one_coin_key_and_back_buys_more(cabinet):
    machine = cabinet(program("sleep 99", COINS))
    steps = [([*COIN * 3, "tap p1.a", SETTLE], 2), (["tap p1.back"], 2), (["tap p1.start"], 2),
             (["wait 200", "tap p1.start"], 2), (["tap p1.back"], 1), (COIN, 2)]
    for lines, credits in steps:
        assert machine.do(*lines, "wait 30")["credits"] == credits, lines


@pytest.mark.parametrize("setting", ["input = pads\n", "keys = p1.back=KEY_ESC\n"])
def test_back_costs_nothing_where_it_is_a_button(cabinet, setting):
    machine = cabinet(program("sleep 99", setting + COINS))
    machine.do(*COIN * 2, "tap p1.a", SETTLE)
    assert machine.do(*["tap p1.back", "wait 30"] * 3)["credits"] == 1


def test_a_coin_for_a_raw_program_is_not_left_in_the_cabinet_too(cabinet):
    machine = cabinet(program("sleep 99", "input = raw\ncoins = forward\n" + COINS))
    assert machine.do("tap p1.a", SETTLE, *COIN, "wait 30")["credits"] == 0


def test_only_a_player_who_paid_can_leave(cabinet):
    machine = cabinet(program("sleep 99", COINS))
    machine.do(*COIN, "tap p2.a", SETTLE, "tap p1.start", "wait 30")
    assert machine.do("press p1.start", "press p1.back", "touch 0.99 0.01", "wait 300",
                      "untouch")["screen"] == "program"
    assert machine.do("press p2.start", "wait 240")["screen"] == "selector"


@pytest.mark.parametrize("detach", ["", "setsid"])
def test_a_game_that_a_wrapper_leaves_running_is_followed_and_has_time_to_save(
        cabinet, tmp_path, detach):
    (tmp_path / "game").write_text(
        f"trap 'trap \"\" TERM; sleep 1.5; touch {tmp_path}/saved; exit' TERM; sleep 99 & wait")
    machine = cabinet(program(f"sh -c '{detach} sh {tmp_path}/game &'", COINS))
    assert machine.do(*COIN, "tap p1.a", SETTLE, "wait 60")["screen"] == "program"
    machine.do("tap service")
    assert machine.until("selector", doing=["wait 2"])["credits"] == 0
    assert (tmp_path / "saved").exists()


@pytest.mark.parametrize("games, found", [("x", "x"), ("x, box", "box")])
def test_attract_mode_passes_over_programs(cabinet, tmp_path, games, found):
    machine = cabinet(program("true", games=games))
    assert machine.do("wait 2400", f"shot {tmp_path}/attract.png")["screen"] == "attract"
    status = machine.do("tap p1.b")
    assert (status["screen"], status["game"]) == ("selector", found)


def test_check_names_the_line_of_what_is_missing(run, tmp_path):
    (tmp_path / "c.ini").write_text(program("/no/such", "folder = /no/roms\n")
                                    + "[program.y]\ncommand = sh 'a\n")
    result = run("check", "--config", "c.ini", "--data", "none", cwd=tmp_path)
    assert result.returncode == 1
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [
        "c.ini:4", "c.ini:5", "c.ini:7"]
    assert "/no/roms: No such file" in result.stderr


@pytest.mark.parametrize("command", ["./game", "sh game", "env A=1 ./game", "env bash -e game"])
def test_check_gives_the_cure_for_windows_line_ends(run, tmp_path, command):
    (tmp_path / "game").write_bytes(b"#!/bin/sh\r\ntrue\r\n")
    (tmp_path / "game").chmod(0o755)
    (tmp_path / "c.ini").write_text(program(command, f"directory = {tmp_path}\n"))
    result = run("check", "--config", "c.ini", "--data", "none", cwd=tmp_path)
    assert result.returncode == 1 and "Windows line ends" in result.stderr
    assert os.system(result.stderr.split("run: ")[1]) == 0
    assert run("check", "--config", "c.ini", "--data", "none", cwd=tmp_path).stderr == ""


@pytest.mark.parametrize("degrees, options", [
    (0, []), (90, ["-ror"]), (180, ["-flipx", "-flipy"]), (270, ["-rol"])])
def test_the_rotation_is_passed_on(cabinet, recorder, degrees, options):
    command, arguments = recorder
    play_through(cabinet(program(command + " {mame_rotate} turn-{rotate}.cfg",
                                 f"[display]\nrotate = {degrees}\n")))
    assert arguments()[1:] == [*options, f"turn-{degrees}.cfg"]


PLAY_A_LEVEL = """import ctypes
alsa, pcm = ctypes.CDLL("libasound.so.2"), ctypes.c_void_p()
assert alsa.snd_pcm_open(ctypes.byref(pcm), b"default", 0, 0) == 0
assert alsa.snd_pcm_set_params(pcm, 2, 3, 1, 48000, 1, 100000) == 0
alsa.snd_pcm_writei(pcm, (ctypes.c_int16 * 4800)(*[20000] * 4800), ctypes.c_ulong(4800))
alsa.snd_pcm_close(pcm)
"""


@pytest.mark.parametrize("volume, level", [(0, 0), (10, 200), (50, 5000), (100, 20000)])
def test_the_volume_is_obeyed_whatever_asoundrc_says(cabinet, tmp_path, monkeypatch, volume, level):
    (tmp_path / ".asoundrc").write_text(
        f'pcm.!default {{ type file slave.pcm null file "{tmp_path}/heard" }}')
    (tmp_path / "play.py").write_text(PLAY_A_LEVEL)
    monkeypatch.setenv("HOME", str(tmp_path))
    play_through(cabinet(program(shlex.join([sys.executable, "-S", f"{tmp_path}/play.py"]),
                                 f"[audio]\nvolume = {volume}\n")))
    heard = array.array("h", (tmp_path / "heard").read_bytes())
    assert heard[1000:1002].tolist() == pytest.approx([level, level], abs=1)


def test_the_units_command_is_hidden_and_needs_its_socket(run):
    assert "run-program" not in run("--help").stdout
    by_hand = run("run-program", input="")
    assert by_hand.returncode == 1 and "only flipcade-program@.socket" in by_hand.stderr


def test_the_unit_refuses_a_command_line_of_another_release(run):
    with (socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener,
          socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as cabinet):
        listener.bind("")
        listener.listen()
        cabinet.connect(listener.getsockname())
        cabinet.send(b"too short")
        assert run("run-program", stdin=listener).returncode == 0
        assert b"must be restarted after an upgrade" in cabinet.recv(4096)
