"""A card as a file, and what a laptop can do with it."""

import contextlib
import json
import os
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SECTOR = 512
BOOT, ROOT, DATA, GAMES = 1, 2, 3, 4


def sh(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}: {done.stdout}{done.stderr}"
    return done.stdout


def listing(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes()
            for path in Path(folder).rglob("*")}


class Card:
    def __init__(self, path):
        self.path = path

    @classmethod
    def flash(cls, path, image=None):
        """QEMU's SD card must have a size that is a power of two."""
        sh("cp", "--sparse=always", image or os.environ["FLIPCADE_CARD"], path)
        os.truncate(path, 4 << 30)
        return cls(path)

    @property
    def table(self):
        return json.loads(sh("sfdisk", "--json", self.path))["partitiontable"]

    @property
    def has_games(self):
        return len(self.table["partitions"]) == GAMES

    def _span(self, number):
        partition = self.table["partitions"][number - 1]
        return partition["start"] * SECTOR, partition["size"] * SECTOR

    @contextlib.contextmanager
    def device(self, number):
        start, size = self._span(number)
        loop = sh("losetup", "-f", "--show", "-o", start, "--sizelimit", size, self.path).strip()
        try:
            yield loop
        finally:
            sh("losetup", "--detach", loop)

    @contextlib.contextmanager
    def mounted(self, number):
        """The games drive is read by FUSE, and so not by the driver that wrote it."""
        with self.device(number) as device, tempfile.TemporaryDirectory() as folder:
            mount = ["mount.exfat-fuse"] if number == GAMES else ["mount", "-o", "ro"]
            sh(*mount, device, folder)
            try:
                yield Path(folder)
            finally:
                sh("umount", folder)

    def _mtools(self, tool, *arguments):
        return sh(tool, "-i", f"{self.path}@@{self._span(BOOT)[0]}", *arguments)

    def read(self, name):
        return self._mtools("mtype", f"::{name}")

    def get(self, name, folder):
        self._mtools("mcopy", "-n", f"::{name}", folder)
        return Path(folder) / name

    def write(self, name, text):
        with tempfile.NamedTemporaryFile("w", newline="\r\n") as file:
            file.write(text)
            file.flush()
            self._mtools("mcopy", "-o", file.name, f"::{name}")

    def games(self):
        """What is on the games drive, which must be sound."""
        with self.device(GAMES) as device:
            sh("fsck.exfat", "-n", device)
        with self.mounted(GAMES) as folder:
            return listing(folder)


def make_image(*arguments, **settings):
    return sh(SOURCE / "image/make-image", *arguments, env=os.environ | settings).strip()


def make_ext4(folder, file, *options):
    megabytes = int(sh("du", "-sm", folder).split()[0]) + 400
    sh("mke2fs", "-q", "-F", "-t", "ext4", "-d", folder, *options, file, f"{megabytes}M")
