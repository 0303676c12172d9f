"""Usage: frames.py PROGRAM [SCENE...]

Prints the instructions that a tick and a draw take in each scene of frames.c, in millions. The
profiles stay beside PROGRAM, for callgrind_annotate."""
import concurrent.futures
import os
import pathlib
import re
import statistics
import subprocess
import sys

program = sys.argv[1]


def row(scene):
    profile = pathlib.Path(f"{program}.{scene}.callgrind")
    subprocess.run(["valgrind", "-q", "--tool=callgrind", "--collect-atstart=no",
                    "--combine-dumps=yes", f"--callgrind-out-file={profile}", program, scene],
                   check=True)
    dumps = re.findall(r"Client Request: (\w+).*?^totals: (\d+)", profile.read_text(), re.S | re.M)
    first, *frames = (int(count) / 1e6 for _, count in dumps)
    return f"| {scene} | {statistics.median(frames):.2f} | {max(frames):.2f} | {first:.1f} |"


scenes = sys.argv[2:] or subprocess.check_output([program], text=True).split()
print("| Scene | Median | Busiest | First frame |\n|---|---|---|---|")
with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
    for line in pool.map(row, scenes):
        print(line, flush=True)
