"""Usage: library.py FLIPCADE [GAMES...]

Makes a collection of each size, as a scraper leaves one: a single folder with a picture for each
game and a gamelist with descriptions. Prints what scanning, starting and browsing it cost.
"""
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

WORDS = ("Moon Base Star Racer Super Dragon Quest Night Turbo Legend of the Castle Étoile Zone "
         "Kung Ninja World Cup Hyper Adventure Island Fighter Operation Yellow").split()
SCROLLED_TICKS = 600


def make_collection(top, count):
    chance = random.Random(count)
    folder = top / "nes"
    (folder / "images").mkdir(parents=True)
    with open(folder / "gamelist.xml", "w") as listed:
        listed.write("<gameList>\n")
        for number in range(count):
            title = " ".join(chance.choices(WORDS, k=chance.randint(1, 4))) + f" {number}"
            name = f"{title} ({chance.choice(['USA', 'Europe', 'Japan'])})"
            picture = top / f"picture{number // 10000}.png"
            if not picture.exists():
                Image.effect_noise((640, 480), 40).convert("RGB").save(picture)
            os.link(picture, folder / f"images/{name}-image.png")
            (folder / f"{name}.nes").write_text("-")
            listed.write(
                f"<game><path>./{name}.nes</path><name>{title}</name>"
                f"<desc>{' '.join(chance.choices(WORDS, k=100))}</desc><players>2</players>"
                f"<image>./images/{name}-image.png</image><releasedate>1990</releasedate></game>\n")
        listed.write("</gameList>\n")


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Cabinet:
    def __init__(self, command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True)

    def do(self, *lines):
        print(*lines, "status", sep="\n", file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def milliseconds(self, threads):
        """Processor time so far."""
        return sum(int(path.read_text().split()[0]) for path in
                   Path(f"/proc/{self.process.pid}/task").glob(f"{threads}/schedstat")) / 1e6

    def frame_thread(self):
        return self.milliseconds(self.process.pid)

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def close(self):
        self.process.communicate()


def measure(flipcade, count, folder):
    make_collection(folder / "roms", count)
    (folder / "c.ini").write_text(f"[library]\nfolders = {folder}/roms\n[cabinet]\ngames = nes\n"
                                  "[program.nes]\ncommand = true {file}\n")
    options = ["--config", folder / "c.ini", "--data", folder / "data"]
    before = processor_seconds()
    subprocess.run([flipcade, "library", "--format", "csv", *options], check=True,
                   stdout=subprocess.DEVNULL)
    scan = processor_seconds() - before
    first = Cabinet([flipcade, "script", "-", *options])
    first.do("wait 4")
    first.close()

    cabinet = Cabinet([flipcade, "script", "-", *options])
    assert cabinet.do()["title"] != "nes" or count == 0, "the index was not used"
    known = cabinet.milliseconds("*")
    cabinet.do("wait 10", "press p1.down")
    ticks = []
    for _ in range(SCROLLED_TICKS):
        before = cabinet.frame_thread()
        cabinet.do("wait 1")
        ticks.append(cabinet.frame_thread() - before)
    (folder / "roms/nes/New.nes").write_text("-")
    cabinet.do("release p1.down", "wait 200")
    print(f"{count:7} {scan * 1000:8.0f} {known:9.0f} {max(ticks):14.2f} "
          f"{cabinet.peak_megabytes():8.1f}", flush=True)
    cabinet.close()


def main():
    print("  games  scan ms  start ms  worst tick ms  peak MB")
    for count in map(int, sys.argv[2:] or (0, 5000, 50000)):
        with tempfile.TemporaryDirectory() as folder:
            measure(sys.argv[1], count, Path(folder))


if __name__ == "__main__":
    main()
