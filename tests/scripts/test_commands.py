"""The command line, scripts as text, autoplay and replay."""
import json
import pathlib
import wave

import pytest

COMMANDS = ["check", "doctor", "inputs", "scores", "audits", "script", "autoplay", "replay",
            "relay"]


def test_every_command_has_help(run):
    listing = run("--help").stdout
    assert run("-h").stdout == listing
    for command in COMMANDS:
        result = run(command, "--help")
        assert command in listing
        assert result.returncode == 0 and "--config FILE" in result.stdout


@pytest.mark.parametrize("arguments, cause", [
    (["dance"], "dance"), (["check", "-verbose"], "'-verbose'"),
    (["autoplay"], "GAME"), (["autoplay", "pong"], "pong"),
    (["autoplay", "box", "--skill", "god"], "god"), (["autoplay", "box", "--seed"], "--seed"),
    (["autoplay", "bricks", "--players", "3"], "at most 2"), (["check", "--wav", "x"], "--wav"),
    (["script", "-", "--size", "300x200"], "320x240"), (["script", "-", "--size", "big"], "big")])
def test_a_usage_error_names_its_cause(run, arguments, cause):
    result = run(*arguments, input="")
    assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr


@pytest.mark.parametrize("line, cause", [
    ("jump", "jump"), ("tap p5.a", "p5.a"), ("wait -1", "-1"), ("touch 2 0", "X"),
    ("touch nan 0", "X"), ("axis p1 z 0", "'z'"), ("status now", "now"), ("shot", "file name"),
    ("shot /no/such/folder/a.png", "No such file"), ("wait 1\0", "UTF-8"), ("#" * 5000, "longer")],
    ids=lambda value: value[:12].replace("\0", ""))
def test_a_bad_script_line_is_named(run, line, cause):
    result = run("script", "-", input=f"wait 1\n{line}\nstatus\n")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("<stdin>:2: ") and cause in result.stderr


def test_a_script_saved_on_windows_reads_the_same(run, tmp_path):
    clean = run("script", "-", input="tap p1.down\nwait 5\nstatus\n")
    typed = run("script", "-", input="\ufeff  TAP\tP1.Down  # next\r\n\r\nWait 5\r\n"
                                     f"shot {tmp_path}/my shot#1.png  # a note\r\nstatus")
    assert (typed.returncode, typed.stdout) == (0, clean.stdout)
    assert (tmp_path / "my shot#1.png").exists()


@pytest.fixture
def recorded(run, tmp_path):
    result = run("autoplay", "box", "--players", 2, "--seed", 9, "--record", tmp_path / "game")
    return tmp_path / "game", result.stdout


def test_a_replay_ends_as_the_game_did(run, recorded):
    path, line = recorded
    assert json.loads(line)["over"] and len(json.loads(line)["score"]) == 2
    assert run("replay", path).stdout == line


@pytest.mark.parametrize("damage, cause", [
    (lambda data: data[:-20], "cut short"), (lambda data: b"", "not a Flipcade recording"),
    (lambda data: data[:28] + b"\x63" + data[29:], "rules version 99"),
    (lambda data: data[:32] + b"\x63" + data[33:], "ends differently"),
    (lambda data: data[:40] + b"\x63" + data[41:], "impossible")])
def test_a_damaged_or_outdated_recording_is_refused(run, recorded, damage, cause):
    path, _ = recorded
    path.write_bytes(damage(path.read_bytes()))
    result = run("replay", path)
    assert (result.returncode, result.stdout) == (1, "") and cause in result.stderr


def test_a_recording_from_version_1_0_is_refused_by_its_rules_version(run):
    result = run("replay", pathlib.Path(__file__).parents[1] / "data/1.0.0/maze.rec")
    assert result.returncode == 1 and "rules version 1 of maze" in result.stderr


def test_autoplay_takes_options_from_the_config_and_a_recording_keeps_them(run, tmp_path):
    (tmp_path / "one.ini").write_text("[game.box]\nlives = 1\n")
    short = run("autoplay", "box", "--config", tmp_path / "one.ini", "--record", tmp_path / "game")
    assert json.loads(short.stdout)["ticks"] < json.loads(run("autoplay", "box").stdout)["ticks"]
    assert run("replay", tmp_path / "game").stdout == short.stdout


def test_autoplay_writes_a_second_of_sound_for_sixty_ticks(run, tmp_path):
    result = json.loads(run("autoplay", "box", "--ticks", 60, "--wav", tmp_path / "a.wav").stdout)
    assert (result["ticks"], result["over"]) == (60, False)
    with wave.open(str(tmp_path / "a.wav")) as sound:
        assert sound.getnframes() == sound.getframerate()
        assert max(memoryview(sound.readframes(48000)).cast("h")) > 2000


@pytest.mark.parametrize("name, line", [
    ("a.ini", "mode = x" + "я" * 30), ("a.ini", "m\udce4de = 1"), ("x" + "я" * 100, "mode = 2")],
    ids=["value cut short", "Latin-1", "notice cut short"])
def test_messages_and_status_are_utf8_whatever_they_quote(run, tmp_path, name, line):
    (tmp_path / name).write_text(f"[coins]\n{line}\n", errors="surrogateescape")
    result = run("script", "-", "--config", tmp_path / name, input="status\nx" + "я" * 30)
    assert json.loads(result.stdout)["notice"].startswith(name[:5])
    assert f"{name}:2: " in result.stderr and "<stdin>:2: " in result.stderr


def test_autoplay_gives_no_result_without_the_config_it_was_given(run, tmp_path):
    result = run("autoplay", "box", "--config", tmp_path / "missing.ini")
    assert (result.returncode, result.stdout) == (1, "") and "missing.ini" in result.stderr


def test_what_a_cores_info_file_says_is_quoted_as_one_line_of_utf8(run, tmp_path):
    (tmp_path / "x_libretro.so").touch()
    (tmp_path / "x_libretro.info").write_bytes(b'license = "\x91Non-commercial\r\n')
    (tmp_path / "ini").write_text(f"[coins]\nmode = coin\n[program.x]\nfile = {tmp_path}/ini\n"
                                  f"core = {tmp_path}/x_libretro.so\n")
    said = run("check", "--config", tmp_path / "ini", "--data", tmp_path / "data").stderr
    assert "Non-commercial) forbids" in said
