"""Usage: commands.py FLIPCADE FILL_STORE

Times each command that ends by itself, on a new cabinet and on one with 100,000 plays and 5,000
programs, and each game on sizes and a seed that no other benchmark uses."""
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FLIPCADE, FILL_STORE = (Path(argument).resolve() for argument in sys.argv[1:])
RUNS = 3
GAME_TICKS = "1800"
SIZES = ("800x480", "720x1280", "2560x1080")
SCRIPTS = {"nothing": "status\n",
           "500 turns of the wheel": "tap p1.down\n" * 500,
           "an hour of attract": "wait 216000\n"}
COMMANDS = ("check", "doctor", "scores", "scores --format json", "audits", "audits --format csv",
            "audits --format json")


def run(*words, script=""):
    """Returns the least time in ms, and the output. Finding no screen is doctor's right answer."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        done = subprocess.run([FLIPCADE, *words], input=script, text=True, capture_output=True)
        times.append((time.perf_counter() - start) * 1000)
        if done.returncode not in (0, words[0] == "doctor"):
            sys.exit(f"{words}: {done.stderr}")
    return min(times), done.stdout


def make_cabinet(folder, plays, programs):
    """Returns the options that choose it."""
    (folder / "roms").mkdir(parents=True)
    for number in range(programs):
        (folder / f"roms/Game {number * 7919 % programs} (World).zip").touch()
    (folder / "ini").write_text(f"[program.roms]\ncommand = /bin/true\nfolder = {folder}/roms\n")
    subprocess.run([FILL_STORE, folder / "data", str(plays)], check=True)
    return "--config", folder / "ini", "--data", folder / "data"


def print_row(name, *cells):
    print("|", " | ".join([name, *(f"{cell:,.0f}" for cell in cells)]), "|", flush=True)


def time_commands(cabinets):
    print("| Command, in ms | New cabinet | 100,000 plays, 5,000 programs |\n|---|---|---|")
    for command in COMMANDS:
        print_row(f"`{command}`", *(run(*command.split(), *options)[0] for options in cabinets))
    for name, script in SCRIPTS.items():
        print_row(f"`script`: {name}",
                  *(run("script", "-", *options, script=script)[0] for options in cabinets))


def time_game(game, recording):
    def a_tick(*words):
        taken, output = run(*words)
        return taken * 1000 / json.loads(output)["ticks"]

    play = ("autoplay", game, "--skill", "expert", "--seed", "8128", "--ticks", GAME_TICKS)
    print_row(game, a_tick(*play, "--record", recording), a_tick("replay", recording),
              *(a_tick(*play, "--size", size) for size in SIZES))


with tempfile.TemporaryDirectory() as work:
    time_commands([make_cabinet(Path(work, "small"), 0, 1),
                   make_cabinet(Path(work, "large"), 100_000, 5_000)])
    print("\n| Game, in microseconds a tick | `autoplay` | `replay` |",
          " | ".join(f"Drawn for {size}" for size in SIZES), "|\n" + "|---" * 6 + "|")
    for source in sorted(Path("games").glob("*/bot.c")):
        time_game(source.parent.name, Path(work, "recording"))
