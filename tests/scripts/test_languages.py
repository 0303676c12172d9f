"""The screen in each language: every text fits, and nothing but the picture changes."""
import itertools
import json
from pathlib import Path

import polib
import pytest

LANGUAGES = ["ru", "pl", "de", "es", "fr", "pt"]
GAMES = ["bricks", "racer", "tunnel", "bugs", "maze", "box"]
SMALLEST = ["320x240", "240x320"]
COINS = "[coins]\nmode = coin\n"
CLOCK = "clock 2027-01-08 12:00"
LINE_HEIGHT = 7


def config(language, more=""):
    return f"[cabinet]\nlanguage = {language}\n{more}"


def texts(machine):
    machine.process.stdin.write("texts\n")
    machine.process.stdin.flush()
    return json.loads(machine.process.stdout.readline())


def shown(machine):
    return [line["text"] for line in texts(machine)]


def overlap(a, b):
    return (abs(a["y"] - b["y"]) < LINE_HEIGHT and a["text"] != b["text"]
            and a["x"] < b["x"] + b["width"] and b["x"] < a["x"] + a["width"])


def cut(lines):
    return [line["text"] for line in lines if line["cut"]]


def cut_or_covered(lines):
    return cut(lines) + [(a["text"], b["text"]) for a, b in itertools.combinations(lines, 2)
                         if overlap(a, b) and ".." not in (a["text"], b["text"])]


def walk_menu(machine):
    """The lines that put the cursor on each row of the page on show, and of the pages in it."""
    def do(*lines):
        script.extend([*lines, "texts"])
        return machine.do(*lines)

    def walk(depth):
        first = status = machine.do()
        while status["row"] not in ("BACK", "EXIT"):
            if status["row"] not in skipped and depth < 4 and status["page"] not in dials:
                inside = do("tap p1.a")
                if inside["page"] == "confirm":
                    do("tap p1.down")
                    do("tap p1.up", "tap p1.a")
                elif inside["page"] != first["page"] and inside["row"]:
                    walk(depth + 1)
                elif inside["page"] == "patterns":
                    for _ in range(8):
                        do("tap p1.a")
                elif inside["page"] != first["page"]:
                    do(*ways_out.get(inside["page"], ["tap p1.a"]))
                assert machine.do()["page"] == first["page"], status
            status = do("tap p1.down")
        do("tap p1.a")

    hold = ["press p1.a", "wait 125", "release p1.a"]
    ways_out = {"typing": ["tap p1.up", "tap p1.left", "tap p1.left", "tap p1.a"],
                "switches": hold, "wizard": ["wait 7300", *hold]}
    skipped = {"GUIDED SET-UP", "TIME ZONE", "SET THE CLOCK", "PLAYER 2", "PLAYER 3", "PLAYER 4"}
    dials, script = {"section", "offer"}, []
    do("tap coin1", "tap service")
    walk(0)
    return script


def set_up():
    next_page = ["touch 0.5 0.96", "wait 3", "untouch", "wait 3", "texts"]
    return ["press p1.down", "wait 100", "texts", "wait 90", "release p1.down", "wait 2", "texts",
            *next_page * 7, "tap p1.down", "tap p1.down", "texts", "tap p1.a", "texts"]


def visit_game():
    """The selector, the instructions, the first seconds by stick and by touch, and the pause."""
    return ["wait 30", "texts", "tap coin1", "tap p1.start", "wait 40", "texts", "wait 60", "texts",
            "tap p1.start", *["wait 70", "texts"] * 4, "touch 0.2 0.85", "wait 10", "texts",
            "untouch", "tap p1.back", "texts"]


def lose_a_game(machine):
    """The lines that lose a game and wait through each screen after it, into attract mode."""
    script, last = [], None
    lines = ["tap coin1", "tap p1.start", "tap p1.start"]
    while last != "attract":
        screen = machine.do(*lines)["screen"]
        script += lines + ["texts"] * (screen != last)
        last, lines = screen, ["tap p1.a"] * (screen == "play") + ["wait 40"]
    return script + ["wait 300", "texts"] * 6


def frames(run, tmp_path, language, size, more, script):
    path = tmp_path / "tour.ini"
    path.write_text(config(language, more))
    done = run("script", "-", "--seed", 1, "--config", path, "--size", size,
               input="\n".join([CLOCK, *script]))
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("size", SMALLEST)
@pytest.mark.parametrize("tour", ["menu", "set-up", "losing", *GAMES])
def test_every_text_fits_wherever_the_english_does(cabinet, run, tmp_path, size, tour):
    def guide():
        machine = cabinet(config("en", more), "--size", size, "--seed", 1)
        machine.do(CLOCK)
        return machine

    if tour == "menu":
        more = COINS
        script = walk_menu(guide())
    elif tour == "set-up":
        more, script = "offer_setup = yes\n", set_up()
    elif tour == "losing":
        more = "[game.bricks]\nlives = 1\n" + COINS
        script = lose_a_game(guide())
    else:
        more, script = f"games = {tour}, {GAMES[GAMES.index(tour) - 1]}\n" + COINS, visit_game()
    # In a game, pop-ups drift over other text.
    misfits = cut_or_covered if tour in ("menu", "set-up") else cut
    english = frames(run, tmp_path, "en", size, more, script)
    assert len(english) > 8
    faults = set()
    for language in LANGUAGES:
        for ours, theirs in zip(english, frames(run, tmp_path, language, size, more, script),
                                strict=True):
            if len(misfits(theirs)) > len(misfits(ours)):
                faults.add(f"{language}: {misfits(theirs)}")
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_is_much_longer_than_its_english(language):
    """For texts that no tour meets. The thin font takes half as many letters again as the bold."""
    entries = polib.pofile(Path(__file__).parents[2] / "po" / f"{language}.po")
    assert [text for entry in entries if entry.msgctxt != "fault"
            for text in [entry.msgstr, *entry.msgstr_plural.values()]
            if len(text) > len(entry.msgid_plural or entry.msgid) * 1.5 + 9] == []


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
