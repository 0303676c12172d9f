"""Input past a stated limit is refused with its cause, in little memory and little CPU time."""
import os
import resource
import struct

import pytest

HUGE_BYTES = 1 << 36
CPU_SECONDS = 3
# The cap is ASan's, since its shadow memory rules out a limit on the address space.
MEMORY_CAP = "hard_rss_limit_mb=128:max_allocation_size_mb=64"
RECORDING_HEADER_BYTES, END_BYTES = 72, 10


@pytest.fixture
def refusal(run):
    """refusal(*arguments) returns what a command that must fail has printed as its cause."""
    def refused(*arguments):
        result = run(*arguments, env={**os.environ, "ASAN_OPTIONS": MEMORY_CAP},
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2))
        assert result.returncode == 1 and "Sanitizer" not in result.stderr
        return result.stderr

    return refused


@pytest.fixture(params=["sparse", "endless"])
def huge(request, tmp_path):
    """Alone in its folder."""
    path = tmp_path / "huge" / "input.txt"
    path.parent.mkdir()
    if request.param == "endless":
        path.symlink_to("/dev/zero")
    else:
        path.touch()
        os.truncate(path, HUGE_BYTES)
    yield path
    path.unlink()


def check_levels(refusal, folder, game="bricks"):
    config = folder.parent / "levels.ini"
    config.write_text(f"[game.{game}]\nlevels = {folder}\n")
    return refusal("check", "--config", config)


def test_a_huge_config(refusal, huge):
    assert f"{huge}:1: the file is too large" in refusal("check", "--config", huge)


@pytest.mark.parametrize("game", ["bricks", "bugs", "maze"])
def test_a_huge_level(refusal, huge, game):
    cause = "the file is larger than 256 KiB" if huge.is_file() else "this is not a file"
    assert f"{huge}:1: {cause}" in check_levels(refusal, huge.parent, game)


def test_a_huge_script(refusal, huge):
    assert f"{huge}:1: the script is not UTF-8 text" in refusal("script", huge)


def test_a_huge_recording(refusal, huge):
    assert "not a Flipcade recording" in refusal("replay", huge)


@pytest.mark.parametrize("command, text, cause", [
    (["check", "--config"], "[cabinet]\nname = " + "x" * 4096, "the most is 4095 bytes"),
    (["check", "--config"], "".join(f"[program.p{n}]\ncommand = /bin/true\n" for n in range(9999)),
     "the most is 64 programs"),
    (["script"], "#" * 4097, "longer than 4096 bytes"),
    (["script"], f"wait {31 * 24 * 3600 * 60 + 1}", str(31 * 24 * 3600 * 60)),
], ids=["config_line", "programs", "script_line", "wait"])
def test_text_past_a_limit(refusal, tmp_path, command, text, cause):
    (tmp_path / "text").write_text(text)
    assert cause in refusal(*command, tmp_path / "text")


def test_too_many_levels_and_too_long_a_line(refusal, tmp_path):
    folder = tmp_path / "levels"
    folder.mkdir()
    (folder / "wide.txt").write_text("x" * 256)
    assert "longer than 255 bytes" in check_levels(refusal, folder)
    for number in range(200):
        (folder / f"{number}.txt").touch()
    assert "more than 200 files" in check_levels(refusal, folder)


def test_a_long_word_in_a_level_is_quoted_in_whole_letters(refusal, tmp_path):
    folder = tmp_path / "levels"
    folder.mkdir()
    (folder / "mine.txt").write_text("x" + "é" * 30, encoding="utf-8")
    assert f"'x{'é' * 9}'" in check_levels(refusal, folder, "maze")


@pytest.fixture
def recording(run, tmp_path):
    run("autoplay", "tunnel", "--ticks", 1, "--record", tmp_path / "game", check=True)
    yield tmp_path / "game"
    (tmp_path / "game").unlink()


def test_a_recording_with_a_huge_tail(refusal, recording):
    os.truncate(recording, HUGE_BYTES)
    assert "more after its end" in refusal("replay", recording)


def test_a_recording_of_days_is_refused_before_it_is_played(refusal, recording, tmp_path):
    data = recording.read_bytes()
    header, one_run = data[:RECORDING_HEADER_BYTES], data[RECORDING_HEADER_BYTES:-END_BYTES]
    recording.write_bytes(header + (struct.pack("<H", 65535) + one_run[2:]) * 200)
    assert "longer than 24 hours" in refusal("replay", recording, "--wav", tmp_path / "game.wav")
    assert not (tmp_path / "game.wav").exists()
