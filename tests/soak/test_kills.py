"""A cabinet is killed at random moments while coins and scores arrive. Nothing that it had shown
may be lost or doubled."""
import json
import os
import random
import subprocess
import threading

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
"""
VISIT = "tap coin1\nstatus\n" + "tap p1.start\nstatus\n" * 2 + "wait 300\nstatus\n" * 14


def output(*arguments, **options):
    return subprocess.run([FLIPCADE, *map(str, arguments)], check=True, capture_output=True,
                          text=True, **options).stdout


def shown_until_killed(options, script, lines_first, seconds):
    """The kill comes `seconds` after that many lines, so a slow disk does not spoil the test."""
    process = subprocess.Popen([FLIPCADE, "script", script, *options], stdout=subprocess.PIPE,
                               text=True)
    first = [process.stdout.readline() for _ in range(lines_first)]
    threading.Timer(seconds, process.kill).start()
    lines = "".join([*first, process.stdout.read()]).split("\n")[:-1]
    assert process.wait() == -9
    return [json.loads(line) for line in lines]


def test_nothing_shown_is_lost_or_doubled(tmp_path):
    chance = random.Random(1)
    (tmp_path / "cabinet.ini").write_text(CONFIG)
    (tmp_path / "script").write_text(VISIT * 2000)
    options = ["--config", tmp_path / "cabinet.ini", "--data", tmp_path / "data"]
    lines_a_visit, coins, best = VISIT.count("status"), 0, 0
    for kill in range(KILLS):
        shown = shown_until_killed([*options, "--seed", str(kill)], tmp_path / "script",
                                   chance.randrange(2 * lines_a_visit) if kill % 4 else 0,
                                   chance.uniform(0, 0.05))
        credits = json.loads(output("script", "-", *options, input="status"))["credits"]
        audit = json.loads(output("audits", "--format", "json", *options))["lifetime"]

        # One more coin may have been saved that no status line had yet shown.
        coins_shown = -(-len(shown) // lines_a_visit)
        assert audit["coins"] - coins in (coins_shown, coins_shown + 1)
        coins = audit["coins"]
        assert min(coins + audit["units_refunded"] - audit["units_spent"], 99) == credits
        assert audit["refunds"] <= kill + 1
        if shown and shown[-1]["screen"] == "howto":
            assert credits >= min(shown[-1]["credits"] + 1, 99)
        best = max([best] + [line["score"][0] for line in shown if line["screen"] == "scores"])
        scores = json.loads(output("scores", "--format", "json", *options))
        assert max([0] + [score["score"] for score in scores]) >= best
    assert best > 0 and audit["refunds"] > 0
    print(f"{KILLS} kills: {coins} coins, {audit['plays']} plays, {audit['refunds']} refunds")
