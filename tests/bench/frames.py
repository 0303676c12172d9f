"""Usage: frames.py BUILD SYSROOT [--size WIDTHxHEIGHT]... [--seed N]... [SUBJECT...]

Prints arm64 instructions, in millions, for each scene of frames.c and for frame_parts.c. A subject
is a game, or `parts`. The profiles are left in BUILD/bench."""
import argparse
import collections
import concurrent.futures
import heapq
import itertools
import os
import pathlib
import statistics
import subprocess
import tempfile

TIMINGS = 2
SECOND = 60
SLOWEST = 12
PROFILE_LINES = 14

Frame = collections.namedtuple("Frame", "scene ns painted")
Visit = collections.namedtuple("Visit", "game size seed")

parser = argparse.ArgumentParser(usage=__doc__)
parser.add_argument("build", type=pathlib.Path)
parser.add_argument("sysroot")
parser.add_argument("subjects", nargs="*")
parser.add_argument("--size", action="append")
parser.add_argument("--seed", action="append")
options = parser.parse_intermixed_args()
bench = options.build.resolve() / "bench"


def run(*command):
    output = subprocess.check_output(list(map(str, command)), text=True)
    return [line.split("\t") for line in output.splitlines()]


def count(program, *arguments):
    """Each line that the program prints, with the instructions of each function."""
    with tempfile.NamedTemporaryFile("r") as log:
        lines = run("qemu-aarch64", "-cpu", "cortex-a53", "-L", options.sysroot, "-d", "plugin",
                    "-D", log.name, "-plugin", bench / "count_plugin.so",
                    options.build / "arm64" / "bench" / program, *arguments)
        reports = [collections.Counter({name: int(number) / 1e6 for name, number in
                                        (word.split(":") for word in line.split())})
                   for line in log]
    return list(zip(lines, reports, strict=True))


def time_frames(arguments):
    runs = [run(bench / "frames", *arguments) for _ in range(TIMINGS)]
    return [Frame(tries[0][0], min(int(ns) for _, ns, _ in tries), int(tries[0][2]))
            for tries in zip(*runs)]


def count_frames(arguments, numbers):
    """For each of those frames, the pixels painted and the profile of the frame thread."""
    numbers = sorted(numbers)
    counted = {}
    for i, (line, report) in zip(numbers, count("frames", *arguments, *numbers), strict=True):
        del report["threads"]
        counted[i] = int(line[2]), report
    return counted


def take_samples(arguments, timed):
    """A frame of each second. The frame before is drawn too, and paints what it needs."""
    numbers = range(SECOND, len(timed), SECOND)
    counted = count_frames(arguments, [*numbers, *(i - 1 for i in numbers)])
    return {i: counted[i][1].total() for i in numbers if not counted[i][0]}


def choose_frames(timed, samples):
    """For each scene: its frames from quickest to slowest, and the seconds that may be busiest."""
    frames, seconds = collections.defaultdict(list), collections.defaultdict(list)
    for scene, stretch in itertools.groupby(range(len(timed)), lambda i: timed[i].scene):
        stretch = list(stretch)
        frames[scene] += stretch
        seconds[scene] += [stretch[i:i + SECOND] for i in range(len(stretch) - SECOND + 1)]
    for scene, numbers in frames.items():
        by_time = heapq.nlargest(1, seconds[scene], lambda run: sum(timed[i].ns for i in run))
        sampled = [run for run in seconds[scene] if run[SECOND // 2] in samples]
        by_sample = heapq.nlargest(2, sampled, lambda run: samples[run[SECOND // 2]])
        yield scene, sorted(numbers, key=lambda i: timed[i].ns), by_time + by_sample


def write_profile(file, title, reports):
    total = sum(reports, collections.Counter())
    print(f"{title}: {total.total() / len(reports):.2f}", file=file)
    for name, millions in total.most_common(PROFILE_LINES):
        print(f"  {millions / len(reports):6.3f} {name}", file=file)


def measure(visit):
    """Drawing every frame that paints keeps the picture cache close to that of the timed run."""
    arguments = visit.game, *visit.size.split("x"), visit.seed
    timed = time_frames(arguments)
    samples = take_samples(arguments, timed)
    scenes = list(choose_frames(timed, samples))
    numbers = {near for i, frame in enumerate(timed) if frame.painted
               for near in range(max(i - 1, 0), min(i + 2, len(timed)))}
    for _, frames, seconds in scenes:
        numbers.update(frames[-SLOWEST:], *seconds)
    counted = count_frames(arguments, numbers)
    reports = {i: report for i, (_, report) in counted.items()}
    costs = {i: report.total() for i, report in reports.items()}
    # These paint only because frames before them were skipped.
    strays = {i for i, (painted, _) in counted.items() if painted and not timed[i].painted}
    rows = []
    with open(bench / f"frames.{visit.game}.{visit.size}.{visit.seed}.txt", "w") as file:
        for scene, frames, seconds in scenes:
            second = max(seconds, key=lambda run: sum(map(costs.get, run)), default=[])
            worst = heapq.nlargest(3, (costs.keys() - strays) & set(frames), costs.get)
            median = statistics.median([samples[i] for i in frames if i in samples] or
                                       [costs[i] for i in frames if i in costs])
            rows.append((scene, median, sum(map(costs.get, second)) / SECOND, costs[worst[0]]))
            for run in filter(None, [second, *([i] for i in worst)]):
                write_profile(file, f"{scene}, {len(run)} from frame {run[0]}",
                              [reports[i] for i in run])
    return rows


def print_scenes(games, size):
    rows = collections.defaultdict(list)
    visits = [Visit(game, size, seed) for game in games for seed in options.seed]
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, *figures in itertools.chain.from_iterable(pool.map(measure, visits)):
            rows[name].append(figures)
    print(f"\n| At {size} | Median | Busiest second | Worst frame |\n|---|---|---|---|")
    for name in sorted(rows, key=lambda scene: (scene not in games, scene)):
        median, second, worst = map(max, zip(*rows[name]))
        print(f"| {name} | {median:.2f} | {second:.2f} | {worst:.2f} |", flush=True)


def print_parts():
    with tempfile.TemporaryDirectory() as folder:
        game, config = pathlib.Path(folder, "game.txt"), pathlib.Path(folder, "flipcade.ini")
        game.write_text("fps=60\n")
        config.write_text("[cabinet]\ngames = probe\noffer_setup = no\n[program.probe]\n"
                          f"core = {bench.parent}/probe_libretro.so\nfile = {game}\n")
        counted = count("frame_parts", bench.parent / "flipcade", config)
    rows = collections.defaultdict(list)
    for (name, *_), report in counted:
        rows[name].append(report.total())
    _, core, sound = map(rows.pop, ("start", "core", "sound"))
    print("\n| Scaling | plane | mixed | cpu |\n|---|---|---|---|")
    for name, costs in rows.items():
        print(f"| {name} |", *(f"{cost:.2f} |" for cost in costs))
    print(f"\nThe cabinet's share of a core's frame, at worst: {max(core):.2f},",
          f"and {max(sound):.2f} for its sound")


games = [name for name, in run(bench / "frames")]
subjects = options.subjects or [*games, "parts"]
if chosen := [game for game in games if game in subjects]:
    for size in options.size:
        print_scenes(chosen, size)
if "parts" in subjects:
    print_parts()
