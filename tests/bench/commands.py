"""Usage: commands.py FLIPCADE FILL_STORE

Times each command that ends by itself and each page of the service menu, on a new cabinet and on
one with 100,000 plays and 50,000 games. Then times each game on sizes and a seed that no other
benchmark uses. All times are the processor's, so that a busy machine changes them little."""
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from cores import roms

FLIPCADE, FILL_STORE = (Path(argument).resolve() for argument in sys.argv[1:])
RUNS = 3
GAME_TICKS = "1800"
SIZES = ("800x480", "720x1280", "2560x1080")
SCRIPTS = {"nothing": "status\n",
           "500 turns of the wheel": "tap p1.down\n" * 500,
           "an hour of attract": "wait 216000\n"}
COMMANDS = ("check", "doctor", "status", "scores", "scores --format json", "audits",
            "audits --format csv", "audits --format json", "library", "library --format json")
# With no screen and no running cabinet, these are right to fail.
FAILING = ("doctor", "status")
PAGE_TICKS, PAGE_DRAWS, PAGE_ROWS, SLOWEST_PAGES = 200, 10, 16, 8
# These wait for a switch or a minute, or change the cabinet.
LEFT_ALONE = {"CONTROLS", "TESTS", "GUIDED SET-UP", "RESETS", "POWER", "ADD A CREDIT", "ON OFFER",
              "EMPTY THE BOX", "ERASE THEM ALL", "QR CODE", "LANGUAGE", ""}


def children_ms():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) * 1000


def run(*words, script=""):
    """Returns the least time in ms, and the output."""
    times = []
    for _ in range(RUNS):
        start = children_ms()
        done = subprocess.run([FLIPCADE, *words], input=script, text=True, capture_output=True)
        times.append(children_ms() - start)
        if done.returncode not in (0, words[0] in FAILING):
            sys.exit(f"{words}: {done.stderr}")
    return min(times), done.stdout


def make_cabinet(folder, plays, games):
    """Returns the options that choose it."""
    (folder / "roms").mkdir(parents=True)
    for number in range(games):
        (folder / f"roms/Game {number * 7919 % games} (World).zip").touch()
    (folder / "ini").write_text(f"[program.roms]\ncommand = /bin/true\nfolder = {folder}/roms\n")
    subprocess.run([FILL_STORE, folder / "data", str(plays)], check=True)
    return "--config", folder / "ini", "--data", folder / "data"


def print_row(name, *cells):
    print("|", " | ".join([name, *(f"{cell:,.0f}" for cell in cells)]), "|", flush=True)


def time_commands(cabinets, game):
    print("| Command, in ms | New cabinet | 100,000 plays, 50,000 games |\n|---|---|---|")
    for command in COMMANDS:
        print_row(f"`{command}`", *(run(*command.split(), *options)[0] for options in cabinets))
    game.write_bytes(roms.nes())
    print_row("`try`, one tick",
              *(run("try", game, "--ticks", "1", *options)[0] for options in cabinets))
    for name, script in SCRIPTS.items():
        print_row(f"`script`: {name}",
                  *(run("script", "-", *options, script=script)[0] for options in cabinets))


class MenuWalk:
    """Opens every kind of page, and keeps the microseconds of a tick and a draw on each."""

    def __init__(self, options):
        self.costs = {}
        with subprocess.Popen([FLIPCADE, "script", "-", *options], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as self.process:
            self.visit([], self.do("wait 60", "tap service"))

    def do(self, *lines):
        self.process.stdin.write("\n".join([*lines, "status\n"]))
        self.process.stdin.flush()
        return json.loads([self.process.stdout.readline()
                           for _ in range(lines.count("texts") + 1)][-1])

    def spent_us(self, *lines):
        def used_ns():
            return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0])

        start = used_ns()
        self.do(*lines)
        return (used_ns() - start) / 1000

    def reopen(self, path):
        if self.do()["screen"] == "service":
            self.do("tap service")
        status = self.do("tap service")
        for downs in path:
            status = self.do(*["tap p1.down"] * downs, "tap p1.a")
        return status

    def visit(self, path, status):
        page, rows = status["page"], [status["row"]]
        self.costs[page] = (self.spent_us(f"wait {PAGE_TICKS}") / PAGE_TICKS
                            + self.spent_us(*["texts"] * PAGE_DRAWS) / PAGE_DRAWS)
        while len(rows) < PAGE_ROWS and (row := self.do("tap p1.down")["row"]) != rows[0]:
            rows.append(row)
        for downs, row in enumerate(rows):
            if row in LEFT_ALONE or page in ("typing", "confirm", "section", "cities"):
                continue
            opened = self.reopen([*path, downs])
            if opened["page"] and opened["page"] not in self.costs:
                self.visit([*path, downs], opened)


def time_pages(cabinets):
    small, large = (MenuWalk(options).costs for options in cabinets)
    print(f"\n| Slowest of {len(large)} pages, in microseconds a frame | New | Large |")
    print("|---|---|---|")
    for page in sorted(large, key=large.get, reverse=True)[:SLOWEST_PAGES]:
        print_row(page, small.get(page, 0), large[page])


def time_game(game, recording):
    def a_tick(*words):
        taken, output = run(*words)
        return taken * 1000 / json.loads(output)["ticks"]

    play = ("autoplay", game, "--skill", "expert", "--seed", "8128", "--ticks", GAME_TICKS)
    print_row(game, a_tick(*play, "--record", recording), a_tick("replay", recording),
              *(a_tick(*play, "--size", size) for size in SIZES))


with tempfile.TemporaryDirectory() as work:
    both = [make_cabinet(Path(work, "small"), 0, 1),
            make_cabinet(Path(work, "large"), 100_000, 50_000)]
    time_commands(both, Path(work, "game.nes"))
    time_pages(both)
    print("\n| Game, in microseconds a tick | `autoplay` | `replay` |",
          " | ".join(f"Drawn for {size}" for size in SIZES), "|\n" + "|---" * 6 + "|")
    for source in sorted(Path("games").glob("*/bot.c")):
        time_game(source.parent.name, Path(work, "recording"))
