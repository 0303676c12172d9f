"""Usage: frames.py PROGRAM [GAME...]

Prints the instructions that a tick and a draw take in each scene of frames.c, in millions. Timing
every frame finds the ones worth counting. The profiles stay beside PROGRAM."""
import collections
import concurrent.futures
import itertools
import os
import pathlib
import re
import statistics
import subprocess
import sys

program = sys.argv[1]
TIMINGS = 2
SECOND = 60
SAMPLES = 5


def time_frames(game):
    """Each frame's scene and its best time."""
    runs = [[line.split("\t") for line in subprocess.check_output([program, game], text=True)
             .splitlines()] for _ in range(TIMINGS)]
    return [(tries[0][0], min(int(ns) for _, ns in tries)) for tries in zip(*runs)]


def choose_frames(timed):
    """For each scene: its median frames, its slowest second and its slowest frames."""
    frames, seconds = collections.defaultdict(list), collections.defaultdict(list)
    for scene, run in itertools.groupby(range(len(timed)), lambda frame: timed[frame][0]):
        run = list(run)
        frames[scene] += run
        seconds[scene] += [run[i:i + SECOND] for i in range(len(run) - SECOND + 1)]
    for scene, numbers in frames.items():
        numbers.sort(key=lambda frame: timed[frame][1])
        second = max(seconds[scene], key=lambda run: sum(timed[i][1] for i in run), default=[])
        yield scene, numbers[len(numbers) // 2:][:SAMPLES], second, numbers[-SAMPLES:]


def measure(game):
    chosen = list(choose_frames(time_frames(game)))
    numbers = sorted({frame for _, *groups in chosen for group in groups for frame in group})
    profile = pathlib.Path(f"{program}.{game}.callgrind")
    subprocess.run(["valgrind", "-q", "--tool=callgrind", "--instr-atstart=no",
                    "--combine-dumps=yes", f"--callgrind-out-file={profile}", program, game,
                    *map(str, numbers)], check=True)
    dumps = re.findall(r"Client Request: (\d+).*?^totals: (\d+)", profile.read_text(), re.S | re.M)
    cost = {int(frame): int(count) / 1e6 for frame, count in dumps}
    return [(scene, statistics.median(map(cost.get, middle)), sum(map(cost.get, second)) / SECOND,
             max(map(cost.get, slowest + second))) for scene, middle, second, slowest in chosen]


games = sys.argv[2:] or subprocess.check_output([program], text=True).split()
rows = collections.defaultdict(list)
with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
    for name, *figures in itertools.chain.from_iterable(pool.map(measure, games)):
        rows[name].append(figures)
print("| Scene | Median | Busiest second | Worst frame |\n|---|---|---|---|")
for name in sorted(rows, key=lambda scene: (scene not in games, scene)):
    median, second, worst = map(max, zip(*rows[name]))
    print(f"| {name} | {median:.2f} | {second:.2f} | {worst:.1f} |")
