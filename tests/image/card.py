"""A card as a file, and what a laptop can do with it."""

import contextlib
import json
import os
import re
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
        return self._mtools("mtype", f"::{name}").removeprefix("\ufeff")

    def get(self, name, folder):
        self._mtools("mcopy", "-n", f"::{name}", folder)
        return Path(folder) / name

    def write(self, name, text):
        """As Notepad saves it at its most awkward: with a byte order mark and no last newline."""
        with tempfile.NamedTemporaryFile("w", encoding="utf-8-sig", newline="\r\n") as file:
            file.write(text.rstrip())
            file.flush()
            self._mtools("mcopy", "-o", file.name, f"::{name}")

    def set(self, **values):
        """Edits flipcade.ini as the manual says: the ; goes, and the value follows the =."""
        text = self.read("flipcade.ini")
        for key, value in values.items():
            text, count = re.subn(f"(?m)^; *{key} =.*", f"{key} = {value}", text, count=1)
            assert count, key
        self.write("flipcade.ini", text)

    def games(self):
        """What is on the games drive, which must be sound."""
        with self.device(GAMES) as device:
            sh("fsck.exfat", "-n", device)
        with self.mounted(GAMES) as folder:
            return listing(folder)


def make_image(*arguments, **settings):
    return sh(SOURCE / "image/make-image", *arguments, env=os.environ | settings).strip()


def debian_module(name):
    """A module of Debian's kernel that the card leaves out."""
    kernel = Path(make_image("kernel", BASE=""))
    version = next(kernel.glob("usr/lib/modules/*")).name
    deb = next(kernel.parent.glob(f"debs/linux-image-{version}_*.deb"))
    return subprocess.check_output(
        ["sh", "-c", 'dpkg-deb --fsys-tarfile "$1" | tar -xO --wildcards "$2" | xz -d', "-",
         deb, f"*/{name}.ko.xz"])


def make_ext4(folder, file, *options):
    megabytes = int(sh("du", "-sm", folder).split()[0]) + 400
    sh("mke2fs", "-q", "-F", "-t", "ext4", "-d", folder, *options, file, f"{megabytes}M")
