"""The screen in each language: nothing but the picture changes."""
import json

import pytest

LANGUAGES = ["ru", "pl", "de", "es", "fr", "pt"]
GAMES = ["bricks", "racer", "tunnel", "bugs", "maze", "box"]
COINS = "[coins]\nmode = coin\n"


def config(language, more=""):
    return f"[cabinet]\nlanguage = {language}\n{more}"


def texts(machine):
    machine.process.stdin.write("texts\n")
    machine.process.stdin.flush()
    return json.loads(machine.process.stdout.readline())


def shown(machine):
    return [line["text"] for line in texts(machine)]


def test_the_menu_changes_the_language_at_once_and_status_stays_english(cabinet):
    machine = cabinet()
    machine.do("tap service", "tap p1.a", "tap p1.a")
    assert machine.do("tap p1.right")["row"] == "LANGUAGE"
    assert {"ЯЗЫК", "РУССКИЙ", "НАЗАД"} <= set(shown(machine))


def test_a_notice_is_translated_on_the_screen_alone(cabinet):
    machine = cabinet(config("de", COINS))
    assert machine.do("press coin1", "wait 600")["notice"] == "Coin switch 1 is stuck"
    assert "Münzschalter 1 klemmt" in shown(machine)


@pytest.mark.parametrize("mistake, logged, seen", [
    ("[audio]\nvolume = loud\n", "takes a whole number from 0 to 100, not 'loud'",
     "audio.volume: нужно целое число от 0 до 100, а не 'loud'"),
    ("[game.maze]\nlevels = /nowhere\n", "cannot read the levels folder: No such file",
     "не удалось прочитать папку уровней: файл или папка не найдены"),
    ("games = x\n[program.x]\ncommand = /nowhere\n", "cannot run /nowhere: No such file",
     "не удалось запустить /nowhere: файл или папка не найдены"),
    ("games = x\n[program.x]\ncore = nonesuch\n", "the core nonesuch is not installed",
     "ядро nonesuch не установлено")])
def test_a_fault_is_translated_on_the_screen_alone(cabinet, mistake, logged, seen):
    machine = cabinet(config("ru", mistake))
    if "program" in mistake:
        machine.do("tap p1.start")
        machine.until("selector")
    assert logged in machine.do()["notice"]
    assert seen in " ".join(shown(machine))


@pytest.mark.parametrize("language, moves, typed", [
    ("ru", "a down down down down down down a up up up up up up a", "Аа"),
    ("ru", "up a a down a", "A"), ("de", "down down left left a", "Ü")])
def test_the_menus_keyboard_has_the_languages_letters(cabinet, language, moves, typed):
    machine = cabinet(config(language, "name =\n"))
    machine.do("tap service", "tap p1.a", "tap p1.a")
    while machine.do("tap p1.down")["row"] != "NAME":
        pass
    machine.do("tap p1.a", *(f"tap p1.{move}" for move in moves.split()))
    assert min((line for line in texts(machine) if line["y"] > 25),
               key=lambda line: line["y"])["text"] == typed


def test_a_recording_replays_in_any_language(run, tmp_path):
    for language in ("ru", "de"):
        (tmp_path / f"{language}.ini").write_text(config(language))
    for game in GAMES:
        made = run("autoplay", game, "--ticks", 600, "--config", "ru.ini", "--record", "a.rec",
                   "--shot", "ru.png", cwd=tmp_path)
        again = run("replay", "a.rec", "--config", "de.ini", "--shot", "de.png", cwd=tmp_path)
        assert json.loads(made.stdout) == json.loads(again.stdout)
        assert (tmp_path / "ru.png").read_bytes() != (tmp_path / "de.png").read_bytes()


def test_play_is_the_same_in_every_language(cabinet):
    plays = []
    for language in ["en", *LANGUAGES]:
        machine = cabinet(config(language), "--seed", 1)
        plays.append(machine.do("tap p1.start", "tap p1.start", *["tap p1.a", "wait 60"] * 10))
    assert plays[0]["score"][0] > 0 and all(play == plays[0] for play in plays)


def test_initials_in_the_languages_letters_reach_the_exports(cabinet, run, tmp_path):
    data = tmp_path / "data"
    machine = cabinet(config("ru", "continues = no\n[game.bricks]\nlives = 1\n"), "--data", data)
    machine.until("play", doing=["tap p1.start"])
    machine.until("gameover", doing=["tap p1.a", "wait 15"])
    machine.until("initials")
    machine.do("tap p1.a", "tap p1.right", "tap p1.a", "tap p1.b", "tap p1.right", "tap p1.a",
               "tap p1.down", "tap p1.a", "tap p1.a")
    machine.close()
    for form in ("table", "csv", "json"):
        assert "АВН" in run("scores", "--data", data, "--format", form).stdout


def test_a_long_title_in_hangul_is_drawn_plainly_and_ends_in_dots(cabinet, tmp_path):
    (tmp_path / ("달나무 " * 12 + "별.rom")).touch()
    machine = cabinet(f"[cabinet]\ngames = x\n[program.x]\ncommand = true\nfolder = {tmp_path}\n"
                      "pattern = *.rom\n", "--size", "320x240")
    machine.do("wait 60")
    lines = [line for line in texts(machine) if "달" in line["text"]]
    assert lines[-1]["text"].endswith("..") and not any(line["cut"] for line in lines)


def test_a_name_is_drawn_in_capitals_however_its_accents_are_written(cabinet, tmp_path):
    def picture(name):
        path = tmp_path / "name.png"
        cabinet(f"[cabinet]\nname = {name}\n", "--seed", 1).do(f"shot {path}")
        return path.read_bytes()

    assert picture("Café Müller") == picture("CAFÉ MÜLLER") == picture("Cafe\u0301 Mu\u0308ller")
    assert len({picture(name) for name in ("Café", "Cafe", "月の木", "星の実", "달나무", "???")}) == 6


@pytest.mark.parametrize("letters, fits", [(23, True), (24, False)])
def test_a_level_names_limit_counts_letters(run, tmp_path, letters, fits):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "a.txt").write_text(
        f"name: {'Ж' * letters}\n" + "#" * 32 + "\n" + f"#{'rrrr':.^30}#\n" * 17)
    (tmp_path / "a.ini").write_text(f"[game.bricks]\nlevels = {tmp_path}/levels\n")
    assert ("23 characters" not in run("check", "--config", tmp_path / "a.ini").stderr) == fits
