"""A cabinet is killed at random moments while coins and scores arrive. Nothing that it had shown
may be lost or doubled, the meter must keep up, and a core must leave nothing behind."""
import json
import os
import random
import subprocess
import threading

from cores import probe

FLIPCADE = os.environ["FLIPCADE"]
KILLS = int(os.environ["KILLS"])
CONFIG = """[cabinet]
games = bricks
continues = no
initials = off
[coins]
mode = coin
credit_limit = 99
[game.bricks]
lives = 1
[outputs]
meter = gpio 17
"""
VISIT = "tap coin1\nstatus\n" + "tap p1.start\nstatus\n" * 2 + "wait 300\nstatus\n" * 14
CORE_CONFIG = """[cabinet]
games = nes
[coins]
mode = coin
credit_limit = 999
[schedule]
open = Mon-Sun 16:00-23:00
[library]
folders =
[program.nes]
core = probe
"""
CORE_VISIT = "tap coin1\nstatus\ntap p1.start\nstatus\n" + "wait 20\nstatus\n" * 6


def output(*arguments, **options):
    return subprocess.run([FLIPCADE, *map(str, arguments)], check=True, capture_output=True,
                          text=True, **options).stdout


def shown_until_killed(options, script, lines_first, seconds):
    """The kill comes `seconds` after that many lines, so a slow disk does not spoil the test."""
    process = subprocess.Popen([FLIPCADE, "script", script, *options], stdout=subprocess.PIPE,
                               stderr=subprocess.PIPE, text=True)
    first = [process.stdout.readline() for _ in range(lines_first)]
    threading.Timer(seconds, process.kill).start()
    lines = "".join([*first, process.stdout.read()]).split("\n")[:-1]
    # Whatever it started holds its standard error, so this waits for them all to go.
    said = process.communicate(timeout=120)[1]
    assert process.returncode == -9, said
    return [json.loads(line) for line in lines]


def test_nothing_shown_is_lost_or_doubled(tmp_path):
    chance = random.Random(1)
    (tmp_path / "cabinet.ini").write_text(CONFIG)
    (tmp_path / "script").write_text(VISIT * 2000)
    options = ["--config", tmp_path / "cabinet.ini", "--data", tmp_path / "data"]
    lines_a_visit, coins, best = VISIT.count("status"), 0, 0
    before, given_back = {"units_spent": 0, "units_refunded": 0}, 0
    for kill in range(KILLS):
        shown = shown_until_killed([*options, "--seed", str(kill)], tmp_path / "script",
                                   chance.randrange(2 * lines_a_visit) if kill % 4 else 0,
                                   chance.uniform(0, 0.05))
        after = json.loads(output("script", "-", *options, input="wait 9\nstatus"))
        credits = after["credits"]
        audit = json.loads(output("audits", "--format", "json", *options))["lifetime"]

        # One more coin may have been saved that no status line had yet shown.
        coins_shown = -(-len(shown) // lines_a_visit)
        assert audit["coins"] - coins in (coins_shown, coins_shown + 1)
        # So may its pulse, and the last pulse may be repeated.
        metered = after["meter"] + (shown[-1]["meter"] if shown else 0)
        assert coins_shown <= metered <= audit["coins"] - coins + 1
        coins = audit["coins"]
        assert min(coins + audit["units_refunded"] - audit["units_spent"], 99) == credits
        assert audit["refunds"] <= kill + 1
        # Credits that were given back are spent first, and are not given back again once the turn
        # has started. Whether it had, the how-to card cannot tell: the kill comes a little later.
        spent, refunded = (audit[name] - before[name] for name in ("units_spent", "units_refunded"))
        screen = shown[-1]["screen"] if shown else ""
        if screen == "play" and spent <= given_back:
            assert refunded == 0
        if screen == "howto":
            assert refunded == 1 or spent <= given_back
            assert credits >= min(shown[-1]["credits"] + refunded, 99)
        before, given_back = audit, max(given_back - spent, 0) + refunded
        best = max([best] + [line["score"][0] for line in shown if line["screen"] == "scores"])
        scores = json.loads(output("scores", "--format", "json", *options))
        assert max([0] + [score["score"] for score in scores]) >= best
    assert best > 0 and audit["refunds"] > 0
    print(f"{KILLS} kills: {coins} coins, {audit['plays']} plays, {audit['refunds']} refunds")


def test_a_core_on_a_stick_that_changes_between_kills(tmp_path, monkeypatch):
    """Some kills fall in the scan, and so in the writing of the library's index."""
    chance, games, scratch = random.Random(1), tmp_path / "sticks/12AB/nes", tmp_path / "scratch"
    games.mkdir(parents=True)
    scratch.mkdir()
    monkeypatch.setenv("FLIPCADE_STICKS", str(tmp_path / "sticks"))
    monkeypatch.setenv("LIBRETRO_DIRECTORY", str(probe.CORE.parent))
    monkeypatch.setenv("TMPDIR", str(scratch))
    (tmp_path / "cabinet.ini").write_text(CORE_CONFIG)
    opening = "clock 2027-03-05 18:30\nwait 9\n"
    (tmp_path / "script").write_text(opening + CORE_VISIT * 2000)
    options = ["--config", tmp_path / "cabinet.ini", "--data", tmp_path / "data"]
    accept_stick = "tap service\n" + "tap p1.up\n" * 5 + "tap p1.a\n" * 2
    output("script", "-", *options, input=accept_stick)
    lines_a_visit, coins, kills = CORE_VISIT.count("status"), 0, KILLS // 4
    for kill in range(kills):
        for old in games.iterdir():
            old.unlink()
        (games / f"Game {kill % 3}.nes").write_text("scribble=1 shutdown=60")
        shown = shown_until_killed(options, tmp_path / "script",
                                   chance.randrange(2 * lines_a_visit) if kill % 4 else 0,
                                   chance.uniform(0, 0.05))
        after = json.loads(output("script", "-", *options, input=opening + "status"))
        audit = json.loads(output("audits", "--format", "json", *options))["lifetime"]
        assert (after["screen"], after["title"]) == ("selector", f"Game {kill % 3}")
        assert 0 <= audit["coins"] - coins + len(shown) // -lines_a_visit <= 1
        coins = audit["coins"]
        assert coins + audit["units_refunded"] - audit["units_spent"] == after["credits"]
        assert audit["refunds"] <= kill + 1 and not list(scratch.iterdir())
        for save in (tmp_path / "data/saves").rglob("*.srm"):
            probe.count_in(save.read_bytes())
    assert 0 < audit["refunds"] < audit["plays"]
    print(f"{kills} kills with a core: {audit['plays']} plays, {audit['refunds']} refunds")
